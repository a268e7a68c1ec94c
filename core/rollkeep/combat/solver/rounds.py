"""A fight played forward, round by round, over the chance of every state. Side 0 is the first fighter."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, stances_of
from rollkeep.combat.solver.policy import MOST_ROUNDS, SETTLED, Policy
from rollkeep.combat.solver.table import (
    Choices,
    starting_table,
    sum_by_own_wounds,
    swap_sides,
    while_both_have_all_their_void,
)
from rollkeep.combat.solver.turn import Effort, Turn
from rollkeep.probability import Floats

_ROUNDING_ERROR = 1e-14


class Solution(NamedTuple):
    wins: list[Floats]
    """For each side, `[round, own wounds]`: the chance to win in that round with so many wounds."""

    opening_choices: Choices
    """`[own wounds, their wounds]`: the first fighter's plan in round 1."""


def solve(
    first: Character, second: Character, my_plans: list[Plan], their_plans: list[Plan], initiative: float
) -> Generator[Effort, None, Solution]:
    """Each fighter takes the best of their plans. `initiative` is the chance that the first acts first."""
    my_turn = Turn(first, second, my_plans, stances_of(their_plans))
    their_turn = Turn(second, first, their_plans, stances_of(my_plans))
    turns = (my_turn, their_turn)
    for turn in turns:
        yield from turn.prepare()

    wins = [np.zeros((MOST_ROUNDS, turn.shape.own_wounds)) for turn in turns]
    opening_choices = np.zeros((my_turn.shape.own_wounds, my_turn.shape.target_wounds), np.uint8)
    if my_turn.is_harmless() and their_turn.is_harmless():
        return Solution(wins, opening_choices)

    has_a_choice = len(my_plans) > 1 or len(their_plans) > 1
    policy = None
    for leader, share in enumerate([initiative, 1 - initiative]):
        # Once settled, tactics do not depend on who closes the last round, and serve for both leaders.
        if has_a_choice and not (policy and policy.is_settled):
            policy = Policy(turns, leader)
            yield from policy.solve()
            opening_choices = while_both_have_all_their_void(policy.choices(side=0, round_index=0))
        yield from _play(turns, policy, leader, share, wins)
    return Solution([np.where(each > _ROUNDING_ERROR, each, 0) for each in wins], opening_choices)


def _play(
    turns: Sequence[Turn], policy: Policy | None, leader: int, share: float, wins: list[Floats]
) -> Iterator[Effort]:
    """Play the share of all fights in which `leader` acts first, and add their ends to `wins`."""
    chances = starting_table(turns[leader].shape, share)
    for round_index in range(MOST_ROUNDS):
        for side in (leader, 1 - leader):
            turn = turns[side]
            choices = None
            if policy and len(turn.plans) > 1:
                choices = policy.choices(side, round_index)
            chances_after = yield from turn.play(chances, choices)

            still_fighting = sum_by_own_wounds(chances_after)
            wins[side][round_index] += sum_by_own_wounds(chances) - still_fighting
            if still_fighting.sum() < SETTLED:
                return
            chances = swap_sides(chances_after)
