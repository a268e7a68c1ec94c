"""Chances over whole numbers, the questions that they answer, and the ways in which they combine."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from rollkeep.base import Phrase, whole
from rollkeep.errors import RollkeepError

Floats: TypeAlias = "np.ndarray[Any, np.dtype[np.float64]]"

PRECISION = 1e-12
"""The most probability that exact odds leave out. Chances this close are taken as equal."""

SLIGHTEST = 1e-300
"""Stands for a chance that is too small to compute, yet not zero."""

_TOTAL = Phrase("a total")


def settle(chance: float, *, certain: bool, possible: bool) -> float:
    """Keep 1 for what is certain and 0 for what is impossible, however the sums were rounded."""
    if certain or not possible:
        return float(certain)
    return min(max(float(chance), SLIGHTEST), math.nextafter(1, 0))


def best_of(chances: Floats, tries: int) -> Floats:
    """The highest of several tries.

    That is `upto**tries - below**tries`, factored so that small chances keep their digits and gaps stay 0.
    """
    upto = np.cumsum(chances)
    below = upto - chances
    return chances * sum(upto**power * below ** (tries - 1 - power) for power in range(tries))


class Odds:
    """The chance of each whole number from `lowest` up. `endless` odds go on, too faintly to list."""

    _chances: Floats

    def __init__(self, chances: Iterable[float], lowest: int = 0, *, endless: bool = False) -> None:
        listed = np.array(chances if isinstance(chances, np.ndarray) else list(chances), dtype=float)
        if not ((listed >= 0).all() and abs(listed.sum() - 1) < 1e-9):
            raise RollkeepError(Phrase("chances must be 0 or more, and add up to 1"))
        first, last = np.flatnonzero(listed)[[0, -1]].tolist()
        self._chances = listed[first : last + 1] / listed.sum()
        lowest = whole(_TOTAL, lowest)
        self._range: tuple[int, float] = lowest + first, math.inf if endless else lowest + last

    @staticmethod
    def exactly(total: int) -> Odds:
        return Odds([1], total)

    @staticmethod
    def mix(parts: Iterable[tuple[float, Odds]]) -> Odds:
        """Each of several odds, with the chance that it is the one that applies."""
        parts = [(share, odds) for share, odds in parts if share]
        first, end = min(odds.lowest for _, odds in parts), max(odds._end for _, odds in parts)
        chances = np.sum([share * odds.chances(first, end) for share, odds in parts], axis=0)
        return Odds(chances, first, endless=any(odds._endless for _, odds in parts))

    def __add__(self, other: Odds | int) -> Odds:
        """The sum of two independent totals."""
        other = other if isinstance(other, Odds) else Odds.exactly(other)
        chances = np.convolve(self._chances, other._chances)
        return Odds(chances, self.lowest + other.lowest, endless=self._endless or other._endless)

    def floored(self, least: int) -> Odds:
        """The odds of `max(total, least)`."""
        totals = np.maximum(np.arange(self.lowest, self._end), least)
        return Odds(np.bincount(totals - totals[0], self._chances), totals[0], endless=self._endless)

    @property
    def lowest(self) -> int:
        """The lowest total that can come up."""
        return self._range[0]

    @property
    def highest(self) -> float:
        """The highest total that can come up: infinite if there is none."""
        return self._range[1]

    @property
    def totals(self) -> list[int]:
        """The totals that come up, in order."""
        lowest = self.lowest
        return [lowest + index for index in np.flatnonzero(self._chances).tolist()]

    @cached_property
    def mean(self) -> float:
        return self.lowest + float(np.average(np.arange(len(self._chances)), weights=self._chances))

    @cached_property
    def sd(self) -> float:
        """The standard deviation."""
        deviations = np.arange(len(self._chances)) - (self.mean - self.lowest)
        return math.sqrt(np.average(deviations**2, weights=self._chances))

    @property
    def median(self) -> int:
        return self.quantile(0.5)

    def quantile(self, share: float) -> int:
        """The smallest total whose cumulative chance reaches `share`."""
        index = int(self._head.searchsorted(_as_chance(share) - PRECISION))
        return self.lowest + min(index, len(self._chances) - 1)

    def chance(self, total: int) -> float:
        """The chance of exactly this total."""
        return self._look_up(self._chances, self._as_total(total))

    def chances(self, first: int, end: int) -> Floats:
        """The chance of each total in `range(first, end)`."""
        found = np.zeros(end - first)
        start, stop = max(first, self.lowest), min(end, self._end)
        if start < stop:
            found[start - first : stop - first] = self._chances[start - self.lowest : stop - self.lowest]
        return found

    def at_least(self, tn: int) -> float:
        """The chance to meet or beat a number: 1 only if that is certain, 0 only if it is impossible."""
        tn = self._as_total(tn)
        return settle(self._look_up(self._tail, tn), certain=tn <= self.lowest, possible=tn <= self.highest)

    def tn_for(self, chance: float) -> int:
        """The highest number that is met with this chance or better."""
        if (chance := _as_chance(chance)) == 1:
            return self.lowest
        return self.lowest + int(np.count_nonzero(self._tail >= chance - PRECISION)) - 1

    @property
    def _end(self) -> int:
        return self.lowest + len(self._chances)

    @property
    def _endless(self) -> bool:
        return self.highest == math.inf

    @cached_property
    def _head(self) -> Floats:
        return np.cumsum(self._chances)

    @cached_property
    def _tail(self) -> Floats:
        tail = np.cumsum(self._chances[::-1])[::-1]
        left_out = 1 - tail[0]
        return tail + left_out if self._endless and left_out > PRECISION / 100 else tail

    def _as_total(self, total: Any) -> Any:
        """Beyond the totals listed, any number has an answer: infinity, for one."""
        if type(total) is int or (isinstance(total, float) and (total < self.lowest or total >= self._end)):
            return total
        return whole(_TOTAL, total)

    def _look_up(self, values: Floats, total: int) -> float:
        index = total - self.lowest
        return float(values[index]) if 0 <= index < len(values) else 0.0


def _as_chance(chance: Any) -> float:
    if not hasattr(chance, "__float__") or not 0 <= float(chance) <= 1:
        raise RollkeepError(
            Phrase("a chance runs from 0 to 1, such as 0.75, not {value}", value=repr(chance))
        )
    return float(chance)
