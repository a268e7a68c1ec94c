"""What a push does on the grid of boards.

A push leaves three bars where they are. Many boards share such a trio of levels, so pushes are weighed once
for each trio and each level of the bar that moves.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.board import START_GAP, Bar, Board
from rollkeep.game.moves import Rules, may_abandon, reward
from rollkeep.game.solver.grid import BARS, BOARD_AT, BOARDS, GAPS, between
from rollkeep.probability import Floats, Wholes

_TRIOS: Wholes = np.unique(BOARDS[:, : BARS - 1], axis=0)
"""This is `[trio, bar]`: every three levels, in rising order."""

BOARD_AFTER: Wholes = BOARD_AT[tuple(_TRIOS.T)].T
"""This is `[level, trio]`: the board that a trio makes with a fourth bar at that level."""

_OTHER_BARS: Wholes = np.array([[other for other in range(BARS) if other != bar] for bar in range(BARS)])
"""The axes are `[bar pushed, three others]`."""

_LEVEL_BELOW, _SHARE_ABOVE = between(GAPS, np.arange(START_GAP + 1))
_LEVEL_WEIGHTS: Floats = np.stack([1 - _SHARE_ABOVE, _SHARE_ABOVE], axis=1)
"""This is `[gap, 2]`: how much a gap counts as the level below it, and as the one above."""


class Rewards(NamedTuple):
    """Each is `[gap]`, for a push that stops there."""

    to_the_pot: Wholes
    to_the_pusher: Wholes


class Corners(NamedTuple):
    """A push from an exact board lands among these corners of the grid.

    Each of the three bars that stay lies between two levels. Together they lie in a cube with eight corners,
    and their position is read as a weighted mean of those.
    """

    boards: Wholes  # [bar pushed, corner, level at which it stops]
    weights: Floats  # [bar pushed, corner]


@cache
def rewards(rules: Rules) -> Rewards:
    to_the_pot, to_the_pusher = np.array([reward(gap, rules) for gap in range(START_GAP + 1)]).T
    return Rewards(to_the_pot, to_the_pusher)


def corners_around(board: Board) -> Corners:
    first, second, third = np.array(board.gaps)[_OTHER_BARS].T  # each is [bar pushed]
    boards = _boards_at_corners()[_LEVEL_BELOW[first], _LEVEL_BELOW[second], _LEVEL_BELOW[third]]
    weights = np.einsum(
        "bi,bj,bk->bijk", _LEVEL_WEIGHTS[first], _LEVEL_WEIGHTS[second], _LEVEL_WEIGHTS[third]
    )
    return Corners(boards, weights.reshape(BARS, -1))


@cache
def boards_that_allow_abandon(rules: Rules) -> NDArray[np.bool_]:
    boards = [Board(tuple(Bar), tuple(gaps)) for gaps in GAPS[BOARDS].tolist()]
    return np.array([may_abandon(board, rules) for board in boards])


@cache
def push_of_each_bar() -> Wholes:
    """This is `[bar, board]`: that bar's push on that board, as an index into a flattened `[level, trio]`."""
    index_of_trio = {tuple(levels): index for index, levels in enumerate(_TRIOS.tolist())}
    pushes = np.empty((BARS, len(BOARDS)), np.intp)
    for board, levels in enumerate(BOARDS.tolist()):
        for bar, level in enumerate(levels):
            trio = tuple(levels[:bar] + levels[bar + 1 :])
            pushes[bar, board] = level * len(_TRIOS) + index_of_trio[trio]
    return pushes


@cache
def _boards_at_corners() -> Wholes:
    """This is `[level, level, level, corner, level]`: the boards at the corners of the cube above three
    levels.

    The last index is the level of the fourth bar.
    """
    cubes_across = len(GAPS) - 1
    corners = [
        BOARD_AT[x : x + cubes_across, y : y + cubes_across, z : z + cubes_across]
        for x, y, z in product((0, 1), repeat=3)
    ]
    return np.stack(corners, axis=3)
