"""A fighter's best plans at all wounds, boiled down to what a player can remember."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rollkeep.combat.analysis.fight.fights import Fight, States, start_of, states_of_each_plan
from rollkeep.combat.rules.plans import Plan

_COST_OF_A_WRONG_STATE = 9
"""A right state is worth 1, so a change of plan has to be right in nine states out of ten."""


class ChangeOfPlan(NamedTuple):
    """Once this fighter has so many wounds, `plan` is best while the other takes none, and mostly after."""

    fighter: int  # 0 is the first
    wounds: int
    plan: Plan


class RuleOfThumb(NamedTuple):
    usual: Plan
    is_always_best: bool
    change: ChangeOfPlan | None  # None if no one change would help


def rule_of_thumb(fight: Fight) -> RuleOfThumb:
    """The rule is the first fighter's plan after round 1, and the one change from it most worth knowing."""
    start = start_of(fight).wounds
    usual = fight.plan(*start)
    later_plans = states_of_each_plan(fight)
    del later_plans[usual]
    worths = {
        change: worth for plan, where in later_plans.items() for change, worth in _changes_to(plan, where)
    }
    change = max(worths, key=lambda each: worths[each], default=None)
    if change:
        change = change._replace(wounds=start[change.fighter] + change.wounds)
    return RuleOfThumb(usual, is_always_best=not later_plans, change=change)


def _changes_to(plan: Plan, where: States) -> Iterator[tuple[ChangeOfPlan, int]]:
    """Each useful change of plan comes with its worth. Its wounds are those taken since the start."""
    for fighter, by_their_wounds in enumerate((where, where.T)):
        right = _count_from_each_row_on(by_their_wounds)
        wrong = _count_from_each_row_on(~by_their_wounds)
        against_the_unhurt = by_their_wounds[:, 0]
        for wounds in np.flatnonzero(against_the_unhurt).tolist():
            worth = right[wounds] - _COST_OF_A_WRONG_STATE * wrong[wounds]
            if worth > 0:
                yield ChangeOfPlan(fighter, wounds, plan), worth


def _count_from_each_row_on(where: States) -> list[int]:
    in_each_row = where.sum(axis=1)
    counts: list[int] = in_each_row[::-1].cumsum()[::-1].tolist()
    return counts
