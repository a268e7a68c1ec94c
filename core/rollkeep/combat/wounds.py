"""Wound ranks: how many wounds bring which penalty."""

from collections.abc import Sequence
from itertools import pairwise

from rollkeep.base import Phrase, checked_between, wrong_shape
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

_USUAL_PENALTIES = (0, 3, 5, 10, 15, 20)
_HEALTHY_MULTIPLIER = 5
_MOST_RANKS = 20


def usual_wound_ranks(earth: int, multiplier: int) -> WoundRanks:
    """Healthy holds five times the Earth Ring in wounds, and each rank after it `multiplier` times."""
    return tuple(
        ((_HEALTHY_MULTIPLIER + index * multiplier) * earth, penalty)
        for index, penalty in enumerate(_USUAL_PENALTIES)
    )


def rank_index(ranks: WoundRanks, wounds: int) -> int:
    """The rank that these wounds fall in, counted from 0. They must not be enough to be Down."""
    return next(index for index, (most, _) in enumerate(ranks) if wounds <= most)


def rank_starts(ranks: WoundRanks) -> list[int]:
    """The fewest wounds of each rank, and then of being Down."""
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
