"""What the evening has cost each member of the party: `party.json`. Whoever is fresh is not in it."""

import json
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import Phrase, checked_instance, quote, read_versioned, wrong_shape
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.encounter.camp.member import Toll
from rollkeep.encounter.tracker.record.parts import checked_keys
from rollkeep_tui.storage.files import only_this_copy, read_document, write_atomically

FILE = "party.json"
FORMAT = 1

_KEYS_OF_A_TOLL = [field.name for field in fields(Toll)]


class StoredToll(NamedTuple):
    name: str
    file_name: str  # that of the sheet, which outlasts a change of name; empty for a sample
    toll: Toll

    def is_of_the_same_member(self, other: "StoredToll") -> bool:
        if self.file_name and other.file_name:
            return self.file_name == other.file_name
        return sheet_key(self.name) == sheet_key(other.name)


def read_tolls(home: Path) -> list[StoredToll]:
    """This raises `RollkeepError` for a file that is damaged or newer, and `OSError`."""
    try:
        stored = read_versioned(read_document(home / FILE), FORMAT)
    except (FileNotFoundError, NotADirectoryError):
        return []
    members = stored.get("members")
    if not isinstance(members, list) or not all(isinstance(each, dict) for each in members):
        raise wrong_shape("members", '[{"name": "Kaede", "wounds": 25}]')
    return [_read_toll(each) for each in members]


def save_tolls(home: Path, changed: Sequence[StoredToll]) -> None:
    """The others stay as they are, whoever wrote them. A file that cannot be read raises, and stays too."""
    with only_this_copy(home):
        kept = [each for each in read_tolls(home) if not any(map(each.is_of_the_same_member, changed))]
        members = [_written(each) for each in (*kept, *changed) if each.toll != Toll()]
        document = {"format": FORMAT, "members": members}
        write_atomically(home / FILE, json.dumps(document, ensure_ascii=False, indent=1) + "\n")


def _read_toll(stored: dict[str, object]) -> StoredToll:
    parts = checked_keys(stored, needed=["name"], optional=["file", *_KEYS_OF_A_TOLL])
    name = checked_instance("name", parts["name"], str)
    try:
        toll = Toll(**{key: parts[key] for key in _KEYS_OF_A_TOLL if key in parts})
    except RollkeepError as error:
        raise RollkeepError(Phrase("{what}: {cause}", what=quote(name), cause=error.args[0])) from None
    return StoredToll(name, checked_instance("file", parts.get("file", ""), str), toll)


def _written(stored: StoredToll) -> dict[str, object]:
    toll = {key: getattr(stored.toll, key) for key in _KEYS_OF_A_TOLL}
    return {
        "name": stored.name,
        "file": stored.file_name,
        **toll,
        "slots_spent": dict(stored.toll.slots_spent),
    }
