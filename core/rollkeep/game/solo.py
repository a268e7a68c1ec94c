"""Push or bank? The best expected score of a solo game."""

from functools import lru_cache

import numpy as np

from rollkeep.game.board import START_GAP, gain
from rollkeep.game.game import GAMES
from rollkeep.game.moves import Rules, landing_chances
from rollkeep.probability import Floats

# With Retreat a game has no bound, so the pot is taken as banked once it has grown by this much more.
# A bar all but never lasts that long: twice the horizon moves the answer by under 1e-9.
_HORIZON = 1000
_POTS_AT_ONCE = 500
_CLEAR_GAPS = range(1, START_GAP + 1)


def worth_of_pushing(gap: int, pot: int, rules: Rules) -> float:
    """This gives the expected score of pushing now and playing at best afterwards. Banking scores `pot`."""
    above_the_lowest = pot % _POTS_AT_ONCE
    # From a gap that has no risk, banking is never best: Late abandon changes nothing here.
    worths = _worths_of_pushing(rules.retreat, lowest_pot=pot - above_the_lowest)
    return float(worths[above_the_lowest, _CLEAR_GAPS.index(gap)])


def best_solo_mean(rules: Rules) -> float:
    """This gives what best play expects of a whole match."""
    return GAMES * worth_of_pushing(START_GAP, 0, rules)


@lru_cache(maxsize=4)
def _worths_of_pushing(retreat: bool, lowest_pot: int) -> Floats:
    """The axes are `[pot, gap]`, for pots from the lowest up and for the gaps at which a bar is clear."""
    stays_clear = landing_chances(retreat)[1:, 1:].copy()  # [gap before, gap after]
    each_gap = np.arange(len(_CLEAR_GAPS))
    gains = np.array([gain(gap) for gap in _CLEAR_GAPS])
    rows = _POTS_AT_ONCE + _HORIZON

    pots = lowest_pot + np.arange(rows + gains.max())
    best = np.outer(pots, np.ones(len(_CLEAR_GAPS)))  # that of banking, until pushing is found to be better
    pushing = np.empty((rows, len(_CLEAR_GAPS)))
    for row in reversed(range(rows)):  # every safe push adds to the pot, so each row follows from later ones
        pushing[row] = stays_clear @ best[row + gains, each_gap]
        best[row] = np.maximum(best[row], pushing[row])
    return pushing[:_POTS_AT_ONCE]
