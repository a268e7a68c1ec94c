import json
import re
import sys
import threading

import pytest

from rollkeep.combat import Character, read_character
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep_tui.sessions.fight import fights
from rollkeep_tui.storage import sheet_edits
from rollkeep_tui.storage.deleted import deleted_files
from tests.app.driving import running
from tests.cli.test_spreadsheets import rows_of_workbook
from tests.samples import save_without_masteries


@pytest.fixture
def folder(home):
    """Goro and Sayo, whose figures are known, and the last to have fought."""
    save_without_masteries(home, "goro", "sayo")
    return home / "characters"


async def test_attack(folder, home):
    async with running("fight", size=(140, 40)) as user:
        assert "Deals most without Void: Full Attack (25.2 wounds)." in user.words()
        assert "Goro has Armor TN 10, not 20." in user.words()
        await user.press("v")
        assert "drops Full Attack, +1k0 damage, Void 10k5 30 95.8% 7k3 27.0 32.5%" in user.words("#plans")
        await user.click_on("drops")
        assert "▼drops Full Attack, Feint, Void 10k5 35 84.6% 6k3 26.9 42.8%" in user.words("#plans")
        await user.press("home", "t", "s", "x", *"+" * 30)
        await user.click("#wounds")
        await user.press("end", "ctrl+u", *"15", "enter", "home")
        assert "drops Full Attack, Feint, Void 10k6e 35 97.1% 5k2 22.3 83.5%" in user.words("#plans")
        await user.press("f2", "l")
        assert re.search(r"Goro at.* 10k5 ", user.words("#log"))
    first = json.loads((home / "rolls.jsonl").read_text().splitlines()[0])
    assert (first["label"], first["pool"], first["tn"]) == ("Goro attacks Sayo", "10k5", 35)


async def test_each_tab_and_its_export(folder, tmp_path):
    async with running("fight", size=(140, 45)) as user:
        await user.press("e", "enter")
        await user.click_on("With plain tactics, Goro wins 46.2% of fights.")
        await user.press("e", "enter")
        assert "Goro acts first in 10% of fights." in user.words()
        assert re.search(r"both play plain 46.2% .* both play best 60.5%", user.words("#tactics"))
        await user.press("2", "x", "space", "e", "enter")
        assert "Sayo wins 89.8% of duels and Goro 0.6%." in user.words()
        await user.press("3", "e", "enter", "f5", "3", "e", "enter")
        assert re.search(r"Goro 5k3e-5 15 \S+ 79% Sayo 4k4u 15 \S+ 90%", user.words("#checks"))
        await user.click("#roll")
        await user.press(*"origami")
        assert "Which trait does Goro roll" in user.words()
        await user.press(*"/agility", "enter", "down", "o")
        assert "4k4u makes TN 15 in 90.0% of rolls." in user.words(".answer")
    rows = {path.stem.split("-")[1]: len(rows_of_workbook(path)) - 1 for path in tmp_path.glob("*.xlsx")}
    assert rows == {"attack": 16, "fight": 4, "iaijutsu": 1, "party": 2, "characters": 14}


async def test_a_fight_beyond_the_limit_is_refused_and_a_bad_file_hides_no_other(folder):
    (folder / "a.toml").write_text('name = "[b]Oni"\n[combat]\nwound_ranks = [[900, 0]]')
    (folder / "bad.toml").write_text('name = "Bad"\nrnak = 2')
    async with running("fight") as user:
        assert "[b]Oni is too large for a fight" in user.words()
        await user.press("3")
        assert "3 characters are saved." in user.words()
        unwrapped = "".join(user.text("#problems").split())  # a long path wraps at any letter
        assert "bad.toml" in unwrapped
        assert '"rank"' in unwrapped


async def test_making_editing_copying_and_deleting(home):
    folder = home / "characters"
    async with running("fight") as user:
        await user.press("3", "n", *"../Oni")
        for field, text in (
            ("attack", "8k4"),
            ("armor_tn", "30"),
            ("wounds", "31 +5, 61 dead"),
            ("skills", "lore 2*"),
        ):
            user.app.screen.query_one(f"#{field}").focus()
            await user.press(*text)
        assert "Attack 8k4, damage 2k1, initiative 3k2, Armor TN 30" in user.words("#derived")
        await user.press("escape", "n", "enter")
        path = folder / "oni.toml"
        assert read_character(path.read_bytes()) == Character(
            "../Oni",
            armor_tn=30,
            wound_ranks=[(30, 0), (60, 5)],
            rolls={"attack": "8k4"},
            skills=read_character('name = "x"\n[skills]\nlore = {rank = 2, emphasis = true}').skills,
        )
        await user.press("u", "backspace", *"../oni", "enter")
        assert "already a character named" in user.words("#derived")
        await user.press(*" II", "enter", "m", "tab", "tab", *"11", "enter")
        assert "rank must be a whole number from 1 to 10" in user.words("#derived")
        await user.press("backspace", "backspace", "3", "enter")
        assert [read_character(each.read_bytes()).rank for each in sorted(folder.iterdir())] == [3, 1]
        await user.press("d", "enter", "d", "y", "end", "d", "y")
        assert list(folder.iterdir()) == [path]
        assert "Bushi" not in user.words("#roster")


async def test_no_file_of_the_users_is_opened_on_the_ui_thread(folder, tmp_path):
    opened, watching = [], [True]

    def watch(event, arguments):
        if watching and event in ("open", "os.scandir", "os.listdir", "os.rename", "os.remove"):
            opened.append((str(arguments[0]), threading.current_thread() is threading.main_thread()))

    async with running("fight") as user:
        sys.addaudithook(watch)
        await user.press(
            "t", "e", "enter", "5", "m", "enter", "f2", "+", "t", "f3", "enter", "left", "s", "enter"
        )
        user.app.home.wait()
        watching.clear()
    ours = [on_ui_thread for path, on_ui_thread in opened if str(tmp_path) in path]
    assert (len(ours) > 10, any(ours)) == (True, False)


async def test_solving_shows_progress_and_is_dropped_when_the_question_changes(folder, monkeypatch):
    solving = []

    def endless(first, *_):
        solving.append(first.name)
        try:
            while not threading.Event().wait(0.005):
                yield 0.005
        finally:
            solving.remove(first.name)

    monkeypatch.setattr(fights, "fight_in_steps", endless)
    async with running() as user:
        user.patient = False
        await user.press("f4")
        await user.see("Working it out")
        assert solving == ["Goro"]
        await user.press("2", "x")
        await user.until(lambda: not solving)
        await user.press("x", "1")
        await user.until(lambda: solving == ["Goro"])


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_long_work_can_be_stopped_and_taken_up_again(folder, monkeypatch, by_mouse):
    may_end = threading.Event()
    begun = []

    def slow_for_best_tactics(first, second, *tactics_and_wounds):
        begun.append(tactics_and_wounds[:2])
        while "best" in tactics_and_wounds and not may_end.wait(0.005):
            yield 0.5
        yield from fight_in_steps(first, second, *tactics_and_wounds)

    monkeypatch.setattr(fights, "fight_in_steps", slow_for_best_tactics)
    async with running() as user:
        user.patient = False
        await user.press("f4")
        await user.see("Goro wins 46.2% of fights")
        await user.see("38% · Esc stop")
        await (user.click_on("Esc stop") if by_mouse else user.press("escape"))
        await user.see("Stopped.")

        may_end.set()
        user.patient = True
        await (user.click_on("work it out") if by_mouse else user.press("g"))
        assert "With the best plan, 77.8%" in user.words()
        assert "work it out" not in user.words()
    assert begun.count(("plain", "plain")) == 1


async def test_a_sheet_that_has_to_be_written_afresh_says_so(folder, monkeypatch):
    monkeypatch.setattr(sheet_edits, "edited_text", lambda *_: None)
    as_typed = (folder / "goro.toml").read_text()
    async with running("fight") as user:
        await user.press("3", "m", "tab", "tab", "7", "enter")
        assert user.notices() == [
            "The layout of goro.toml could not take this change, so the sheet was written afresh. "
            "Ctrl+Z has the old file."
        ]
    assert read_character((folder / "goro.toml").read_bytes()).rank == 7
    assert [each.path.read_text() for each in deleted_files(folder.parent)] == [as_typed]


async def test_two_who_cannot_hurt_each_other(home):
    (home / "characters").mkdir(parents=True)
    for name in "AB":
        (home / f"characters/{name}.toml").write_text(f'name = "{name}"\n[combat]\nreduction = 999')
    async with running("fight") as user:
        assert "0.0 wounds" in user.words()
        await user.press("t")
        assert "Neither A nor B can hurt the other" in user.words()
        await user.press("i")
        assert "both play best 0% 0% 100% -" in user.words()


async def test_a_save_that_fails_says_why_and_keeps_what_was_typed(folder):
    path = folder / "goro.toml"
    whole = path.read_bytes()
    async with running("fight") as user:
        await user.press("3", "m", "tab", "tab", "7")
        path.write_bytes(b"name = Goro")
        await user.press("enter")
        await user.see("goro.toml was changed outside rollkeep: line 1 is not valid TOML", "#derived")
        path.write_bytes(whole)
        path.chmod(0o444)
        await user.press("enter")
        await user.see("goro.toml is read-only", "#derived")
        path.chmod(0o644)
        await user.press("enter")
        await user.see("2 characters are saved.")
    assert read_character(path.read_bytes()).rank == 7


async def test_delete_spares_a_file_that_changed_meanwhile(folder):
    async with running("fight") as user:
        await user.press("3", "d")
        assert "Delete Goro?" in user.words()
        (folder / "goro.toml").write_text('name = "Hana"')
        await user.press("y")
        await user.until(user.notices)
        assert user.notices() == ["Goro is not deleted: goro.toml was changed outside rollkeep."]
        await user.see("Hana", "#roster")


async def test_the_cursor_stays_with_its_character_when_the_folder_changes(folder):
    async with running("fight") as user:
        await user.press("3", "down", "f2")
        (folder / "aiko.toml").write_text('name = "Aiko"')
        await user.press("f4", "d")
        assert "Delete Sayo?" in user.words()


async def test_a_tab_without_a_chart_exports_as_a_page(folder, tmp_path):
    async with running("fight") as user:
        await user.press("3", "e", "tab", "ctrl+u", *"x.html", "enter")
    assert [path.name for path in tmp_path.glob("x.*")] == ["x.html"]
    assert '<td class="label">Goro</td><td>7k3</td>' in (tmp_path / "x.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("chosen", ["a", "b"])
async def test_of_two_sheets_with_one_name_the_chosen_one_stays(home, chosen):
    (home / "characters").mkdir(parents=True)
    for file, pool in {"a": "3k2", "b": "9k5"}.items():
        (home / f"characters/{file}.toml").write_text(f'name = "Ronin"\nvoid = 2\n[rolls]\nattack = "{pool}"')
    async with running("fight") as user:
        if chosen == "b":
            await user.press("x")
        plans = user.words("#plans")
        await user.press("f2", "f4")
        assert (user.words("#first"), user.words("#plans")) == (f"Ronin ({chosen}) ▼", plans)
    async with running("fight") as user:
        assert (user.words("#first"), user.words("#plans")) == (f"Ronin ({chosen}) ▼", plans)


async def test_the_list_of_fighters_shows_a_long_name_whole_with_its_file(home):
    (home / "characters").mkdir(parents=True)
    for file in ("elder", "younger"):
        (home / f"characters/{file}.toml").write_text('name = "Kakita Toshimoko"')
    async with running("fight") as user:
        await user.click("#second")
        assert "Kakita Toshimoko (elder)" in user.rows()[4]
        assert "Kakita Toshimoko (younger)" in user.rows()[5]


async def test_a_fighter_who_is_renamed_keeps_their_side(folder):
    async with running("fight") as user:
        await user.press("3", "m", *"Hana", "enter")
        await user.see("Hana", "#roster")
        await user.press("1")
        assert "Hana" in user.words("#first")
        assert "Sayo" in user.words("#second")
