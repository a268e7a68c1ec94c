"""Stored matches: one record a file, in `playing/` until the match is over, then in `finished/`.

Each file has one writer. A match gets a fresh name when it starts and again when it is resumed, so two
copies of the app never need a lock: if both go on with one match, both continuations are kept.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.game import Match, read_record, write_record
from rollkeep_tui.storage.deleted import put_aside
from rollkeep_tui.storage.files import move, read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.stamps import new_stamp, time_in

PLAYING = "playing"
FINISHED = "finished"


class MatchFile(NamedTuple):
    """The files of matches sort by when they were started or last resumed, as their names say."""

    seconds: float
    changed: int  # in nanoseconds; it tells the history's index whether to read the file again
    name: str  # with its folder
    size: int

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.seconds)


def read_match(path: Path) -> Match:
    return read_record(read_document(path))


class MatchSlot:
    """One match is saved here, on the home's thread."""

    def __init__(self, home: Home) -> None:
        self._home = home
        name = f"{new_stamp()}.json"
        self.path = home.path / PLAYING / name
        self._path_once_finished = home.path / FINISHED / name

    def save(self, match: Match) -> None:
        self._home.submit_and_forget(self._save, match)

    def discard(self) -> None:
        """Delete an unfinished match that its players start again."""
        self._home.submit_and_forget(put_aside, self._home.path, self.path, PLAYING)

    def _save(self, match: Match) -> None:
        with self._home.warning_on_failure():
            self._home.write(self.path, write_record(match))
            if match.over:
                # Moved, not copied: whenever the process dies, the match is in exactly one folder.
                self._path_once_finished.parent.mkdir(exist_ok=True)
                move(self.path, self._path_once_finished)


class OpenMatch(NamedTuple):
    """An open match is one to play, with the slot where its moves are saved."""

    slot: MatchSlot
    match: Match


class Unfinished(NamedTuple):
    """This stored match can be resumed."""

    file: MatchFile
    match: Match


class Matches:
    """These methods work on the folders of matches, so the app calls them on the home's thread."""

    def __init__(self, home: Home) -> None:
        self.home = home

    def path(self, file: MatchFile) -> Path:
        return self.home.path / file.name

    def last_unfinished(self) -> Unfinished | None:
        """Finished matches are not looked at, however many there are."""
        for file in self.newest_first(PLAYING):
            match = self.read(file)
            if match and not match.over:
                return Unfinished(file, match)
        return None

    def resume(self, file: MatchFile) -> OpenMatch | None:
        """Take over a stored match, as it stands now; None, with a warning, if it cannot be opened."""
        match = self.read(file)
        if match is None:
            return None
        slot = MatchSlot(self.home)
        with self.home.warning_on_failure():
            slot.path.parent.mkdir(exist_ok=True)
            move(self.path(file), slot.path)
        return OpenMatch(slot, match)

    def delete(self, file: MatchFile) -> None:
        path = self.path(file)
        put_aside(self.home.path, path, path.parent.name)

    def read(self, file: MatchFile) -> Match | None:
        """A match that cannot be opened gives None, with a warning."""
        path = self.path(file)
        try:
            return read_match(path)
        except FileNotFoundError:
            self.home.warn_once(path, RollkeepError(Phrase("another copy of rollkeep has taken it up")))
        except (OSError, RollkeepError) as error:
            self.home.warn_once(path, error)
        return None

    def newest_first(self, *folders: str) -> list[MatchFile]:
        files = [file for folder in folders for file in self._files_in(folder)]
        return sorted(files, reverse=True)

    def _files_in(self, folder: str) -> Iterator[MatchFile]:
        """There is no folder until something is stored."""
        with suppress(OSError), os.scandir(self.home.path / folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(".json") and entry.is_file():
                        status = entry.stat()
                        seconds = time_in(entry.name, otherwise=status.st_mtime)
                        yield MatchFile(seconds, status.st_mtime_ns, f"{folder}/{entry.name}", status.st_size)
                except OSError:  # another copy moved it meanwhile
                    continue
