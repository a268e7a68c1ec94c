"""What is settled by dice before the first turn: who is afraid, and who acts first.

Each outcome is a fight of its own. Outcomes that differ only in who leads share one set of tables.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rollkeep.combat.character.character import Character, Pair
from rollkeep.combat.rules.fear import chance_to_be_afraid, initiative_pool
from rollkeep.combat.rules.plans import Matchup, Plan, plans_under
from rollkeep.combat.rules.situation import Situation, minds_who_is_faster
from rollkeep.dice.versus import versus


class Corner(NamedTuple):
    """A corner is one side of a scenario. `leads` is the chance that it comes about with this side first."""

    fighter: Character
    situation: Situation
    plans: list[Plan]
    leads: float


class Scenario(NamedTuple):
    mine: Corner
    theirs: Corner

    @property
    def chance(self) -> float:
        return self.mine.leads + self.theirs.leads

    @property
    def has_a_choice(self) -> bool:
        return len(self.mine.plans) > 1 or len(self.theirs.plans) > 1


def scenarios(pair: Pair, tactics: Matchup) -> list[Scenario]:
    """Every scenario that can come about is listed, the likeliest first."""
    first, second = pair
    found = []
    for chance, my_fear, their_fear in _outcomes_of_fear(first, second):
        contest = versus(initiative_pool(first, my_fear), initiative_pool(second, their_fear))
        initiative = contest.win + contest.tie / 2
        i_lead = chance * initiative
        they_lead = chance * (1 - initiative)
        mine = Situation(fear=my_fear)
        theirs = Situation(fear=their_fear)
        if minds_who_is_faster(first) or minds_who_is_faster(second):
            cases = [
                (mine._replace(faster=True), theirs._replace(faster=False), i_lead, 0.0),
                (mine._replace(faster=False), theirs._replace(faster=True), 0.0, they_lead),
            ]
        else:
            cases = [(mine, theirs, i_lead, they_lead)]
        for my_situation, their_situation, my_share, their_share in cases:
            my_corner = _corner(first, my_situation, tactics.mine, my_share)
            their_corner = _corner(second, their_situation, tactics.theirs, their_share)
            found.append(Scenario(my_corner, their_corner))
    possible = [scenario for scenario in found if scenario.chance > 0]
    return sorted(possible, key=lambda scenario: scenario.chance, reverse=True)


def _outcomes_of_fear(first: Character, second: Character) -> Iterator[tuple[float, int, int]]:
    """Each outcome is its chance, and the Fear that the first and the second suffer."""
    for my_chance, my_fear in _outcomes_of_a_test(first, second):
        for their_chance, their_fear in _outcomes_of_a_test(second, first):
            yield my_chance * their_chance, my_fear, their_fear


def _outcomes_of_a_test(fighter: Character, enemy: Character) -> Iterator[tuple[float, int]]:
    chance_to_fail = chance_to_be_afraid(fighter, enemy)
    yield 1 - chance_to_fail, 0
    if chance_to_fail:
        yield chance_to_fail, enemy.fear


def _corner(fighter: Character, situation: Situation, tactics: str, leads: float) -> Corner:
    return Corner(fighter, situation, plans_under(tactics, fighter, situation), leads)
