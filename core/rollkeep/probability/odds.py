"""Chances over whole numbers, the questions that they answer, and the ways in which they combine."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from rollkeep.base import Phrase, checked_whole
from rollkeep.errors import RollkeepError
from rollkeep.probability.arrays import Floats

PRECISION = 1e-12
"""Exact odds leave out this much probability at most. Chances this close are taken as equal."""

SLIGHTEST = 1e-300
"""This stands for a chance that is too small to compute, yet not zero."""

_ALL_BUT_CERTAIN = math.nextafter(1, 0)
_LARGEST_ERROR_IN_A_SUM = 1e-9
_TOTAL = Phrase("a total")


def settle(chance: float, *, certain: bool, possible: bool) -> float:
    """What is certain keeps 1, and what is impossible 0, however the sums were rounded."""
    if certain:
        return 1.0
    if not possible:
        return 0.0
    return min(max(float(chance), SLIGHTEST), _ALL_BUT_CERTAIN)


def best_of(chances: Floats, tries: int) -> Floats:
    """This gives the chance of each total as the highest of several tries, given its chance in one.

    That is `up_to**tries - below**tries`, factored so that small chances keep their digits and gaps stay 0.
    """
    up_to = np.cumsum(chances)
    below = up_to - chances
    return chances * sum(up_to**power * below ** (tries - 1 - power) for power in range(tries))


class Odds:
    """The chance of each whole number.

    Args:
        chances: The chance of `lowest`, then of each number after it.
        lowest: The first number.
        endless: Whether higher numbers can come up too, with chances too small to list.

    Raises:
        RollkeepError: A chance is below 0, or they do not add up to 1.
    """

    _chances: Floats

    def __init__(self, chances: Iterable[float], lowest: int = 0, *, endless: bool = False) -> None:
        if not isinstance(chances, np.ndarray):
            chances = list(chances)
        listed = np.array(chances, dtype=float)
        adds_up = abs(listed.sum() - 1) < _LARGEST_ERROR_IN_A_SUM
        if not adds_up or (listed < 0).any():
            raise RollkeepError(Phrase("chances must be 0 or more, and add up to 1"))
        lowest = checked_whole(_TOTAL, lowest)

        possible = np.flatnonzero(listed)
        first = int(possible[0])
        last = int(possible[-1])
        self._chances = listed[first : last + 1] / listed.sum()
        self._lowest = lowest + first
        self._highest = math.inf if endless else lowest + last

    @staticmethod
    def exactly(total: int) -> Odds:
        """The odds of a sure thing.

        Args:
            total: The one number that comes up.

        Returns:
            Odds that give it the chance 1.
        """
        return Odds([1], total)

    @staticmethod
    def mix(parts: Iterable[tuple[float, Odds]]) -> Odds:
        """The odds of a total that follows one of several odds, chosen at random.

        Args:
            parts: Pairs of a chance, and the odds that apply with that chance.

        Returns:
            The odds of the total, before it is known which apply.

        Raises:
            RollkeepError: The chances do not add up to 1.
        """
        parts = [(share, odds) for share, odds in parts if share]
        first = min(odds.lowest for _, odds in parts)
        end = max(odds._end for _, odds in parts)
        chances = np.sum([share * odds.chances(first, end) for share, odds in parts], axis=0)
        return Odds(chances, first, endless=any(odds._is_endless for _, odds in parts))

    def __add__(self, other: Odds | int) -> Odds:
        """This gives the odds of the sum of two independent totals."""
        if not isinstance(other, Odds):
            other = Odds.exactly(other)
        chances = np.convolve(self._chances, other._chances)
        return Odds(chances, self.lowest + other.lowest, endless=self._is_endless or other._is_endless)

    def floored(self, least: int) -> Odds:
        """The odds of `max(total, least)`.

        Args:
            least: What any lower total counts as.

        Returns:
            New odds, with no total below `least`.
        """
        totals = np.maximum(np.arange(self.lowest, self._end), least)
        chances = np.bincount(totals - totals[0], weights=self._chances)
        return Odds(chances, totals[0], endless=self._is_endless)

    @property
    def lowest(self) -> int:
        """This is the lowest total that can come up."""
        return self._lowest

    @property
    def highest(self) -> float:
        """This is the highest total that can come up: infinite if there is none."""
        return self._highest

    @property
    def totals(self) -> list[int]:
        """These are the totals that come up, in order."""
        lowest = self.lowest
        return [lowest + index for index in np.flatnonzero(self._chances).tolist()]

    @cached_property
    def mean(self) -> float:
        """This is the average total."""
        return self.lowest + float(np.average(np.arange(len(self._chances)), weights=self._chances))

    @cached_property
    def sd(self) -> float:
        """This is the standard deviation."""
        deviations = np.arange(len(self._chances)) - (self.mean - self.lowest)
        return math.sqrt(np.average(deviations**2, weights=self._chances))

    @property
    def median(self) -> int:
        """This is the smallest total that is not passed in half of all tries."""
        return self.quantile(0.5)

    def quantile(self, share: float) -> int:
        """The total that is not passed in a share of all tries.

        Args:
            share: A chance, from 0 to 1.

        Returns:
            The smallest total whose cumulative chance reaches `share`.

        Raises:
            RollkeepError: `share` is not a chance.
        """
        index = int(self._chances_up_to.searchsorted(_checked_chance(share) - PRECISION))
        return self.lowest + min(index, len(self._chances) - 1)

    def chance(self, total: int) -> float:
        """The chance of one total.

        Args:
            total: Any whole number.

        Returns:
            The chance of exactly that.

        Raises:
            RollkeepError: `total` is not a whole number.
        """
        return self._look_up(self._chances, self._checked_total(total))

    def chances(self, first: int, end: int) -> Floats:
        """The chances of a range of totals.

        Args:
            first: The first total.
            end: The total after the last.

        Returns:
            A new array, with the chance of each total in `range(first, end)`.
        """
        found = np.zeros(end - first)
        start = max(first, self.lowest)
        stop = min(end, self._end)
        if start < stop:
            found[start - first : stop - first] = self._chances[start - self.lowest : stop - self.lowest]
        return found

    def at_least(self, tn: int) -> float:
        """The chance to meet or beat a number.

        Args:
            tn: The target number.

        Returns:
            The chance: 1 only if it is certain, and 0 only if it is impossible.

        Raises:
            RollkeepError: `tn` is not a whole number.
        """
        tn = self._checked_total(tn)
        chance = self._look_up(self._chances_from, tn)
        return settle(chance, certain=tn <= self.lowest, possible=tn <= self.highest)

    def tn_for(self, chance: float) -> int:
        """The target number that goes with a chance.

        Args:
            chance: From 0 to 1.

        Returns:
            The highest number that is met with this chance or better.

        Raises:
            RollkeepError: `chance` is not from 0 to 1.
        """
        chance = _checked_chance(chance)
        if chance == 1:
            return self.lowest
        numbers_met = int(np.count_nonzero(self._chances_from >= chance - PRECISION))
        return self.lowest + numbers_met - 1

    @property
    def _end(self) -> int:
        """This is the total after the last that is listed."""
        return self.lowest + len(self._chances)

    @property
    def _is_endless(self) -> bool:
        return self.highest == math.inf

    @cached_property
    def _chances_up_to(self) -> Floats:
        """This is the chance of each total or less."""
        return np.cumsum(self._chances)

    @cached_property
    def _chances_from(self) -> Floats:
        """This is the chance of each total or more, with that of the totals that are too high to list."""
        listed = np.cumsum(self._chances[::-1])[::-1]
        left_out = 1 - float(listed[0])
        is_more_than_rounding = left_out > PRECISION / 100
        if self._is_endless and is_more_than_rounding:
            return listed + left_out
        return listed

    def _checked_total(self, total: int) -> int:
        """Beyond the totals listed, any number has an answer: infinity, for one."""
        if type(total) is int:
            return total
        if isinstance(total, float) and (total < self.lowest or total >= self._end):
            return total
        return checked_whole(_TOTAL, total)

    def _look_up(self, by_total: Floats, total: int) -> float:
        index = total - self.lowest
        if 0 <= index < len(by_total):
            return float(by_total[index])
        return 0.0


def _checked_chance(chance: float) -> float:
    is_number = hasattr(chance, "__float__")
    if not is_number or not 0 <= float(chance) <= 1:
        raise RollkeepError(
            Phrase("a chance runs from 0 to 1, such as 0.75, not {value}", value=repr(chance))
        )
    return float(chance)
