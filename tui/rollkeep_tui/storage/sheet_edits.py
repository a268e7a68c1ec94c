"""Writing an edit of a character into the text of a sheet, with tomlkit."""

import re
from collections.abc import Mapping, MutableMapping, MutableSequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Table

from rollkeep.base import Document
from rollkeep.combat import Character, read_character
from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.importing.sheet import FORMAT, names_as_typed, sheet_path, to_sheet
from rollkeep.combat.importing.typed_toml import NO_BREAK_SPACE, as_toml

_TomlTable = MutableMapping[str, Any]
_KeyPath = tuple[str, ...]

_BYTE_ORDER_MARK = "\ufeff"
_BLANK_SHEET = f'format = {FORMAT}\nname = "?"\n'
_BLANK_SHEET_OF_A_FOE = _BLANK_SHEET + "void = 0\n"  # so that any Void it has is written down


def fresh_text(character: Character) -> str:
    """A new sheet leaves out what is at its default."""
    blank = _BLANK_SHEET_OF_A_FOE if character.side == Side.FOE else _BLANK_SHEET
    return _with_changes(blank, read_character(blank), character)


def edited_text(text: str, stored: Character, wanted: Character) -> str | None:
    """The text holds `stored`, and the result `wanted`. It is None if it does not read back as meant."""
    if to_sheet(wanted) == to_sheet(stored):
        return text
    try:
        edited = _with_changes(as_toml(text).replace("\r\n", "\n"), stored, wanted)
        if not holds(edited, wanted):
            return None
    except (TOMLKitError, LookupError, ValueError):  # tomlkit trips on some tables that come in pieces
        return None
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    line_end = "\r\n" if "\r\n" in text else "\n"
    return mark + edited.replace("\n", line_end)


def holds(text: str, character: Character) -> bool:
    """Doubts are left aside, as they come from the way in which a sheet is written."""
    return replace(_read_as(character, text), reading_doubts=()) == replace(character, reading_doubts=())


def _read_as(character: Character, text: str) -> Character:
    """The text may name this character's schools."""
    return read_character(text, [school for school, _ in character.school])


def _with_changes(text: str, stored: Character, wanted: Character) -> str:
    document = tomlkit.parse(text)
    old = to_sheet(stored)
    new = to_sheet(wanted)
    if _typed_key(document, ("format",)) in document:
        del old["format"]  # so that today's is written
    if stored.weapons != wanted.weapons:
        del old["combat"]["weapon"]  # so that it is written: the first weapon may now be another
    if stored.school != wanted.school:
        del old["rank"]  # so that it is written: it may have come from the ranks in the schools
    if (stored.wound_ranks, stored.dead_at) != (wanted.wound_ranks, wanted.dead_at):
        _put_wounds_as_a_line(old["combat"], new["combat"])
    _spell_as_typed(old, new, names_as_typed(stored, text))
    _write_changes(document, (), old, new)

    # What a sheet that gives no Void means depends on its other figures, which the edit may have changed.
    written = _read_as(wanted, _text_of(document))
    if written.void != wanted.void or len(written.reading_doubts) > len(stored.reading_doubts):
        document[_typed_key(document, ("void",))] = wanted.void
    return _text_of(document)


def _text_of(document: tomlkit.TOMLDocument) -> str:
    """The reader takes a no-break space for a plain one, so one in a new value is written as an escape."""
    return re.sub(NO_BREAK_SPACE, lambda found: f"\\u{ord(found[0]):04X}", tomlkit.dumps(document))


def _put_wounds_as_a_line(old: Document, new: Document) -> None:
    """The books' line takes the place of whichever form the sheet has."""
    old["wounds"] = None
    if "wound_ranks" in new:
        new["wounds"] = wound_line(new.pop("wound_ranks"), new.pop("dead_at", None))


def _spell_as_typed(old: Document, new: Document, typed_names: dict[tuple[str, str], str]) -> None:
    """A French or misspelt name stays. One with brackets gives way to the game's, once its skill changes."""
    for (table, name), typed in typed_names.items():
        if typed == name or old[table].get(name) == new[table].get(name):
            continue
        old[table][typed] = old[table].pop(name)
        if name in new[table] and "(" not in typed:
            new[table][typed] = new[table].pop(name)


def _write_changes(table: _TomlTable, path: _KeyPath, old: Document, new: Document) -> None:
    """A new name may be an old one that is spelt otherwise, so what is removed goes first."""
    for key in old:
        if key not in new:
            table.pop(_typed_key(table, (*path, key)), None)
    for key, value in new.items():
        if value != old.get(key):
            _write_value(table, (*path, key), old.get(key), value)


def _write_value(table: _TomlTable, path: _KeyPath, old: Any, new: object) -> None:
    """`old` is None for a value that is new. Spells that were a list of names become a table."""
    key = _typed_key(table, path)
    is_at_the_top = len(path) == 1
    has_a_table = isinstance(table.get(key), Mapping)
    if is_at_the_top and isinstance(new, dict) and key in table and not has_a_table:
        del table[key]
        _write_value(table, path, None, new)
    elif is_at_the_top and isinstance(new, dict):
        _write_changes(table.setdefault(key, tomlkit.table()), path, old or {}, new)
    elif path == ("abilities",) and isinstance(new, list) and old:
        _write_abilities(table[key], old, new)
    elif path == ("abilities",) and isinstance(new, list):
        table[key] = [_under_a_header(ability) for ability in new]
    elif has_a_table and path[0] == "skills" and old is not None:
        _write_changes(table[key], path, _parts_of_a_skill(old), _parts_of_a_skill(new))
    elif has_a_table and isinstance(old, dict) and isinstance(new, dict):
        _write_changes(table[key], path, old, new)
    else:
        table[key] = _inline(new)


def _write_abilities(tables: MutableSequence[Any], old: list[Document], new: list[Document]) -> None:
    """An ability that keeps its name or its place is edited. The last go first, so that no place shifts."""
    matcher = SequenceMatcher(a=[each["name"] for each in old], b=[each["name"] for each in new])
    for _, old_start, old_end, new_start, new_end in reversed(matcher.get_opcodes()):
        edited = min(old_end - old_start, new_end - new_start)
        for offset in range(edited):
            place = old_start + offset
            _write_changes(tables[place], ("abilities", str(place)), old[place], new[new_start + offset])
        for place in reversed(range(old_start + edited, old_end)):
            del tables[place]
        for place, added in enumerate(new[new_start + edited : new_end], start=old_start + edited):
            tables.insert(place, _under_a_header(added) if isinstance(tables, AoT) else _inline(added))


def _parts_of_a_skill(skill: object) -> Document:
    """A skill that was typed as a table stays one, even when its rank is all that it has."""
    parts = skill if isinstance(skill, dict) else {"rank": skill}
    return {"emphasis": False} | parts


def _typed_key(table: _TomlTable, path: _KeyPath) -> str:
    """The last key of the path is found in any spelling, and in either language. A new one stays as it is."""
    *outer_keys, key = path
    return next((typed for typed in table if sheet_path((*outer_keys, typed)) == sheet_path(path)), key)


def _under_a_header(ability: Document) -> Table:
    table = tomlkit.table()
    table.update({key: _inline(value) for key, value in ability.items()})
    table.trivia.indent = "\n"  # a blank line above it
    return table


def _inline(value: object) -> object:
    """Beneath the top of a sheet, a table takes one line."""
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table
