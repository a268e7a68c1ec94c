"""The values of gaps, pots and leads at which the duel is solved. Others are read between them."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np

from rollkeep.game.board import REACH, START_GAP, gain
from rollkeep.game.moves import landing_chances
from rollkeep.probability import Floats


def _spaced(ratio: float, last: int) -> Any:
    """Every whole number from 0, then wider and wider steps."""
    values = [0]
    while values[-1] < last:
        values.append(max(values[-1] + 1, round(values[-1] * ratio)))
    return np.array(values)


GAPS = np.array([1, 30, 65, 100, REACH, REACH + 1, 190, 245, 310, START_GAP])  # the rules change at REACH
GAINS = np.array([gain(gap) for gap in GAPS.tolist()])
POTS = _spaced(1.025, 3000)
LEADS = _spaced(1.1, 3000)

# The bars are alike, so a board is its four levels of GAPS in order.
BOARDS = np.array(list(combinations_with_replacement(range(len(GAPS)), 4)))


def _number_boards() -> Any:
    numbers = np.zeros((len(GAPS),) * 4, np.intp)
    numbers[tuple(BOARDS.T)] = range(len(BOARDS))
    return numbers[tuple(np.sort(np.indices(numbers.shape), axis=0))]


BOARD_AT = _number_boards()
"""The index in BOARDS of any four levels."""


def between(grid: Any, values: Any) -> tuple[Any, Any]:
    """The index of the grid's point below each value, and the share of the way to the next."""
    place = np.interp(values, grid, np.arange(len(grid)))
    below = np.minimum(place.astype(np.intp), len(grid) - 2)
    return below, place - below


def pots_after(pots: Any) -> Any:
    """The index of the nearest pot, once a push has stopped at each level. The pot always grows."""
    below, toward = between(POTS, np.add.outer(pots, GAINS))
    return np.maximum(below + (toward > 0.5), POTS.searchsorted(pots, "right")[..., None]).clip(
        max=len(POTS) - 1
    )


@cache
def landings(retreat: bool) -> Floats:
    """`[gap, level]`: the chance that a push from this gap stays clear and counts as this level."""
    shares = np.array([np.interp(np.arange(1, START_GAP + 1), GAPS, level) for level in np.eye(len(GAPS))])
    return landing_chances(retreat)[:, 1:] @ shares.T
