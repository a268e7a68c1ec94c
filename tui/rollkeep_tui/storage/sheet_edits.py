"""Writing an edit of a character into the text of a sheet."""

from rollkeep.base import Document
from rollkeep.combat import Character, to_sheet
from rollkeep_tui.storage.sheet_text import SheetText
from rollkeep_tui.storage.statements import Keys


def edited_text(text: str, stored: Character, wanted: Character) -> str:
    """The text of a sheet that holds `stored`, changed as little as it takes to hold `wanted`."""
    sheet = SheetText(text)
    _write_changes(sheet, (), to_sheet(stored), to_sheet(wanted))
    return str(sheet)


def _write_changes(sheet: SheetText, table: Keys, old: Document, new: Document) -> None:
    for key, value in new.items():
        keys = (*table, key)
        if value == old.get(key):
            continue
        if table == ("skills",):
            _write_skill(sheet, keys, old.get(key, 0), value)
        elif isinstance(value, dict):
            _write_changes(sheet, keys, old[key], value)
        else:
            sheet.set(keys, value)
    for key in old:
        if key not in new:
            sheet.remove((*table, key))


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
