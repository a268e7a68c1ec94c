"""How a pool's totals fall. Simulated and exact odds answer the same questions."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rollkeep.dice.pool import RAISE, Pool, raised
from rollkeep.errors import RollkeepError

Floats = NDArray[np.float64]

PRECISION = 1e-12
"""The most probability that exact odds leave out. Chances this close are taken as equal."""

SLIGHTEST = 1e-300
"""Stands for a chance that is too small to compute, yet not zero."""

SAFE = 0.75
"""The chance at which a raise is worth calling."""


def settle(chance: float, *, certain: bool, possible: bool) -> float:
    """Keep 1 for what is certain and 0 for what is impossible, however the sums were rounded."""
    if certain or not possible:
        return float(certain)
    return min(max(float(chance), SLIGHTEST), math.nextafter(1, 0))


@dataclass(frozen=True, eq=False)
class Distribution:
    """The chance of each total of `pool`. Made by `odds` and `simulate`."""

    pool: Pool
    _chances: Floats = field(repr=False)  # of each total from `pool.lowest` up

    @property
    def totals(self) -> list[int]:
        """The totals that come up, in order."""
        return [self.pool.lowest + int(index) for index in np.flatnonzero(self._chances)]

    @cached_property
    def mean(self) -> float:
        return self.pool.lowest + float(np.average(np.arange(len(self._chances)), weights=self._chances))

    @cached_property
    def sd(self) -> float:
        """The standard deviation."""
        deviations = np.arange(len(self._chances)) - (self.mean - self.pool.lowest)
        return math.sqrt(np.average(deviations**2, weights=self._chances))

    @property
    def median(self) -> int:
        return self.quantile(0.5)

    def quantile(self, share: float) -> int:
        """The smallest total whose cumulative chance reaches `share`."""
        _require_chance(share)
        index = int(np.searchsorted(np.cumsum(self._chances), share - PRECISION))
        return self.pool.lowest + min(index, len(self._chances) - 1)

    def chance(self, total: int) -> float:
        """The chance of exactly this total."""
        return self._look_up(self._chances, total)

    def at_least(self, tn: int, raises: int = 0) -> float:
        """The chance to meet or beat a TN: 1 only if that is certain, 0 only if it is impossible."""
        tn = raised(tn, raises)
        chance = self._look_up(self._tail, tn)
        return settle(chance, certain=tn <= self.pool.lowest, possible=tn <= self.pool.highest)

    def tn_for(self, chance: float) -> int:
        """The highest TN that is made with this chance or better."""
        _require_chance(chance)
        if chance == 1:
            return self.pool.lowest
        return self.pool.lowest + int(np.count_nonzero(self._tail >= chance - PRECISION)) - 1

    def most_raises(self, tn: int, chance: float = SAFE) -> int | None:
        """The most raises that keep this chance or better; None if the bare TN already falls short."""
        room = self.tn_for(chance) - tn
        return room // RAISE if room >= 0 else None

    @cached_property
    def _tail(self) -> Floats:
        return np.cumsum(self._chances[::-1])[::-1]

    def _look_up(self, values: Floats, total: int) -> float:
        index = total - self.pool.lowest
        return float(values[index]) if 0 <= index < len(values) else 0.0


def _require_chance(chance: float) -> None:
    if not 0 <= chance <= 1:
        raise RollkeepError(f"a chance runs from 0 to 1, such as 0.75, not {chance!r}")
