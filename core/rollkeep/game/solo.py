"""Push or bank? The best expected score of a solo game."""

import numpy as np

from rollkeep.game.board import START_GAP, gain, gap_after
from rollkeep.game.moves import Rules, push_chances

# With Retreat a game has no bound, so the pot is taken as banked once it has grown by this much more.
# A bar all but never lasts that long: twice the horizon moves the answer by under 1e-9.
_HORIZON = 1000


def worth_of_pushing(gap: int, pot: int, rules: Rules) -> float:
    """The expected score of pushing now and playing at best afterwards. Banking scores `pot`."""
    gaps = np.arange(1, START_GAP + 1)
    gains = np.array([gain(each) for each in range(1, START_GAP + 1)])
    # From a gap that has no risk, banking is never best: Late abandon changes nothing here.
    steps = np.zeros((START_GAP, START_GAP))
    for tenths, chance in push_chances(rules):
        after = np.array([gap_after(each, tenths) for each in range(1, START_GAP + 1)])
        steps[gaps[after > 0] - 1, after[after > 0] - 1] += chance

    # best[n, g]: the score to expect with n more in the pot and a gap of g + 1. Every safe push
    # adds to the pot, so each row follows from the rows after it.
    best = np.add.outer(pot + np.arange(_HORIZON + gains.max()), np.zeros(START_GAP))
    for more in reversed(range(_HORIZON)):
        pushing = steps @ best[more + gains, gaps - 1]
        best[more] = np.maximum(best[more], pushing)
    return float(pushing[gap - 1])
