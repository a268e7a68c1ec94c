"""A scene, written out as the rows that the loop starts from."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from numpy.typing import NDArray

from rollkeep.combat.character.character import Side, wounds_to_drop
from rollkeep.combat.gamedata.tables import ALL_RINGS, MOST_ROUNDS
from rollkeep.combat.rules.attack_rolls import AttackerHalf
from rollkeep.combat.rules.fear import chance_to_give_in, fear_in_force
from rollkeep.combat.rules.plans import Plan, legal_plans
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.simulation.choices import weigh_as_a_target
from rollkeep.encounter.simulation.rows import (
    FOES,
    NONE,
    PARTY,
    FighterRow,
    PoolTables,
    StartOfFights,
    Tables,
    as_objects,
    table_of,
)
from rollkeep.encounter.simulation.stalemate import is_a_stalemate
from rollkeep.encounter.simulation.tables import Build, TableWriter, stance_number
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import TIE_BREAKS, Fighter, Kind
from rollkeep.encounter.state.orders import Candidates, Clause, CombatMove, Order, Orders
from rollkeep.encounter.state.scene import Scene, other_side
from rollkeep.probability import Wholes

_SIDES = {Side.PARTY: PARTY, Side.FOE: FOES}
_LAST_RESORTS = (Clause(CombatMove()), Clause(CombatMove(Plan(Stance.FULL_ATTACK))))
"""A fighter who holds a stance for which its order has no clause attacks plainly in that stance."""


class Call(NamedTuple):
    """Whoever is to act makes this move first, whatever its order says."""

    move: CombatMove
    target: str
    weapon: str | None = None  # the key of one that is drawn for it


class Setup(NamedTuple):
    """Every batch of one question has all this in common."""

    scene: Scene
    start: StartOfFights
    fighters: NDArray[Any]  # each has the number of its first candidate order, which the others follow
    tables: Tables
    pools: PoolTables
    choices: list[tuple[list[int], int]]  # the fighters of each kind that has several orders, and how many


def setup_of(scene: Scene, conduct: Conduct, candidates: Candidates) -> Setup:
    (setup,) = setups_of(scene, conduct, candidates, calls=[None])
    return setup


def setups_of(
    scene: Scene, conduct: Conduct, candidates: Candidates, calls: Sequence[Call | None]
) -> list[Setup]:
    """Each call has a setup. With None, the turn in hand goes on as it began, or as the order says."""
    writer = _SceneWriter(scene, conduct, candidates, calls)
    all_fighters = [writer.fighters_after(call) for call in calls]
    tables, pools = writer.tables.written()
    start = writer.start()
    choices = [
        (numbers, len(orders))
        for kind, orders in candidates.items()
        if len(orders) > 1 and (numbers := numbers_of(kind, scene))
    ]
    return [Setup(scene, start, table_of(FighterRow, each), tables, pools, choices) for each in all_fighters]


def numbers_of(kind: Kind, scene: Scene) -> list[int]:
    """A fighter's number is its place in the scene's line-up."""
    return [number for number, each in enumerate(scene.line_up) if each.kind == kind]


def uses_of_clauses(setup: Setup, orders: Orders, clauses_followed: Wholes) -> Counter[tuple[Kind, Clause]]:
    """The setup has these orders and no other candidate. This says how often each clause was followed."""
    order_rows = as_objects(setup.tables.orders)
    a_fighter_of_each_row = dict(zip(setup.fighters["order"].tolist(), setup.scene.line_up, strict=True))
    uses = Counter[tuple[Kind, Clause]]()
    for row, fighter in a_fighter_of_each_row.items():
        clauses = _clauses_of(orders.get(fighter.kind, Order()), fighter)
        for number, clause in enumerate(clauses, order_rows[row].first_clause):
            uses[fighter.kind, clause] += int(clauses_followed[number])
    return uses


def _clauses_of(order: Order, fighter: Fighter) -> list[Clause]:
    """An order was found for the sheet. It gives way to a weapon in hand that does not allow it, as a bow."""
    clauses = [*order.clauses, Clause(CombatMove(order.otherwise))]
    if fighter.character != fighter.sheet:
        allowed = set(legal_plans(fighter.character, Situation()))
        clauses = [each for each in clauses if not each.move.uses_the_weapon or each.move.plan in allowed]
    return [*clauses, *_LAST_RESORTS]


class _SceneWriter:
    def __init__(
        self, scene: Scene, conduct: Conduct, candidates: Candidates, calls: Sequence[Call | None]
    ) -> None:
        self._scene = scene
        self._conduct = conduct
        self._candidates = candidates
        self._acting = next((each for each in scene.line_up if scene.is_to_act(each)), None)
        self._first_orders: dict[tuple[Kind, int], int] = {}

        everyone = [*scene.line_up, *(self._armed_for(call) for call in calls if call)]
        builds = list(dict.fromkeys(self._build_of(each) for each in everyone))
        self._build_numbers = {build: number for number, build in enumerate(builds)}
        self.tables = TableWriter(builds)
        self._rows = [self._row_of(each, number) for number, each in enumerate(scene.line_up)]

    def start(self) -> StartOfFights:
        scene = self._scene
        attacks = {side: set[AttackerHalf]() for side in Side}
        for kind, build in self._first_orders:
            attacks[kind.side] |= self.tables.attacks_of(build)
        turn = scene.turn_begun
        return StartOfFights(
            round=scene.round,
            last_round=min(scene.round, MOST_ROUNDS) if is_a_stalemate(scene, attacks) else MOST_ROUNDS,
            acting=scene.line_up.index(self._acting) if self._acting else NONE,
            initiative_of_the_turn=_initiative_of(scene.fighter(turn.who)) if turn else math.inf,
        )

    def fighters_after(self, call: Call | None) -> list[FighterRow]:
        if call is None:
            return self._rows
        line_up = self._scene.line_up
        assert self._acting
        number = line_up.index(self._acting)
        row = self._row_of(self._armed_for(call), number)
        row.may_declare_a_stance = False
        row.called_move = self.tables.add_move(row.build, call.move)
        row.called_target = line_up.index(self._scene.fighter(call.target))
        return [*self._rows[:number], row, *self._rows[number + 1 :]]

    def _armed_for(self, call: Call) -> Fighter:
        assert self._acting
        return replace(self._acting, character=Situation(weapon=call.weapon).armed(self._acting.character))

    def _build_of(self, fighter: Fighter) -> Build:
        given_in_to = {fighter.fear, self._scene.fear_to_test(fighter)}
        caused = {0, *(enemy.character.fear for enemy in self._scene.present(other_side(fighter.side)))}
        fears = frozenset(fear_in_force(own, highest) for own in given_in_to for highest in caused)
        return Build(fighter.character, fighter.bonus, fears)

    def _first_order_of(self, fighter: Fighter, build: int) -> int:
        key = (fighter.kind, build)
        if key not in self._first_orders:
            orders = self._candidates.get(fighter.kind) or [Order.plain(fighter.sheet)]
            numbers = [self.tables.add_order(build, _clauses_of(order, fighter)) for order in orders]
            self._first_orders[key] = numbers[0]
        return self._first_orders[key]

    def _row_of(self, fighter: Fighter, number: int) -> FighterRow:
        scene = self._scene
        character = fighter.character
        build = self._build_numbers[self._build_of(fighter)]
        fear_to_test = scene.fear_to_test(fighter)
        turn = scene.turn_begun if scene.turn_begun and scene.turn_begun.who == fighter.name else None
        attacks_made = turn.attacks_made if turn and not turn.is_spent else 0
        row = FighterRow(
            number=number,
            side=_SIDES[fighter.side],
            other_side=_SIDES[other_side(fighter.side)],
            meets_focused_attacks=self._conduct.focuses(other_side(fighter.side)),
            hangs_back=fighter.hangs_back,
            is_first_target=fighter.is_first_target,
            has_a_melee_weapon=fighter.has_a_melee_weapon,
            wounds_when_down=wounds_to_drop(character),
            wounds_when_dead=fighter.most_wounds_alive + 1,
            fear_caused=character.fear,
            fear_to_test=fear_to_test,
            chance_to_give_in=chance_to_give_in(character, fear_to_test, scene.fear_of(fighter)),
            build=build,
            order=self._first_order_of(fighter, build),
            wounds=fighter.wounds,
            void_points=fighter.void_points,
            has_spent_void=fighter.void_round >= scene.round,
            has_void_on_armor=fighter.has_void_on_armor,
            slots=[fighter.slots_of(ring) for ring in ALL_RINGS],
            shared_slots=fighter.shared_slots,
            stance=stance_number(fighter.stance, fighter.full_defense is not None),
            full_defense=fighter.full_defense or 0,
            may_declare_a_stance=scene.may_declare_a_stance(fighter),
            holds_its_stance=scene.holds_its_stance(fighter),
            fear=fighter.fear,
            has_a_bonus=fighter.bonus is not None,
            has_initiative=fighter.initiative is not None,
            initiative=0 if fighter.initiative is None else _initiative_of(fighter),
            is_owed_a_turn=not turn.is_spent if turn else fighter.is_owed_a_turn(scene.round),
            attacks_made=attacks_made,
        )
        weigh_as_a_target(row)
        if turn and attacks_made and fighter.stance is not Stance.DEFENSE:
            as_it_began = turn.last_plan._replace(stance=fighter.stance, void=False, extra_attack=False)
            row.called_move = self.tables.add_move(build, CombatMove(as_it_began))
        return row


def _initiative_of(fighter: Fighter) -> float:
    return fighter.speed / TIE_BREAKS
