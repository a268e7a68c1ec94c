"""The standing orders that are worth a trial: a few to begin with, and then variants of the best."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

from rollkeep.combat.character.abilities import When
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Stance, minds
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import Clause, CombatMove, Order, Trigger
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.raises import Repertoire

MOST_CLAUSES = 4  # before its "otherwise"; more could not be followed at a table
_MOST_CHANGES_WITH_WOUNDS = 2
_MOST_SPELLS = 3
_RANKS_TO_CHANGE_STANCE = (1, 2, 3, 4)
_FINISHES_IN_TURNS_OF_HITS = (0.5, 0.8, 1.1)
_SHARES_OF_WOUNDS_TO_DEFEND = (0.35, 0.65)
_WOUNDS_FROM_DOWN_TO_HEAL = (0, 10, 20)


class Drill:
    """A drill lists orders for one kind of fighter. Each `with_` method gives its orders, then variants."""

    def __init__(self, fighter: Fighter, scene: Scene, enemy_stances: Sequence[Stance]) -> None:
        self._enemy_stances = enemy_stances
        self._fighter = fighter
        self._repertoire = Repertoire(fighter, scene)
        self._has_an_ally = len(scene.present(fighter.side)) > 1
        self._may_declare_a_stance = scene.may_declare_a_stance(fighter)
        self._most_wounds_to_drop = max(enemy.wounds_to_drop for enemy in scene.enemies_of(fighter))

    def with_basics(self, given: Sequence[Order]) -> list[Order]:
        """Of the basic orders, the plain one comes first, and the simpler before the others."""
        with_the_weapon = [Order(otherwise=Plan(stance)) for stance in self._repertoire.stances]
        for enemy_stance in self._enemy_stances:
            with_the_weapon += self._orders_with_raises(enemy_stance)
            with_the_weapon += self._orders_for_a_slower_target(enemy_stance)
        with_the_weapon.sort(key=lambda order: len(order.clauses))

        orders = [Order.plain(self._fighter.sheet)]
        if spells := self._repertoire.best_spells()[:_MOST_SPELLS]:
            with_no_dice_bought = [move._replace(plan=Plan(Stance.DEFENSE)) for move in spells]
            orders.append(Order(tuple(map(Clause, with_no_dice_bought))))
            plans = [order.otherwise for order in with_the_weapon if not order.clauses]
            orders += [Order(tuple(map(Clause, spells)), plan) for plan in plans]
        return list(dict.fromkeys([*given, *orders, *with_the_weapon]))

    def with_ripostes(self, orders: Sequence[Order]) -> list[Order]:
        """A riposte calls the raises that a target in Full Attack invites, until wounds say otherwise."""
        variants = []
        for order in _without(Trigger.TARGET_IN_FULL_ATTACK, orders):
            variants.append(order)
            for stance in self._repertoire.stances:
                as_an_order = self._order_of(self._repertoire.plan_for_each_rank(stance, Stance.FULL_ATTACK))
                riposte = Clause(CombatMove(as_an_order.otherwise), Trigger.TARGET_IN_FULL_ATTACK)
                variants += [order.ended_by(riposte), order.after_its_spells(riposte)]
                if as_an_order.clauses and riposte.move.plan != order.otherwise:
                    once_hurt = as_an_order.clauses[-1]._replace(move=CombatMove(order.otherwise))
                    variants.append(order.ended_by(once_hurt).ended_by(riposte))
        return _short_ones(orders, variants)

    def with_finishes(self, orders: Sequence[Order]) -> list[Order]:
        """A finish is the boldest stance, with or without raises, on a target that one turn may well drop."""
        boldest = self._repertoire.stances[-1]
        plans = [Plan(boldest), *(self._best_plan(boldest, each) for each in self._enemy_stances)]
        finishes = [
            Clause(CombatMove(plan), Trigger.TARGET_NEAR_DOWN, within)
            for plan in dict.fromkeys(plans)
            for within in self._distances_to_finish_from(plan)
        ]
        variants = [
            order.after_its_spells(finish)
            for order in _without(Trigger.TARGET_NEAR_DOWN, orders)
            for finish in finishes
            if finish.move.plan != order.otherwise
        ]
        return _short_ones(orders, variants)

    def with_openings(self, orders: Sequence[Order]) -> list[Order]:
        """Round 1's stance is taken blind, and so may well be another than that of the later rounds."""
        stances = self._repertoire.stances if self._may_declare_a_stance else []
        variants = [
            order.ended_by(Clause(CombatMove(self._best_plan(stance, Stance.ATTACK)), Trigger.ROUND_1))
            for order in _without(Trigger.ROUND_1, orders)
            for stance in stances
            if stance is not order.otherwise.stance
        ]
        return _short_ones(orders, variants)

    def with_defences(self, orders: Sequence[Order]) -> list[Order]:
        """A fighter may leave the fighting to its allies: once hurt, once out of spells, or at once."""
        if not self._has_an_ally:
            return list(orders)
        defence = self._repertoire.best_defence()
        wounds = self._fighter.wounds
        to_drop = self._fighter.wounds_to_drop
        thresholds = [wounds + max(1, round(share * to_drop)) for share in _SHARES_OF_WOUNDS_TO_DEFEND]
        clauses = [Clause(defence), *(Clause(defence, Trigger.HURT, each) for each in thresholds)]
        variants = [_defending(order, clause) for order in orders for clause in clauses]
        variants += [order.after_its_spells(Clause(defence)) for order in orders]
        return _short_ones(orders, variants)

    def with_healings(self, orders: Sequence[Order]) -> list[Order]:
        healing = self._repertoire.best_healing()
        if healing is None:
            return list(orders)
        clauses = [Clause(healing, Trigger.ALLY_NEAR_DOWN, within) for within in _WOUNDS_FROM_DOWN_TO_HEAL]
        return _short_ones(orders, [order.headed_by(clause) for order in orders for clause in clauses])

    def _orders_for_a_slower_target(self, enemy_stance: Stance) -> Iterator[Order]:
        """An ability that needs the higher initiative may pay for other raises, or the other stance."""
        if not minds(When.FASTER, self._fighter.character):
            return
        for stance, stance_if_faster in product(self._repertoire.stances, repeat=2):
            order = self._order_of(self._repertoire.plan_for_each_rank(stance, enemy_stance, False))
            plan, *_ = self._repertoire.plan_for_each_rank(stance_if_faster, enemy_stance, True)
            clause = Clause(CombatMove(plan), Trigger.TARGET_SLOWER)
            yield order.keeping([*order.clauses, clause])
            yield order.keeping([clause, *order.clauses])

    def _distances_to_finish_from(self, plan: Plan) -> list[int]:
        """The farthest leaves out an enemy who is unhurt, or the finish would be all that the order says."""
        a_turn_of_hits = self._repertoire.wounds_of_a_turn_of_hits(plan)
        distances = {round(share * a_turn_of_hits) for share in _FINISHES_IN_TURNS_OF_HITS}
        return sorted({min(each, self._most_wounds_to_drop - 1) for each in distances} - {0})

    def _best_plan(self, stance: Stance, enemy_stance: Stance) -> Plan:
        return self._repertoire.plan_for_each_rank(stance, enemy_stance)[0]

    def _orders_with_raises(self, enemy_stance: Stance) -> Iterator[Order]:
        """There is an order for each stance, and others that change stance once the fighter is hurt."""
        stances = self._repertoire.stances
        in_each_stance = [self._repertoire.plan_for_each_rank(stance, enemy_stance) for stance in stances]
        for plans in in_each_stance:
            yield self._order_of(plans)
        for rank in _RANKS_TO_CHANGE_STANCE:
            for before, after in permutations(in_each_stance, 2):
                yield self._order_of(before[:rank] + after[rank:])

    def _order_of(self, plan_for_each_rank: Sequence[Plan]) -> Order:
        """If the plan changes too often, its last change comes sooner."""
        first_plan = plan = plan_for_each_rank[0]
        changes: list[Clause] = []
        for wounds, next_plan in zip(self._repertoire.rank_starts, plan_for_each_rank, strict=True):
            if next_plan != plan:
                plan = next_plan
                changes.append(Clause(CombatMove(plan), Trigger.HURT, wounds))
        if len(changes) > _MOST_CHANGES_WITH_WOUNDS:
            *changes, last = changes[:_MOST_CHANGES_WITH_WOUNDS]
            changes.append(last._replace(move=CombatMove(plan)))
        return Order(tuple(reversed(changes)), first_plan)


def _defending(order: Order, defence: Clause) -> Order:
    """The defence takes the place of each clause that would apply only where it does too."""

    def is_covered(clause: Clause) -> bool:
        if defence.trigger is Trigger.ALWAYS:
            return clause.move.uses_the_weapon
        return clause.trigger is Trigger.HURT and clause.wounds >= defence.wounds

    return order.keeping(each for each in order.clauses if not is_covered(each)).headed_by(defence)


def _without(trigger: Trigger, orders: Sequence[Order]) -> list[Order]:
    return [order.keeping(each for each in order.clauses if each.trigger is not trigger) for order in orders]


def _short_ones(orders: Sequence[Order], variants: Iterable[Order]) -> list[Order]:
    tidy_variants = [each.keeping(each.clauses) for each in variants]
    short_variants = [each for each in tidy_variants if len(each.clauses) <= MOST_CLAUSES]
    return list(dict.fromkeys([*orders, *short_variants]))
