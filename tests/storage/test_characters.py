from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Skill
from rollkeep_tui.sessions.character.form import character_in, fields_of
from rollkeep_tui.sessions.character.part_forms import Parts
from rollkeep_tui.sessions.character.roster import NameTakenError, save_character
from rollkeep_tui.storage import characters, sheet_edits
from rollkeep_tui.storage.deleted import deleted_files
from tests.samples import FAULTS

TYPED = """\
# The wall
Name = "Goro"
Rank = 2  # since the winter court

[Skills]
Heavy Weapons = 4  # tetsubo
stealth = 1

[combat]
Armour = "light"  # borrowed
"""


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_saving_keeps_a_persons_comments_and_spelling(home, tmp_path, end):
    path = tmp_path / "goro.toml"
    path.write_bytes(TYPED.replace("\n", end).encode("utf-8-sig"))
    sheet = characters.read_sheet(path)
    skills = {"heavy_weapons": Skill(5, True)}
    changed = replace(sheet.character, rank=1, void=3, armor="heavy", skills=skills, traits={"agility": 4})
    assert (
        characters.save(home, changed, sheet).sheet.character
        == characters.read_sheet(path).character
        == changed
    )
    lines = path.read_bytes().decode("utf-8-sig").split(end)
    assert {"# The wall", "Rank = 1  # since the winter court", 'Armour = "heavy"  # borrowed'} <= set(lines)
    assert any(line.endswith("# tetsubo") for line in lines)


@pytest.mark.parametrize(
    ("name", "file"),
    [("../../x", "x"), ("CON", "con-2"), ("?!", "character"), ("侍 Ō:b", "侍-o-b"), ("कुल", "कुल")],
)
def test_a_name_cannot_reach_outside_the_folder(home, name, file):
    assert characters.save(home, Character(name)).sheet.path == home / f"characters/{file}.toml"
    assert [sheet.character.name for sheet in characters.saved(home).sheets] == [name]


def test_every_sample_survives_the_form_and_a_save(home):
    for sheet in characters.samples():
        typed = character_in(fields_of(sheet.character), Parts.of(sheet.character))
        assert characters.save(home, typed, sheet).sheet.character == sheet.character


@pytest.fixture
def goro(tmp_path):
    path = tmp_path / "goro.toml"
    path.write_bytes(TYPED.encode())
    return characters.read_sheet(path)


def change_outside(sheet, old, new):
    sheet.path.write_bytes(sheet.path.read_bytes().replace(old.encode(), new.encode()))


def test_what_was_changed_outside_meanwhile_stays(home, goro):
    change_outside(goro, "stealth = 1", "stealth = { rank = 1, emphasis = true }\nhunting = 2")
    change_outside(goro, "Rank = 2", "Rank = 3")
    edit = replace(goro.character, void=4, skills={"stealth": 5})
    saved = characters.save(home, edit, goro).sheet.character
    assert saved == replace(edit, rank=3, skills={"stealth": Skill(5, emphasis=True), "hunting": 2})
    assert characters.read_sheet(goro.path).character == saved


def test_a_file_that_was_broken_outside_is_named_and_left(home, goro):
    change_outside(goro, '"light"', '"light')
    broken = goro.path.read_bytes()
    with pytest.raises(RollkeepError, match=r"goro\.toml was changed outside rollkeep: line 10 is not valid"):
        characters.save(home, replace(goro.character, void=4), goro)
    assert goro.path.read_bytes() == broken


def test_a_comment_that_goes_with_its_value_is_kept_in_a_copy(home, goro):
    ranks = "wound_ranks = [\n  [20, 0],  # fresh\n  [40, 5],  # limping\n]\n"
    change_outside(goro, "[combat]\n", "[combat]\n" + ranks)
    sheet = characters.read_sheet(goro.path)
    before = goro.path.read_text()
    saved = characters.save(home, replace(sheet.character, wound_ranks=[(20, 0), (45, 5), (60, 10)]), sheet)
    assert 'wounds = "21: +5; 46: +10; 61: Dead"' in goro.path.read_text()
    assert not saved.lost_its_layout
    assert [each.path.read_text() for each in deleted_files(home)] == [before]


def test_an_edit_that_loses_nothing_keeps_no_copy(home, goro):
    characters.save(home, replace(goro.character, rank=3), goro)
    assert deleted_files(home) == []


def test_a_sheet_that_does_not_read_back_is_written_afresh_and_the_old_one_kept(home, goro, monkeypatch):
    write_changes = sheet_edits._write_changes

    def deaf_to_typed_sheets(table, *arguments):
        if "Name" not in table:
            write_changes(table, *arguments)

    monkeypatch.setattr(sheet_edits, "_write_changes", deaf_to_typed_sheets)
    saved = characters.save(home, replace(goro.character, rank=3), goro)
    assert saved.lost_its_layout
    assert characters.read_sheet(goro.path).character == replace(goro.character, rank=3)
    assert [each.path.read_text() for each in deleted_files(home)] == [TYPED]


def test_an_equals_sign_may_end_a_quoted_key(home, goro):
    change_outside(goro, "stealth = 1", '"odd="=1  # a house rule')
    sheet = characters.read_sheet(goro.path)
    characters.save(home, replace(sheet.character, skills={"heavy_weapons": 4, "odd=": 2}), sheet)
    assert '"odd="=2  # a house rule' in goro.path.read_text()


def test_a_read_only_sheet_is_neither_saved_nor_deleted(home, goro):
    goro.path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"goro\.toml is read-only"):
        characters.save(home, replace(goro.character, void=4), goro)
    with pytest.raises(PermissionError, match=r"goro\.toml is read-only"):
        characters.delete(home, goro)
    assert goro.path.read_text() == TYPED


@pytest.mark.parametrize("now", ['"Sayo"', "Goro"])
def test_only_the_character_that_was_shown_is_deleted(home, goro, now):
    change_outside(goro, '"Goro"', now)
    with pytest.raises(RollkeepError, match="changed outside"):
        characters.delete(home, goro)
    change_outside(goro, now, '"Goro"')
    characters.delete(home, goro)
    assert not goro.path.exists()
    characters.delete(home, goro)  # a file that is already gone is no error


def test_only_sheets_are_read_and_a_folder_among_them_is_named(home):
    folder = home / "characters"
    (folder / "a.toml").mkdir(parents=True)
    for name in (".hidden.toml", "notes.txt", "B.TOML"):
        (folder / name).write_text('name = "B"')
    listing = characters.saved(home)
    assert [sheet.path.name for sheet in listing.sheets] == ["B.TOML"]
    assert [type(error) for error in listing.problems.values()] == [IsADirectoryError]


def test_each_new_file_gets_the_next_free_number(home):
    files = [characters.save(home, Character("Goro")).sheet.path.name for _ in range(3)]
    assert files == ["goro.toml", "goro-2.toml", "goro-3.toml"]


def test_a_new_sheet_and_an_edited_one_are_of_todays_format(home):
    assert characters.save(home, Character("Goro")).sheet.path.read_text() == 'format = 2\nname = "Goro"\n'
    assert edited_text(home, 'format = 1\nname = "A"\n', rank=2) == 'format = 2\nname = "A"\nrank = 2\n'


def test_an_edit_of_one_ability_leaves_the_text_of_the_rest(home, tmp_path):
    path = tmp_path / "rin.toml"
    text = 'format = 2\nname = "Rin"\n\n'
    text += '# Rank 1\n[["Capacités"]]\nnom = "A"\nattaque = "+1g0"  # p. 12\ndamage = 1\n'
    path.write_bytes(text.encode())
    sheet = characters.read_sheet(path)
    abilities = [{"name": "A", "attack": "+1k0", "damage": 2}, {"name": "B", "jade": True}]
    characters.save(home, replace(sheet.character, abilities=abilities), sheet)
    added = '\n[["Capacités"]]\nname = "B"\njade = true\n'
    assert path.read_bytes().decode() == text.replace("damage = 1", "damage = 2") + added


def edited_text(home, text, **changes):
    path = home / "characters/a.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    sheet = characters.read_sheet(path)
    saved = characters.save(home, replace(sheet.character, **changes), sheet)
    assert saved.sheet.character == replace(sheet.character, **changes)
    return path.read_text(encoding="utf-8")


def test_a_french_or_misspelt_skill_is_edited_under_the_name_that_it_has(home):
    text = 'name = "A"\n[skills]\n"Discrétion" = 4\nkenjitsu = 5\nchasse = 1\n"Lances (Yari)" = 2\n'
    assert edited_text(home, text, skills={"stealth": 5, "kenjutsu": 6, "spears": 2}) == (
        'name = "A"\n[skills]\n"Discrétion" = 5\nkenjitsu = 6\nspears = 2\n'
    )


def test_a_creature_that_loses_its_wounds_keeps_its_void(home):
    text = (FAULTS / "creature-without-void.toml").read_text()
    assert "void = 0" in edited_text(home, text, wound_ranks=None)


@pytest.mark.parametrize("figures", [{"wounds": "0: +5; 30: Dead"}, {"armor_tn": 20}])
def test_a_new_sheet_is_neither_in_doubt_nor_taken_for_a_creatures(home, figures):
    samurai = Character("A", rolls={"attack": "6k3"}, **figures)
    assert characters.save(home, samurai).sheet.character == samurai


def test_an_edit_that_removes_a_weapon_keeps_the_sheet_as_it_was(home):
    text = 'name = "A"\n[weapons]\nkatana = {}\nyari = {}\n'
    assert "yari" not in edited_text(home, text, weapons={"katana": {}})
    assert [each.path.read_text() for each in deleted_files(home)] == [text]


def test_of_two_saves_of_one_name_at_once_the_second_is_refused(home, monkeypatch):
    """The first pauses between its look at the folder and its write, while the second starts."""
    real_write = characters.write_atomically
    with ThreadPoolExecutor(1) as other_copy:
        seconds = []

        def write_late(path, text):
            if not seconds:
                seconds.append(other_copy.submit(save_character, home, Character("Oni", rank=2)))
                wait(seconds, timeout=0.5)
            real_write(path, text)

        monkeypatch.setattr(characters, "write_atomically", write_late)
        save_character(home, Character("Oni"))
        assert isinstance(seconds[0].exception(), NameTakenError)
    assert [each.character.rank for each in characters.saved(home).sheets] == [1]


def test_a_sheet_with_a_school_and_a_list_of_spells_takes_an_edit(home):
    path = home / "characters/a.toml"
    path.parent.mkdir(parents=True)
    path.write_text('name = "Aki"  # mine\nschool = "Hida Bushi 3"\nspells = ["Jade Strike"]\n')
    sheet = characters.read_sheet(path)
    changes = {"school": "Hida Bushi 2", "spells": ["Jade Strike", "Biting Steel"], "advantages": ["Large"]}
    wanted = replace(sheet.character, wounds="9: +5; 20: Down; 30: Dead", **changes)
    assert characters.save(home, wanted, sheet) == ((path, wanted), False)
    assert "# mine" in path.read_text()


def test_the_sample_bushi_follows_its_rank():
    bushi = characters.samples()[-1].character
    by_rank = [replace(bushi, rank=rank) for rank in (1, 3, 5)]
    figures = [(str(each.pool("attack")), each.profile.armor_tn, each.most_wounds) for each in by_rank]
    assert figures == [("6k3", 25, 30), ("6k3+4", 29, 42), ("6k3+8", 33, 54)]
