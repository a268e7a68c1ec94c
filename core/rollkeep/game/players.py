"""Who sits at a match."""

from collections.abc import Sequence
from enum import StrEnum

from rollkeep.base import LONGEST_NAME, Phrase, checked_instance, tidy_name

_SECOND = " (2)"


class Level(StrEnum):
    """How well the computer plays."""

    EASY = "easy"
    STRONG = "strong"


def default_name(seat: int, level: Level | None = None) -> str:
    if level:
        return Phrase("Easy computer") if level is Level.EASY else Phrase("Strong computer")
    return Phrase("Player {number}", number=seat + 1)


def seat_names(typed: Sequence[str], levels: Sequence[Level | None]) -> tuple[str, ...]:
    """The names as typed, except that a blank one gets a default and equal ones are told apart."""
    names = [
        tidy_name(checked_instance(Phrase("a name"), name, str)) or str(default_name(seat, levels[seat]))
        for seat, name in enumerate(typed)
    ]
    if len(names) == 2 and names[0].casefold() == names[1].casefold():
        stem = names[1][: LONGEST_NAME - len(_SECOND)].rstrip()
        # A name of full length that already ends in the mark would come out the same again.
        names[1] = stem if stem + _SECOND == names[1] else stem + _SECOND
    return tuple(names)
