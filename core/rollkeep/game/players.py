"""Who sits at a match."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum

from rollkeep.errors import RollkeepError
from rollkeep.text import printable, quote

LONGEST_NAME = 24
_SECOND = " (2)"


class Level(StrEnum):
    """How well the computer plays."""

    EASY = "easy"
    STRONG = "strong"


def default_name(seat: int, level: Level | None = None) -> str:
    return f"{level.title()} computer" if level else f"Player {seat + 1}"


def seat_names(typed: Sequence[str], levels: Sequence[Level | None]) -> tuple[str, ...]:
    """The names as typed, except that a blank one gets a default and equal ones are told apart."""
    names = [_tidy(name) or default_name(seat, levels[seat]) for seat, name in enumerate(typed)]
    if len(names) == 2 and names[0].casefold() == names[1].casefold():
        stem = names[1][: LONGEST_NAME - len(_SECOND)].rstrip()
        # A name of full length that already ends in the mark would come out the same again.
        names[1] = stem if stem + _SECOND == names[1] else stem + _SECOND
    return tuple(names)


def _tidy(typed: str) -> str:
    name = unicodedata.normalize("NFC", printable(typed)).strip()
    if len(name) > LONGEST_NAME:
        raise RollkeepError(f"the name {quote(name)} is longer than {LONGEST_NAME} characters")
    shows = any(unicodedata.category(character) not in ("Cf", "Zs") for character in name)
    return name if shows else ""
