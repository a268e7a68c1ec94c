"""The best plan in each state of a block, and the plans that need not be weighed for it next time.

A plan's distance from a win is a sum of the distances after the turn, each times a chance. Say that from one
round to another, those shrink by 10% at most and grow by 5% at most. Then so does every plan's distance, and
a plan that was twice as far as the best is still 2 * 0.9 / 1.05 times as far. It cannot be chosen, so leaving
it out changes no answer.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from rollkeep.combat.analysis.fight.table import Choices
from rollkeep.probability import PRECISION, Floats


class Chosen(NamedTuple):
    """Each state before a turn has its distance from a win with the best plan, and that plan."""

    distances: Floats
    choices: Choices


def growth(earlier_distances: Floats, distances: Floats) -> Floats:
    """This gives the factor by which each distance has changed. A distance may be 0."""
    return (distances + PRECISION) / (earlier_distances + PRECISION)


class Shortlist:
    """A plan's handicap is how many times as far from a win it is as the best, at least, in every state."""

    def __init__(self, plans: int) -> None:
        self._handicaps = np.zeros(plans)

    def plans_to_weigh(self) -> list[int]:
        could_be_best = self._handicaps <= 1
        plan_indices: list[int] = np.flatnonzero(could_be_best).tolist()
        return plan_indices

    def allow_for(self, growths: Floats) -> None:
        """The distances after the turn have changed by these factors."""
        least = min(1, growths.min())
        most = max(1, growths.max())
        self._handicaps *= least / most

    def best_of(self, distances_by_plan: dict[int, Floats]) -> Chosen:
        """This needs each of `plans_to_weigh`. On a tie, the first plan is chosen, as it is the plainer."""
        shortest = reduce(np.minimum, distances_by_plan.values())
        longest_that_ties = np.abs(shortest) + PRECISION  # rounding can take a distance below 0
        choices = np.zeros(shortest.shape, np.uint8)
        for plan_index, distances in reversed(distances_by_plan.items()):
            handicaps = distances / longest_that_ties
            self._handicaps[plan_index] = handicaps.min()
            if self._handicaps[plan_index] <= 1:
                np.putmask(choices, handicaps <= 1, plan_index)
        return Chosen(shortest, choices)
