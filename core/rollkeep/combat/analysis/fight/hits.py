"""What a turn's attacks do to a target, who may spend one Void point to take 10 wounds less.

The target spends it on any hit of 10 wounds or more, and on a lighter one that would put it Down.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from rollkeep.combat.gamedata.tables import WOUNDS_THAT_VOID_SAVES
from rollkeep.probability import Floats

WoundChances = tuple[float, ...]
"""The chance of each number of wounds, a miss being 0. A tuple, to be the key of a cache."""

WoundChancesOfATurn = tuple[WoundChances, ...]
"""Those of one turn, in order."""

_SMALLEST_CHANCE = 1e-18  # processors are slow with the very smallest numbers, so less counts as 0


class HitMatrices(NamedTuple):
    """Each is `[target's wounds before, target's wounds after]`. What puts the target Down is left out.

    For a target that can spend Void, every outcome is in either `void_kept` or `void_spent`.
    """

    without_void: Floats
    void_kept: Floats
    void_spent: Floats


def hit_matrices(size: int, has_void: bool, attacks: WoundChancesOfATurn) -> HitMatrices:
    """For a target that is Down at `size` wounds. The chances go up to 10 wounds more than that."""
    if not has_void:  # then the other two are multiplied by no state
        dealt_by_all = reduce(np.convolve, map(np.array, attacks))
        without_void = _adding_wounds(dealt_by_all[:size])
        return HitMatrices(without_void, without_void, without_void)
    by_attack = {attack: _of_one_attack(size, np.array(attack)) for attack in set(attacks)}
    return reduce(_one_after_the_other, [by_attack[attack] for attack in attacks])


def without_specks(chances: Floats) -> Floats:
    return np.where(chances < _SMALLEST_CHANCE, 0, chances)


def _of_one_attack(size: int, dealt: Floats) -> HitMatrices:
    without_void = _adding_wounds(dealt[:size])

    light_hits = dealt[:size].copy()
    light_hits[WOUNDS_THAT_VOID_SAVES:] = 0
    void_kept = _adding_wounds(light_hits)

    void_spent = _adding_wounds(dealt[WOUNDS_THAT_VOID_SAVES:])
    for wounds in range(max(0, size - WOUNDS_THAT_VOID_SAVES + 1), size):
        to_drop = size - wounds
        light_hits_that_drop = dealt[to_drop:WOUNDS_THAT_VOID_SAVES].sum()
        void_spent[wounds, wounds] += light_hits_that_drop
    return HitMatrices(without_void, void_kept, void_spent)


def _one_after_the_other(first: HitMatrices, second: HitMatrices) -> HitMatrices:
    spent_on_the_first = first.void_spent @ second.without_void
    spent_on_the_second = first.void_kept @ second.void_spent
    # The other two add the same wounds to every row, so their first row is all that needs multiplying.
    return HitMatrices(
        without_void=_adding_wounds(first.without_void[0] @ second.without_void),
        void_kept=_adding_wounds(first.void_kept[0] @ second.void_kept),
        void_spent=spent_on_the_first + spent_on_the_second,
    )


def _adding_wounds(chances: Floats) -> Floats:
    """The matrix that adds n wounds with the chance `chances[n]`: each row is the one above, moved right."""
    size = len(chances)
    after_zeros = np.concatenate([np.zeros(size - 1), chances])
    step = after_zeros.itemsize
    windows = np.ndarray((size, size), buffer=after_zeros, strides=(step, step))  # each begins one later
    return windows[::-1].copy()
