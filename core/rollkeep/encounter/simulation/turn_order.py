"""Who acts next, in each fight of a batch."""

import numpy as np

from rollkeep.encounter.simulation.chance import Flags, Numbers
from rollkeep.probability import Wholes

_BITS_OF_A_COLUMN = 6  # enough for both sides


class TurnOrder:
    """A set of fighters is a number, with a bit for each place in the order. The lowest bit acts first.

    So it takes the same time to find the next who stands, however many have fallen.
    """

    def __init__(self, speeds: Numbers) -> None:
        """`speeds` is `[fight, fighter]`, and the highest acts first."""
        self._shape = speeds.shape
        fights, fighters = speeds.shape
        columns_in_order = ranked(-speeds)
        cells_in_order = columns_in_order + np.arange(fights)[:, None] * fighters
        self._column_at = columns_in_order.ravel()
        self._place_of = np.empty(speeds.size, np.int8)
        self._place_of[cells_in_order] = np.arange(fighters)

    def set_of(self, is_in: Flags) -> Wholes:
        """For each fight, from flags that are `[fight, fighter]`."""
        sets = np.zeros(len(is_in), np.int64)
        for places, flags in zip(self._place_of.reshape(self._shape).T, is_in.T, strict=True):
            sets |= np.left_shift(flags, places, dtype=np.int64)
        return sets

    def places_of(self, cells: Wholes) -> Numbers:
        return self._place_of.take(cells)

    def bits_of(self, cells: Wholes) -> Wholes:
        return np.left_shift(1, self.places_of(cells), dtype=np.int64)

    def take_first(self, sets: Wholes, first_cells: Wholes) -> tuple[Numbers, Numbers]:
        """Take whoever comes first out of each set. Gives their columns, and their places in the order."""
        lowest_bits = sets & -sets
        sets ^= lowest_bits
        places = np.bitwise_count(lowest_bits - 1).view(np.int8)
        return self._column_at.take(first_cells + places), places


def ranked(keys: Numbers) -> Numbers:
    """The columns of each row from the lowest key up, the first on a tie. It is quicker than `argsort`."""
    keys_then_columns = np.left_shift(keys, _BITS_OF_A_COLUMN, dtype=np.int64)
    keys_then_columns += np.arange(keys.shape[1])
    keys_then_columns.sort(axis=1)
    columns: Numbers = keys_then_columns.astype(np.int8) & (2**_BITS_OF_A_COLUMN - 1)
    return columns
