"""What each move throws and each fighter presents to it, in every case that a simulated fight can bring.

Abilities end here: the rules are asked once for each case, and the loop looks their answers up.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.character import defences
from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.in_force import Source
from rollkeep.combat.gamedata.tables import ALL_RINGS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS, WoundRanks, rank_starts
from rollkeep.combat.rules.attack_rolls import (
    AttackerHalf,
    Piercing,
    TargetHalf,
    attacker_half_of,
    attacks_in_a_turn,
    full_defense_pool,
    target_half_of,
)
from rollkeep.combat.rules.fear import initiative_pool
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation, Stance, minds_who_is_faster
from rollkeep.dice.pool import Pool
from rollkeep.encounter.simulation import rows
from rollkeep.encounter.simulation.dice import written_pools
from rollkeep.encounter.simulation.rows import (
    NONE,
    ClauseRow,
    DefenceRow,
    MoveRow,
    OrderRow,
    PoolTables,
    RollRow,
    Tables,
    table_of,
)
from rollkeep.encounter.state.orders import Clause, CombatMove

Item = TypeVar("Item", bound=Hashable)

_STANCES = {Stance.ATTACK: rows.ATTACK, Stance.FULL_ATTACK: rows.FULL_ATTACK, Stance.DEFENSE: rows.DEFENSE}
_NO_OR_YES = (False, True)
_REMEMBERED = 8192


class Build(NamedTuple):
    """A build is all that decides a fighter's rolls and defences for the whole fight."""

    character: Character
    bonus: Source | None
    fears: frozenset[int]  # each number of dice that Fear may take


class _Throw(NamedTuple):
    """A move throws this in one case. The half is that of a fighter who has no wound penalty."""

    half: AttackerHalf
    wound_ranks: WoundRanks
    attacks: int


class _Numbering(dict[Item, int], Generic[Item]):
    """This gives each item the next number when it is first looked up."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


def stance_number(stance: Stance, is_full_defense: bool) -> int:
    return rows.FULL_DEFENSE if is_full_defense else _STANCES[stance]


class TableWriter:
    """This numbers each order and move as it is added, and writes once what several fighters share."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self.builds = builds
        self._highest_fear = max(max(build.fears) for build in builds)
        self._orders: list[OrderRow] = []
        self._clauses: list[ClauseRow] = []
        self._moves = _Numbering[tuple[int, CombatMove]]()
        self._throws = _Numbering[_Throw]()
        self._pools = _Numbering[Pool]()
        self._piercings = _Numbering[Piercing]()
        self._wound_ranks = _Numbering[WoundRanks]()
        waiting = self.add_move(0, CombatMove.defending())
        assert waiting == rows.WAITING

    def add_order(self, build: int, clauses: Sequence[Clause]) -> int:
        thresholds = [clause.wounds for clause in clauses if clause.move.only_defends]
        first_clause = len(self._clauses)
        for clause in clauses:
            self._clauses.append(ClauseRow(self.add_move(build, clause.move), clause.trigger, clause.wounds))
        self._orders.append(
            OrderRow(first_clause, len(self._clauses), min(thresholds, default=MOST_WOUNDS + 1))
        )
        return len(self._orders) - 1

    def add_move(self, build: int, move: CombatMove) -> int:
        """The moves that can follow it within its turn are added too."""
        for follower in (_for_later_attacks(move), _for_an_extra_attack(move)):
            if follower and follower != move:
                self.add_move(build, follower)
        return self._moves[build, move]

    def attacks_of(self, build: int) -> set[AttackerHalf]:
        """The moves that were added for this build can make these attacks."""
        moves = [
            move for owner, move in self._moves if owner == build and self._move_row(owner, move).strikes
        ]
        return {throw.half for move in moves for throw in _throws_of(self.builds[build], move).values()}

    def written(self) -> tuple[Tables, PoolTables]:
        """Each table is written once all that it needs has a number."""
        throws_by_case = np.array([self._throw_numbers(*each) for each in self._moves])
        rolls = table_of(RollRow, [self._roll_row(throw) for throw in self._throws])
        tables: dict[str, Any] = {
            "orders": table_of(OrderRow, self._orders),
            "clauses": table_of(ClauseRow, self._clauses),
            "moves": table_of(MoveRow, [self._move_row(*each) for each in self._moves]),
            "rolls": rolls[throws_by_case].reshape(len(self._moves), -1, 2, 2, 2),
            "defences": self._defences(),
            "penalties": _penalties_by_wounds(self._wound_ranks),
            "initiative_pools": np.array([self._initiative_pools(build) for build in self.builds]),
        }
        return Tables(**tables), written_pools(self._pools)

    def _move_row(self, build: int, move: CombatMove) -> MoveRow:
        character = self.builds[build].character
        spell = move.spell_of(character) if move.spell else None
        extra_attack = _for_an_extra_attack(move)
        return MoveRow(
            number=self._moves[build, move],
            stance=stance_number(move.plan.stance, move.is_full_defense),
            strikes=bool(spell.damage) if spell else move.uses_the_weapon,
            heals=spell is not None and spell.heal,
            is_melee=move.uses_the_weapon and not character.profile.ranged,
            ring=ALL_RINGS.index(spell.ring) if spell else NONE,
            spends_void=move.plan.void,
            extra_attack=self._moves[build, extra_attack] if extra_attack else NONE,
            later_attacks=self._moves[build, _for_later_attacks(move)],
        )

    def _throw_numbers(self, build: int, move: CombatMove) -> list[int]:
        """The cases come in the order of `Tables.rolls`. A Fear that cannot come has those of no Fear."""
        fears = self.builds[build].fears
        numbers = {case: self._throws[throw] for case, throw in _throws_of(self.builds[build], move).items()}
        return [
            numbers[fear if fear in fears else 0, has_a_bonus, is_first, is_faster]
            for fear in range(self._highest_fear + 1)
            for has_a_bonus, is_first, is_faster in product(_NO_OR_YES, repeat=3)
        ]

    def _roll_row(self, throw: _Throw) -> RollRow:
        half = throw.half
        return RollRow(
            pool=self._pools[half.pool.thrown],
            tn=half.tn,
            penalties=self._wound_ranks[throw.wound_ranks],
            damage=self._pools[half.damage.thrown],
            most_feint=half.most_feint,
            piercing=self._piercings[half.piercing],
            attacks=throw.attacks,
        )

    def _defences(self) -> NDArray[Any]:
        by_build = [_defences_of(build.character, tuple(self._piercings)) for build in self.builds]
        return np.stack(by_build)

    def _initiative_pools(self, build: Build) -> list[int]:
        pools = {fear: self._pools[_initiative_pool(build.character, fear)] for fear in build.fears}
        return [pools.get(fear, pools[0]) for fear in range(self._highest_fear + 1)]


@lru_cache(maxsize=_REMEMBERED)
def _initiative_pool(character: Character, fear: int) -> Pool:
    return initiative_pool(character, fear).thrown


def _for_later_attacks(move: CombatMove) -> CombatMove:
    """A Void point and an Extra Attack go on the first attack of a turn alone."""
    return move._replace(plan=move.plan._replace(void=False, extra_attack=False))


def _for_an_extra_attack(move: CombatMove) -> CombatMove | None:
    return CombatMove(Plan(move.plan.stance)) if move.plan.extra_attack else None


@lru_cache(maxsize=_REMEMBERED)
def _throws_of(build: Build, move: CombatMove) -> dict[tuple[int, bool, bool, bool], _Throw]:
    """A case is the Fear, and whether there is a bonus, it is the first attack, and the attacker is faster.

    For most characters the last three change nothing, and such cases are worked out once.
    """
    character = build.character
    minds_the_first_attack = any(When.FIRST_ATTACK in ability.when for ability in character.abilities)
    speeds = _speeds(character)
    known: dict[tuple[Situation, bool], _Throw] = {}
    throws = {}
    for fear, has_a_bonus, is_first, is_faster in product(build.fears, _NO_OR_YES, _NO_OR_YES, _NO_OR_YES):
        bonus = build.bonus if has_a_bonus else None
        situation = Situation(weapon=move.spell, faster=speeds[is_faster], fear=fear, bonus=bonus)
        case = (situation, is_first or not minds_the_first_attack)
        if case not in known:
            known[case] = _throw_of(character, move, *case)
        throws[fear, has_a_bonus, is_first, is_faster] = known[case]
    return throws


def _throw_of(character: Character, move: CombatMove, situation: Situation, is_first_attack: bool) -> _Throw:
    wound_ranks = defences.wound_ranks(situation.for_the_attacker(character, move.plan.stance))
    if move.only_defends:
        pool = full_defense_pool(character, situation.fear, situation.bonus)
        return _Throw(AttackerHalf(pool, 0, pool, 0, Piercing()), wound_ranks, attacks=0)
    unhurt = attacker_half_of(character, move.plan, situation, is_first_attack)
    (_, penalty_when_unhurt), *_ = wound_ranks
    half = unhurt._replace(tn=unhurt.tn - penalty_when_unhurt)
    return _Throw(half, wound_ranks, attacks_in_a_turn(character, move.plan.stance, situation))


def target_halves_of(target: Character, piercing: Piercing) -> list[TargetHalf]:
    """They come by the number of the stance, and within it by whether the attacker is faster."""
    in_each_stance = [Situation(target_stance=stance) for stance in _STANCES]
    in_each_stance.append(Situation(target_stance=Stance.DEFENSE, full_defense=0))
    return [
        target_half_of(target, situation._replace(faster=faster), piercing)
        for situation, faster in product(in_each_stance, _speeds(target))
    ]


@lru_cache(maxsize=_REMEMBERED)
def _defences_of(target: Character, piercings: tuple[Piercing, ...]) -> NDArray[Any]:
    by_case = zip(*(target_halves_of(target, piercing) for piercing in piercings), strict=True)
    defence_rows = [DefenceRow(half.tn, *half.protection) for halves in by_case for half in halves]
    return table_of(DefenceRow, defence_rows).reshape(-1, 2, len(piercings))


def _speeds(character: Character) -> tuple[bool | None, ...]:
    """`Situation.faster` has these two values. For most characters they are alike."""
    return _NO_OR_YES if minds_who_is_faster(character) else (None, None)


def _penalties_by_wounds(all_ranks: Collection[WoundRanks]) -> NDArray[np.int64]:
    table = np.zeros((len(all_ranks), max(rank_starts(ranks)[-1] for ranks in all_ranks)), np.int64)
    for row, ranks in zip(table, all_ranks, strict=True):
        for fewest_wounds, (_, penalty) in zip(rank_starts(ranks), ranks, strict=False):
            row[fewest_wounds:] = penalty
    return table
