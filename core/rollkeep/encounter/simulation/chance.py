"""Random numbers, and totals drawn from exact odds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rollkeep.probability import Odds, Wholes

Flags = NDArray[np.bool_]
Numbers = NDArray[np.integer[Any]]
"""Whole numbers of any width. What is kept for each cell is narrow, so that more of it stays in the cache."""

_BITS_OF_A_LOT = 14
LOTS = 1 << _BITS_OF_A_LOT
"""A lot is a random number below this."""

_LOTS_IN_A_WORD = 4


class Chance:
    """Its lots are raw bits, which NumPy keeps the same from one release to the next."""

    def __init__(self, seed: int, stream: Sequence[int]) -> None:
        self._bits = np.random.SFC64(np.random.SeedSequence(seed, spawn_key=stream))

    def lots(self, count: int) -> Numbers:
        words = self._bits.random_raw(count // _LOTS_IN_A_WORD + 1)
        lots: Numbers = words.view(np.int16)[:count] & (LOTS - 1)
        return lots

    def below(self, limits: Numbers) -> Numbers:
        """A number from 0 up to each limit, which is left out."""
        return np.multiply(self.lots(len(limits)), limits, dtype=np.int32) >> _BITS_OF_A_LOT

    def happens(self, chance: float, count: int) -> Flags:
        return np.less(self.lots(count), round(chance * LOTS))

    def totals(self, odds: Odds, count: int) -> Wholes:
        return totals_by_lot(odds).take(self.lots(count))


def totals_by_lot(odds: Odds) -> Wholes:
    """Each total has its share of the lots, so the chance to meet any TN is right to within 1 in 32,768."""
    totals = np.arange(odds.lowest, odds.totals[-1] + 1)
    chances = odds.chances(odds.lowest, odds.lowest + len(totals))
    lots_up_to = np.rint(chances.cumsum() * LOTS).astype(np.intp)
    return totals.repeat(np.diff(lots_up_to, prepend=0))
