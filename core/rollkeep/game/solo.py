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


def worth_of_pushing(gap: int, pot: int, rules: Rules) -> float:
    """The expected score of pushing now and playing at best afterwards. Banking scores `pot`."""
    more = pot % _POTS_AT_ONCE
    # From a gap that has no risk, banking is never best: Late abandon changes nothing here.
    return float(_worths(rules.retreat, pot - more)[more, gap - 1])


def best_solo_mean(rules: Rules) -> float:
    """What best play expects of a whole match."""
    return GAMES * worth_of_pushing(START_GAP, 0, rules)


@lru_cache(maxsize=4)
def _worths(retreat: bool, pot: int) -> Floats:
    """`[n, g]`: the worth of pushing with n more in the pot and a gap of g + 1."""
    steps, gaps = landing_chances(retreat)[1:, 1:].copy(), np.arange(START_GAP)
    gains = np.array([gain(gap + 1) for gap in range(START_GAP)])
    size = _POTS_AT_ONCE + _HORIZON
    best = np.add.outer(pot + np.arange(size + gains.max()), np.zeros(START_GAP))
    pushing = np.empty((size, START_GAP))
    for more in reversed(range(size)):  # every safe push adds to the pot, so each row follows from later ones
        pushing[more] = steps @ best[more + gains, gaps]
        best[more] = np.maximum(best[more], pushing[more])
    return pushing[:_POTS_AT_ONCE]
