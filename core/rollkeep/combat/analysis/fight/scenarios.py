"""What is settled by dice before the first turn: who is afraid, and who acts first.

Each outcome is a fight of its own. Outcomes that differ only in who leads share one set of tables.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.character import Character, Pair
from rollkeep.combat.character.effects.table import afraid
from rollkeep.combat.rules.fear import chance_to_be_afraid, initiative_pool
from rollkeep.combat.rules.plans import Matchup, Plan, plans_under
from rollkeep.combat.rules.situation import Situation, Stance, minds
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


def scenarios_by_fear(pair: Pair, tactics: Matchup) -> list[list[Scenario]]:
    """Each outcome of Fear that can come about has its scenarios. The likeliest outcome comes first."""
    outcomes = sorted(_outcomes_of_fear(*pair), reverse=True)
    return [_scenarios(pair, tactics, *outcome) for outcome in outcomes]


def _scenarios(pair: Pair, tactics: Matchup, chance: float, my_fear: int, their_fear: int) -> list[Scenario]:
    first, second = pair
    contest = versus(initiative_pool(first, afraid(my_fear)), initiative_pool(second, afraid(their_fear)))
    initiative = contest.win + contest.tie / 2
    i_lead = chance * initiative
    they_lead = chance * (1 - initiative)

    def scenario(am_i_faster: bool | None, my_share: float, their_share: float) -> Scenario:
        mine = Situation(faster=am_i_faster, effects=afraid(my_fear))
        theirs = mine.answered(Stance.ATTACK)._replace(effects=afraid(their_fear))
        return Scenario(
            _corner(first, mine, tactics.mine, my_share), _corner(second, theirs, tactics.theirs, their_share)
        )

    if not minds(When.FASTER, first) and not minds(When.FASTER, second):
        return [scenario(None, i_lead, they_lead)]
    both = [scenario(True, i_lead, 0.0), scenario(False, 0.0, they_lead)]
    return [each for each in both if each.chance > 0]


def _outcomes_of_fear(first: Character, second: Character) -> Iterator[tuple[float, int, int]]:
    """Each outcome is its chance, and the Fear that the first and the second suffer."""
    for my_chance, my_fear in _outcomes_of_a_test(first, second):
        for their_chance, their_fear in _outcomes_of_a_test(second, first):
            yield my_chance * their_chance, my_fear, their_fear


def _outcomes_of_a_test(fighter: Character, enemy: Character) -> Iterator[tuple[float, int]]:
    chance_to_fail = chance_to_be_afraid(fighter, enemy)
    if chance_to_fail < 1:
        yield 1 - chance_to_fail, 0
    if chance_to_fail > 0:
        yield chance_to_fail, enemy.fear


def _corner(fighter: Character, situation: Situation, tactics: str, leads: float) -> Corner:
    return Corner(fighter, situation, plans_under(tactics, fighter, situation), leads)
