"""The outcome of every stored match. An index spares replaying those whose file has not changed.

The index is only a cache: the records are the truth, and an index that is missing or damaged is made again.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.game import Outcome
from rollkeep_tui.storage.files import write_atomically
from rollkeep_tui.storage.matches import FINISHED, PLAYING, Matches, Stored, read_match

INDEX = "history.index"
_VERSION = b"1"


class Entry(NamedTuple):
    """A stored match, or what is wrong with its file."""

    stored: Stored
    outcome: Outcome | None
    problem: Exception | None = None


def read_history(matches: Matches) -> Iterator[list[Entry]]:
    """The entries so far, newest first, before each file that has to be read and at the end.

    The list only grows.
    """
    files, (indexed, outcomes) = matches.newest_first(PLAYING, FINISHED), _read_index(matches)
    if files == indexed:
        yield list(map(Entry, files, outcomes))
        return
    known = dict(zip(indexed, outcomes, strict=True))
    entries: list[Entry] = []
    stale = False
    for stored in files:
        if outcome := known.pop(stored, None):
            entries.append(Entry(stored, outcome))
            continue
        yield entries
        try:
            entries.append(Entry(stored, Outcome.of(read_match(matches.path(stored)))))
            stale = True
        except (OSError, RollkeepError) as error:
            entries.append(Entry(stored, None, error))
    if stale or known:
        _write_index(matches, entries)
    yield entries


def _read_index(matches: Matches) -> tuple[list[tuple[object, ...]], list[Outcome]]:
    with suppress(OSError):
        seal, _, body = (matches.home.path / INDEX).read_bytes().partition(b"\n")
        if seal == _seal(body).encode():
            *files, players, totals, winners, overs, retreats, lates = json.loads(body)
            outcomes = map(Outcome._make, zip(players, totals, winners, overs, retreats, lates, strict=True))
            return list(zip(*files, strict=True)), list(outcomes)
    return [], []


def _write_index(matches: Matches, entries: list[Entry]) -> None:
    """A column for each field: that reads faster than a row for each match."""
    rows = [(*entry.stored, *entry.outcome) for entry in entries if entry.outcome]
    body = json.dumps(list(zip(*rows, strict=True)) or [[]] * (len(Stored._fields) + len(Outcome._fields)))
    with suppress(OSError):
        write_atomically(matches.home.path / INDEX, f"{_seal(body.encode())}\n{body}")


def _seal(body: bytes) -> str:
    return f"{zlib.crc32(_VERSION + body):08x}"
