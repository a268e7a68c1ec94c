"""One party, all evening: what a fight leaves, what mends it, and that every tab shows the same."""

import json
import re
from dataclasses import replace

import pytest

from rollkeep import odds
from rollkeep.combat import attack, fight, iaijutsu, read_character
from rollkeep.encounter import Wounds
from rollkeep.encounter.camp.member import Toll
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.storage import roll_log
from tests.app.driving import running
from tests.app.encounter.staging import (
    HOTARU,
    IMP,
    RIN,
    hurt,
    in_play,
    prepared,
    row_of,
    save_sheets,
    stored,
    tolls_in,
)
from tests.core.encounter.playing import in_order


@pytest.fixture(autouse=True)
def saved(home):
    save_sheets(home, "hotaru", "rin")


def state_of(user, name):
    return row_of(user, rf"\[.\] +{name}", "#members")


async def test_a_fight_leaves_the_party_changed_and_its_undo_takes_that_back(home):
    in_play(home, in_order([HOTARU, RIN], [IMP]))
    async with running("encounter") as user:
        await user.press("w", *"25", "enter", "y", "a", *"sky", "enter", "d", "1", "enter")
        assert tolls_in(home) == {"Hotaru": Toll(15, 1, {"fire": 1})}
        await user.press("3")
        assert state_of(user, "Hotaru") == "[✔] Hotaru ◂ 15/30 ▸ TN +5 ●●○ Fire 2, Water 3, shared 3"
        await user.press("2", "u", "u")
        assert tolls_in(home) == {"Hotaru": Toll(25)}
        await user.press("u")
        assert tolls_in(home) == {}


async def test_two_fights_with_a_night_between_them(home):
    prepared(home, [RIN], [IMP])
    async with running("encounter") as user:
        await user.press("p")
        await user.click_on("Rin ■")
        await user.press("w", *"25", "enter", "y")
        await user.click_on("Imp ■")
        await user.press("w", *"99", "enter")
        await user.click_on("Rest and heal")
        await user.click_on("A night's rest")
        healed = 2 * RIN.trait("stamina") + RIN.rank
        assert f"Wounds: Rin 15 → {15 - healed}." in user.words("#news")
        await user.press("2", "u", "u", "u", "r", "r", "r")  # the party has moved on from that fight
    async with running("encounter") as user:
        await user.press("p")
        assert row_of(user, "Rin", "#party-ranks").endswith(f"Rin ●●● {15 - healed}/30 30/3")


async def test_a_change_on_the_party_tab_goes_into_the_fight_in_hand(home):
    in_play(home, in_order([HOTARU, RIN], [IMP]))
    async with running("encounter") as user:
        await user.press("3", "w", *"12", "down", "1", "down", "2", "enter")
        assert Toll.of(stored(home).fighter("Hotaru")) == tolls_in(home)["Hotaru"] == Toll(12, 2, {"fire": 2})
        await user.press("u")
        assert (Toll.of(stored(home).fighter("Hotaru")), tolls_in(home)) == (Toll(), {})


async def test_a_member_who_joins_a_fight_comes_as_it_is(home):
    in_play(home, in_order([RIN], [IMP]))
    hurt(home, Hotaru={"wounds": 9, "void_spent": 1})
    async with running("encounter") as user:
        await user.press("j", *"hota", "tab", "tab", "left", "enter")
        assert Toll.of(stored(home).fighter("Hotaru")) == tolls_in(home)["Hotaru"] == Toll(9, 1)


@pytest.mark.parametrize("has_a_file", [False, True])
async def test_the_party_catches_up_with_a_fight_that_was_saved_without_it(has_a_file, home):
    in_play(home, in_order([RIN], [IMP]).play(Wounds("Rin", 4), Wounds("Rin", 5)))
    if has_a_file:  # as if the app was killed between its two files
        hurt(home, Rin={"wounds": 4})
    async with running("encounter"):
        assert tolls_in(home) == {"Rin": Toll(9)}


async def test_care_with_real_dice(home):
    hurt(home, Rin={"wounds": 20, "void_spent": 3})
    async with running("encounter") as user:
        await user.press("3", "m")
        assert re.search(r"Hotaru throws \S+ against TN 15: \d+%. It then heals 1k1.", user.words())
        await user.press("down", "down", *"15", "enter")
        assert "15 makes TN 15, so give the healing too." in user.words()
        await user.press(*" 6", "enter")
        assert user.words("#news") == "Medicine: 15 against TN 15. Wounds: Rin 20 → 14."
        await user.press("m")
        assert "Rin has had Medicine today already." in user.words()
        await user.press("escape", "s", "down", "down", *"13", "enter")
        await user.press("v", "down", *"22", "enter")
        assert user.words("#news") == "Meditation fails for Rin: 22 against TN 23."
        await user.press("x", "down", "down", *"15", "enter")
    assert tolls_in(home) == {"Rin": Toll(11, 2, was_treated=True), "Hotaru": Toll(0, 0, {"water": 1})}
    assert roll_log.read_last(home, None).entries == []


async def test_care_with_thrown_dice_is_logged_and_can_be_undone(home):
    hurt(home, Rin={"wounds": 20})
    async with running("encounter") as user:
        await user.press("3", "v")
        assert user.notices() == ["Nobody who stands has spent a Void point."]
        await user.press("s", "enter")
        (casting,) = roll_log.read_last(home, None).entries
        assert (casting.label, casting.tn) == ("Hotaru: Calm water", 10)
        healed = min(20, casting.roll.total - 10)
        assert tolls_in(home).get("Rin", Toll()).wounds == 20 - healed < 20
        await user.press("u")
    assert tolls_in(home) == {"Rin": Toll(20)}


async def test_one_roll_for_all_counts_the_wounds(home):
    hurt(home, Rin={"wounds": 15})
    chance = odds(RIN.pool("stealth"))
    async with running("encounter") as user:
        await user.press("3", "t")
        _, rins = roll_log.read_last(home, None).entries
        mark = "✔" if rins.roll.total >= 20 else "✖"
        assert row_of(user, "Rin", "#checks").endswith(
            f" 20 {chance.at_least(20):.0%} {rins.roll.total} {mark}"
        )
        assert ("wounds counted" in user.words(), rins.label, rins.tn) == (True, "Rin: Stealth", 20)
        await user.press("0")
        assert row_of(user, "Rin", "#checks").endswith(f" 15 {chance.at_least(15):.0%}")


async def test_a_purchase_is_written_on_the_sheet(home):
    path = home / "characters/hotaru.toml"
    async with running("encounter") as user:
        await user.press("3")
        await user.click_on("Stealth 1")
        await user.click("#buy")
        assert "Hotaru buys Stealth 1, for 1 XP." in user.words()
        await user.press("y")
        assert "Stealth 2" in user.words("#purchases")
    assert read_character(path.read_bytes()) == replace(HOTARU, skills={**HOTARU.skills, "stealth": 1})


async def test_the_fight_screen_starts_from_the_same_wounds_and_says_so(home):
    hurt(home, Rin={"wounds": 19, "void_spent": 2})
    async with running("fight", size=(140, 45)) as user:
        worn = fight(HOTARU, RIN, their_wounds=19, their_void_points=1)
        assert f"Hotaru wins {percent(worn.win)} of fights." in user.words()
        assert "As they are now: Rin (19 wounds, Void 1/3)." in user.words()
        plain = next(each for each in attack(HOTARU, RIN, 0, 19) if not each.plan.void)
        assert f"{plain.wounds:.1f} {plain.drop:.1%}" in user.words("#plans")
        await user.press("2")
        assert (
            f"Rin {iaijutsu(HOTARU, RIN, their_wounds=19).lose:.1%}." in user.words(".answer") + user.words()
        )
        await user.press("0", "1")
        assert f"Hotaru wins {percent(fight(HOTARU, RIN).win)} of fights." in user.words()
        assert "Not counted: Rin (19 wounds, Void 1/3)." in user.words()
        await user.press("0", "+", "3", "down")
        assert "19–22 Hurt +10 ◂ 19" in user.words()
        await user.press("f5", "3", "down", "-", "f4", "1")
        assert user.words("#target-wounds") == "18"


async def test_wounds_follow_a_sheet_to_its_new_name(home):
    (home / "party.json").write_text(
        json.dumps({"format": 1, "members": [{"name": "Rin", "file": "rin.toml", "wounds": 7}]})
    )
    sheet = home / "characters/rin.toml"
    sheet.write_text(sheet.read_text().replace('"Rin"', '"Kakita Rin"'))
    async with running("encounter") as user:
        await user.press("3", "down", "+")
    assert tolls_in(home) == {"Kakita Rin": Toll(8)}
