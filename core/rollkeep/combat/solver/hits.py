"""What one hit does to a target, who may spend a Void point to take 10 wounds less.

The target spends it on any hit of 10 wounds or more, and on a lighter one that would put it Down.
"""

from typing import NamedTuple

import numpy as np

from rollkeep.combat.tables import WOUNDS_THAT_VOID_SAVES
from rollkeep.probability import Floats


class HitMatrices(NamedTuple):
    """Each is `[target's wounds before, target's wounds after]`. What puts the target Down is left out.

    For a target that can spend Void, every hit is in either `void_kept` or `void_spent`.
    """

    without_void: Floats
    void_kept: Floats
    void_spent: Floats


def hit_matrices(size: int, has_void: bool, chances_of_wounds: tuple[float, ...]) -> HitMatrices:
    """For a target that is Down at `size` wounds. The chances go up to 10 wounds more than that."""
    dealt = np.array(chances_of_wounds)
    without_void = _adding_wounds(dealt[:size])
    if not has_void:  # then the other two are multiplied by no state
        return HitMatrices(without_void, without_void, without_void)

    light_hits = dealt[:size].copy()
    light_hits[WOUNDS_THAT_VOID_SAVES:] = 0
    void_kept = _adding_wounds(light_hits)

    void_spent = _adding_wounds(dealt[WOUNDS_THAT_VOID_SAVES:])
    for wounds in range(max(0, size - WOUNDS_THAT_VOID_SAVES + 1), size):
        to_drop = size - wounds
        light_hits_that_drop = dealt[to_drop:WOUNDS_THAT_VOID_SAVES].sum()
        void_spent[wounds, wounds] += light_hits_that_drop
    return HitMatrices(without_void, void_kept, void_spent)


def _adding_wounds(chances: Floats) -> Floats:
    """The matrix that adds n wounds with the chance `chances[n]`: each row is the one above, moved right."""
    size = len(chances)
    after_zeros = np.concatenate([np.zeros(size - 1), chances])
    windows = np.lib.stride_tricks.sliding_window_view(after_zeros, size)
    return windows[::-1].copy()
