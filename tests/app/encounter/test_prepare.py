"""The Prepare tab, by keys and by mouse. Its figures are compared with the core's, or the reference."""

import csv
import json
import re
import threading
from dataclasses import replace

import pytest

from rollkeep.encounter import Entrant, Wounds, estimate, estimates
from tests.app.driving import running
from tests.app.encounter.staging import (
    HOTARU,
    IMP,
    RIN,
    SEED,
    WRAITH,
    exported,
    hurt,
    in_play,
    percents,
    prepared,
    row_of,
    save_sheets,
    stored,
)
from tests.core.encounter.playing import in_order
from tests.samples import ENCOUNTERS, character, sides_of


def foes_listed(user):
    return re.findall(r"(\w+) ◂ (\d+)", user.words("#foe-squads"))


async def test_it_leads_with_a_word_and_the_chance_of_a_death_and_keeps_the_rest_for_details(home):
    members, foes = sides_of(ENCOUNTERS[0])
    prepared(home, members, foes)
    smart = estimate(members, foes, seed=SEED, tactics="smart", threads=2)
    async with running("encounter", size=(100, 60), all_fights=True) as user:
        assert user.words(".answer") == "DANGEROUS A member dies in 28% of fights."
        assert user.words("#sentences") == (
            "The party wins 99% of them, in 4.2 rounds on average. If the foes focus: DEADLY (63%)."
        )
        (hotaru,) = [row for row in user.text("#party-squads").splitlines() if "Hotaru" in row]
        width = len(re.search("[■□·]+", hotaru)[0])
        falls_or_dies = [len(re.findall(marks, hotaru)) / width for marks in ("[■□]", "■")]
        assert falls_or_dies == pytest.approx([0.457, 0.2], abs=0.04)
        assert percents(hotaru) == [0.2]

        await user.press("i")
        for label, key in (
            ("the party wins", "win"),
            ("someone falls", "any_down"),
            ("someone dies", "any_dead"),
        ):
            spread, spread_and_smart, focused, _ = percents(row_of(user, label, "#details"))
            assert [spread, focused] == pytest.approx([each[key] for each in ENCOUNTERS[:2]], abs=0.006)
            assert spread_and_smart == pytest.approx(getattr(smart, key), abs=0.0005)
        assert all(
            f"Smart order for {each.name}: {each.order}." in user.words("#details") for each in smart.members
        )

        await user.press("escape")
        await user.click("#tactics")
        await user.press("down", "enter")
        assert f"dies in {smart.any_dead:.0%} of fights." in user.words(".answer")
        found = json.loads(await exported(user, "a.json"))
        assert [(each["their_targets"], each["tactics"]) for each in found][1:3] == [
            ("spread", "smart"),
            ("focus", "plain"),
        ]
        assert found[1]["members"] == [vars(each) for each in smart.members]
        rows = list(csv.DictReader((await exported(user, "a.csv")).splitlines()))
        assert (len(rows), rows[13]["name"], float(rows[13]["dead"])) == (44, "Hotaru", smart.members[2].dead)
        assert f"<td>{smart.any_dead:.1%}</td>" in await exported(user, "a.html")


async def test_the_lines_of_the_reference_are_set_here_and_a_members_wounds_come_from_the_party(
    home, monkeypatch
):
    monkeypatch.setattr("rollkeep.encounter.tactics.search._MOST_FIGHTS", 1000)
    prepared(home, *sides_of(ENCOUNTERS[3]))
    hurt(home, Rin={"wounds": 15})
    async with running("encounter", all_fights=True) as user:
        await user.press("down", "k", "left", "down", "down", "h")
        assert "A member dies in 23% of fights. The party wins 94% of them" in user.words(
            "BigAnswer Vertical"
        )
        assert "As they are now: Rin (15 wounds)." in user.words()
        assert row_of(user, "Rin", "#party-squads").startswith("Rin 15/30")
        await user.click_on("and if fresh?")
        assert ("Not counted: Rin (15 wounds)." in user.words(), "15/30" in user.words()) == (True, False)
        assert "23%" not in user.words(".answer")
        await user.press("p")
    rin, hotaru, wraith = map(stored(home).fighter, ("Rin", "Hotaru", "Wraith"))
    assert (rin.wounds, hotaru.hangs_back, wraith.is_first_target) == (15, True, True)


async def test_a_foes_wounds_are_for_this_encounter_and_the_dead_take_no_part(home):
    prepared(home, [RIN, HOTARU], [IMP, IMP])
    hurt(home, Hotaru={"wounds": 99})
    async with running("encounter") as user:
        assert row_of(user, "Hotaru", "#party-squads") == "Hotaru dead"
        await user.press("m", "down", *"99", "enter")
        assert "Imp is dead with more than" in user.words()
        await user.press("ctrl+u", "7", "enter", "p")
    assert [(each.name, each.wounds) for each in stored(home).fighters] == [
        ("Rin", 0),
        ("Imp 1", 7),
        ("Imp 2", 7),
    ]


async def test_how_many_they_can_take(home, monkeypatch):
    monkeypatch.setattr("rollkeep.encounter.tactics.search._MOST_FIGHTS", 1000)
    tetsu = character("tetsu")
    prepared(home, [tetsu, RIN], [WRAITH, IMP, IMP])
    hurt(home, Rin={"wounds": 5})
    any_dead = {
        count: estimate([tetsu, Entrant(RIN, 5)], [WRAITH] + [IMP] * count, 20_000, seed=SEED).any_dead
        for count in range(1, 11)
    }
    most = max(count for count, chance in any_dead.items() if chance <= 0.1)
    async with running("encounter", size=(140, 45), all_fights=True) as user:
        await user.press("down")
        assert f"All survive 9 fights in 10 against up to Imp ×{most}." in user.words()
        assert user.app.screen.query_one("CrowdChart").columns.any_dead == pytest.approx(any_dead, abs=0.01)
        assert f" {any_dead[7]:.0%} " in user.text("CrowdChart")
        await user.click_on(" 7 ", after_row=40)
        assert foes_listed(user) == [("Wraith", "1"), ("Imp", "7")]


async def test_fewer_foes_leaves_the_last_of_a_group(home):
    prepared(home, [RIN], [IMP, IMP])
    async with running("encounter") as user:
        await user.press("-", "-")
        assert foes_listed(user) == [("Imp", "1")]


async def test_it_opens_here_when_the_last_encounter_is_over(home):
    in_play(home, in_order([RIN], [IMP]).play(Wounds("Imp", 99)))
    async with running("encounter") as user:
        assert "Nobody is in the party yet" in user.words()


@pytest.mark.parametrize("typed", ["Goblin ×6", "gob x6", "GOBLIN:6", "6 goblin", "goblin 6"])
async def test_adding_foes_as_people_type(typed, home):
    prepared(home, [RIN], [])
    async with running("encounter") as user:
        assert "There is no foe yet" in user.words()
        await user.press("f", *typed, "enter")
        assert foes_listed(user) == [("Goblin", "6")]


async def test_by_mouse_and_up_to_the_limit(home):
    prepared(home, [RIN], [IMP] * 18)
    async with running("encounter") as user:
        await user.click("#add-foe")
        await user.click_on("Ogre")
        ogres = next(y for y, row in enumerate(user.rows()) if "Ogre  ◂" in row)
        await user.click_on("▸", after_row=ogres, times=2)
        assert user.notices() == ["A side has 20 fighters at most."]
        await user.click_on("◂")
        assert foes_listed(user) == [("Imp", "17"), ("Ogre", "2")]
        await user.press("f", *"ogre 2", "enter")
        assert "A side has 20 fighters at most." in user.words()
        await user.press("ctrl+u", *"nobody", "enter")
        assert "Nobody has this name." in user.words()
        await user.press("escape")
        await user.click("#remove-party")
        await user.click("#start")
        assert "Nobody is in the party yet" in user.words()
        assert user.notices()[-1] == "Each side needs at least one fighter."


async def test_it_opens_on_the_saved_party_and_follows_their_sheets(home):
    save_sheets(home, "rin", "tetsu", "wraith")
    async with running("encounter") as user:
        assert re.findall(r"[A-Z]\w+", user.words("#party-squads")) == ["Rin", "Tetsu"]
        assert foes_listed(user) == [("Goblin", "6"), ("Ogre", "1")]
        await user.press("left", "down", "m", "down", "right", *["down"] * 3, "space", "enter")
        sheet = home / "characters/tetsu.toml"
        sheet.write_text(sheet.read_text().replace('"Tetsu"', '"Iron"').replace("At home", "Easy"))
        await user.press("f4", "f5", "p")
        iron = stored(home).fighter("Iron").character
        assert (iron.weapon, iron.abilities[0].on) == ("jade_knife", True)


async def test_saving_opening_and_deleting(home):
    save_sheets(home, "rin")
    prepared(home, [RIN], [IMP])
    async with running("encounter") as user:
        await user.press("s", "enter")
        assert "Give the encounter a name." in user.words()
        await user.press(*"../[b]Ford", "enter", "+", "k", "s", "ctrl+u", *"Pass", "enter", "+")
        await user.press("s", "ctrl+u", *"../[b]ford", "enter")
        assert "already saved as" in user.words()
        await user.press("n")
    assert sorted(path.name for path in (home / "encounters/saved").iterdir()) == ["b-ford.json", "pass.json"]
    (home / "characters/rin.toml").unlink()
    async with running("encounter") as user:
        assert user.words("#foe-squads") == "Imp ◂ 3 ▸ 1st target"
        await user.press("o", "enter")
        assert "../[b]Ford" in user.words("#verdict")
        assert (foes_listed(user), "Rin" in user.words("#party-squads")) == ([("Imp", "1")], True)
        await user.press("o", *"pa", "delete", "y")
    assert [path.name for path in (home / "encounters/saved").iterdir()] == ["b-ford.json"]


async def test_work_is_dropped_when_the_question_changes(home, monkeypatch):
    monkeypatch.setattr(estimates, "_USUAL_FIGHTS", 100_000_000)
    prepared(home, [RIN], [IMP])
    async with running("dice", all_fights=True) as user:
        user.patient = False
        await user.press("f5")
        await user.see("The party wins")
        await user.press("d")
        assert "There is no foe yet" in user.words()
        await user.until(
            lambda: not any(each.name.startswith("rollkeep-fights") for each in threading.enumerate())
        )


async def test_a_damaged_file_is_named_and_left(home):
    in_play(home, in_order([RIN], [IMP]))
    damaged = [home / "party.json", home / "encounters/last.json", home / "encounters/played/old.json"]
    for path in damaged:
        path.write_text('{"format": 1}')
    async with running("encounter") as user:
        await user.press("3", "+", "+", "f2", "f5")
        assert row_of(user, r"\[✔\] +Daigo", "#members").startswith("[✔] Daigo ◂ 2/45")
        await user.press("1", "+", "p")
        assert [re.search(r"\w+\.json", each)[0] for each in user.notices()] == [
            path.name for path in damaged
        ]
        assert "Round 1" in user.words()
    assert [path.read_text() for path in damaged] == ['{"format": 1}'] * 3


@pytest.mark.parametrize("size", [(80, 24), (90, 34), (110, 32), (140, 45)])
async def test_twenty_a_side_push_no_panel_out_of_sight(home, size):
    members = [replace(RIN, name=f"Member {number}") for number in range(20)]
    prepared(home, members, [replace(IMP, name=f"Foe {number}") for number in range(20)])
    async with running("encounter", size=size) as user:
        assert user.words().count("Add Edit Remove") == 2
        assert "the risk of a death" in user.words()
        await user.press("3")
        assert "All succeed" in user.words()
