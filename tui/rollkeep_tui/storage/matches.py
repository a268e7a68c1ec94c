"""Stored matches: one record a file, in `playing/` until the match is over, then in `finished/`.

Each file has one writer. A match gets a fresh name when it starts and again when it is resumed, so two
copies of the app never need a lock: if both go on with one match, both continuations are kept.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.game import Match, write_record
from rollkeep_tui.storage.files import read_match
from rollkeep_tui.storage.home import Home

_PLAYING, _FINISHED = "playing", "finished"


@dataclass(frozen=True)
class Stored:
    """A file among the matches, with the time of its last move."""

    path: Path
    when: datetime


class Slot:
    """Where one match is saved."""

    def __init__(self, home: Home) -> None:
        self._home = home
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"
        self.path, self._final_path = home.path / _PLAYING / name, home.path / _FINISHED / name

    def save(self, match: Match) -> None:
        if self._home.write(self.path, write_record(match)) and match.over:
            # Moved, not copied: whenever the process dies, the match is in exactly one folder.
            with self._home.writing():
                self._final_path.parent.mkdir(exist_ok=True)
                self.path.replace(self._final_path)

    def discard(self) -> None:
        """Forget an unfinished match that its players gave up."""
        with suppress(OSError):
            self.path.unlink()


class Matches:
    def __init__(self, home: Home) -> None:
        self._home = home

    def new_slot(self) -> Slot:
        return Slot(self._home)

    def last_unfinished(self) -> tuple[Stored, Match] | None:
        """The match to offer. Finished matches are not looked at, however many there are."""
        for stored in self._newest_first(_PLAYING):
            if (match := self._read(stored)) and not match.over:
                return stored, match
        return None

    def resume(self, stored: Stored) -> tuple[Slot, Match] | None:
        """Take over a stored match, as it stands now; None, with a warning, if it cannot be opened."""
        if not (match := self._read(stored)):
            return None
        slot = self.new_slot()
        with self._home.writing():
            slot.path.parent.mkdir(exist_ok=True)
            stored.path.rename(slot.path)
        return slot, match

    def everything(self) -> list[Stored]:
        return self._newest_first(_PLAYING, _FINISHED)

    def _read(self, stored: Stored) -> Match | None:
        try:
            return read_match(stored.path)
        except FileNotFoundError:
            self._home.unreadable(stored.path, RollkeepError("another copy of rollkeep has taken it up"))
        except (OSError, RollkeepError) as error:
            self._home.unreadable(stored.path, error)
        return None

    def _newest_first(self, *folders: str) -> list[Stored]:
        found = [stored for folder in folders for stored in self._list(self._home.path / folder)]
        return sorted(found, key=lambda stored: (stored.when, stored.path.name), reverse=True)

    def _list(self, folder: Path) -> Iterator[Stored]:
        with suppress(OSError), os.scandir(folder) as entries:  # no folder: nothing is stored yet
            for entry in entries:
                with suppress(OSError):  # another copy moved it meanwhile
                    if entry.name.endswith(".json") and entry.is_file():
                        yield Stored(Path(entry.path), datetime.fromtimestamp(entry.stat().st_mtime))
