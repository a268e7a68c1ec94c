"""From a line-up and from typed text to an encounter and its events."""

from random import Random

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Initiative, Wounds
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.tracker.encounter import conduct_of, scene_of
from rollkeep_tui.sessions.character.party_book import Tolls
from rollkeep_tui.sessions.encounter import typed_events
from rollkeep_tui.sessions.encounter.line_up import started
from rollkeep_tui.sessions.encounter.prospects import plain_actions
from rollkeep_tui.storage.line_ups import Group, LineUp
from tests.core.encounter.playing import in_order
from tests.samples import character

RIN, IMP = character("rin"), character("imp")


def test_an_encounter_starts_with_the_name_the_numbers_and_the_conduct_of_its_line_up():
    conduct = Conduct.of("spread", "focus", "smart", "smart")
    groups = (Group(Side.PARTY, RIN, "", 1), Group(Side.FOE, IMP, "", 2))
    encounter = started(LineUp(groups)._replace(name="The ford", conduct=conduct), Tolls())
    assert [each.name for each in encounter.fighters] == ["Rin", "Imp 1", "Imp 2"]
    assert (encounter.name, conduct_of(encounter)) == ("The ford", conduct)


def test_only_an_initiative_that_was_changed_is_an_event():
    scene = scene_of(in_order([RIN], [IMP, IMP]))
    (event,) = typed_events.initiatives(scene, {"Rin": "50", "Imp 1": "12", "Imp 2": " "}, {}, Random(1))
    assert event == Initiative("Imp 1", 12, event.tie_break)


def test_until_the_advice_comes_the_foe_who_is_nearest_to_down_is_listed_first():
    scene = scene_of(in_order([RIN], [IMP] * 3).play(Wounds("Imp 2", 5), Wounds("Imp 3", 2)))
    assert [action.target for action in plain_actions(scene)] == ["Imp 2", "Imp 3", "Imp 1"]
