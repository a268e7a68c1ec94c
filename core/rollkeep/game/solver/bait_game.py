"""One game with Bait, solved backward from the largest pot. A push moves the lead too."""

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.game import SEATS, Ending
from rollkeep.game.moves import Rules
from rollkeep.game.solver.endings import Openings, chances_if_ended
from rollkeep.game.solver.grid import BAIT_LEADS, BAIT_POTS, BOARDS, GAPS, level_chances, pots_after
from rollkeep.game.solver.pushes import BOARD_AFTER, boards_that_allow_abandon, push_of_each_bar, rewards

Singles = NDArray[np.float32]


def solve_bait_game(openings: Openings, rules: Rules, number: int) -> Singles:
    """This is `[seat, pot, board, lead]`: the chance to win for the seat to move, with that lead."""
    if_cut = _if_ended(openings, number, Ending.CUT)
    if_abandoned = _if_ended(openings, number, Ending.ABANDON)
    stays_clear = level_chances(rules.retreat)[GAPS].astype(np.float32)  # [level before, level after]
    cut_chances = 1 - stays_clear.sum(axis=1)
    allows_abandon = boards_that_allow_abandon(rules)
    pot_after = pots_after(BAIT_POTS, BAIT_POTS, rewards(rules).to_the_pot[GAPS])
    lead_after = _weights_of_leads_after(rules)

    chances = np.empty((len(SEATS), len(BAIT_POTS), len(BOARDS), len(BAIT_LEADS)), np.float32)
    largest_pot = len(BAIT_POTS) - 1
    for seat in SEATS:  # so large a pot is a coin toss for who cuts
        if_they_cut = 1 - np.flip(if_cut[1 - seat, largest_pot])  # their lead is the opposite of mine
        chances[seat, largest_pot] = (if_cut[seat, largest_pot] + if_they_cut) / 2

    for pot in reversed(range(largest_pot)):
        for seat in SEATS:
            theirs = chances[1 - seat, pot_after[pot, :, np.newaxis], BOARD_AFTER]
            if_clear = 1 - theirs @ lead_after  # [level after, trio, my lead before the push]
            pushes = np.tensordot(stays_clear, if_clear, axes=1)  # [level before, trio, lead]
            pushes += np.outer(cut_chances, if_cut[seat, pot])[:, np.newaxis]
            best = pushes.reshape(-1, len(BAIT_LEADS))[push_of_each_bar()].max(axis=0)  # [board, lead]
            abandoning = np.outer(allows_abandon, if_abandoned[seat, pot])
            chances[seat, pot] = np.maximum(best, abandoning)
    return chances


def _if_ended(openings: Openings, number: int, ending: Ending) -> Singles:
    """This is `[seat, pot, lead]`: the chance to win for the seat that ends the game."""
    pots, leads = np.meshgrid(BAIT_POTS, BAIT_LEADS, indexing="ij")
    by_seat = [chances_if_ended(openings, number, seat, leads, pots, ending) for seat in SEATS]
    return np.array(by_seat, np.float32)


def _weights_of_leads_after(rules: Rules) -> Singles:
    """This is `[level, their lead after, my lead before]`: how much each of theirs counts, after my push."""
    weights = []
    for scored in rewards(rules).to_the_pusher[GAPS]:
        their_leads = -(BAIT_LEADS + scored)
        weights.append([np.interp(their_leads, BAIT_LEADS, only_one) for only_one in np.eye(len(BAIT_LEADS))])
    return np.array(weights, np.float32)
