"""What it is worth to end a game, given the chances at the opening of the next."""

from collections.abc import Callable

import numpy as np

from rollkeep.game.game import GAMES, WORTH_OF_A_DRAW, Ending, opener, share_pot
from rollkeep.game.solver.grid import LEADS, between
from rollkeep.probability import Floats, Wholes

AHEAD = 0
BEHIND = 1

Openings = Callable[[int], Floats]
"""A game's number gives the chance that its opener wins the match.

That is an array `[AHEAD or BEHIND, by how much, pot carried in]`. The last two are on the grid `LEADS`.
"""


def chances_if_ended(
    openings: Openings, number: int, seat: int, lead: int | Wholes, pots: Wholes, ending: Ending
) -> Floats:
    """Each pot gets the chance to win for a seat that has this lead and ends game `number` in this way."""
    shares = share_pot(pots, ending)
    leads = lead + shares.ender - shares.other
    if number == GAMES:
        return np.where(leads == 0, WORTH_OF_A_DRAW, leads > 0)
    next_opening = openings(number + 1)
    if opener(number + 1) == seat:
        return _read_between(next_opening, leads, shares.left_over)
    return 1 - _read_between(next_opening, -leads, shares.left_over)


def _read_between(opening: Floats, leads: Wholes, pots: Wholes) -> Floats:
    """A point is read between three corners of a square of the grid: those of the half that holds it.

    All four would blur the ridge along the diagonal, where the lead equals the pot.
    """
    side = np.where(leads < 0, BEHIND, AHEAD)
    row, toward_next_row = between(LEADS, np.abs(leads))
    column, toward_next_column = between(LEADS, pots)

    near = opening[side, row, column]
    far = opening[side, row + 1, column + 1]
    is_nearer_the_next_row = toward_next_row > toward_next_column
    third = np.where(is_nearer_the_next_row, opening[side, row + 1, column], opening[side, row, column + 1])

    toward_third = np.maximum(toward_next_row, toward_next_column)
    toward_far = np.minimum(toward_next_row, toward_next_column)
    chances: Floats = near + toward_third * (third - near) + toward_far * (far - third)
    return chances
