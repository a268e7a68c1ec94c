"""Every state that a fighter's effects can come to, and which step leads from each to which.

Effects end here: the rules of `effects/passing.py` are asked once for each state, and the loop only looks up
where a step leads.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects import passing
from rollkeep.combat.character.effects.effect import Activity, Effects, Until, altered
from rollkeep.combat.character.effects.passing import RollKind
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.gamedata.tables import HIGHEST_RANK
from rollkeep.combat.rules.giving import as_put_on
from rollkeep.combat.rules.restrictions import forbidden
from rollkeep.encounter.simulation import rows
from rollkeep.errors import RollkeepError

_MOST_STATES = 20_000
_BUILDS_REMEMBERED = 512


class EffectStep(NamedTuple):
    """A step is a rule that takes a fighter's effects, and then these arguments."""

    rule: Callable[..., Effects]
    arguments: tuple[Any, ...] = ()


class Build(NamedTuple):
    """A build is all that decides a fighter's rolls and defences for the whole fight."""

    character: Character
    effects: Effects  # at the start
    own_steps: tuple[EffectStep, ...]  # what can befall it besides `USUAL_STEPS`


class StateGraph(NamedTuple):
    """The first state is that at the start. `moves` has each state, step and next state that differs."""

    effects: list[Effects]
    moves: list[tuple[int, EffectStep, int]]


def gaining(effects: Effects) -> EffectStep:
    return EffectStep(passing.with_effects, effects)


def giving_in_to(fear: int) -> EffectStep:
    return EffectStep(passing.with_fear, (fear,))


def the_turn_of(giver: str) -> EffectStep:
    return EffectStep(passing.at_the_turn_of, (giver,))


def the_fall_of(giver: str) -> EffectStep:
    return EffectStep(passing.after_the_fall_of, (giver,))


def fear_of_at_most(highest: int) -> EffectStep:
    return EffectStep(passing.with_fear_at_most, (highest,))


def _after_a_simple_action(effects: Effects) -> Effects:
    """A fighter stands up first, and then picks its weapon up."""
    is_prone = passing.ended_by(effects, Until.STANDING_UP)
    return passing.without(effects, Until.STANDING_UP if is_prone else Until.PICKING_UP)


def _after_a_recovery_roll(effects: Effects, has_recovered: bool) -> Effects:
    due = passing.due_for_recovery(effects)
    return passing.after_a_recovery_roll(effects, due, has_recovered) if due else effects


USUAL_STEPS = {
    rows.NOTHING: EffectStep(passing.with_effects),
    rows.OWN_TURN: EffectStep(passing.without, (Until.OWN_TURN,)),
    rows.NEW_STANCE: EffectStep(passing.without, (Until.NEW_STANCE,)),
    rows.SIMPLE_ACTION: EffectStep(_after_a_simple_action),
    rows.ROLL_OF_AN_ACTION: EffectStep(passing.after_a_roll, (RollKind.ACTION,)),
    rows.ROLL_OF_A_TEST: EffectStep(passing.after_a_roll, (RollKind.TEST,)),
    rows.ROLL_OF_DAMAGE: EffectStep(passing.after_a_roll, (RollKind.DAMAGE,)),
    rows.END_OF_THE_ROUND: EffectStep(passing.after_a_round),
    rows.RECOVERY: EffectStep(_after_a_recovery_roll, (True,)),
    rows.NO_RECOVERY: EffectStep(_after_a_recovery_roll, (False,)),
}
NUMBERED_STEPS = (*USUAL_STEPS.values(), *map(fear_of_at_most, range(HIGHEST_RANK + 1)))
"""Each of these is at the place of its number in `rows.py`."""


def as_simulated(effects: Effects) -> Effects:
    """The odds take a grapple to end with the round."""
    return tuple(altered(each, rounds=1) if each.until is Until.BREAK else each for each in effects)


def without_their_ends(effects: Effects) -> Effects:
    """States that differ only in what is left of their effects have the same rolls and defences."""
    timeless = {"rounds": None, "recovery": (), "is_recovery_due": False, "giver": None, "then": ()}
    return tuple(altered(each, **timeless) for each in sorted(effects, key=lambda each: each.name))


def wants_a_simple_action(character: Character, effects: Effects) -> bool:
    """A fighter who has drawn another weapon leaves the first where it lies."""
    has_no_weapon = Activity.WEAPON in forbidden(InForce(character, effects=effects))
    can_pick_it_up = has_no_weapon and passing.ended_by(effects, Until.PICKING_UP)
    return bool(can_pick_it_up or passing.ended_by(effects, Until.STANDING_UP))


@lru_cache(maxsize=_BUILDS_REMEMBERED)
def states_of(build: Build) -> StateGraph:
    """This raises `RollkeepError` if there are too many."""
    states = StateGraph([build.effects], [])
    numbers = {frozenset(build.effects): 0}
    for number, effects in enumerate(states.effects):  # which grows meanwhile
        for step in (*USUAL_STEPS.values(), *build.own_steps):
            after = tuple(as_put_on(each, build.character) for each in step.rule(effects, *step.arguments))
            following = numbers.setdefault(frozenset(after), len(numbers))
            if following == len(states.effects):
                states.effects.append(after)
            if following != number:
                states.moves.append((number, step, following))
        if len(numbers) > _MOST_STATES:
            raise RollkeepError(
                Phrase(
                    "{name} has too many effects with ends of their own to simulate",
                    name=build.character.name,
                )
            )
    return states
