"""A fight played forward, round by round, over the chance of every state. Side 0 is the first fighter."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.analysis.fight.policy import Policy
from rollkeep.combat.analysis.fight.progress import SETTLED, Passes
from rollkeep.combat.analysis.fight.scenarios import Scenario
from rollkeep.combat.analysis.fight.table import (
    Choices,
    starting_table,
    sum_by_own_wounds,
    swap_sides,
    while_both_have_all_their_void,
)
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.combat.rules.plans import stances_of
from rollkeep.probability import Floats

_ROUNDING_ERROR = 1e-14


class Solution(NamedTuple):
    wins: list[Floats]
    """Each side has `[round, own wounds]`: the chance to win in that round with so many wounds."""

    opening_choices: Choices
    """This is `[own wounds, their wounds]`: the first fighter's plan in round 1."""


def passes_for(scenario: Scenario) -> int:
    """Each side that can lead takes a pass forward, and before it one backward if anybody has a choice."""
    leaders = [corner for corner in scenario if corner.leads > 0]
    return len(leaders) * (2 if scenario.has_a_choice else 1)


def solve(scenario: Scenario, wounds: tuple[int, int], passes: Passes) -> Generator[None, None, Solution]:
    """Each fighter starts with so many wounds, and takes the best of their plans.

    The chances add up to that of the scenario.
    """
    mine, theirs = scenario
    my_turn = TurnTable(mine.fighter, theirs.fighter, mine.plans, stances_of(theirs.plans), mine.situation)
    their_turn = TurnTable(
        theirs.fighter, mine.fighter, theirs.plans, stances_of(mine.plans), theirs.situation
    )
    turns = (my_turn, their_turn)
    for turn in turns:
        yield from turn.prepare()

    wins = [np.zeros((MOST_ROUNDS, turn.shape.own_wounds)) for turn in turns]
    opening_choices = np.zeros((my_turn.shape.own_wounds, my_turn.shape.target_wounds), np.uint8)
    if my_turn.is_harmless() and their_turn.is_harmless():
        return Solution(wins, opening_choices)

    policy = None
    for leader, share in enumerate([mine.leads, theirs.leads]):
        if share == 0:
            continue
        # Once settled, tactics do not depend on who closes the last round, and serve for both leaders.
        if scenario.has_a_choice and not (policy and policy.is_settled):
            policy = Policy(turns, leader)
            yield from policy.solve(passes)
            opening_choices = while_both_have_all_their_void(policy.choices(side=0, round_index=0))
        if scenario.has_a_choice:
            passes.end_one()
        start = starting_table(turns[leader].shape, wounds[leader], wounds[1 - leader], share)
        yield from _play(turns, policy, leader, start, wins, passes)
        passes.end_one()
    return Solution([np.where(each > _ROUNDING_ERROR, each, 0) for each in wins], opening_choices)


def _play(
    turns: Sequence[TurnTable],
    policy: Policy | None,
    leader: int,
    start: Floats,
    wins: list[Floats],
    passes: Passes,
) -> Iterator[None]:
    """Play the fights in which `leader` acts first, and add their ends to `wins`."""
    chances = start
    for round_index in range(MOST_ROUNDS):
        for side in (leader, 1 - leader):
            turn = turns[side]
            choices = None
            if policy and len(turn.plans) > 1:
                choices = policy.choices(side, round_index)
            chances_after = yield from turn.play(chances, choices)

            still_fighting = sum_by_own_wounds(chances_after)
            wins[side][round_index] += sum_by_own_wounds(chances) - still_fighting
            undecided = still_fighting.sum()
            passes.reach(round_index, undecided)
            if undecided < SETTLED:
                return
            chances = swap_sides(chances_after)
