"""One game without Bait, at one lead, solved backward from the largest pot: every safe push adds to it."""

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.game import SEATS, Ending
from rollkeep.game.moves import Rules
from rollkeep.game.solver.endings import Openings, chances_if_ended
from rollkeep.game.solver.grid import BOARDS, GAPS, POTS, level_chances, pots_after
from rollkeep.game.solver.pushes import BOARD_AFTER, boards_that_allow_abandon, push_of_each_bar, rewards
from rollkeep.probability import Floats


def solve_classic_game(openings: Openings, rules: Rules, number: int, lead: int) -> NDArray[np.float32]:
    """This is `[seat, pot, board]`: the chance to win for the seat to move, when seat 0 leads by `lead`."""
    if_cut = _if_ended(openings, number, lead, Ending.CUT)
    if_abandoned = _if_ended(openings, number, lead, Ending.ABANDON).astype(np.float32)
    stays_clear = level_chances(rules.retreat)[GAPS].astype(np.float32)  # [level before, level after]
    cut_chances = 1 - stays_clear.sum(axis=1)
    allows_abandon = boards_that_allow_abandon(rules)
    push_of_bar = push_of_each_bar()
    pot_after = pots_after(POTS, POTS, rewards(rules).to_the_pot[GAPS])

    chances = np.empty((len(SEATS), len(POTS), len(BOARDS)), np.float32)
    largest_pot = len(POTS) - 1
    for seat in SEATS:  # so large a pot is a coin toss for who cuts
        chances[seat, largest_pot] = (if_cut[seat, largest_pot] + 1 - if_cut[1 - seat, largest_pot]) / 2

    for pot in reversed(range(largest_pot)):
        # [level after, trio]: where a push leads, as an index into a flattened [pot, board].
        position_after = pot_after[pot, :, np.newaxis] * len(BOARDS) + BOARD_AFTER
        for seat in SEATS:
            if_clear = 1 - chances[1 - seat].take(position_after)
            by_cutting = cut_chances * float(if_cut[seat, pot])
            pushes = stays_clear @ if_clear + by_cutting[:, np.newaxis]  # [level before, trio]
            best = pushes.take(push_of_bar).max(axis=0)
            abandoning = allows_abandon * if_abandoned[seat, pot]
            chances[seat, pot] = np.maximum(best, abandoning)
    return chances


def lead_for(seat: int, lead: int) -> int:
    """The lead of seat 0 becomes that of this seat, or the reverse."""
    return lead if seat == 0 else -lead


def _if_ended(openings: Openings, number: int, lead: int, ending: Ending) -> Floats:
    """This is `[seat, pot]`: the chance to win for the seat that ends the game."""
    return np.array(
        [chances_if_ended(openings, number, seat, lead_for(seat, lead), POTS, ending) for seat in SEATS]
    )
