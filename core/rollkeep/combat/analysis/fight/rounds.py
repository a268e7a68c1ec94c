"""A fight played forward, round by round, over the chance of every state. Side 0 is the first fighter."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.analysis.fight.first_round import FirstRound, StancePair, best_stances
from rollkeep.combat.analysis.fight.policy import Policy
from rollkeep.combat.analysis.fight.progress import SETTLED, Passes
from rollkeep.combat.analysis.fight.scenarios import Scenario
from rollkeep.combat.analysis.fight.table import (
    Choices,
    StartingState,
    sum_by_own_wounds,
    swap_sides,
    while_both_have_their_first_void,
)
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.combat.rules.plans import Plan, stances_of
from rollkeep.probability import Floats

_ROUNDING_ERROR = 1e-14


class Solution(NamedTuple):
    """The plans are the first fighter's, for the likelier side leading."""

    wins: list[Floats]
    """Each side has `[round, own wounds]`: the chance to win in that round with so many wounds."""

    opening: dict[Plan, float]
    """Each plan of round 1 has its chance, the likelier first."""

    later_plans: list[Plan]
    later_choices: Choices
    """This is `[own wounds, their wounds]`: the index of the plan from round 2 on."""


class _Race(NamedTuple):
    """In these fights of a scenario, one side leads. Without a choice to make, they have no policy."""

    turns: Sequence[TurnTable]
    leader: int
    chance: float
    policy: Policy | None = None
    first_round: FirstRound | None = None

    def choices(self, side: int, round_index: int, stances: StancePair) -> Choices | None:
        if self.policy is None or self.first_round is None or len(self.turns[side].plans) == 1:
            return None
        if round_index == 0:
            return self.first_round.choices(side, stances)
        return self.policy.choices(side, round_index)


def passes_for(scenario: Scenario) -> int:
    """Each side that can lead takes a pass forward, and before it one backward if anybody has a choice."""
    leaders = [corner for corner in scenario if corner.leads > 0]
    return len(leaders) * (2 if scenario.has_a_choice else 1)


def solve(
    scenarios: Sequence[Scenario], start: StartingState, passes: Passes
) -> Generator[None, None, Solution]:
    """The scenarios are those of one outcome of Fear, and the chances add up to that of this outcome."""
    races: list[_Race] = []
    for scenario in scenarios:
        races += yield from _races_of(scenario, start, passes)
    likeliest = max(races, key=lambda race: race.chance)
    chances_of_stances = _chances_of_stances(races)

    wins = [np.zeros((MOST_ROUNDS, turn.shape.own_wounds)) for turn in likeliest.turns]
    for race in races:
        if not all(turn.is_harmless() for turn in race.turns):
            yield from _play(race, start, chances_of_stances, wins, passes)
        passes.end_one()
    return Solution(
        wins=[np.where(each > _ROUNDING_ERROR, each, 0) for each in wins],
        opening=_opening_of(likeliest, start, chances_of_stances),
        later_plans=likeliest.turns[0].plans,
        later_choices=_later_choices_of(likeliest, start),
    )


def _races_of(scenario: Scenario, start: StartingState, passes: Passes) -> Generator[None, None, list[_Race]]:
    mine, theirs = scenario
    my_turn = TurnTable(mine.fighter, theirs.fighter, mine.plans, stances_of(theirs.plans), mine.situation)
    their_turn = TurnTable(
        theirs.fighter, mine.fighter, theirs.plans, stances_of(mine.plans), theirs.situation
    )
    turns = (my_turn, their_turn)
    for turn in turns:
        yield from turn.prepare()
    races = [_Race(turns, leader, corner.leads) for leader, corner in enumerate(scenario) if corner.leads > 0]
    if not scenario.has_a_choice or all(turn.is_harmless() for turn in turns):
        return races

    policy = None
    for index, race in enumerate(races):
        # Once settled, tactics do not depend on who closes the last round, and serve for both leaders.
        if not (policy and policy.is_settled):
            policy = Policy(turns, race.leader)
            yield from policy.solve(passes)
        first_round = FirstRound(turns, race.leader, start)
        yield from first_round.solve(policy.distances_in_round_2[race.leader])
        races[index] = race._replace(policy=policy, first_round=first_round)
        passes.end_one()
    return races


def _chances_of_stances(races: Sequence[_Race]) -> Floats:
    """This is `[first's stance, second's stance]`. They are chosen before anybody knows who leads."""
    distances = np.zeros([len(turn.stances) for turn in races[0].turns])
    total_chance = sum(race.chance for race in races)
    for race in races:
        if race.first_round:
            distances += race.chance / total_chance * race.first_round.distances
    return np.outer(*best_stances(distances))


def _play(
    race: _Race, start: StartingState, chances_of_stances: Floats, wins: list[Floats], passes: Passes
) -> Iterator[None]:
    """Play the fights of this race, and add their ends to `wins`."""
    leader = race.leader
    chances = np.zeros(race.turns[leader].shape)
    for mine, theirs in np.argwhere(chances_of_stances).tolist():
        stances = (mine, theirs)
        at_the_start = np.zeros(chances.shape)
        state = start.as_seen_by(leader, target_stance=stances[1 - leader])
        at_the_start[state] = race.chance * chances_of_stances[stances]
        chances += yield from _play_a_round(race, 0, at_the_start, wins, stances)

    for round_index in range(1, MOST_ROUNDS):
        undecided = chances.sum()
        passes.reach(round_index, undecided)
        if not undecided:
            return
        chances = yield from _play_a_round(race, round_index, chances, wins)


def _play_a_round(
    race: _Race, round_index: int, chances: Floats, wins: list[Floats], stances: StancePair = (0, 0)
) -> Generator[None, None, Floats]:
    """The chances before the round give those after it. The stances are those of round 1."""
    for side in (race.leader, 1 - race.leader):
        chances_after = yield from race.turns[side].play(chances, race.choices(side, round_index, stances))
        still_fighting = sum_by_own_wounds(chances_after)
        wins[side][round_index] += sum_by_own_wounds(chances) - still_fighting
        if still_fighting.sum() < SETTLED:
            return np.zeros(race.turns[race.leader].shape)
        chances = swap_sides(chances_after)
    return chances


def _opening_of(race: _Race, start: StartingState, chances_of_stances: Floats) -> dict[Plan, float]:
    """The raises are those against the other's likelier stance, before any wound of this fight."""
    their_stance = int(chances_of_stances.sum(axis=0).argmax())
    state = start.as_seen_by(0, target_stance=their_stance)
    opening = {}
    for my_stance, chance in enumerate(chances_of_stances.sum(axis=1).tolist()):
        if chance:
            choices = race.choices(0, 0, (my_stance, their_stance))
            opening[race.turns[0].plans[0 if choices is None else choices[state]]] = chance
    return dict(sorted(opening.items(), key=lambda item: item[1], reverse=True))


def _later_choices_of(race: _Race, start: StartingState) -> Choices:
    if race.policy is None:
        shape = race.turns[0].shape
        return np.zeros((shape.own_wounds, shape.target_wounds), np.uint8)
    return while_both_have_their_first_void(race.policy.choices(side=0, round_index=1), start)
