"""Whatever happens at the table is told in both languages, and a record tells it again."""

from dataclasses import replace
from random import Random

import pytest

from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.gamedata.names import game_key
from rollkeep.encounter import Encounter, NextTurn, read_encounter, write_encounter
from rollkeep.encounter.analysis.course import deeds_in
from rollkeep.encounter.tracker.encounter import happenings_of, scene_of
from rollkeep_tui.present.character.effects import effect_in_words
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.encounter.field import fighters_table
from rollkeep_tui.present.encounter.narration import rolls_in, told
from tests.core.encounter.playing import at_random
from tests.core.encounter.simulation.test_effects import WITCH
from tests.samples import character


@pytest.mark.parametrize("seed", range(6))
def test_every_event_has_its_sentence_and_a_record_gives_the_same(seed):
    language.use(language.Language("fr" if seed % 2 else "en"))
    tough = [replace(each, wound_multiplier=5) for each in (WITCH, character("tetsu"), character("rin"))]
    *_, last = at_random(Encounter.start(tough[:2], tough[1:]), Random(seed), 250)
    story = [told(each) for each in happenings_of(last)]
    assert all(
        sentence or isinstance(event, NextTurn) for sentence, event in zip(story, last.events, strict=True)
    )
    again = read_encounter(write_encounter(last))
    assert [told(each) for each in happenings_of(again)] == story
    assert fighters_table(scene_of(again)) == fighters_table(scene_of(last))
    assert deeds_in(again) == deeds_in(last)
    assert all(label for each in happenings_of(again) for label, _, _ in rolls_in(each))


@pytest.mark.parametrize("key", CONDITIONS)
def test_a_condition_has_french_words_and_is_found_by_its_french_name(key):
    in_english = effect_in_words(CONDITIONS[key])
    language.use(language.Language("fr"))
    assert effect_in_words(CONDITIONS[key]) != in_english
    assert game_key(say(CONDITIONS[key].name)) == key
