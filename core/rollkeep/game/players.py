"""Who sits at a match."""

from collections.abc import Sequence
from enum import StrEnum

from rollkeep.base import LONGEST_NAME, Phrase, checked_instance, tidy_name

_MARK_OF_A_NAMESAKE = " (2)"


class Level(StrEnum):
    """A level says how well the computer plays."""

    EASY = "easy"
    STRONG = "strong"


def default_name(seat: int, level: Level | None = None) -> str:
    if level is Level.EASY:
        return Phrase("Easy computer")
    if level is Level.STRONG:
        return Phrase("Strong computer")
    return Phrase("Player {number}", number=seat + 1)


def seat_names(typed: Sequence[str], levels: Sequence[Level | None]) -> tuple[str, ...]:
    """Names stay as typed, except that a blank one gets a default and equal ones are told apart."""
    names = []
    for seat, name in enumerate(typed):
        checked_instance(Phrase("a name"), name, str)
        names.append(tidy_name(name) or str(default_name(seat, levels[seat])))
    if len(names) == 2 and names[0].casefold() == names[1].casefold():
        names[1] = _told_apart(names[1])
    return tuple(names)


def _told_apart(name: str) -> str:
    stem = name[: LONGEST_NAME - len(_MARK_OF_A_NAMESAKE)].rstrip()
    marked = stem + _MARK_OF_A_NAMESAKE
    if marked == name:  # it is of full length, and already ends in the mark
        return stem
    return marked
