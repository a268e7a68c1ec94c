"""What a turn's attacks do to a target, who may spend one Void point on one of them."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from rollkeep.combat.rules.void import is_worth_a_void_point, wounds_saved_by_void
from rollkeep.probability import Floats

WoundChances = tuple[float, ...]
"""Each number of wounds has its chance, a miss being 0. It is a tuple, to be the key of a cache."""

WoundChancesOfATurn = tuple[WoundChances, ...]
"""The attacks of one turn are in their order."""

_SMALLEST_CHANCE = 1e-18  # processors are slow with the very smallest numbers, so less counts as 0


class HitMatrices(NamedTuple):
    """Each is `[target's wounds before, target's wounds after]`. What puts the target Down is left out.

    For a target that can spend Void, every outcome is in either `void_kept` or `void_spent`.
    """

    without_void: Floats
    void_kept: Floats
    void_spent: Floats


def hit_matrices(size: int, has_void: bool, attacks: WoundChancesOfATurn) -> HitMatrices:
    """The target is Down at `size` wounds. The chances go up to 10 wounds more than that."""
    if not has_void:  # then the other two are multiplied by no state
        dealt_by_all = reduce(np.convolve, map(np.array, attacks))
        without_void = _adding_wounds(dealt_by_all[:size])
        return HitMatrices(without_void, without_void, without_void)
    by_attack = {attack: _of_one_attack(size, np.array(attack)) for attack in set(attacks)}
    return reduce(_one_after_the_other, [by_attack[attack] for attack in attacks])


def without_specks(chances: Floats) -> Floats:
    return np.where(chances < _SMALLEST_CHANCE, 0, chances)


def _of_one_attack(size: int, dealt: Floats) -> HitMatrices:
    """A heavy hit is worth a Void point whatever the target's wounds, and a light one only near Down."""
    hits = np.arange(len(dealt))
    taken_after_void = hits - wounds_saved_by_void(hits)
    is_heavy = is_worth_a_void_point(hits, wounds_to_drop=len(dealt))
    void_kept = _adding_wounds(np.where(is_heavy, 0, dealt)[:size])
    chances_after_void = np.zeros(size)
    np.add.at(chances_after_void, taken_after_void[is_heavy], dealt[is_heavy])
    void_spent = _adding_wounds(chances_after_void)

    light_hits = hits[~is_heavy]
    wounds_before = np.arange(size)
    to_drop = size - wounds_before
    is_spent = is_worth_a_void_point(light_hits, to_drop[:, np.newaxis])  # [wounds before, light hit]
    void_spent[wounds_before, wounds_before] += is_spent @ dealt[light_hits]  # Void saves all of a light hit
    return HitMatrices(_adding_wounds(dealt[:size]), void_kept, void_spent)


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
    """This matrix adds n wounds with the chance `chances[n]`: each row is the one above, moved right."""
    size = len(chances)
    after_zeros = np.concatenate([np.zeros(size - 1), chances])
    step = after_zeros.itemsize
    windows = np.ndarray((size, size), buffer=after_zeros, strides=(step, step))  # each begins one later
    return windows[::-1].copy()
