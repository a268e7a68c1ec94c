"""Taking the parts out of a record, in any format. Each function raises `RollkeepError` for a wrong shape."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rollkeep.base import Document, Phrase, checked_between, quote
from rollkeep.combat.character.character import Character
from rollkeep.encounter.state.scene import MOST_FIGHTERS, Scene, too_many_in_all
from rollkeep.errors import RollkeepError


def list_in(table: Document, key: str) -> list[Any]:
    value = table.get(key)
    if not isinstance(value, list):
        raise RollkeepError(Phrase("{key} must be a list", key=quote(key)))
    return value


def sheets_in(record: Document) -> list[Any]:
    """The sheets are given as they are written."""
    sheets = list_in(record, "sheets")
    if len(sheets) > MOST_FIGHTERS:
        raise too_many_in_all()
    return sheets


def numbered_sheet(number: object, sheets: Sequence[Character]) -> Character:
    return sheets[checked_between(Phrase("the number of a sheet"), number, 0, len(sheets) - 1)]


def first_scene_in(record: Document, sheets: Sequence[Character]) -> Scene:
    members = [numbered_sheet(number, sheets) for number in list_in(record, "members")]
    foes = [numbered_sheet(number, sheets) for number in list_in(record, "foes")]
    return Scene.as_recorded(members, foes)


def checked_keys(table: object, needed: Sequence[str], optional: Sequence[str] = ()) -> Document:
    """A table must have all the keys that are needed, and no unknown one."""
    if not isinstance(table, dict):
        raise RollkeepError(
            Phrase("a JSON object is needed, with the keys {keys}", keys=(*needed, *optional))
        )
    for key in needed:
        if key not in table:
            raise RollkeepError(Phrase("{key} is missing", key=quote(key)))
    for key in table:
        if key not in (*needed, *optional):
            raise RollkeepError(Phrase("{key} is unknown", key=quote(key)))
    return table


@contextmanager
def naming_the_event(number: int) -> Iterator[None]:
    try:
        yield
    except RollkeepError as error:
        raise RollkeepError(
            Phrase("in event {number}, {cause}", number=number, cause=error.args[0])
        ) from None
