"""How much work a fight will be, foreseen in a small part of that time.

The work of a turn is known from the size of its table. The number of rounds is foreseen with a rough fight,
in which each side's wounds are followed apart from the other's.
"""

import math
from functools import lru_cache

import numpy as np

from rollkeep.combat.analysis.fight.policy import SETTLED
from rollkeep.combat.analysis.fight.scenarios import Corner, Scenario, scenarios
from rollkeep.combat.analysis.fight.table import require_within_limit, table_shape
from rollkeep.combat.analysis.fight.turn import HARMLESS, Effort, effort_of_a_cell
from rollkeep.combat.character.character import Character, Pair
from rollkeep.combat.gamedata.tables import MOST_ROUNDS, WOUNDS_THAT_VOID_SAVES
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import attacks_in_a_turn, rolls_of_a_plan, wounds_of
from rollkeep.combat.rules.plans import Matchup, Plan, stances_of
from rollkeep.combat.rules.situation import Situation
from rollkeep.probability import Floats

_PLANS_EVER_CHOSEN = 3  # a usual number, however many are weighed
_ROUNDS_THAT_WEIGH_EVERY_PLAN = 3
_SHARE_OF_PLANS_LEFT_ON_A_SHORTLIST = 0.4


def fight_effort(
    first: Character,
    second: Character,
    tactics: str,
    their_tactics: str,
    wounds: int = 0,
    their_wounds: int = 0,
) -> Effort:
    """About what the steps of `fight_in_steps` will add up to. Raises `RollkeepError` as it would."""
    require_within_limit(first)
    require_within_limit(second)
    first.penalty(wounds)  # which checks them
    second.penalty(their_wounds)
    every_scenario = scenarios(Pair(first, second), Matchup.of(tactics, their_tactics))
    return sum(_effort_of(scenario, wounds, their_wounds) for scenario in every_scenario)


def _effort_of(scenario: Scenario, wounds: int, their_wounds: int) -> Effort:
    mine, theirs = scenario
    me = _RoughFighter(mine, theirs)
    them = _RoughFighter(theirs, mine)
    if me.is_harmless and them.is_harmless:
        return 0

    leaders = len([corner for corner in scenario if corner.leads])  # the fight is played once for each
    playing = (
        leaders
        * _rounds_to_the_end(me, wounds, them, their_wounds)
        * (me.effort_to_play + them.effort_to_play)
    )
    if len(mine.plans) == len(theirs.plans) == 1:
        return playing

    # Tactics are found for every state, and two badly wounded fighters may miss for many rounds.
    rounds_when_hurt = _rounds_to_the_end(me, me.worst_rank_begins, them, them.worst_rank_begins)
    rounds_to_settle = max(_rounds_to_the_end(me, 0, them, 0), rounds_when_hurt)
    choosing = me.effort_to_choose(rounds_to_settle) + them.effort_to_choose(rounds_to_settle)
    if rounds_to_settle == MOST_ROUNDS:  # tactics that never settle are found anew for the other leader
        choosing *= leaders
    return choosing + playing


class _RoughFighter:
    """Always takes the plan with the most mean wounds. Its Void points are so many more wounds to lose."""

    def __init__(self, own: Corner, other: Corner) -> None:
        fighter, situation, plans, _ = own
        target = other.fighter
        self._attacks = attacks_in_a_turn(fighter, plans[-1].stance, situation)
        cells = math.prod(table_shape(fighter, target, len(stances_of(other.plans))))
        self._plans = len(plans)
        self._effort_of_a_plan = cells * effort_of_a_cell(target)
        self.effort_to_play = self._effort_of_a_plan * min(len(plans), _PLANS_EVER_CHOSEN)

        *self._rank_begins, _down = rank_starts(fighter.profile.wound_ranks)
        self.worst_rank_begins = self._rank_begins[-1]
        self.wounds_to_fall = _wounds_to_fall(fighter)
        self._dealt = _dealt_by_rank(fighter, target, tuple(plans), situation)
        deals_nothing = self._dealt[:, 0]
        self.is_harmless = 1 - deals_nothing.min() < HARMLESS

    def effort_to_choose(self, rounds: int) -> Effort:
        full_rounds = min(rounds, _ROUNDS_THAT_WEIGH_EVERY_PLAN)
        shortlisted = max(1, self._plans * _SHARE_OF_PLANS_LEFT_ON_A_SHORTLIST)
        plans_weighed = full_rounds * self._plans + (rounds - full_rounds) * shortlisted
        return plans_weighed * self._effort_of_a_plan

    def strike(self, own_wounds: Floats, their_wounds: Floats) -> Floats:
        """Their wounds after one turn. Each array has the chance to be standing with so many wounds."""
        by_rank = np.add.reduceat(own_wounds, self._rank_begins)
        dealt = np.average(self._dealt, axis=0, weights=by_rank)
        for _ in range(self._attacks):
            their_wounds = np.convolve(their_wounds, dealt)[: len(their_wounds)]
        return their_wounds


def _wounds_to_fall(fighter: Character) -> int:
    return fighter.most_wounds + 1 + WOUNDS_THAT_VOID_SAVES * fighter.profile.void_points


@lru_cache(maxsize=16)  # both sides of a pair, under both tactics, in each scenario
def _dealt_by_rank(
    fighter: Character, target: Character, plans: tuple[Plan, ...], situation: Situation
) -> Floats:
    """`[own wound rank, wounds]`: the chance that one attack deals so many, up to what the target has."""
    boldest_stance = plans[-1].stance
    # A Feint is slow to work out, and adds little.
    candidates = [plan for plan in plans if plan.stance is boldest_stance and not plan.feint]
    rows = []
    for wounds in rank_starts(fighter.profile.wound_ranks)[:-1]:
        when_so_hurt = situation._replace(wounds=wounds)
        outcomes = [wounds_of(*rolls_of_a_plan(fighter, target, plan, when_so_hurt)) for plan in candidates]
        most_harmful = max(outcomes, key=lambda outcome: outcome.mean)
        rows.append(most_harmful.chances(0, _wounds_to_fall(target)))
    return np.array(rows)


def _rounds_to_the_end(me: _RoughFighter, my_start: int, them: _RoughFighter, their_start: int) -> int:
    """Until it is nearly sure that one has fallen, when they start with so many wounds."""
    my_wounds = np.zeros(me.wounds_to_fall)
    my_wounds[my_start] = 1
    their_wounds = np.zeros(them.wounds_to_fall)
    their_wounds[their_start] = 1
    for round_number in range(1, MOST_ROUNDS):
        my_wounds_after = them.strike(their_wounds, my_wounds)
        their_wounds = me.strike(my_wounds, their_wounds)
        my_wounds = my_wounds_after
        if my_wounds.sum() * their_wounds.sum() < SETTLED:
            return round_number
    return MOST_ROUNDS
