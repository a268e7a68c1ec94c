"""How effects start and end. The tracker calls these, and the simulation looks their answers up."""

from enum import Enum, auto

from rollkeep.combat.character.effects.effect import Effect, Effects, Until, altered
from rollkeep.combat.character.effects.table import afraid, fear_in

MOST_EFFECTS = 12
"""A game master may put so many on one fighter."""

_ON_DAMAGE = {"damage", "every_damage", "damage_explodes", "ignore_reduction"}
_ON_A_TEST = {"every_roll", "checks", "every_tn"}


class RollKind(Enum):
    ACTION = auto()  # an attack, a casting, a skill, or a Full Defense
    TEST = auto()  # a trait or a Ring alone, to resist or to recover
    DAMAGE = auto()


def with_effects(effects: Effects, *gained: Effect) -> Effects:
    """Each takes the place of any that has its name and its giver."""
    for new in gained:
        effects = (*(each for each in effects if (each.name, each.giver) != (new.name, new.giver)), new)
    return effects


def without(effects: Effects, until: Until) -> Effects:
    return tuple(each for each in effects if each.until is not until)


def without_those_named(effects: Effects, name: str) -> Effects:
    return tuple(each for each in effects if each.name != name)


def has(effects: Effects, name: str) -> bool:
    return any(each.name == name for each in effects)


def ended_by(effects: Effects, until: Until) -> Effect | None:
    """This finds the first effect that ends so."""
    return next((each for each in effects if each.until is until), None)


def at_the_turn_of(effects: Effects, giver: str) -> Effects:
    return tuple(each for each in effects if (each.until, each.giver) != (Until.GIVERS_TURN, giver))


def after_the_fall_of(effects: Effects, giver: str) -> Effects:
    return tuple(each for each in effects if each.giver != giver)


def with_fear(effects: Effects, fear: int) -> Effects:
    """This Fear takes the place of any other, and 0 ends it."""
    return (*without(effects, Until.SOURCE), *afraid(fear))


def with_fear_at_most(effects: Effects, highest_standing: int) -> Effects:
    """Fear ends with its source: it is never more than the highest among the enemies who still stand."""
    return with_fear(effects, highest_standing) if fear_in(effects) > highest_standing else effects


def after_a_roll(effects: Effects, kind: RollKind) -> Effects:
    """A roll uses up the effects that are for the next roll, if they bear on it."""
    return tuple(each for each in effects if each.until is not Until.NEXT_ROLL or not _bears_on(kind, each))


def _bears_on(kind: RollKind, effect: Effect) -> bool:
    changes = effect.ability.changes.keys()
    if kind is RollKind.TEST:
        return not _ON_A_TEST.isdisjoint(changes)
    is_on_damage_alone = bool(changes) and changes <= _ON_DAMAGE
    return is_on_damage_alone == (kind is RollKind.DAMAGE)


def after_a_round(effects: Effects) -> Effects:
    """Rounds are counted first. Each effect that is left, and can be recovered from, then has a roll due."""
    left: list[Effect] = []
    following: list[Effect] = []
    for effect in effects:
        if effect.rounds == 1:
            following += effect.then
        elif effect.rounds or effect.recovery:
            rounds = effect.rounds and effect.rounds - 1
            left.append(altered(effect, rounds=rounds, is_recovery_due=bool(effect.recovery)))
        else:
            left.append(effect)
    return with_effects(tuple(left), *following)


def due_for_recovery(effects: Effects) -> Effect | None:
    return next((effect for effect in effects if effect.is_recovery_due), None)


def after_a_recovery_roll(effects: Effects, effect: Effect, has_recovered: bool) -> Effects:
    """After a failure the next TN holds, or the last again."""
    if has_recovered:
        left = tuple(each for each in effects if each != effect)
    else:
        tried = altered(effect, recovery=effect.recovery[1:] or effect.recovery, is_recovery_due=False)
        left = tuple(tried if each == effect else each for each in effects)
    return after_a_roll(left, RollKind.TEST)
