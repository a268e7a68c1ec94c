"""Any valid layout and any edit give a file that holds the edited character, and loses nothing."""

import tomllib
from dataclasses import replace
from random import Random

import pytest

from rollkeep.combat import Skill
from rollkeep.combat.importing.sheet import sheet_path, to_sheet
from rollkeep.combat.importing.typed_toml import as_toml
from rollkeep_tui.storage import characters
from rollkeep_tui.storage.deleted import deleted_files
from tests.storage import layouts

SHEETS_A_SEED = 40


def leaves(table, path=()):
    """Each value of a sheet, by the way to it."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def figures_of(sheet):
    """A random sheet may well be in doubt."""
    return replace(sheet.character, reading_doubts=())


def meaning(character, typed_path):
    """What a key of a sheet stands for in a character."""
    path = sheet_path(typed_path)
    if path == ("combat", "wounds"):
        return character.wound_ranks
    if path[0] != "skills":
        return {sheet_path(keys): value for keys, value in leaves(to_sheet(character))}.get(path)
    skill = character.skills.get(path[1])
    if isinstance(skill, Skill) and len(path) == 3:
        return getattr(skill, path[2])
    return skill


@pytest.mark.parametrize("seed", range(6))
def test_a_save_changes_what_was_edited_and_nothing_else(seed, home, tmp_path):
    random = Random(seed)
    path = tmp_path / "sheet.toml"
    written_afresh = 0
    for _ in range(SHEETS_A_SEED):
        before = layouts.character(random)
        after = layouts.edit(random, before)
        writer = layouts.Writer(random)
        text = writer.write(before)
        path.write_bytes(text.encode())
        sheet = characters.read_sheet(path)
        assert figures_of(sheet) == before, text

        was_written_afresh = characters.save(home, after, sheet).lost_its_layout

        saved = path.read_bytes().decode()
        assert figures_of(characters.read_sheet(path)) == after, text
        keeps_every_comment = all(comment.replace("\xa0", " ") in saved for comment in writer.comments)
        if was_written_afresh or not (keeps_every_comment or after == before):
            assert text in [each.path.read_bytes().decode() for each in deleted_files(home)]
        if was_written_afresh:
            written_afresh += 1
            continue
        assert ("\r\n" in saved, saved[0] == "\ufeff") == ("\r\n" in text, text[0] == "\ufeff")
        kept = dict(leaves(tomllib.loads(as_toml(saved))))
        for keys, value in leaves(tomllib.loads(as_toml(text))):
            is_raised = sheet_path(keys) == ("format",) and after != before
            if meaning(before, keys) == meaning(after, keys) and not is_raised:
                assert kept[keys] == value, text
        if after == before:
            assert saved == text
    assert written_afresh < SHEETS_A_SEED / 3


def test_a_new_file_holds_any_character(home):
    random = Random(0)
    for _ in range(SHEETS_A_SEED):
        character = layouts.character(random)
        assert characters.read_sheet(characters.save(home, character).sheet.path).character == character
