"""The roll log: one line of JSON a roll, only ever appended to."""

import json
import mmap
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rollkeep import Die, Roll, RollkeepError
from rollkeep.base import Document, Phrase, printable, read_versioned
from rollkeep.dice.notation import read_stored_pool
from rollkeep.dice.roll import total_dice
from rollkeep_tui.storage.files import flush, flush_folder

FILE = "rolls.jsonl"
FORMAT = 1
LONGEST_LABEL = 80

_cached_parse = lru_cache(maxsize=1024)(read_stored_pool)  # a long log has few different pools


class LoggedRoll(NamedTuple):
    when: datetime
    label: str
    roll: Roll
    tn: int | None

    @classmethod
    def now(cls, label: str, roll: Roll, tn: int | None) -> "LoggedRoll":
        """This raises `RollkeepError` if the label is too long."""
        label = printable(label).strip()
        if len(label) > LONGEST_LABEL:
            raise RollkeepError(Phrase("a label is at most {most} characters long", most=LONGEST_LABEL))
        return cls(datetime.now().astimezone().replace(microsecond=0), label, roll, tn)


class Log(NamedTuple):
    """A log has its rolls, oldest first, and says how many damaged lines stand among them."""

    entries: list[LoggedRoll]
    damaged: int


def append(home: Path, entry: LoggedRoll) -> None:
    """The line goes to the end in one write, so two copies can log at once. This raises `OSError`."""
    line = json.dumps(_written(entry), ensure_ascii=False) + "\n"
    home.mkdir(parents=True, exist_ok=True)
    # With a buffer, a write that a full disk cuts short raises. Without one, it only returns a lower count.
    with (home / FILE).open("a+b") as file:
        is_new = file.seek(0, os.SEEK_END) == 0
        if not is_new and _ends_in_mid_line(file):
            line = "\n" + line
        file.write(line.encode())
        flush(file)
    if is_new:
        flush_folder(home)


def read_last(home: Path, most: int | None) -> Log:
    """This reads the last rolls, or all of them for None. The rest of the file is not read."""
    newest_first: list[LoggedRoll] = []
    damaged = 0
    for line in _lines_from_the_end(home / FILE):
        if len(newest_first) == most:
            break
        try:
            newest_first.append(_read_entry(read_versioned(line, FORMAT)))
        except (ValueError, KeyError, TypeError):
            damaged += 1
    return Log(newest_first[::-1], damaged)


def _written(entry: LoggedRoll) -> Document:
    roll = entry.roll
    dice = roll.dice
    if roll.other:
        dice += roll.other.dice
    outcome = None
    if entry.tn is not None:
        outcome = "success" if roll.makes(entry.tn) else "failure"
    return {
        "format": FORMAT,
        "when": entry.when.isoformat(),
        "label": entry.label,
        "pool": str(roll.pool),
        "faces": [die.faces for die in dice],
        "rerolled": [index for index, die in enumerate(dice) if die.rerolled],
        "total": roll.total,
        "tn": entry.tn,
        "outcome": outcome,
    }


def _read_entry(line: Document) -> LoggedRoll:
    rerolled = line["rerolled"]
    dice = [Die(tuple(faces), rerolled=index in rerolled) for index, faces in enumerate(line["faces"])]
    roll = total_dice(_cached_parse(line["pool"]), dice)
    label = line["label"]
    tn = line["tn"]
    if roll.total != line["total"] or not isinstance(label, str) or not isinstance(tn, int | None):
        raise ValueError("the line does not add up")
    return LoggedRoll(datetime.fromisoformat(line["when"]), printable(label), roll, tn)


def _ends_in_mid_line(file: BinaryIO) -> bool:
    """The file ends in mid-line if an earlier write was cut short."""
    file.seek(-1, os.SEEK_END)
    return file.read(1) != b"\n"


def _lines_from_the_end(path: Path) -> Iterator[bytes]:
    """Blank lines are left out."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        end = file.seek(0, os.SEEK_END)
        if end == 0:  # an empty file cannot be mapped
            return
        with mmap.mmap(file.fileno(), end, access=mmap.ACCESS_READ) as data:
            while end > 0:
                end_before = data.rfind(b"\n", 0, end)
                if line := data[end_before + 1 : end].strip():
                    yield line
                end = end_before
