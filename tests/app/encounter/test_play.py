"""The Play tab, by keys and by mouse. Its figures are compared with the core's."""

import csv
import re
from dataclasses import replace
from itertools import product

import pytest

from rollkeep.combat import Plan, Stance, attack
from rollkeep.encounter import (
    Action,
    Fear,
    Initiative,
    NextTurn,
    SpendVoid,
    Strike,
    Wounds,
    advise,
    read_encounter,
    write_encounter,
)
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep_tui.storage import roll_log
from tests.app.driving import running
from tests.app.encounter.staging import (
    HOTARU,
    IMP,
    RIN,
    SEED,
    WRAITH,
    exported,
    in_play,
    percents,
    prepared,
    row_of,
    stored,
)
from tests.core.encounter.playing import creature, in_order

START = in_order([RIN, HOTARU], [IMP, WRAITH])
ROOMY = (120, 40)


def draft_of(user):
    return user.app.screen.play.draft.action


async def test_the_plans_and_the_chances_are_those_of_the_core(home):
    in_play(home, START)
    options = advise(START, seed=SEED)
    async with running("encounter", size=(140, 45), all_fights=True) as user:
        rows = [row.split() for row in user.text("#plans").splitlines()[1:] if row.strip()]
        assert [row[-2:] for row in rows] == [
            [f"{each.win:.0%}", f"{each.clean_win:.0%}"] for each in options
        ]
        assert rows[0][-5:-2] == [str(options[0].pool.thrown), str(options[0].tn), f"{options[0].hit:.0%}"]
        assert user.words("#order").startswith("▶ Rin › Hotaru › Imp › Wraith › round 2 › Rin")
        for keys in ([], ["down", "t"], ["n"], ["w", *"19", "enter"], ["u"]):
            await user.press(*keys)
            now = stored(home).estimate(seed=1)
            assert percents(user.words("PlayView > .answer")) == pytest.approx(
                [now.win, now.clean_win], abs=0.02
            )
    assert stored(home).events[len(START.events)].action == options[1].action


async def test_the_sides_are_apart_and_the_fallen_sink(home):
    in_play(home, START.play(Wounds("Rin", 20), Wounds("Imp", 99), SpendVoid("Hotaru", "armor_tn")))
    async with running("encounter", size=ROOMY) as user:
        assert row_of(user, "Rin", "#party-ranks") == "▶ Rin ●●● 20/30 30/3 +10"
        assert row_of(user, "Hotaru", "#party-ranks") == "Hotaru ●●○ 0/30 28/0"
        assert row_of(user, "Defense", "#party-ranks") == "Defense, Void on Armor TN"
        assert re.findall("[A-Z][a-z]+|†", user.words("#foe-ranks")) == ["Wraith", "†", "Imp"]
        bar = re.search("[■·]+", user.text("#party-ranks"))[0]
        assert bar.count("■") == round(len(bar) * 11 / 31)
        colours = {user.style_of(text).color for text in ("Hotaru  ■", "Wraith  ■", "Imp   ")}
        assert len(colours) == 3


async def test_each_key_changes_the_action_and_its_dice_follow(home):
    in_play(home, START)
    exact = {each.plan: each for each in attack(RIN, WRAITH, faster=True)}
    async with running("encounter", all_fights=True) as user:
        await user.press("a", "enter")
        await user.click_on("Wraith ■")
        for key, plan in (
            ("s", Plan(Stance.FULL_ATTACK)),
            ("+", Plan(Stance.FULL_ATTACK, 1)),
            ("v", Plan(Stance.FULL_ATTACK, 1, void=True)),
            ("f", Plan(Stance.FULL_ATTACK, 1, feint=True, void=True)),
            ("s", Plan(Stance.ATTACK, 1, feint=True, void=True)),
        ):
            await user.press(key)
            assert draft_of(user) == Action("Wraith", plan)
            assert f" at TN {exact[plan].tn}, " in user.words("#dice")
            assert percents(user.words("#dice"))[0] == pytest.approx(exact[plan].hit, abs=0.011)
        for label in ("Feint", "Void", "◂ +1k0", "s Attack"):
            row = user.app.screen.query_one("#choices").region.y
            await user.click(None, (user.rows()[row].index(label), row))
        assert draft_of(user) == Action("Wraith", Plan(Stance.FULL_ATTACK))
        await user.click_on("▸", after_row=8)
        await user.click("#throw")
    assert stored(home).events[-1].action == Action("Imp", Plan(Stance.FULL_ATTACK))


async def test_an_attack_of_any_stance_and_raises_takes_twelve_keys_at_most(home):
    """Rin may call five raises here, and starts from each plan without Void in turn."""
    in_play(home, in_order([replace(RIN, void=5, abilities=[])], [creature("Rock", 500)]))
    async with running("encounter") as user:
        draft = user.app.screen.play.draft
        steps = [type(draft).in_the_other_stance, lambda each: each.toggled("feint")]
        steps += [lambda each: each.with_more_dice(1), lambda each: each.with_more_dice(-1)]
        plans = {
            Plan(stance, dice, feint)
            for stance, dice, feint in product(["attack", "full_attack"], range(6), [False, True])
        }
        plans = {plan._replace(stance=Stance(plan.stance)) for plan in plans if plan.raises <= 5}
        for plan in plans:
            reached = [draft._replace(action=Action("Rock", plan))]
            for _ in range(12 - len(["d", *"33 21", "enter"])):
                reached = list(
                    {
                        each.action: each
                        for each in (*reached, *(step(each) for each in reached for step in steps))
                    }.values()
                )
            assert {each.action.plan for each in reached} == plans

        await user.press("a", "enter", "s", "-", "d", *"63 21", "enter")
    assert stored(home).events[-1] == Strike(Action("Rock", Plan(Stance.FULL_ATTACK, 5)), [63, 21])


async def test_a_spell_or_a_defence_is_picked_by_its_first_letters_and_the_rules_say_their_word(home):
    in_play(home, START.play(Wounds("Rin", 9), NextTurn()))
    async with running("encounter") as user:
        await user.press("a", *"calm", "enter")
        assert draft_of(user) == Action("Rin", Plan(Stance.DEFENSE), "calm_water")
        await user.press("S", "enter", "a", *"full", "enter")
        assert "Hotaru has taken another stance for this round." in user.words("#dice")
        await user.press("d", *"13", "enter")
    assert stored(home).events[-1].full_defense == 13


async def test_a_whole_fight_takes_two_keys_an_attack_and_ends_in_what_each_has_left(home):
    async with running("encounter") as user:
        await user.press("p")
        assert "initiative" not in user.words("#log").replace("Initiative is set", "")
        while not stored(home).over:
            await user.press("t" if "t Throw" in user.words("#footer") else "n")
        played = stored(home)
        assert user.words("#summary .answer").startswith(f"The party wins in round {played.round}.")
        suzu = played.fighter("Suzu")
        assert f"Suzu {suzu.wounds}/30" in row_of(user, "Suzu", "#deeds")
        assert f"Fire {suzu.slots_of('fire')}," in row_of(user, "Suzu", "#deeds")
        await user.press("c")
        assert re.search(rf"Ogre +foe +dead +{played.fighter('Ogre').wounds}/60", user.app.clipboard)
        assert read_encounter(await exported(user, "a.json")) == played
        rows = list(csv.DictReader((await exported(user, "a.csv")).splitlines()))
        results = [result for each in happenings_of(played) for result in each.results]
        assert sum(int(row["wounds_dealt"]) for row in rows) == sum(max(0, each.wounds) for each in results)
        await user.press("u")
        assert "t Throw" in user.words("#footer")
    thrown = [each.dice for each in played.events if isinstance(each, Initiative)]
    thrown += [dice for each in played.events if isinstance(each, Strike) for dice in each.dice]
    logged = [
        entry.roll for entry in roll_log.read_last(home, None).entries if "Full Defense" not in entry.label
    ]
    assert logged == thrown


async def test_real_dice_the_void_offer_undo_and_redo(home):
    in_play(home, in_order([RIN, HOTARU], [WRAITH], ["Wraith", "Rin", "Hotaru"]))
    async with running("encounter", size=ROOMY) as user:
        await user.press("a", "enter")
        await user.click_on("Hotaru  ■")
        await user.press("d")
        assert "Throw 6k4 against TN 18, and on a hit 5k2 for damage." in user.words()
        for typed, problem in (("22", "give the damage too"), ("22 1O", '"1o" is not a whole number')):
            await user.press("ctrl+u", *typed, "enter")
            assert problem in user.words()
        await user.press("ctrl+u", *"22, 17", "enter")
        assert "Wraith hits Hotaru: 22 against TN 18. Damage 17 deals 17 wounds." in user.words()
        await user.click_on("Spend it")
        assert row_of(user, "Hotaru", "#party-ranks") == "◎ Hotaru ●●○ 7/30 18/0 Defense"
        assert ("may spend" in user.words(), "Wraith again, on ◂ Hotaru" in user.words()) == (False, True)
        await user.press("u", "u", "r")
        assert "Hotaru may spend a Void point to take 10 wounds fewer." in user.words()
    assert stored(home).events[-1] == Strike(Action("Hotaru"), [22, 17])
    assert roll_log.read_last(home, None).entries == []


async def test_the_cursor_and_the_action_stay_where_the_game_master_put_them(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("a", "enter", "s")
        await user.click_on("Wraith ■")
        await user.press("w", "3", "enter", "w", "4", "enter")
        assert draft_of(user) == Action("Wraith", Plan(Stance.FULL_ATTACK))
        await user.press("n", "w", "5", "enter")
    assert [each.wounds for each in stored(home).fighters] == [0, 0, 0, 12]


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        (["w", *"= 31", "enter"], "Rin 31/30 Down"),
        (["S", "right", "enter"], "▶ Rin ●●● 0/30 20/3 Full Attack"),
        (["S", *["right"] * 3, "down", *"13", "enter"], "▶ Rin ●●● 0/30 37/3 Full Defense"),
        (["m", "z", "enter"], "▶ Rin ●●○ 0/30 40/3 Void on Armor TN"),
        (["o", "1", "enter"], "▶ Rin ●○○ 0/30 30/3"),
        (["b", *"+1g0 + rank", "enter"], "▶ Rin ●●● 0/30 30/3 +1k0+Rank"),
        (["I", "down", "down", *"60", "down", "space", "enter"], "▶ Hotaru ●●● 0/30 18/0 Defense, Fear 2"),
        (["L"], "Hotaru ●●● 0/30 18/0 Defense"),
        (["h"], "▶ Rin ●●● 0/30 33/3 Defense, back"),
        (["k"], "▶ Rin ●●● 0/30 30/3 1st target"),
    ],
)
async def test_a_ruling_shows_is_saved_and_can_be_undone(keys, row, home):
    in_play(home, START)
    async with running("encounter", size=ROOMY) as user:
        await user.press(*keys)
        assert row_of(user, re.search(r"\w+", row)[0], "#party-ranks").endswith(row)
        assert len(stored(home).events) > len(START.events)
        await user.press("u")
    assert stored(home) == START


async def test_a_pool_of_initiative_follows_its_tick(home):
    in_play(home, START.play(Fear("Rin", afraid=True)))
    pool = RIN.pool("initiative")
    async with running("encounter") as user:
        await user.press("I")
        assert f"Rin {pool.rolled - 2}k{pool.kept}" in user.words()
        await user.press("down", "space")
        assert f"Rin {pool.rolled}k{pool.kept}" in user.words()


async def test_whoever_is_routed_may_be_made_to_leave(home):
    prepared(home, [creature("Coward", traits={"willpower": 1}), RIN], [creature("Horror", fear=10)])
    async with running("encounter") as user:
        await user.press("p")
        assert "Coward, Rin failed against Fear by 15 or more." in user.words()
        await user.press("y")
    assert [each.has_left for each in stored(home).fighters] == [True, True, False]


async def test_a_switch_changes_the_dice_and_those_who_join_roll(home):
    in_play(home, START)
    async with running("encounter") as user:
        await user.press("A", "down", "down", "space", "enter")
        assert "Rin now uses Mounted." in user.words()
        await user.press("j", *"goblin 2", "enter")
        assert [each.name for each in stored(home).fighters if each.initiative][-2:] == ["Goblin", "Goblin 2"]
        await user.press("u")
    assert (len(stored(home).fighters), str(stored(home).fighter("Rin").character.pool("attack"))) == (
        4,
        "9k4",
    )


async def test_another_starts_only_once_asked_and_the_old_record_stays(home):
    in_play(home, START)
    prepared(home, [creature("[b]Hero")], [IMP])
    async with running("encounter") as user:
        await user.press("1", "p", "n", "2")
        assert "Hotaru" in user.words("#party-ranks")
        await user.press("p", "y")
        assert "[b]Hero" in user.words("#party-ranks")
        await user.press("u")
        assert "Initiative is missing" in user.words()
        await user.press("t")
    assert read_encounter((home / "encounters/played/old.json").read_bytes()) == START
    async with running("encounter") as user:
        assert ("[b]Hero" in user.words("#party-ranks"), "'s turn" in user.words()) == (True, True)


async def test_every_past_fight_is_listed_and_opens_again(home):
    folder = home / "encounters/played"
    folder.mkdir(parents=True)
    fights = {
        "2026-03-01-201500": START.play(Wounds("Hotaru", 99), Wounds("Imp", 99), Wounds("Wraith", 99)),
        "2026-03-08-210000": replace(START, name="The ford").play(*[NextTurn()] * 4),
        "2026-03-15-223000": START.play(Wounds("Rin", 31), Wounds("Hotaru", 31)),
    }
    for stamp, encounter in fights.items():
        (folder / f"{stamp}-0000abcd.json").write_text(write_encounter(encounter))
    async with running("encounter") as user:
        await user.click("#past-fights")
        assert user.words("#past") == (
            "when name outcome 2026-03-15 22:30 Imp, Wraith lost 2026-03-08 21:00 The ford in round 2 "
            "2026-03-01 20:15 Imp, Wraith won, † Hotaru"
        )
        await user.press(*"ford", "enter")
        assert user.words("PlayView > .answer").startswith("Round 2")
        await user.press("l", "end", "enter")
        assert row_of(user, "Hotaru", "#deeds").startswith("Hotaru 99/30 dead")
        assert user.notices() == ["The party has moved on since this fight, which no longer changes it."]
    assert not (home / "party.json").exists()
