"""The values of gaps, pots and leads at which the duel is solved. Others are read between them.

A level is an index into `GAPS`. The four bars are alike, so a board is four levels in rising order, and is
known by its index into `BOARDS`.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from rollkeep.game.board import REACH, START_GAP, Bar
from rollkeep.game.moves import landing_chances
from rollkeep.probability import Floats, Wholes

BARS = len(Bar)


def _widening_steps(ratio: float, last: int) -> Wholes:
    """The grid has every whole number from 0, then wider and wider steps, until `last` is reached."""
    values = [0]
    while values[-1] < last:
        values.append(max(values[-1] + 1, round(values[-1] * ratio)))
    return np.array(values)


# The rules change at REACH, so there is a level on each side of it.
GAPS: Wholes = np.array([1, 30, 65, 100, REACH, REACH + 1, 190, 245, 310, START_GAP])
POTS = _widening_steps(ratio=1.025, last=3000)
LEADS = _widening_steps(ratio=1.1, last=3000)

# With Bait, pots are smaller, and every lead is solved at once: those behind as well as those ahead.
BAIT_POTS = _widening_steps(ratio=1.08, last=450)
_LEADS_AHEAD = _widening_steps(ratio=1.15, last=900)
BAIT_LEADS: Wholes = np.union1d(-_LEADS_AHEAD, _LEADS_AHEAD)

BOARDS: Wholes = np.array(list(combinations_with_replacement(range(len(GAPS)), BARS)))
"""This is `[board, bar]`: the level of each bar."""

FRESH_BOARD = len(BOARDS) - 1


def _index_of_every_board() -> Wholes:
    indices = np.zeros((len(GAPS),) * BARS, np.intp)
    indices[tuple(BOARDS.T)] = range(len(BOARDS))  # so far, only where the levels are in order
    levels_in_order = np.sort(np.indices(indices.shape), axis=0)
    in_any_order: Wholes = indices[tuple(levels_in_order)]
    return in_any_order


BOARD_AT = _index_of_every_board()
"""This is `[level, level, level, level]`: the board with these four levels, in any order."""


class Between(NamedTuple):
    """Each value lies on a grid: it has the index of the point below it, and its share of the next step."""

    below: Wholes
    share: Floats


def between(grid: Wholes, values: Wholes) -> Between:
    """A value beyond the grid counts as its last point."""
    place = np.interp(values, grid, np.arange(len(grid)))
    below = np.minimum(place.astype(np.intp), len(grid) - 2)
    return Between(below, place - below)


def pots_after(grid: Wholes, pots: Wholes, gains: Wholes) -> Wholes:
    """This is `[pot, gain]`: the index in a grid of pots that each pot grows to, with each gain.

    That is the nearest point, but always a higher one, as a game is solved from the largest pot down.
    """
    below, share = between(grid, np.add.outer(pots, gains))
    nearest = np.where(share > 0.5, below + 1, below)
    next_higher = grid.searchsorted(pots, side="right")[:, np.newaxis]
    indices: Wholes = np.maximum(nearest, next_higher).clip(max=len(grid) - 1)
    return indices


@cache
def level_chances(retreat: bool) -> Floats:
    """This is `[gap, level]`: the chance that a push from this gap stays clear, and counts as this level.

    A gap between two levels counts as each of them in part.
    """
    clear_gaps = np.arange(1, START_GAP + 1)
    share_of_gap = np.array([np.interp(clear_gaps, GAPS, only_one) for only_one in np.eye(len(GAPS))])
    return landing_chances(retreat)[:, clear_gaps] @ share_of_gap.T
