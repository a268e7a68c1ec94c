"""Writing an edit of a character into the text of a sheet."""

from difflib import SequenceMatcher

from rollkeep.base import Document
from rollkeep.combat import Character, read_character
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.importing.sheet import names_as_typed, to_sheet
from rollkeep_tui.storage.sheet_text import SheetText
from rollkeep_tui.storage.statements import ABILITIES, Keys

_TABLES_OF_NAMED_TABLES = (("weapons",), ("spells",))


def edited_text(text: str, stored: Character, wanted: Character) -> str:
    """The text of a sheet that holds `stored`, changed as little as it takes to hold `wanted`."""
    sheet = SheetText(text)
    old = to_sheet(stored)
    new = to_sheet(wanted)
    format_needed = new.pop("format")
    del old["format"]
    if new == old:
        return str(sheet)

    if format_needed > 1 and sheet.value(("format",)) not in (format_needed, str(format_needed)):
        sheet.set(("format",), format_needed)
    may_choose = format_needed > 1 and not stored.wound_ranks
    if may_choose or sheet.has_value(("combat", "wounds")):
        _put_wounds_as_a_line(old["combat"])
        _put_wounds_as_a_line(new["combat"])
    elif wanted.wound_ranks != stored.wound_ranks and wanted.penalty(0):  # as ranks, that would be in doubt
        _put_wounds_as_a_line(new["combat"])
    _spell_as_typed(old, new, names_as_typed(stored, text))
    if stored.weapons != wanted.weapons and not sheet.has_value(("combat", "weapon")):
        del old["combat"]["weapon"]  # so that it is written: the first weapon may now be another

    old_abilities = old.pop("abilities", [])
    new_abilities = new.pop("abilities", [])
    _write_changes(sheet, (), old, new)
    if new_abilities != old_abilities:
        _write_abilities(sheet, old_abilities, new_abilities)
    if _needs_its_void_said(read_character(str(sheet)), stored, wanted):
        sheet.set(("void",), wanted.void)
    return str(sheet)


def _needs_its_void_said(written: Character, stored: Character, wanted: Character) -> bool:
    """What a sheet that gives no Void means depends on its other figures, which the edit may have changed."""
    return written.void != wanted.void or len(written.reading_doubts) > len(stored.reading_doubts)


def _spell_as_typed(old: Document, new: Document, typed_names: dict[tuple[str, str], str]) -> None:
    """A French or misspelt name stays. One with brackets gives way to the game's, once its skill changes."""
    for (table, name), typed in typed_names.items():
        if typed == name or old[table].get(name) == new[table].get(name):
            continue
        old[table][typed] = old[table].pop(name)
        if name in new[table] and "(" not in typed:
            new[table][typed] = new[table].pop(name)


def _put_wounds_as_a_line(combat: Document) -> None:
    if "wound_ranks" in combat:
        combat["wounds"] = wound_line(combat.pop("wound_ranks"))


def _write_changes(sheet: SheetText, table: Keys, old: Document, new: Document) -> None:
    for key, value in new.items():
        keys = (*table, key)
        if value == old.get(key):
            continue
        if table == ("skills",):
            _write_skill(sheet, keys, old.get(key, 0), value)
        elif keys in _TABLES_OF_NAMED_TABLES:
            _write_named_tables(sheet, keys, old.get(key, {}), value)
        elif isinstance(value, dict) and key in old:
            _write_changes(sheet, keys, old[key], value)
        else:
            _write_anew(sheet, keys, value)
    for key in old:
        if key not in new:
            sheet.remove((*table, key))


def _write_anew(sheet: SheetText, keys: Keys, value: object) -> None:
    """What is there may be a table with nothing in it, or nothing that counts."""
    if sheet.has_table(keys):
        sheet.remove(keys)
    sheet.set(keys, value)


def _write_named_tables(sheet: SheetText, table: Keys, old: Document, new: Document) -> None:
    """Weapons or spells. A new name may be an old one, spelt otherwise, so the old ones go first."""
    for name in old:
        if name not in new:
            sheet.remove((*table, name))
    for name, parts in new.items():
        if parts == old.get(name):
            continue
        if name in old and parts:
            _write_changes(sheet, (*table, name), old[name], parts)
        else:
            _write_anew(sheet, (*table, name), parts)


def _write_abilities(sheet: SheetText, old: list[Document], new: list[Document]) -> None:
    origins = _origins(old, new)
    typed_inline = sheet.value(ABILITIES)
    if isinstance(typed_inline, list):
        tables = [
            typed_inline[origin] if origin is not None and table == old[origin] else table
            for origin, table in zip(origins, new, strict=True)
        ]
        sheet.set(ABILITIES, tables)
        return

    for place, (origin, table) in enumerate(zip(origins, new, strict=True)):
        if origin is None:
            later_origins = (each for each in origins[place:] if each is not None)
            sheet.add_ability(table, before=next(later_origins, None))
        else:
            _write_changes(sheet, (*ABILITIES, str(origin)), old[origin], table)
    for number in range(len(old)):
        if number not in origins:
            sheet.remove((*ABILITIES, str(number)))


def _origins(old: list[Document], new: list[Document]) -> list[int | None]:
    """For each new ability, the number of the old one that it is an edit of. One that is renamed counts."""
    origins: list[int | None] = []
    matcher = SequenceMatcher(a=[each["name"] for each in old], b=[each["name"] for each in new])
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old_numbers = iter(range(old_start, old_end))
        origins += [next(old_numbers, None) for _ in range(new_start, new_end)]
    return origins


def _write_skill(sheet: SheetText, keys: Keys, old: int | Document, new: int | Document) -> None:
    """A skill is written as its rank, or as a table of parts. One that has a table keeps it."""
    if not sheet.has_table(keys):
        sheet.set(keys, new)
        return
    old_parts = _parts(old)
    if not sheet.has_value((*keys, "rank")):
        del old_parts["rank"]  # so that it is written: with no key left, the skill would be gone
    _write_changes(sheet, keys, old_parts, _parts(new))


def _parts(skill: int | Document) -> Document:
    if isinstance(skill, int):
        return {"rank": skill, "emphasis": False}
    return {"emphasis": False} | skill
