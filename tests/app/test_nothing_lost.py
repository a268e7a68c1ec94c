"""What a user deletes comes back, and what they have typed or saved is not dropped behind their back."""

import json
import os
import shutil

import pytest

from rollkeep.game import Bar, Match, Push, write_record
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import LineUps
from tests.app.driving import running
from tests.samples import sheet_file
from tests.storage.test_home import save


@pytest.fixture
def goro(home):
    (home / "characters").mkdir(parents=True)
    return shutil.copy(sheet_file("goro"), home / "characters/goro.toml")


async def test_a_deleted_character_and_a_deleted_sample_come_back(goro, home):
    async with running("fight") as user:
        await user.press("3", "d", "y", "d", "y")
        assert not goro.exists()
        assert "Goro" not in user.text("#roster")
        assert "Daigo" not in user.text("#roster")
        await user.press("ctrl+z")
        assert user.words("#deleted").startswith("name when Goro character 20")
        assert user.words("#deleted").endswith("Daigo sample character")
        await user.press("enter", "ctrl+z", "enter")
        assert "Goro" in user.text("#roster")
        assert "Daigo" in user.text("#roster")
        await user.press("ctrl+z")
        assert "nothing to bring back" in user.notices()[-1]
    assert goro.read_bytes() == sheet_file("goro").read_bytes()
    assert list((home / "deleted").iterdir()) == []


async def test_what_comes_back_replaces_nothing(goro):
    async with running("fight") as user:
        await user.press("3", "d", "y")
        goro.write_text('name = "Newer"')
        await user.press("ctrl+z", "enter")
    assert goro.read_text() == 'name = "Newer"'
    assert goro.with_name("goro-2.toml").read_bytes() == sheet_file("goro").read_bytes()


async def test_a_deleted_match_comes_back_to_the_history(home):
    save(home, Match.start(["Aiko", "Bastien"]).play(Push(Bar.LEFT, 30)))
    async with running("game", match=Match.start(["Solo"])) as user:
        await user.press("s", "d", "y")
        assert "No matches yet" in user.words()
        await user.press("ctrl+z")
        assert "Aiko, Bastien match" in user.words()
        await user.press("enter")
        assert "Matches 1 to 1 of 1" in user.words()


async def test_a_match_that_is_started_again_can_come_back(home):
    async with running("game", match=Match.start(["Aiko", "Bastien"])) as user:
        await user.press("left", "r", "y", "ctrl+z", "enter")
    assert len(list(home.glob("playing/*.json"))) == 1


async def test_a_removed_fighter_and_a_deleted_encounter_come_back():
    async with running("encounter") as user:
        await user.press("left", "d")
        assert "Daigo" not in user.text("#party-squads")
        await user.press("u", "s", *"Ford", "enter")
        assert "Daigo" in user.text("#party-squads")
        await user.press("o", "delete", "y", "ctrl+z", "enter", "o")
        assert "Ford 4 7" in user.words("#saved")


async def test_an_encounter_that_another_copy_has_saved_meanwhile_is_not_replaced_unasked(home):
    other_copy = LineUps(Home(home, warn=pytest.fail))
    async with running("encounter") as user:
        await user.press("s", *"Ford", "enter", "+", "s", "enter")
        (saved,) = other_copy.saved()
        assert sum(group.number for group in saved.line_up.groups) == 12
        theirs = saved.line_up._replace(groups=saved.line_up.groups[1:])
        other_copy.save(theirs, may_replace=False, edit_of=saved.line_up)
        await user.press("+", "s", "enter")
        assert 'already saved as "Ford"' in user.words()
        assert other_copy.saved()[0].line_up == theirs
        await user.press("y", "ctrl+z", "enter")
    assert sorted(len(each.line_up.groups) for each in other_copy.saved()) == [5, 6]


async def test_a_sheet_renamed_under_its_form_stays_one(goro):
    async with running("fight") as user:
        await user.press("3", "m", "tab", "tab", "3")
        goro.rename(goro.with_name("wall.toml"))
        await user.press("enter")
    (kept,) = goro.parent.iterdir()
    assert (kept.name, "rank = 3" in kept.read_text()) == ("wall.toml", True)


async def test_after_a_plain_copy_the_dates_hold_and_the_newest_match_and_fight_resume(home):
    for day, name in ((25, "Older"), (26, "Newer")):
        stem = f"2026-12-{day}-101500-0000abcd"
        match = home / f"playing/{stem}.json"
        fight = home / f"encounters/played/{stem}.json"
        texts = {
            match: write_record(Match.start([name, "Bastien"]).play(Push(Bar.LEFT, 30))),
            fight: json.dumps(
                {"format": 1, "sheets": [{"name": name}], "members": [0], "foes": [0], "events": []}
            ),
        }
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            os.utime(path, (1e9 - day, 1e9 - day))  # a copy gave the newer the earlier time
    async with running("encounter") as user:
        assert "Newer 1" in user.words("#party-ranks")
        await user.press("f3")
        assert "Newer" in user.words()
        assert "2026-12-26 10:15" in user.words()
