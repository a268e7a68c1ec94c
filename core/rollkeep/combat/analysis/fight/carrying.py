"""A block of the table, carried through the attacks of one plan by matrix products.

A block is `[target's Void points, own wounds, own Void points, target's wounds]`.
"""

from typing import NamedTuple

import numpy as np

from rollkeep.combat.analysis.fight.hits import HitMatrices
from rollkeep.probability import Floats


class _RowsByVoid(NamedTuple):
    """These slice a block that is seen as one matrix, with a column for each of the target's wounds."""

    no_void: slice
    some_void: slice
    one_point_less: slice  # where spending a point takes each row of `some_void`


def carry_forward(chances: Floats, matrices: HitMatrices) -> Floats:
    """The chance of each state before the attacks gives the chance of each after them."""
    before, rows = _as_a_matrix(chances)
    after = np.empty(before.shape)
    np.matmul(before[rows.no_void], matrices.without_void, out=after[rows.no_void])
    np.matmul(before[rows.some_void], matrices.void_kept, out=after[rows.some_void])
    after[rows.one_point_less] += before[rows.some_void] @ matrices.void_spent
    return after.reshape(chances.shape)


def carry_back(distances: Floats, matrices: HitMatrices) -> Floats:
    """Each state before the attacks gets the mean distance of those that it leads to."""
    after, rows = _as_a_matrix(distances)
    before = np.empty(after.shape)
    np.matmul(after[rows.no_void], matrices.without_void.T, out=before[rows.no_void])
    np.matmul(after[rows.some_void], matrices.void_kept.T, out=before[rows.some_void])
    before[rows.some_void] += after[rows.one_point_less] @ matrices.void_spent.T
    return before.reshape(distances.shape)


def _as_a_matrix(block: Floats) -> tuple[Floats, _RowsByVoid]:
    _, own_wounds, own_void, target_wounds = block.shape
    rows_for_each_point = own_wounds * own_void
    rows = _RowsByVoid(
        no_void=slice(None, rows_for_each_point),
        some_void=slice(rows_for_each_point, None),
        one_point_less=slice(None, -rows_for_each_point),
    )
    return block.reshape(-1, target_wounds), rows
