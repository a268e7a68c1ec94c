"""Encounters that are being played, or were: one record a file. The newest by its name is in play.

Each file has one writer. An encounter gets a fresh name when it starts, and again at its first event after it
is resumed, so two copies of the app never need a lock: if both go on with it, both continuations are kept.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.encounter import Encounter, read_encounter
from rollkeep.encounter.tracker.record import LARGEST_RECORD
from rollkeep_tui.storage.files import move, read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import FOLDER
from rollkeep_tui.storage.stamps import new_stamp, time_in

_PLAYED = "played"


class EncounterSlot:
    """One encounter is saved here, on the home's thread."""

    def __init__(self, home: Home, resumed_from: Path | None = None) -> None:
        self._home = home
        self._resumed_from = resumed_from
        self._path = home.path / FOLDER / _PLAYED / f"{new_stamp()}.json"

    def save(self, record: str) -> None:
        self._home.submit_and_forget(self._save, record)

    def _save(self, record: str) -> None:
        if self._resumed_from:
            with suppress(FileNotFoundError):  # another copy has taken it up
                move(self._resumed_from, self._path)
            self._resumed_from = None
        self._home.write(self._path, record)


class OpenEncounter(NamedTuple):
    slot: EncounterSlot
    encounter: Encounter


class PlayedFile(NamedTuple):
    """The date is that on which the encounter was started, or last taken up."""

    path: Path
    when: datetime


def played_files(home: Home) -> list[PlayedFile]:
    """The newest comes first. Like all below, this is not for the UI thread."""
    dates = {}
    for path in (home.path / FOLDER / _PLAYED).glob("[!.]*.json"):
        with suppress(OSError):  # another copy moved it meanwhile
            changed = path.stat().st_mtime
            dates[path] = (time_in(path.name, otherwise=changed), changed, path.name)
    newest_first = sorted(dates, key=dates.__getitem__, reverse=True)
    return [PlayedFile(path, datetime.fromtimestamp(dates[path][0])) for path in newest_first]


def resume_newest(home: Home) -> OpenEncounter | None:
    files = played_files(home)
    return resume(home, files[0].path) if files else None


def resume(home: Home, path: Path) -> OpenEncounter | None:
    """A damaged encounter gives None, with a warning."""
    try:
        return OpenEncounter(
            EncounterSlot(home, resumed_from=path), read_encounter(read_document(path, LARGEST_RECORD))
        )
    except (OSError, RollkeepError) as error:
        home.warn_once(path, error)
        return None
