"""The encounter screen and the Party tab say what they leave out, and never make the user wait."""

import shutil
import threading

import pytest

from rollkeep.combat.rules import plans
from rollkeep.encounter import read_encounter
from rollkeep.encounter.tracker import legality
from rollkeep_tui.sessions.encounter.prospects import outlook_in_steps
from tests.app.driving import running
from tests.app.encounter.staging import HOTARU, IMP, RIN, in_play, save_sheets, stored
from tests.core.encounter.playing import in_order
from tests.samples import FAULTS

MISSING = "Left out, as its sheet cannot be read: rin.toml."


@pytest.mark.parametrize("tab", "13")
async def test_an_answer_says_who_is_missing_until_the_sheet_is_mended(tab, home):
    save_sheets(home, "rin", "hotaru")
    sheet = home / "characters/rin.toml"
    whole = sheet.read_text()
    sheet.write_text(whole + "\n[[")
    async with running("encounter") as user:
        await user.press(tab)
        assert MISSING in user.words()
        assert MISSING.replace("_", r"\_") in user.app.screen.text_for_chat()
        sheet.write_text(whole)
        await user.press("f2", "f5")
        assert "Left out" not in user.words()
        assert "Rin" in user.words()


async def test_a_sheet_in_doubt_gets_its_mend_and_no_figure(home):
    save_sheets(home, "rin")
    shutil.copy(FAULTS / "claws-unused.toml", home / "characters")
    name = (FAULTS / "claws-unused.toml").read_text().split('"')[1]
    async with running("encounter") as user:
        await user.press("f", *name, "enter")
        assert "Give an attack pool, or add a weapon." in user.words("PrepareView .answer")
        assert "%" not in user.words()


async def test_a_second_void_point_in_a_round_is_asked_about(home):
    in_play(home, in_order([RIN], [IMP]))
    async with running("encounter") as user:
        await user.press("w", *"12", "enter", "y", "z", "enter")
        assert "Rin has already spent a Void point this round" in user.words()
        await user.press("enter")
        assert stored(home).fighter("Rin").void_points == 2
        await user.press("z", "enter", "y")
        assert stored(home).fighter("Rin").void_points == 1


async def test_shared_slots_are_counted_once(home):
    in_play(home, in_order([HOTARU], [IMP]))
    async with running("encounter") as user:
        fire, water = HOTARU.trait("fire"), HOTARU.trait("water")
        assert f"Fire {fire}" in user.words("#turn")
        assert f"Water {water}, shared {HOTARU.void} " in user.words("#turn")


async def test_the_ui_thread_lists_no_fighters_plans(home, monkeypatch):
    """The fighter has 1,658 plans on each of 20 foes."""
    in_play(home, read_encounter((FAULTS / "many-plans.json").read_text()))
    made_by_the_ui_thread = []

    def counted_plans(*arguments):
        for plan in plans.legal_plans(*arguments):
            if threading.current_thread() is threading.main_thread():
                made_by_the_ui_thread.append(plan)
            yield plan

    monkeypatch.setattr(legality, "legal_plans", counted_plans)
    async with running("encounter") as user:
        made_by_the_ui_thread.clear()
        await user.press("right", "s", "-", "f", "n", "u")
    assert 0 < len(made_by_the_ui_thread) < 1658 / 2


def test_the_advice_can_be_dropped_between_any_two_plans():
    encounter = read_encounter((FAULTS / "many-plans.json").read_text())
    steps = outlook_in_steps(encounter, seed=1)
    assert next(number for number, outlook in enumerate(steps) if outlook.advice) > 800
