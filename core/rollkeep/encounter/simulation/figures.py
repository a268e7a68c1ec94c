"""What the rules say of one character under one set of effects: its throws, its defences and its other rolls.

Abilities end here: the rules are asked once for each case, and the loop looks their answers up.
"""

from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from numpy.typing import NDArray

from rollkeep.combat.character import defences
from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.effects.passing import RollKind, after_a_roll, has
from rollkeep.combat.character.effects.table import DELAYING, MOUNTED, in_full_defense
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.gamedata.wound_ranks import WoundRanks
from rollkeep.combat.rules.attack_rolls import (
    AttackerHalf,
    Piercing,
    TargetHalf,
    attacker_half_of,
    attacks_in_a_turn,
    full_defense_pool,
    target_half_of,
)
from rollkeep.combat.rules.contests import ROLL_OF_A_MANOEUVRE, ROLL_TO_RESIST
from rollkeep.combat.rules.fear import initiative_pool
from rollkeep.combat.rules.restrictions import forbidden
from rollkeep.combat.rules.situation import Situation, Stance, minds
from rollkeep.dice.pool import Pool
from rollkeep.encounter.simulation.rows import DefenceRow, bits_of, table_of
from rollkeep.encounter.simulation.states import wants_a_simple_action
from rollkeep.encounter.state.orders import CombatMove

_NO_OR_YES = (False, True)
_REMEMBERED = 8192


class Case(NamedTuple):
    """A case is a character under effects whose ends are left out."""

    character: Character
    effects: Effects


class Throw(NamedTuple):
    """A move throws this in one case. The half is that of a fighter who has no wound penalty."""

    half: AttackerHalf
    wound_ranks: WoundRanks
    attacks: int
    contest_pool: Pool


class Figures(NamedTuple):
    """These are the parts of a `StateRow` that follow from its case."""

    forbidden: int
    wants_a_simple_action: bool
    attacks: int
    initiative_pool: Pool
    initiative: int
    is_delaying: bool
    strength_pool: Pool
    earth_pool: Pool
    tn_of_a_test: int
    wound_ranks: WoundRanks


@lru_cache(maxsize=_REMEMBERED)
def figures_of(case: Case) -> Figures:
    character, effects = case
    in_force = InForce(character, effects=effects)
    return Figures(
        forbidden=bits_of(forbidden(in_force)),
        wants_a_simple_action=wants_a_simple_action(character, effects),
        attacks=attacks_in_a_turn(character, Stance.ATTACK, Situation(effects=effects)),
        initiative_pool=initiative_pool(character, effects),
        initiative=in_force.total("initiative_score"),
        is_delaying=has(effects, DELAYING.name),
        strength_pool=recipe(in_force, ROLL_OF_A_MANOEUVRE).pool,
        earth_pool=recipe(in_force, ROLL_TO_RESIST).pool,
        tn_of_a_test=in_force.total("every_tn"),
        wound_ranks=defences.wound_ranks(in_force),
    )


@lru_cache(maxsize=_REMEMBERED)
def throws_of(case: Case, move: CombatMove) -> list[Throw]:
    """They come in the order of `Tables.rolls`. Those that are alike are worked out once."""
    character, effects = case
    firsts = _NO_OR_YES if minds(When.FIRST_ATTACK, *case) else (True, True)
    minds_a_mount = any("attack_on_foot" in effect.changes for effect in effects)
    targets: tuple[Effects, ...] = ((), (MOUNTED,) if minds_a_mount else ())
    asked = list(product(firsts, _speeds(case), targets))
    known = {}
    for is_first, faster, target_effects in dict.fromkeys(asked):
        situation = Situation(
            weapon=move.spell,
            faster=faster,
            effects=effects,
            target_effects=target_effects,
            other_calls=move.other_calls,
        )
        known[is_first, faster, target_effects] = _throw_of(character, move, situation, is_first)
    return [known[each] for each in asked]


def _throw_of(character: Character, move: CombatMove, situation: Situation, is_first_attack: bool) -> Throw:
    wound_ranks = defences.wound_ranks(situation.for_the_attacker(character, move.plan.stance))
    if move.only_defends:
        pool = full_defense_pool(character, situation.effects)
        return Throw(AttackerHalf(pool, 0, pool, 0, Piercing()), wound_ranks, attacks=0, contest_pool=pool)
    unhurt = attacker_half_of(character, move.plan, situation, is_first_attack)
    (_, penalty_when_unhurt), *_ = wound_ranks
    half = unhurt._replace(tn=unhurt.tn - penalty_when_unhurt)
    attacks = attacks_in_a_turn(character, move.plan.stance, situation)
    return Throw(half, wound_ranks, attacks, _contest_pool(character, move, situation.effects) or half.pool)


def _contest_pool(character: Character, move: CombatMove, effects: Effects) -> Pool | None:
    roll = (
        move.spell_of(character).resist if move.spell else move.other_calls.manoeuvre and ROLL_OF_A_MANOEUVRE
    )
    if not isinstance(roll, str):
        return None
    return recipe(InForce(character, effects=after_a_roll(effects, RollKind.ACTION)), roll).pool


def target_halves_of(case: Case, piercing: Piercing) -> list[TargetHalf]:
    """They come by the number of the stance, and within it by whether the attacker is faster."""
    target, effects = case
    in_each_stance = [Situation(target_stance=stance, target_effects=effects) for stance in Stance]
    # One that was rolled before the fights is among the effects, and counts in place of this one.
    in_each_stance.append(
        Situation(target_stance=Stance.DEFENSE, target_effects=(_BEFORE_ITS_ROLL, *effects))
    )
    return [
        target_half_of(target, situation._replace(faster=faster), piercing)
        for situation, faster in product(in_each_stance, _speeds(case))
    ]


_BEFORE_ITS_ROLL = in_full_defense(0)


@lru_cache(maxsize=_REMEMBERED)
def defences_of(case: Case, piercings: tuple[Piercing, ...]) -> NDArray[Any]:
    is_helpless = InForce(case.character, effects=case.effects).has("helpless")
    by_stance = zip(*(target_halves_of(case, piercing) for piercing in piercings), strict=True)
    rows = [DefenceRow(half.tn, is_helpless, *half.protection) for halves in by_stance for half in halves]
    return table_of(DefenceRow, rows).reshape(-1, 2, len(piercings))


def _speeds(case: Case) -> tuple[bool | None, ...]:
    """`Situation.faster` has these two values. For most characters they are alike."""
    return _NO_OR_YES if minds(When.FASTER, *case) else (None, None)
