"""The result of every stored match. An index spares replaying those whose file has not changed.

The index is only a cache: the records are the truth, and an index that is missing or damaged is made again.
It is a line with a checksum, and then JSON with a list for each field of `MatchFile` and of `MatchResult`.
That reads faster than a list for each match.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.game.standings import MatchResult
from rollkeep_tui.storage.files import write_atomically
from rollkeep_tui.storage.matches import FINISHED, PLAYING, Matches, MatchFile, read_match

INDEX = "history.index"
_VERSION = b"3"
_FILE_FIELDS = len(MatchFile._fields)


class HistoryEntry(NamedTuple):
    """An entry is a stored match, or what is wrong with its file."""

    file: MatchFile
    result: MatchResult | None
    problem: Exception | None = None


class _Index(NamedTuple):
    files: list[tuple[object, ...]]  # each equals a `MatchFile`, and is quicker to make
    results: list[MatchResult]


def read_history(matches: Matches) -> Iterator[list[HistoryEntry]]:
    """This yields the entries so far, newest first, before each file that has to be read and at the end.

    The list only grows. A reading that is given up keeps what it has learnt, for the next.
    """
    index_path = matches.home.path / INDEX
    files = matches.newest_first(PLAYING, FINISHED)
    index = _read_index(index_path)
    if files == index.files:
        yield list(map(HistoryEntry, files, index.results))
        return

    indexed = dict(zip(index.files, index.results, strict=True))
    entries: list[HistoryEntry] = []
    results = {file: indexed[file] for file in files if file in indexed}
    try:
        for file in files:
            if file in indexed:
                entries.append(HistoryEntry(file, indexed[file]))
                continue
            yield entries
            entry = _replayed(matches, file)
            entries.append(entry)
            if entry.result:
                results[file] = entry.result
    finally:
        if results.keys() != indexed.keys():
            _write_index(index_path, {file: results[file] for file in files if file in results})
    yield entries


def _replayed(matches: Matches, file: MatchFile) -> HistoryEntry:
    try:
        return HistoryEntry(file, MatchResult.of(read_match(matches.path(file))))
    except (OSError, RollkeepError) as error:
        return HistoryEntry(file, None, error)


def _read_index(path: Path) -> _Index:
    """It is empty if it cannot be trusted."""
    try:
        checksum, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return _Index([], [])
    if checksum != _checksum(body).encode():
        return _Index([], [])
    columns = json.loads(body)
    files = zip(*columns[:_FILE_FIELDS], strict=True)
    results = zip(*columns[_FILE_FIELDS:], strict=True)
    return _Index(list(files), list(map(MatchResult._make, results)))


def _write_index(path: Path, results: dict[MatchFile, MatchResult]) -> None:
    rows = [(*file, *result) for file, result in results.items()]
    fields = range(_FILE_FIELDS + len(MatchResult._fields))
    body = json.dumps([[row[field] for row in rows] for field in fields])
    with suppress(OSError):
        write_atomically(path, f"{_checksum(body.encode())}\n{body}")


def _checksum(body: bytes) -> str:
    return f"{zlib.crc32(_VERSION + body):08x}"
