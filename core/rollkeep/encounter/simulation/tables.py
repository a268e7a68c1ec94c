"""The tables that no fight changes: each order, move and state gets a number here, and a row."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.character.effects.passing import due_for_recovery
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.tables import ALL_RINGS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS, WoundRanks, rank_starts
from rollkeep.combat.rules.attack_rolls import AttackerHalf, Piercing
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.pool import Pool
from rollkeep.encounter.simulation import rows
from rollkeep.encounter.simulation.dice import written_pools
from rollkeep.encounter.simulation.figures import Case, Throw, defences_of, figures_of, throws_of
from rollkeep.encounter.simulation.rows import (
    NONE,
    ClauseRow,
    MoveRow,
    OrderRow,
    PoolTables,
    RollRow,
    StateRow,
    Tables,
    bits_of,
    table_of,
)
from rollkeep.encounter.simulation.states import (
    NUMBERED_STEPS,
    Build,
    EffectStep,
    gaining,
    states_of,
    without_their_ends,
)
from rollkeep.encounter.state.orders import Clause, CombatMove

Item = TypeVar("Item", bound=Hashable)

_STANCES = {Stance.ATTACK: rows.ATTACK, Stance.FULL_ATTACK: rows.FULL_ATTACK, Stance.DEFENSE: rows.DEFENSE}


class _Numbering(dict[Item, int], Generic[Item]):
    """This gives each item the next number when it is first looked up."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


def stance_number(stance: Stance, is_full_defense: bool) -> int:
    return rows.FULL_DEFENSE if is_full_defense else _STANCES[stance]


class TableWriter:
    """This numbers each order, move and step as it is added, and writes once what several fighters share."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self.builds = builds
        self.steps = _Numbering[EffectStep]({step: number for number, step in enumerate(NUMBERED_STEPS)})
        self.first_states: list[int] = []  # of each build
        self._orders: list[OrderRow] = []
        self._clauses: list[ClauseRow] = []
        self._moves = _Numbering[tuple[int, CombatMove]]()
        self._throws = _Numbering[Throw]()
        self._pools = _Numbering[Pool]()
        self._piercings = _Numbering[Piercing]()
        self._wound_ranks = _Numbering[WoundRanks]()
        self._states: list[StateRow] = []
        self._cases: list[Case] = []
        self._cases_of_each_build = [self._add_states(build) for build in builds]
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
        for follower in (move.for_later_attacks, _for_an_extra_attack(move)):
            if follower and follower != move:
                self.add_move(build, follower)
        return self._moves[build, move]

    def cases_of(self, build: int) -> list[Case]:
        return [self._cases[number] for number in self._cases_of_each_build[build]]

    def attacks_of(self, build: int) -> set[AttackerHalf]:
        """The moves that were added for this build can make these attacks."""
        character = self.builds[build].character
        moves = [move for owner, move in self._moves if owner == build and move.deals_damage(character)]
        return {
            throw.half for move in moves for case in self.cases_of(build) for throw in throws_of(case, move)
        }

    @property
    def can_the_order_change(self) -> bool:
        by_build = (map(figures_of, self.cases_of(build)) for build in range(len(self.builds)))
        return any(len({(each.initiative, each.is_delaying) for each in figures}) > 1 for figures in by_build)

    def written(self) -> tuple[Tables, PoolTables]:
        """Each table is written once all that it needs has a number."""
        moves = []
        throws: list[list[int]] = []
        for build, move in self._moves:
            moves.append(self._move_row(build, move, len(throws) - self._cases_of_each_build[build].start))
            throws += [self._numbers_of(throws_of(case, move)) for case in self.cases_of(build)]
        rolls = table_of(RollRow, [self._roll_row(throw) for throw in self._throws])
        tables: dict[str, Any] = {
            "orders": table_of(OrderRow, self._orders),
            "clauses": table_of(ClauseRow, self._clauses),
            "moves": table_of(MoveRow, moves),
            "states": table_of(StateRow, self._states),
            "next_states": self._next_states(),
            "rolls": rolls[np.array(throws)].reshape(-1, 2, 2, 2),
            "defences": np.stack([defences_of(case, tuple(self._piercings)) for case in self._cases]),
            "penalties": _penalties_by_wounds(self._wound_ranks),
        }
        return Tables(**tables), written_pools(self._pools)

    def _add_states(self, build: Build) -> range:
        """This gives the numbers of the build's cases."""
        self.first_states.append(len(self._states))
        first_case = len(self._cases)
        cases = _Numbering[Case]()
        for effects in states_of(build).effects:
            case = Case(build.character, without_their_ends(effects))
            due = due_for_recovery(effects)
            self._states.append(
                self._state_row(case, first_case + cases[case], due.recovery[0] if due else NONE)
            )
        self._cases += cases
        return range(first_case, len(self._cases))

    def _state_row(self, case: Case, number: int, recovery_tn: int) -> StateRow:
        figures = figures_of(case)
        return StateRow(
            case=number,
            forbidden=figures.forbidden,
            wants_a_simple_action=figures.wants_a_simple_action,
            attacks=figures.attacks,
            initiative_pool=self._pools[figures.initiative_pool.thrown],
            initiative=figures.initiative,
            is_delaying=figures.is_delaying,
            strength_pool=self._pools[figures.strength_pool.thrown],
            earth_pool=self._pools[figures.earth_pool.thrown],
            tn_of_a_test=figures.tn_of_a_test,
            penalties=self._wound_ranks[figures.wound_ranks],
            recovery_tn=recovery_tn,
        )

    def _next_states(self) -> NDArray[np.uint32]:
        """Most steps leave a state as it is."""
        moves = [
            (first + state, self.steps[step], first + following)
            for build, first in zip(self.builds, self.first_states, strict=True)
            for state, step, following in states_of(build).moves
        ]
        states = np.arange(len(self._states), dtype=np.uint32)
        table = np.repeat(states[:, np.newaxis], len(self.steps), axis=1)
        for state, step, following in moves:
            table[state, step] = following
        return table

    def _move_row(self, build: int, move: CombatMove, first_rolls: int) -> MoveRow:
        character = self.builds[build].character
        spell = move.spell_of(character) if move.spell else None
        extra_attack = _for_an_extra_attack(move)
        return MoveRow(
            first_rolls=first_rolls,
            stance=stance_number(move.plan.stance, move.is_full_defense),
            needs=bits_of(move.needs),
            strikes=move.deals_damage(character),
            heals=spell is not None and spell.heal,
            is_melee=move.uses_the_weapon and not character.profile.ranged,
            ring=ALL_RINGS.index(spell.ring) if spell else NONE,
            targets=spell.targets if spell else 1,
            gift=self.steps[gaining(move.effects_given(character))],
            contest=_contest_of(spell),
            tn_to_resist=spell.resist if spell and isinstance(spell.resist, int) else 0,
            spends_void=move.plan.void,
            extra_attack=self._moves[build, extra_attack] if extra_attack else NONE,
            later_attacks=self._moves[build, move.for_later_attacks],
        )

    def _numbers_of(self, throws: list[Throw]) -> list[int]:
        """Most are one object, which is slow to hash."""
        distinct = {id(throw): throw for throw in throws}
        numbers = {identity: self._throws[throw] for identity, throw in distinct.items()}
        return [numbers[id(throw)] for throw in throws]

    def _roll_row(self, throw: Throw) -> RollRow:
        half = throw.half
        return RollRow(
            pool=self._pools[half.pool.thrown],
            tn=half.tn,
            penalties=self._wound_ranks[throw.wound_ranks],
            damage=self._pools[half.damage.thrown],
            most_feint=half.most_feint,
            piercing=self._piercings[half.piercing],
            attacks=throw.attacks,
            contest_pool=self._pools[throw.contest_pool.thrown],
        )


def _contest_of(spell: Spell | None) -> int:
    if spell is None or spell.resist is None:
        return NONE
    return rows.EARTH_AGAINST_A_TN if isinstance(spell.resist, int) else rows.EARTH_AGAINST_THE_CASTER


def _for_an_extra_attack(move: CombatMove) -> CombatMove | None:
    return CombatMove(Plan(move.plan.stance)) if move.plan.extra_attack else None


def _penalties_by_wounds(all_ranks: Collection[WoundRanks]) -> NDArray[np.int64]:
    table = np.zeros((len(all_ranks), max(rank_starts(ranks)[-1] for ranks in all_ranks)), np.int64)
    for row, ranks in zip(table, all_ranks, strict=True):
        for fewest_wounds, (_, penalty) in zip(rank_starts(ranks), ranks, strict=False):
            row[fewest_wounds:] = penalty
    return table
