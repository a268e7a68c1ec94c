"""Effects, acts, due rolls and duels on the Play tab. What it shows is compared with the core's figures."""

from dataclasses import replace

import pytest

from rollkeep.combat import Effect, attack
from rollkeep.encounter import AddEffect, Challenge, Do, DuelStep, NextTurn, Recover, Strike
from rollkeep.encounter.camp.member import Toll
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep_tui.present.common import language
from rollkeep_tui.storage import roll_log
from tests.app.driving import running
from tests.app.encounter.staging import (
    HOTARU,
    IMP,
    RIN,
    WRAITH,
    hurt,
    in_play,
    prepared,
    row_of,
    save_sheets,
    stored,
    tolls_in,
)
from tests.core.encounter.playing import effects_on, in_order
from tests.samples import character

TETSU, NAMI = map(character, ["tetsu", "nami"])
START = in_order([RIN, HOTARU], [TETSU, IMP])
ROOMY = (140, 45)


def played(home, start=START):
    return list(stored(home).events[len(start.events) :])


@pytest.mark.parametrize(("code", "letters"), [("en", "p"), ("fr", "ter")])
async def test_a_condition_takes_five_keys_at_most_and_the_same_keys_end_it(code, letters, home):
    language.use(language.Language(code))
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("b", *letters, "enter")
        assert effects_on(stored(home), "Rin") == ["Prone"]
        await user.press("b", *letters, "enter")
        assert effects_on(stored(home), "Rin") == []


async def test_a_ruling_is_a_tag_that_counts_down_and_ends(home):
    in_play(home, START)
    async with running("encounter", size=ROOMY) as user:
        await user.press("b", *"Mud, -1k0 on cooking")
        assert '"-1k0 on cooking" is neither a change' in user.words()
        await user.press("enter", *["backspace"] * 7, *"attacks, 2 rounds")
        assert "Mud: -1k0 to attack; for 2 rounds." in user.words()
        await user.press("enter")
        assert row_of(user, "Rin", "#party-ranks").endswith("Mud (2 rd)")
        await user.press(*"nnnn")
        assert row_of(user, "Rin", "#party-ranks").endswith("Mud (1 rd)")
        await user.press(*"nnnn")
        assert "Round 3 begins. Mud ends for Rin." in user.words("#log")


async def test_the_form_gives_an_end_and_a_whole_side(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("b", *"bl", "tab", "right", "right", "tab", *["right"] * 5, "enter")
    assert [(each.who, each.effect.name, each.effect.rounds) for each in played(home)] == [
        ("Tetsu", "Blinded", 2),
        ("Imp", "Blinded", 2),
    ]


async def test_a_knockdown_shows_its_chance_to_land_and_takes_real_dice(home):
    in_play(home, START)
    (exact,) = [
        each
        for each in attack(RIN, TETSU, faster=True, manoeuvre="knockdown")
        if not any(each.plan[1:]) and each.plan.stance == "attack"
    ]
    async with running("encounter", size=ROOMY) as user:
        await user.click_on("Tetsu ■")
        await user.press("a", *"kn", "enter")
        assert f"at TN {exact.tn}, lands {exact.lands:.0%}" in user.words("#dice")
        await user.press("d", *"40 12", "enter")
        assert "give the totals of the contest too" in user.words()
        await user.press("tab", *"21 20", "enter")
        assert "Strength: 21 against 20. Tetsu is now Prone." in user.words("#log")
        assert row_of(user, "Tetsu", "#foe-ranks").endswith("Prone")


async def test_the_list_of_actions_says_why_one_is_not_offered_and_what_a_guard_is_worth(home):
    in_play(home, START.play(AddEffect("Rin", "prone")))
    async with running("encounter", size=ROOMY) as user:
        await user.press("a")
        assert "Center Prone forbids the Center stance" in user.words()
        assert "Guard: Hotaru wins " in user.words()
        await user.press(*"gu", "enter", "t")
        assert played(home)[-1] == Do("guard", "Hotaru")
        assert "Guarded" in user.words("#party-ranks")


async def test_one_who_can_do_nothing_is_told_why_and_can_be_overruled(home):
    start = START.play(AddEffect("Rin", "stunned"))
    in_play(home, start)
    async with running("encounter") as user:
        assert "Rin can do nothing (Stunned): n goes on." in user.words("#turn")
        await user.click_on("act anyway")
        await user.press("enter", "t")
    assert isinstance(played(home, start)[0], Strike)


async def test_a_recovery_is_asked_for_with_real_dice_or_thrown_and_another_tn(home):
    start = START.play(AddEffect("Hotaru", "dazed"), AddEffect("Tetsu", "dazed"), *[NextTurn()] * 4)
    in_play(home, start)
    async with running("encounter") as user:
        assert f"Hotaru Dazed {HOTARU.pool('earth')} 20" in user.words("#plans")
        await user.press("n")
        assert stored(home) == start
        await user.press("T", *"12", "enter", "d", *"12", "enter")
        *_, typed, thrown = happenings_of(stored(home))
        assert (typed.event, typed.results[0].tn) == (Recover("Hotaru", 12), 12)
        assert (thrown.event.dice.pool, thrown.results[0].tn) == (TETSU.pool("earth"), 20)
        assert effects_on(stored(home), "Hotaru") == []
    assert [entry.label for entry in roll_log.read_last(home, None).entries] == ["recovery for Tetsu"]


async def test_the_tn_of_an_attack_is_changed_before_the_dice(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("a", "enter", "T", *"18", "down", "right", "enter")
        assert "at TN 23," in user.words("#dice")
        await user.press("d", *"23 5", "enter")
    *_, strike = happenings_of(stored(home))
    assert (strike.results[0].tn, strike.event.action.other_raises) == (23, 1)
    assert effects_on(stored(home), "Rin") == []


async def test_damage_to_several(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("W", *"12")
        await user.click_on("] Tetsu")
        await user.press("enter")
    wounds = [each.wounds for each in stored(home).fighters]
    assert wounds == [12 - RIN.profile.reduction, 0, 12 - TETSU.profile.reduction, 0]


async def test_the_game_master_ticks_whom_an_area_strikes(home):
    start = in_order([NAMI, RIN], [IMP] * 4)
    in_play(home, start)
    async with running("encounter") as user:
        await user.press("a", *"gre", "enter")
        assert user.text("#foe-ranks").count("◎") == 3
        await user.press("x")
        await user.click_on("] Rin")
        await user.press("enter")
        assert "That spell has 3 targets." in user.words("#dice")
        await user.press("d", *"50 9", "enter")
    hurt_ones = {each.sheet.name: each.wounds for each in stored(home).fighters if each.wounds}
    assert hurt_ones == {"Rin": 9 - RIN.profile.reduction, "Imp": 9 - IMP.profile.reduction}


async def test_a_grapple_from_its_start_to_a_throw(home):
    start = in_order([TETSU], [RIN])
    in_play(home, start)
    async with running("encounter") as user:
        await user.press("a", *"gra", "enter", "d", *"40", "enter", "n")
        assert "Rin's turn, in a grapple" in user.words()
        await user.press("d", *"30", "down", *"9", "enter")
        assert "Hit in the grapple" in user.words("#plans")
        await user.press("down", "t")
    assert [effects_on(stored(home), name) for name in ("Tetsu", "Rin")] == [["Prone"], []]


async def test_void_on_initiative_and_a_swap(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("z", *"swap", "enter")
        assert user.words("#order").startswith("▶ Hotaru › Rin")
        await user.click_on("Tetsu ■")
        await user.press("z", *"init", "enter")
        assert user.words("#order").startswith("▶ Tetsu › Hotaru")


async def test_a_duel_to_first_blood_whose_loser_yields(home):
    start = in_order([RIN], [TETSU])
    in_play(home, start)
    async with running("encounter") as user:
        await user.press("D", "enter")
        assert "Rin and Tetsu duel to first blood." in user.words()
        await user.press("d", *"20", "down", "down", *"20", "enter")
        await user.press("d", *"40", "down", "space", "down", *"20", "enter")
        assert "free raises lower the TN." in user.words("#dice")
        await user.press("d", *"50 15", "down", "down", "space", "down", "right", "enter")
        assert "Rin draws first blood. Does Tetsu yield" in user.words()
        await user.press("y")
        assert "The party wins" in user.words()
    events = played(home, start)
    assert events[:2] == [Challenge("Rin", "Tetsu"), DuelStep([20, 20])]
    assert events[-2] == DuelStep([50, 15], center_on_damage=True, raises_on_damage=1)
    assert stored(home).fighter("Rin").void_points == RIN.void - 1


async def test_a_sheet_that_was_edited_is_brought_in(home):
    save_sheets(home, "rin")
    start = in_order([replace(RIN, armor="none")], [IMP]).play(AddEffect("Rin", Effect("Cursed")))
    in_play(home, start)
    async with running("encounter") as user:
        await user.press("m")
        await user.click_on("New sheet")
        assert (stored(home).fighter("Rin").character, effects_on(stored(home), "Rin")) == (RIN, ["Cursed"])
        await user.press("m")
        assert "New sheet" not in user.words()


async def test_fatigue_outlasts_the_fight_and_counts_everywhere_until_a_nights_rest(home):
    save_sheets(home, "rin")
    in_play(home, in_order([RIN], [IMP]))
    async with running("encounter") as user:
        await user.press("b", "f", "enter", "b", "p", "enter")
        assert tolls_in(home) == {"Rin": Toll(conditions=["fatigued"])}
        await user.press("3")
        assert "Fatigued" in user.words("#members")
        await user.press("r")
        assert (tolls_in(home), effects_on(stored(home), "Rin")) == ({}, ["Prone"])


async def test_a_fatigued_member_starts_the_next_fight_so(home):
    prepared(home, [RIN], [WRAITH])
    hurt(home, Rin={"conditions": ["fatigued"]})
    async with running("encounter") as user:
        assert "Rin (Fatigued)" in user.words()
        await user.press("p")
    assert "Fatigued" in effects_on(stored(home), "Rin")


async def test_the_cursor_leaves_a_fighter_who_leaves_in_its_turn(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("L", "b", "p", "enter", "right")
    assert effects_on(stored(home), "Hotaru") == ["Prone"]


async def test_an_act_that_cannot_be_played_says_why_and_has_no_chances(home):
    in_play(home, START.play(*[NextTurn()] * 3))
    async with running("encounter", size=ROOMY) as user:
        await user.press("a", *"del", "enter")
        assert user.words("#dice").endswith("Nobody is left to go first.")
