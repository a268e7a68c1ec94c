"""The encounter screen, by keys and by mouse. Its figures are compared with the core's, or the reference."""

import csv
import json
import re
import shutil
import threading
from pathlib import Path

import pytest

from rollkeep.combat import attack
from rollkeep.combat.importing.sheet import to_sheet
from rollkeep.encounter import (
    Action,
    Initiative,
    SpendVoid,
    Strike,
    Wounds,
    advise,
    estimate,
    estimates,
    read_encounter,
    write_encounter,
)
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep_tui import system
from rollkeep_tui.storage import roll_log
from tests.app.driving import running
from tests.core.encounter.playing import creature, in_order
from tests.samples import ENCOUNTERS, character, sheet_file, sides_of

SEED = 3
RIN, HOTARU, IMP, WRAITH = map(character, ["rin", "hotaru", "imp", "wraith"])


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: SEED)


def save_sheets(home, *names):
    (home / "characters").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copyfile(sheet_file(name), home / "characters" / f"{name}.toml")


def prepared(home, members, foes):
    """As the app would have left it."""
    groups = [
        {"side": side, "number": fighters.count(each), "sheet": to_sheet(each)}
        for side, fighters in (("party", members), ("foe", foes))
        for each in dict.fromkeys(fighters)
    ]
    (home / "encounters").mkdir(parents=True, exist_ok=True)
    (home / "encounters/last.json").write_text(json.dumps({"format": 1, "groups": groups}))


def in_play(home, encounter):
    prepared(home, [], [])
    (home / "encounters/played").mkdir()
    (home / "encounters/played/old.json").write_text(write_encounter(encounter))


def stored(home):
    (path,) = (home / "encounters/played").iterdir()
    return read_encounter(path.read_bytes())


def row_of(user, start, selector):
    (row,) = [row for row in user.text(selector).splitlines() if re.match(rf"[▶› \d]*{start}", row)]
    return " ".join(row.split())


def percents(row):
    return [float(each) / 100 for each in re.findall(r"([\d.]+)%", row)]


async def exported(user, name):
    await user.press("e", "tab", "ctrl+u", *name, "enter")
    return Path(name).read_text(encoding="utf-8")


class TestPrepare:
    async def test_fewer_foes_leaves_the_last_of_a_group(self, home):
        prepared(home, [RIN], [IMP, IMP])
        async with running("encounter") as user:
            await user.press("down", "-", "-")
            assert "vs Imp ×1" in user.text("#risks")

    async def test_it_opens_here_when_the_last_encounter_is_over(self, home):
        in_play(home, in_order([RIN], [IMP]).play(Wounds("Imp", 99)))
        async with running("encounter") as user:
            assert "Nobody is in the party yet" in user.words()

    async def test_a_foe_that_is_added_below_the_last_line_comes_into_sight(self):
        async with running("encounter") as user:
            await user.press("f", *"yurei 2", "enter")
            assert "vs Yurei ×2" in user.text("#risks")

    async def test_the_reference_side_by_side_and_in_every_export(self, home):
        members, foes = sides_of(ENCOUNTERS[0])
        prepared(home, members, foes)
        smart = estimate(members, foes, seed=SEED, tactics="smart", threads=2)
        async with running("encounter", size=(140, 45), all_fights=True) as user:
            for label, key in (
                ("the party wins", "win"),
                ("someone falls", "any_down"),
                ("someone dies", "any_dead"),
            ):
                spread, spread_and_smart, focused, _ = percents(row_of(user, label, "#summary"))
                assert [spread, focused] == pytest.approx([each[key] for each in ENCOUNTERS[:2]], abs=0.006)
                assert spread_and_smart == pytest.approx(getattr(smart, key), abs=0.0005)
            assert row_of(user, "rounds", "#summary").split()[1::2] == ["4.2", "4.3"]
            hotaru = percents(row_of(user, "Hotaru", "#risks"))
            assert hotaru[:2] + hotaru[4:6] == pytest.approx([0.457, 0.2, 0.795, 0.423], abs=0.01)
            assert all(
                f"Smart order for {each.name}: {each.order}." in user.words() for each in smart.members
            )

            await user.click_on("focused", after_row=9)
            assert percents(user.words(".answer")) == pytest.approx([0.986, 0.371, 0.909, 0.628], abs=0.006)
            assert "focused attacks" in user.words("#their-targets")
            await user.press("left")
            assert user.words(".answer").startswith(f"The party wins {smart.win:.1%} of fights,")

            found = json.loads(await exported(user, "a.json"))
            assert [(each["their_targets"], each["tactics"]) for each in found][1:3] == [
                ("spread", "smart"),
                ("focus", "plain"),
            ]
            assert found[1]["members"] == [vars(each) for each in smart.members]
            rows = list(csv.DictReader((await exported(user, "a.csv")).splitlines()))
            assert (len(rows), rows[13]["name"], float(rows[13]["dead"])) == (
                44,
                "Hotaru",
                smart.members[2].dead,
            )
            assert f"<td>{smart.any_dead:.1%}</td>" in await exported(user, "a.html")
            await user.press("c")
            assert (
                "Party: focused attacks, smart tactics. Foes: spread attacks, plain tactics."
                in user.app.clipboard
            )

    @pytest.mark.parametrize("typed", ["Goblin ×6", "gob x6", "GOBLIN:6", "6 goblin", "goblin 6"])
    async def test_adding_foes_as_people_type(self, typed, home):
        prepared(home, [RIN], [])
        async with running("encounter") as user:
            assert "There is no foe yet" in user.words()
            await user.press("f", *typed, "enter")
            assert row_of(user, "vs", "#risks").startswith("vs Goblin ×6 ")

    async def test_by_mouse_and_up_to_the_limit(self, home):
        prepared(home, [RIN], [IMP] * 18)
        async with running("encounter") as user:
            await user.click("#add-foe")
            await user.click_on("Ogre")
            await user.click("#more")
            await user.click("#more")
            assert user.notices() == ["A side has 20 fighters at most."]
            await user.click_on("vs Imp")
            await user.click("#fewer")
            assert re.findall(r"vs \w+ ×\d+", user.words()) == ["vs Imp ×17", "vs Ogre ×2"]
            await user.press("f", *"ogre 2", "enter")
            assert "A side has 20 fighters at most." in user.words()
            await user.press("ctrl+u", *"nobody", "enter")
            assert "Nobody has this name." in user.words()
            await user.press("escape", "home", "d", "p")
            assert "Nobody is in the party yet" in user.words()
            assert user.notices()[-1] == "Each side needs at least one fighter."

    async def test_it_opens_on_the_saved_party_and_follows_their_sheets(self, home):
        save_sheets(home, "rin", "tetsu", "wraith")
        async with running("encounter") as user:
            names = [row.split("  ")[0] for row in user.text("#risks").splitlines()[1:] if row.strip()]
            assert names == ["Rin", "Tetsu", "vs Goblin ×6", "vs Ogre ×1"]
            await user.press("down", "m", "down", "right", "down", "space", "enter")
            sheet = home / "characters/tetsu.toml"
            sheet.write_text(sheet.read_text().replace('"Tetsu"', '"Iron"').replace("At home", "Easy"))
            await user.press("f4", "f5", "p")
            iron = stored(home).fighter("Iron").character
            assert (iron.weapon, iron.abilities[0].on) == ("jade_knife", True)

    async def test_saving_opening_and_deleting(self, home):
        save_sheets(home, "rin")
        prepared(home, [RIN], [IMP])
        async with running("encounter") as user:
            await user.press("s", "enter")
            assert "Give the encounter a name." in user.words()
            await user.press(*"../[b]Ford", "enter", "+", "right", "s", "ctrl+u", *"Pass", "enter", "+")
            await user.press("s", "ctrl+u", *"../[b]ford", "enter")
            assert "already saved as" in user.words()
            await user.press("n")
        assert sorted(path.name for path in (home / "encounters/saved").iterdir()) == [
            "b-ford.json",
            "pass.json",
        ]
        (home / "characters/rin.toml").unlink()
        async with running("encounter") as user:
            assert ("vs Imp ×3" in user.words(), "smart" in user.words("#tactics")) == (True, True)
            await user.press("o", "enter")
            assert user.words(".answer").startswith("../[b]Ford: The party wins")
            assert ("vs Imp ×1" in user.words(), "Rin" in user.words("#risks")) == (True, True)
            await user.press("o", "down", "d", "y")
        assert [path.name for path in (home / "encounters/saved").iterdir()] == ["b-ford.json"]

    async def test_how_many_they_can_take(self, home):
        tetsu = character("tetsu")
        prepared(home, [tetsu, RIN], [WRAITH, IMP, IMP])
        by_count = {
            count: estimate([tetsu, RIN], [WRAITH] + [IMP] * count, 20_000, seed=SEED)
            for count in range(1, 9)
        }
        most = max(count for count, each in by_count.items() if each.win >= 0.9)
        async with running("encounter", all_fights=True) as user:
            await user.press("end", "h")
            assert f"The party wins 9 fights in 10 against up to Imp ×{most}." in user.words()
            assert "Always with them: Wraith ×1." in user.words()
            wins, falls, dies = user.app.screen.query_one("ChartPlot").chart.lines
            assert list(zip(wins, falls, dies, strict=True))[:8] == [
                (each.win, each.any_down, each.any_dead) for each in by_count.values()
            ]
            assert wins[-1] < 0.01 <= wins[-2]
            rows = list(csv.DictReader((await exported(user, "a.csv")).splitlines()))
            assert (rows[7]["count"], float(rows[7]["win"])) == ("8", by_count[8].win)
            await user.press("left")
            assert "Always with them: Imp ×2." in user.words()

    async def test_work_is_dropped_when_the_question_changes(self, home, monkeypatch):
        monkeypatch.setattr(estimates, "_USUAL_FIGHTS", 100_000_000)
        prepared(home, [RIN], [IMP])
        async with running("dice", all_fights=True) as user:
            user.patient = False
            await user.press("f5")
            await user.see("The party wins")
            await user.press("down", "d")
            assert "There is no foe yet" in user.words()
            await user.until(
                lambda: not any(each.name.startswith("rollkeep-fights") for each in threading.enumerate())
            )

    async def test_a_damaged_file_is_named_and_left(self, home):
        in_play(home, in_order([RIN], [IMP]))
        damaged = [home / "encounters/last.json", home / "encounters/played/old.json"]
        for path in damaged:
            path.write_text('{"format": 1}')
        async with running("encounter") as user:
            await user.press("+", "p")
            assert [re.search(r"\w+\.json", each)[0] for each in user.notices()] == ["last.json", "old.json"]
            assert "Round 1." in user.words()
        assert [path.read_text() for path in damaged] == ['{"format": 1}'] * 2


class TestPlay:
    START = in_order([RIN, HOTARU], [IMP, WRAITH])

    async def test_the_plans_and_the_chance_are_those_of_the_core(self, home):
        in_play(home, self.START)
        options = advise(self.START, seed=SEED)
        async with running("encounter", size=(140, 45), all_fights=True) as user:
            rows = [row.split() for row in user.text("#plans").splitlines()[1:] if row.strip()]
            assert [(row[0], row[-2], row[-1]) for row in rows] == [
                (each.action.target, f"{each.win:.0%}", f"{each.clean_win:.0%}") for each in options
            ]
            best = options[0]
            assert rows[0][-6:-3] == [str(best.pool.thrown), str(best.tn), str(best.damage.thrown)]
            for keys in ([], ["down", "t"], ["n"], ["w", *"19", "enter"], ["u"]):
                await user.press(*keys)
                win, margin, clean_win = percents(user.words(".answer"))
                now = stored(home).estimate(seed=1)
                assert (win, clean_win) == (
                    pytest.approx(now.win, abs=2 * margin),
                    pytest.approx(now.clean_win, abs=0.02),
                )
        assert stored(home).events[len(self.START.events)].action == options[1].action

    async def test_a_whole_fight_takes_two_keys_an_attack_and_ends_in_a_summary(self, home):
        async with running("encounter") as user:
            await user.press("p")
            while not stored(home).over:
                await user.press("t" if "t Throw" in user.words("#footer") else "n")
            played = stored(home)
            assert len(played.fighters) == 11
            assert user.words("PlayView .answer").startswith(f"The party wins in round {played.round}.")
            wins, _ = user.app.screen.query_one("ChartPlot").chart.lines
            assert (wins[0] > 0.9, wins[-1]) == (True, 1)
            await user.press("c")
            assert re.search(rf"turn by turn: [▁-█]{{{len(wins) - 1}}}█\n```", user.app.clipboard)
            assert re.search(rf"Ogre +foe +dead +{played.fighter('Ogre').wounds}/60", user.app.clipboard)
            assert read_encounter(await exported(user, "a.json")) == played
            rows = list(csv.DictReader((await exported(user, "a.csv")).splitlines()))
            results = [result for each in happenings_of(played) for result in each.results]
            assert sum(int(row["wounds_dealt"]) for row in rows) == sum(
                max(0, each.wounds) for each in results
            )
            await user.press("u")
            assert "t Throw" in user.words("#footer")
        thrown = [each.dice for each in played.events if isinstance(each, Initiative)]
        thrown += [dice for each in played.events if isinstance(each, Strike) for dice in each.dice]
        assert [entry.roll for entry in roll_log.read_last(home, None).entries] == thrown

    async def test_real_dice_the_void_offer_undo_and_redo(self, home):
        in_play(home, in_order([RIN, HOTARU], [WRAITH], ["Wraith", "Rin", "Hotaru"]))
        async with running("encounter", all_fights=True) as user:
            await user.click_on("Hotaru")
            await user.click_on("Attack      ", after_row=19)
            await user.press("d")
            assert "Throw 6k4 against TN 18, and on a hit 5k2 for damage." in user.words()
            for typed, problem in (("22", "give the damage too"), ("22 1O", '"1o" is not a whole number')):
                await user.press("ctrl+u", *typed, "enter")
                assert problem in user.words()
            await user.press("ctrl+u", *"22, 17", "enter")
            assert "Wraith hits Hotaru: 22 against TN 18. Damage 17 deals 17 wounds." in user.words()
            assert row_of(user, "Hotaru", "#fighters") == "48 Hotaru party Defense 17/30 +5 3/3 18"
            await user.click_on("Spend it")
            assert row_of(user, "Hotaru", "#fighters") == "48 Hotaru party Defense 7/30 2/3 18"
            assert ("may spend" in user.words(), "Wraith has another attack." in user.words()) == (
                False,
                True,
            )
            await user.press("u", "u", "r")
            assert "Hotaru may spend a Void point to take 10 wounds fewer." in user.words()
        assert stored(home).events[-1] == Strike(Action("Hotaru"), [22, 17])
        assert roll_log.read_last(home, None).entries == []

    async def test_void_on_the_armor_tn_is_not_offered_again_in_its_round(self, home):
        in_play(home, self.START)
        async with running("encounter") as user:
            await user.press("z", "z")
            assert row_of(user, "Rin", "#fighters") == "▶ 50 Rin party Attack 0/30 2/3 40"
            assert user.app.screen.query("#fighters"), "nothing asks whether to spend another"
        assert stored(home).events[len(self.START.events) :] == (SpendVoid("Rin", "armor_tn"),)

    async def test_after_an_event_the_cursors_go_back_to_the_actor_and_the_best_plan(self, home):
        in_play(home, self.START)
        async with running("encounter") as user:
            plans = user.app.screen.query_one("#plans")
            await user.press("down", "down")
            picked = plans.key
            await user.press("o", "3", "enter")
            assert (picked in plans._table.keys[1:], plans.cursor_row) == (True, 0)
            await user.press("right", "o", "0", "enter")
            assert user.app.screen.query_one("#fighters").key == "Rin"

    async def test_sideways_keys_go_round_the_targets_and_list_every_plan(self, home):
        in_play(home, self.START)
        async with running("encounter") as user:
            for target in ("Imp", "Wraith"):
                await user.press("right")
                assert f"All plans on {target}:" in user.words()
                listed = user.app.screen.query_one("#plans")._table.keys
                assert sorted(listed, key=repr) == sorted(
                    (each for each in self.START.legal_actions() if each.target == target), key=repr
                )
            await user.press("end")
            (exact,) = [each for each in attack(RIN, WRAITH, faster=True) if each.plan == listed[-1].plan]
            *_, tn, _, hits = user.text("#plans").splitlines()[-1].rstrip(" ▁▂▃▄▅▆▇").split()
            assert (int(tn), hits) == (exact.tn, f"{exact.hit:.0%}")
            await user.press("enter")
        assert stored(home).events[-1].action == listed[-1]

    @pytest.mark.parametrize(
        ("keys", "name", "row"),
        [
            (["w", *"16", "enter", "w", *"-3", "enter"], "Rin", "▶ 50 Rin party Attack 13/30 +3 3/3 30"),
            (["w", *"16", "enter", "w", *"= 31", "enter"], "Rin", "50 Rin party Down 31/30"),
            (["s", "right", "enter"], "Rin", "▶ 50 Rin party Full Attack 0/30 3/3 20"),
            (["s", *["right"] * 3, "down", *"13", "enter"], "Rin", "▶ 50 Rin party Full Defense 0/30 3/3 37"),
            (["m", "z"], "Rin", "▶ 50 Rin party Attack 0/30 2/3 40"),
            (["o", "1", "enter"], "Rin", "▶ 50 Rin party Attack 0/30 1/3 30"),
            (["b", *"+1g0 + rank", "enter"], "Rin", "▶ 50 Rin party Attack, +1k0+3 0/30 3/3 30"),
            (
                ["i", "down", "down", *"60", "down", "space", "enter"],
                "Hotaru",
                "▶ 60 Hotaru party Defense, Fear 2 0/30 3/3 18",
            ),
            (["left", "g"], "Wraith", "▶ 47 Wraith foe Attack 0/41 22"),
            (["x"], "Hotaru", "▶ 49 Hotaru party Defense 0/30 3/3 18"),
            (["h"], "Rin", "▶ 50 Rin party Defense, hangs back 0/30 3/3 33"),
            (["left", "f"], "Wraith", "47 Wraith foe Attack, first target 0/41 22"),
        ],
    )
    async def test_a_ruling_shows_is_saved_and_can_be_undone(self, keys, name, row, home):
        in_play(home, self.START)
        async with running("encounter") as user:
            await user.press(*keys)
            assert row_of(user, name, "#fighters") == row
            assert len(stored(home).events) > len(self.START.events)
            await user.press(*["u"] * (2 if keys[0] == "w" else 1))
        assert stored(home) == self.START

    async def test_whoever_is_routed_may_be_made_to_leave(self, home):
        prepared(home, [creature("Coward", traits={"willpower": 1}), RIN], [creature("Horror", fear=10)])
        async with running("encounter") as user:
            await user.press("p")
            assert "Coward, Rin failed against Fear by 15 or more." in user.words()
            await user.press("y")
        assert [each.has_left for each in stored(home).fighters] == [True, True, False]

    async def test_a_switch_changes_the_dice_and_those_who_join_roll(self, home):
        in_play(home, self.START)
        async with running("encounter") as user:
            await user.press("a", "down", "down", "space", "enter")
            assert "Rin now uses Mounted." in user.words()
            await user.press("j", *"goblin 2", "enter")
            assert [each.name for each in stored(home).fighters if each.initiative][-2:] == [
                "Goblin",
                "Goblin 2",
            ]
            await user.press("u")
        assert (len(stored(home).fighters), str(stored(home).fighter("Rin").character.pool("attack"))) == (
            4,
            "9k4",
        )

    async def test_another_starts_only_once_asked_and_the_old_record_stays(self, home):
        in_play(home, self.START)
        prepared(home, [creature("[b]Hero")], [IMP])
        async with running("encounter") as user:
            await user.press("1", "p", "n", "2")
            assert "Hotaru" in user.words("#fighters")
            await user.press("p", "y")
            assert "[b]Hero" in user.words("#fighters")
            await user.press("u")
            assert "Initiative is missing" in user.words()
            await user.press("t")
        assert read_encounter((home / "encounters/played/old.json").read_bytes()) == self.START
        async with running("encounter") as user:
            assert ("[b]Hero" in user.words("#fighters"), "is to act" in user.words()) == (True, True)
