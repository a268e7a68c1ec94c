"""One game of a duel at one lead, solved backward from the largest pot: every safe push adds to the pot.

A push leaves three bars where they are. Many boards share such a trio of levels, so pushes are weighed once
for each trio and each level of the bar that moves.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.board import Bar, Board
from rollkeep.game.game import Ending
from rollkeep.game.moves import Rules, may_abandon
from rollkeep.game.solver.endings import Openings, chances_if_ended
from rollkeep.game.solver.grid import BARS, BOARD_AT, BOARDS, GAPS, POTS, level_chances, pots_after
from rollkeep.probability import Floats, Wholes

_SEATS = (0, 1)

_TRIOS: Wholes = np.unique(BOARDS[:, : BARS - 1], axis=0)
"""`[trio, bar]`: every three levels, in rising order."""

_BOARD_AFTER: Wholes = BOARD_AT[tuple(_TRIOS.T)].T
"""`[level, trio]`: the board that a trio makes with a fourth bar at that level."""


def solve_game(openings: Openings, rules: Rules, number: int, lead: int) -> NDArray[np.float32]:
    """`[seat, pot, board]`: the chance to win for the seat that is to move, when seat 0 leads by `lead`."""
    if_cut = _if_ended(openings, number, lead, Ending.CUT)
    if_abandoned = _if_ended(openings, number, lead, Ending.ABANDON).astype(np.float32)
    stays_clear = level_chances(rules.retreat)[GAPS].astype(np.float32)  # [level before, level after]
    cut_chances = 1 - stays_clear.sum(axis=1)
    allows_abandon = _boards_that_allow_abandon(rules)
    push_of_each_bar = _push_of_each_bar()
    pot_after = pots_after(POTS)

    chances = np.empty((len(_SEATS), len(POTS), len(BOARDS)), np.float32)
    largest_pot = len(POTS) - 1
    for seat in _SEATS:  # so large a pot is a coin toss for who cuts
        chances[seat, largest_pot] = (if_cut[seat, largest_pot] + 1 - if_cut[1 - seat, largest_pot]) / 2

    for pot in reversed(range(largest_pot)):
        # [level after, trio]: where a push leads, as an index into a flattened [pot, board].
        position_after = pot_after[pot, :, np.newaxis] * len(BOARDS) + _BOARD_AFTER
        for seat in _SEATS:
            if_clear = 1 - chances[1 - seat].take(position_after)
            by_cutting = cut_chances * float(if_cut[seat, pot])
            pushes = stays_clear @ if_clear + by_cutting[:, np.newaxis]  # [level before, trio]
            best = pushes.take(push_of_each_bar).max(axis=0)
            abandoning = allows_abandon * if_abandoned[seat, pot]
            chances[seat, pot] = np.maximum(best, abandoning)
    return chances


def lead_for(seat: int, lead: int) -> int:
    """From the lead of seat 0 to that of this seat, or back."""
    return lead if seat == 0 else -lead


def _if_ended(openings: Openings, number: int, lead: int, ending: Ending) -> Floats:
    """`[seat, pot]`: the chance to win for the seat that ends the game."""
    return np.array(
        [chances_if_ended(openings, number, seat, lead_for(seat, lead), POTS, ending) for seat in _SEATS]
    )


@cache
def _boards_that_allow_abandon(rules: Rules) -> NDArray[np.bool_]:
    boards = [Board(tuple(Bar), tuple(gaps)) for gaps in GAPS[BOARDS].tolist()]
    return np.array([may_abandon(board, rules) for board in boards])


@cache
def _push_of_each_bar() -> Wholes:
    """`[bar, board]`: the push of that bar on that board, as an index into a flattened `[level, trio]`."""
    index_of_trio = {tuple(levels): index for index, levels in enumerate(_TRIOS.tolist())}
    pushes = np.empty((BARS, len(BOARDS)), np.intp)
    for board, levels in enumerate(BOARDS.tolist()):
        for bar, level in enumerate(levels):
            trio = tuple(levels[:bar] + levels[bar + 1 :])
            pushes[bar, board] = level * len(_TRIOS) + index_of_trio[trio]
    return pushes
