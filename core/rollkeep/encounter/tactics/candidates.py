"""The standing orders that are worth a trial. Exact odds choose their raises, and `search.py` the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from rollkeep.combat.analysis.attacks import mean_up_to
from rollkeep.combat.character.character import Character, wounds_to_drop
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import (
    AttackRoll,
    attacks_in_a_turn,
    rolls_of_a_plan,
    wounds_of,
    wounds_of_a_hit,
)
from rollkeep.combat.rules.fear import chance_to_give_in
from rollkeep.combat.rules.plans import Plan, Tactics, legal_plans, plans_under, stances_of
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import ArmedPlan, Finish, Order, Riposte, Step
from rollkeep.encounter.state.scene import Scene

Steps = tuple[Step, ...]

_MOST_ENEMIES_WEIGHED = 3
_MOST_STEPS = 3  # with a finish among them; more could not be followed at a table
_MOST_SPELLS = 3
_WORTH_KEEPING = 0.95  # a plan is kept at the next wound rank if it deals this share of what the best does
_RANKS_TO_CHANGE_STANCE = (1, 2, 3, 4)
_FINISHES_IN_TURNS_OF_HITS = (0.5, 0.8, 1.1)
_MEANS_REMEMBERED = 4096


class Drill:
    """A drill has the orders for a fresh fighter, weighed against the toughest enemies."""

    def __init__(self, fighter: Fighter, scene: Scene) -> None:
        self._fighter = fighter
        self._plans = plans_under(Tactics.BEST, fighter.character, Situation())
        *self._rank_starts, _ = rank_starts(fighter.character.profile.wound_ranks)

        wounds_to_take = Counter[Character]()
        for enemy in scene.enemies_of(fighter):
            wounds_to_take[enemy.character] += enemy.wounds_to_drop
        self._weights = dict(wounds_to_take.most_common(_MOST_ENEMIES_WEIGHED))

        fear = scene.fear_to_test(fighter)
        is_likely_afraid = chance_to_give_in(fighter.character, fear) > 1 / 2
        self._fear = fear if is_likely_afraid else 0

    def first_orders(self, enemy_stances: Sequence[Stance]) -> list[Order]:
        """The plain order comes first, and the simpler before the others."""
        ways: list[Steps] = [(Step(0, Plan(stance)),) for stance in stances_of(self._plans)]
        for enemy_stance in enemy_stances:
            ways += self._ways_with_raises(enemy_stance)
        ways.sort(key=len)

        orders = [Order.plain(self._fighter.sheet)]
        if spells := self._best_spells():
            with_no_dice_bought = tuple(
                armed_plan._replace(plan=Plan(Stance.DEFENSE)) for armed_plan in spells
            )
            orders += [Order(with_no_dice_bought), Order(spells)]
            orders += [Order(spells, steps) for steps in ways if len(steps) == 1]
        orders += [Order(steps=steps) for steps in ways]
        return list(dict.fromkeys(orders))

    def with_finishes(self, orders: Sequence[Order]) -> list[Order]:
        """These orders, and then the same with the surest attack for a target that one turn may well drop."""
        surest = Plan(stances_of(self._plans)[-1])
        character = self._fighter.character
        main_enemy = next(iter(self._weights))
        (attack_roll,) = rolls_of_a_plan(character, main_enemy, surest, Situation())
        a_turn_of_hits = wounds_of_a_hit(attack_roll).mean * attacks_in_a_turn(
            character, surest.stance, Situation()
        )
        distances = sorted({round(share * a_turn_of_hits) for share in _FINISHES_IN_TURNS_OF_HITS} - {0})
        finishing = [
            order._replace(finish=Finish(within, surest))
            for order in orders
            if order.plan_at(0) != surest and len(order.steps) < _MOST_STEPS
            for within in distances
        ]
        return [*orders, *finishing]

    def with_ripostes(self, orders: Sequence[Order]) -> list[Order]:
        """These orders, and then the same with the raises that Full Attack invites, in each stance."""
        ripostes = []
        for stance in stances_of(self._plans):
            first, *later = self._steps(self._plan_by_rank(stance, Stance.FULL_ATTACK))
            most_wounds = later[0].fewest_wounds - 1 if later else self._fighter.character.most_wounds
            ripostes.append(Riposte(most_wounds, first.plan))
        riposting = [
            order._replace(riposte=riposte)
            for order in orders
            for riposte in ripostes
            if riposte.plan != order.plan_at(0)
        ]
        return [*orders, *riposting]

    def _ways_with_raises(self, enemy_stance: Stance) -> Iterator[Steps]:
        """There is a way for each stance, and others that change stance once the fighter is hurt."""
        in_each_stance = [self._plan_by_rank(stance, enemy_stance) for stance in stances_of(self._plans)]
        for plan_by_rank in in_each_stance:
            yield self._steps(plan_by_rank)
        for rank in _RANKS_TO_CHANGE_STANCE:
            for before, after in permutations(in_each_stance, 2):
                yield self._steps(before[:rank] + after[rank:])

    def _plan_by_rank(self, stance: Stance, enemy_stance: Stance) -> list[Plan]:
        plans = [plan for plan in self._plans if plan.stance is stance]
        plainest = Plan(stance)
        chosen: list[Plan] = []
        for wounds in self._rank_starts:
            worth = {plan: self._worth(ArmedPlan(plan), wounds, enemy_stance) for plan in plans}
            best = max(plans, key=worth.__getitem__)
            good_enough = _WORTH_KEEPING * worth[best]
            if chosen and worth[chosen[-1]] >= good_enough:
                best = chosen[-1]
            elif chosen and worth[plainest] >= good_enough:
                best = plainest
            chosen.append(best)
            plans = [plan for plan in plans if plan.raises <= best.raises]  # wounds make none more worthwhile
        return chosen

    def _steps(self, plan_by_rank: Sequence[Plan]) -> Steps:
        """If there are too many steps, the last comes sooner."""
        steps: list[Step] = []
        for wounds, plan in zip(self._rank_starts, plan_by_rank, strict=True):
            if not steps or plan != steps[-1].plan:
                steps.append(Step(wounds, plan))
        *kept, last = steps[:_MOST_STEPS]
        return (*kept, last._replace(plan=steps[-1].plan))

    def _best_spells(self) -> tuple[ArmedPlan, ...]:
        """The best spell comes first, with the dice worth buying. Only the best of each Ring is cast."""
        caster = self._fighter.character
        worth: dict[ArmedPlan, float] = {}
        for key, spell in caster.spells.items():
            if spell.damage and self._fighter.can_cast(spell):
                armed_plans = [
                    ArmedPlan(plan, key)
                    for plan in legal_plans(caster, Situation(weapon=key))
                    if not plan.void
                ]
                worth |= {
                    armed_plan: self._worth(armed_plan, wounds=0, enemy_stance=Stance.ATTACK)
                    for armed_plan in armed_plans
                }
        best_of_each_ring: dict[str, ArmedPlan] = {}
        for armed_plan in sorted(worth, key=worth.__getitem__, reverse=True):
            best_of_each_ring.setdefault(armed_plan.spell_of(caster).ring, armed_plan)
        return tuple(best_of_each_ring.values())[:_MOST_SPELLS]

    def _worth(self, armed_plan: ArmedPlan, wounds: int, enemy_stance: Stance) -> float:
        situation = Situation(wounds, armed_plan.spell, target_stance=enemy_stance, fear=self._fear)
        worth = 0.0
        for enemy, weight in self._weights.items():
            (attack_roll,) = rolls_of_a_plan(self._fighter.character, enemy, armed_plan.plan, situation)
            worth += weight * mean_wounds(attack_roll, to_drop=wounds_to_drop(enemy))
        return worth


@lru_cache(maxsize=_MEANS_REMEMBERED)
def mean_wounds(attack_roll: AttackRoll, to_drop: int) -> float:
    """Wounds beyond Down do not count."""
    return mean_up_to(to_drop, wounds_of(attack_roll))
