"""The one place that knows each member's wounds, Void and slots, from one fight to the next."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import FrozenDict
from rollkeep.combat import Character
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.encounter.camp.member import Member, Toll
from rollkeep_tui.sessions.character.roster import find_again
from rollkeep_tui.storage import party
from rollkeep_tui.storage.characters import MOST_REMEMBERED, Sheet
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.party import StoredToll

_FRESH = Toll()


@lru_cache(MOST_REMEMBERED)  # a member remembers what follows from it
def _member(character: Character, _notes: tuple[str, ...], toll: Toll) -> Member:
    """The notes are a key of the cache, since characters that differ only in them are equal."""
    return Member(character, toll)


class Tolls(NamedTuple):
    """Each toll goes by the key of its character's name."""

    by_name: Mapping[str, Toll] = FrozenDict()

    @classmethod
    def of(cls, stored: Iterable[StoredToll], sheets: Sequence[Sheet]) -> "Tolls":
        """A toll follows its sheet to a new name."""
        by_name = {}
        for name, file_name, toll in stored:
            sheet = find_again(sheets, name, file_name)
            by_name[sheet.name_key if sheet else sheet_key(name)] = toll
        return cls(by_name)

    def member(self, character: Character) -> Member:
        return _member(character, character.notes, self.by_name.get(sheet_key(character.name), _FRESH))


class PartyReading(NamedTuple):
    sheets: Sequence[Sheet]
    stored: list[StoredToll] | None  # None if the file does not hold the truth
    changes_before: int
    has_a_file: bool


class PartyBook:
    """Every change is saved at once. If the file cannot be read or written, the evening goes on unsaved."""

    def __init__(self, home: Home) -> None:
        self.tolls = Tolls()
        self._home = home
        self._file_names: dict[str, str] = {}
        self._changes = 0
        self._has_unsaved_changes = False

    def read(self, sheets: Sequence[Sheet]) -> PartyReading:
        """This must not run on the UI thread. It finds what another copy of the app has saved."""
        changes_before = self._changes
        stored = self._home.submit(self._stored).result()
        return PartyReading(sheets, stored, changes_before, os.path.lexists(self._home.path / party.FILE))

    def take(self, reading: PartyReading) -> None:
        self._file_names = {sheet.name_key: sheet.file_name for sheet in reading.sheets}
        if reading.stored is not None and reading.changes_before == self._changes:
            self.tolls = Tolls.of(reading.stored, reading.sheets)

    def change(self, members: Iterable[Member]) -> None:
        changed = {
            sheet_key(each.name): each for each in members if each != self.tolls.member(each.character)
        }
        if not changed:
            return
        self._changes += 1
        self.tolls = Tolls({**self.tolls.by_name, **{key: each.toll for key, each in changed.items()}})
        stored = [
            StoredToll(each.name, self._file_names.get(key, ""), each.toll) for key, each in changed.items()
        ]
        self._home.submit_and_forget(self._save, stored)

    def _stored(self) -> list[StoredToll] | None:
        try:
            return None if self._has_unsaved_changes else party.read_tolls(self._home.path)
        except (OSError, RollkeepError) as error:
            self._home.warn_once(self._home.path / party.FILE, error)
            return None

    def _save(self, stored: Sequence[StoredToll]) -> None:
        try:
            party.save_tolls(self._home.path, stored)
        except (OSError, RollkeepError) as error:
            self._has_unsaved_changes = True
            is_of_the_disk = isinstance(error, OSError)
            self._home.warn_once(self._home.path if is_of_the_disk else self._home.path / party.FILE, error)
