"""Conditions and manoeuvres on One on one, and the new parts of a spell's dialog."""

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import attack
from rollkeep_tui import system
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.sessions.character.part_forms import spell_fields, spell_in
from rollkeep_tui.storage import roll_log
from tests.app.driving import running
from tests.app.encounter.staging import save_sheets
from tests.core.combat.character.test_effects import CASTER
from tests.samples import character

RIN, TETSU = map(character, ["rin", "tetsu"])


async def test_the_plans_are_those_of_the_conditions_and_the_fight_says_that_it_leaves_them_out(
    home, monkeypatch
):
    monkeypatch.setattr(system, "draw_seed", lambda: 3)  # the attack hits
    save_sheets(home, "rin", "tetsu")
    exact = attack(RIN, TETSU, conditions=["prone"], target_conditions=["stunned"], manoeuvre="knockdown")
    best = next(each for each in exact if not each.plan.void)
    async with running("fight", size=(140, 45)) as user:
        await user.press("k", "right", "tab", "space", *["tab"] * 5, "space", "enter")
        assert "Rin: Prone · Tetsu: Stunned · Knockdown" in user.words()
        assert "Not counted here, but in an encounter: Prone, Stunned." in user.words()
        _, first_row, *_ = user.text("#plans").splitlines()
        assert first_row.split()[-3:] == [percent(best.lands), f"{best.wounds:.1f}", percent(best.drop)]
        assert "Full Attack" not in user.text("#plans")
        await user.press("t")
        assert [entry.label for entry in roll_log.read_last(home, None).entries][-2:] == [
            "Rin: Strength",
            "Tetsu: Strength",
        ]
        await user.press("k", "tab", "tab", "tab", "space", "enter")
        assert "Dazed forbids the Attack stance." in user.words()


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_spell_comes_through_its_dialog_whole(code):
    language.use(language.Language(code))
    for spell in CASTER.spells.values():
        assert spell_in(spell_fields(spell), spell) == spell


def test_a_spells_effect_is_typed_as_a_line():
    fields = spell_fields(None) | {"name": "Shell", "effect": "+Earth to reduction, 4 rounds"}
    spell = spell_in(fields)
    assert (spell.effect.changes, spell.rounds) == ({"reduction": "+earth"}, 4)
    with pytest.raises(RollkeepError, match="only changes, and rounds"):
        spell_in(fields | {"effect": "no casting"})
