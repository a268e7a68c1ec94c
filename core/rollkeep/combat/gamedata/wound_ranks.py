"""Wound ranks: how many wounds bring which penalty."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, fold, quote, wrong_shape
from rollkeep.errors import RollkeepError

WoundRanks = Sequence[tuple[int, int]]
"""Each rank is the most wounds that it holds, and its penalty. Beyond the last, the character is Down."""

MOST_WOUNDS = 9999
WOUND_RANK_NAMES = (
    Phrase("Healthy"),
    Phrase("Nicked"),
    Phrase("Grazed"),
    Phrase("Hurt"),
    Phrase("Injured"),
    Phrase("Crippled"),
)

USUAL_PENALTIES = (0, 3, 5, 10, 15, 20)
WOUND_MULTIPLIERS = range(2, 6)

_HEALTHY_MULTIPLIER = 5
_MOST_RANKS = 20


# The books' line, as in `16: +5; 32: Dead`. It is matched against folded text.
_STEP = r"[0-9]{1,5} \s* (?: [:;=,(]? \s* \+ | : ) \s* [0-9]{1,4} \b \)?"
_ENDS = {
    "down": r"down | epuisee? | hors \s (?: de \s )? combat",
    "out": r"out | coma | inconsciente?",
    "dead": r"dead | death | morte?",
}
_END = rf"[0-9]{{1,5}} \s* [:;=,(]? \s* (?: {'|'.join(_ENDS.values())} ) \b \)?"
_BETWEEN_STEPS = r"[\s;,|/•.]*"
WOUND_LINE = rf"""(?x:
    (?: {_STEP} {_BETWEEN_STEPS} ){{0,{_MOST_RANKS}}} (?: {_END} {_BETWEEN_STEPS} ){{0,2}} {_END}
)"""
_LONGEST_LINE = 500


class WoundLine(NamedTuple):
    """A person is Down beyond the ranks, and `dead_at` so many wounds. For a creature that is None."""

    ranks: WoundRanks
    dead_at: int | None = None


def usual_wound_ranks(earth: int, multiplier: int) -> WoundRanks:
    """Healthy holds five times the Earth Ring in wounds, and each rank after it `multiplier` times."""
    return tuple(
        ((_HEALTHY_MULTIPLIER + index * multiplier) * earth, penalty)
        for index, penalty in enumerate(USUAL_PENALTIES)
    )


def widened(ranks: WoundRanks, more_in_each: int) -> WoundRanks:
    """Each rank comes to hold so many more wounds."""
    return tuple(
        (most + more_in_each * ranks_so_far, penalty)
        for ranks_so_far, (most, penalty) in enumerate(ranks, start=1)
    )


def changed_penalty(penalty: int, change: int) -> int:
    """An ability changes only a penalty that there is, and never turns it into a bonus."""
    if penalty == 0:
        return 0
    return max(0, penalty + change)


def read_wound_line(line: object) -> WoundLine:
    """In the books' line, each figure is where its step starts. This raises `RollkeepError`."""
    folded = fold(str(line)).strip().removesuffix(".")
    if len(folded) > _LONGEST_LINE or not re.fullmatch(WOUND_LINE, folded):
        raise RollkeepError(
            Phrase(
                "wounds: write where each penalty starts, and end with Dead, as in {example}; not {line}",
                example=quote(wound_line([(15, 0), (31, 5)])),
                line=quote(str(line)),
            )
        )
    ends = [int(figure) for end in re.findall(f"(?x){_END}", folded) for figure in re.findall("[0-9]+", end)]
    figures = [int(figure) for figure in re.findall("[0-9]+", folded)][: -len(ends)]
    steps = list(zip(figures[::2], figures[1::2], strict=True))
    if not steps or steps[0][0] > 0:
        steps.insert(0, (0, 0))
    starts = [start for start, _ in steps] + ends
    if any(earlier >= later for earlier, later in pairwise(starts)):
        raise RollkeepError(Phrase("wounds: each figure must be above the one before"))
    ranks = [(next_start - 1, penalty) for (_, penalty), next_start in zip(steps, starts[1:], strict=False)]
    return WoundLine(checked_wound_ranks(ranks), _dead_at(folded, starts, len(ends)))


def _dead_at(line: str, starts: Sequence[int], ends: int) -> int | None:
    """A line that stops at Down or Out goes on to death in steps as long as its last."""
    last_step = starts[-1] - starts[-2]
    if re.search(rf"(?x) (?: {_ENDS['dead']} ) \)? $", line):
        return starts[-1] if ends > 1 else None
    steps_left = 1 if re.search(rf"(?x) (?: {_ENDS['out']} ) \)? $", line) else 2
    return starts[-1] + steps_left * last_step


def wound_line(ranks: WoundRanks, dead_at: int | None = None, down: str = "Down", dead: str = "Dead") -> str:
    """This reverses `read_wound_line`."""
    *starts, beyond = rank_starts(ranks)
    steps = [(start, penalty) for start, (_, penalty) in zip(starts, ranks, strict=True)]
    written = [f"{start}: +{penalty}" for start, penalty in steps if start or penalty]
    ends = [f"{beyond}: {down}", f"{dead_at}: {dead}"] if dead_at else [f"{beyond}: {dead}"]
    return "; ".join([*written, *ends])


def rank_index(ranks: WoundRanks, wounds: int) -> int:
    """The wounds fall in this rank, counted from 0. They must not be enough to be Down."""
    return next(index for index, (most, _) in enumerate(ranks) if wounds <= most)


def penalty_at(ranks: WoundRanks, wounds: int) -> int:
    """The wounds must not be enough to be Down."""
    _, penalty = ranks[rank_index(ranks, wounds)]
    return penalty


def rank_starts(ranks: WoundRanks) -> list[int]:
    """This gives the fewest wounds of each rank, and then of being Down."""
    return [0, *(most + 1 for most, _ in ranks)]


def checked_wound_ranks(given: object) -> WoundRanks:
    if (
        not isinstance(given, list | tuple)
        or not 1 <= len(given) <= _MOST_RANKS
        or not all(map(_is_pair, given))
    ):
        raise wrong_shape("wound_ranks", "[[20, 0], [40, 5], [60, 10]]")
    ranks = tuple((_checked_figure(most), _checked_figure(penalty)) for most, penalty in given)
    bounds = [most for most, _ in ranks]
    if any(earlier >= later for earlier, later in pairwise(bounds)):
        raise RollkeepError(Phrase("wound_ranks: each bound must be above the one before"))
    return ranks


def _is_pair(given: object) -> bool:
    return isinstance(given, list | tuple) and len(given) == 2


def _checked_figure(given: object) -> int:
    return checked_between("wound_ranks", given, 0, MOST_WOUNDS)
