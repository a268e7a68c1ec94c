"""One game of a duel at one lead, solved backward from the largest pot: every safe push adds to the pot."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from rollkeep.game.board import REACH
from rollkeep.game.game import GAMES, Ending, Game, others_share
from rollkeep.game.moves import Rules
from rollkeep.game.solver.grid import BOARD_AT, BOARDS, GAPS, LEADS, POTS, between, landings, pots_after

Openings = Callable[[int], Any]
"""For a game's number, its opener's chances as `[trails, lead, carried pot]`, both on the grid LEADS."""


def if_ended(openings: Openings, number: int, seat: int, lead: int, pot: Any, ending: Ending) -> Any:
    """The chance to win for the seat that has this lead, and ends game `number` with this pot or these."""
    theirs = others_share(pot, ending)
    carried = (pot - theirs) * (ending is Ending.ABANDON)
    lead = lead + (pot - theirs - carried) - theirs
    if number == GAMES:
        return (np.sign(lead) + 1) / 2
    if Game.fresh(number + 1, solo=False).turn == seat:
        return _at_opening(openings(number + 1), lead, carried)
    return 1 - _at_opening(openings(number + 1), -lead, carried)


def _at_opening(table: Any, lead: Any, pot: Any) -> Any:
    """Read between three points, not four, so as not to blur the ridge where the lead equals the pot."""
    side, (row, down), (column, right) = (lead < 0) * 1, between(LEADS, abs(lead)), between(LEADS, pot)
    downward = down > right
    first, last = table[side, row, column], table[side, row + 1, column + 1]
    corner = table[side, row + downward, column + ~downward]
    return first + np.maximum(down, right) * (corner - first) + np.minimum(down, right) * (last - corner)


@cache
def _pushes() -> tuple[Any, Any]:
    """A push is three bars that stay and the level of a fourth.

    Gives each one's board, and each board's four.
    """
    stay = np.unique(BOARDS[:, :3], axis=0)
    number = {tuple(levels): index for index, levels in enumerate(stay.tolist())}
    of_board = [
        [board[bar] * len(stay) + number[*board[:bar], *board[bar + 1 :]] for board in BOARDS.tolist()]
        for bar in range(4)
    ]
    return BOARD_AT[tuple(stay.T)].T, np.array(of_board)


def solve_game(openings: Openings, rules: Rules, number: int, lead: int) -> Any:
    """`[seat, pot, board]`: the chance to win for the seat that is to move, when seat 0 leads by `lead`."""
    cut, abandon = (
        np.stack(
            [if_ended(openings, number, seat, lead * (1 - 2 * seat), POTS, ending) for seat in (0, 1)], 1
        )
        for ending in (Ending.CUT, Ending.ABANDON)
    )
    landing = landings(rules.retreat)[GAPS].astype(np.float32)
    risk = 1 - landing.sum(axis=1)
    may_abandon = (GAPS[BOARDS].max(axis=1) <= REACH) | (not rules.late_abandon)
    board_after, pushes_of = _pushes()
    pot_after = pots_after(POTS)

    chances = np.empty((2, len(POTS), len(BOARDS)), np.float32)
    for seat in (0, 1):
        chances[seat, -1] = (cut[-1, seat] + 1 - cut[-1, 1 - seat]) / 2  # so large a pot is a coin toss
    for pot in reversed(range(len(POTS) - 1)):
        after = pot_after[pot, :, None] * len(BOARDS) + board_after
        for seat in (0, 1):
            pushing = landing @ (1 - chances[1 - seat].take(after)) + (risk * float(cut[pot, seat]))[:, None]
            best = pushing.take(pushes_of).max(axis=0)
            chances[seat, pot] = np.maximum(best, may_abandon * np.float32(abandon[pot, seat]))
    return chances
