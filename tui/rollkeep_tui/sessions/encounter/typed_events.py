"""From what a game master types to the events of an encounter. Each raises `RollkeepError` for bad text."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from rollkeep import Pool, RollkeepError, parse
from rollkeep.base import Phrase, checked_between, fold, quote, read_whole
from rollkeep.combat import Stance
from rollkeep.combat.character.effects.table import CHANGE_OF_TN, on_the_next_tn
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.hits import Dice
from rollkeep.encounter import AddEffect, Damage, Fear, Initiative, SetVoid, TakeStance, Wounds
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.events import Event
from rollkeep.encounter.tracker.throwing import draw_tie_break, throw, throw_full_defense

FULL_DEFENSE = "full_defense"

_BETWEEN_TOTALS = r"[\s,;/]+"


def totals(typed: str) -> list[int]:
    return [whole_number(word) for word in re.split(_BETWEEN_TOTALS, fold(typed)) if word]


def typed_or_thrown(typed: str, pool: Pool, random: Random) -> Dice:
    return whole_number(typed) if typed.strip() else throw(pool, random)


def damage(targets: Sequence[str], typed: str, is_jade: bool, random: Random) -> Damage:
    """The damage is a total, or a pool to throw."""
    is_a_pool = re.search("[kgd]", fold(typed))
    return Damage(targets, throw(parse(typed), random) if is_a_pool else whole_number(typed), is_jade)


def new_tn(fighter: Fighter, tn: int, typed: str) -> AddEffect | None:
    """`25` is the TN of the fighter's next roll, and `+5` so much more than it is. None is no change."""
    is_a_change = fold(typed).strip().startswith(("+", "-"))
    change = whole_number(typed) if is_a_change else whole_number(typed) - tn
    changes_so_far = [each.ability for each in fighter.effects if each.name == CHANGE_OF_TN]
    earlier = sum(amount.number for ability in changes_so_far for amount in ability.amounts)
    return AddEffect(fighter.name, on_the_next_tn(earlier + change)) if change else None


def wounds(fighter: Fighter, typed: str) -> Wounds:
    """`12` is so many more, `-8` so many fewer, and `=20` so many in all."""
    text = fold(typed).strip()
    if not text.startswith("="):
        return Wounds(fighter.name, whole_number(text))
    in_all = checked_between(Phrase("the wounds"), whole_number(text.removeprefix("=")), 0, MOST_WOUNDS)
    return Wounds(fighter.name, in_all - fighter.wounds)


def void_points(fighter: Fighter, typed: str) -> SetVoid:
    return SetVoid(fighter.name, whole_number(typed))


def stance(fighter: Fighter, scene: Scene, chosen: str, typed_total: str, random: Random) -> TakeStance:
    """A total makes it Full Defense. Without one, that is thrown."""
    if typed_total.strip() and chosen != FULL_DEFENSE:
        raise RollkeepError(Phrase("only Full Defense takes a total"))
    if chosen != FULL_DEFENSE:
        return TakeStance(fighter.name, Stance(chosen))
    if typed_total.strip():
        return TakeStance(fighter.name, Stance.DEFENSE, whole_number(typed_total))
    return throw_full_defense(fighter, scene, random)


def initiatives(
    scene: Scene, totals: Mapping[str, str], afraid: Mapping[str, bool], random: Random
) -> list[Event]:
    """The totals and fears go by name. Only what differs from the scene is an event, and a blank is none."""
    events: list[Event] = []
    for name, is_afraid in afraid.items():
        fighter = scene.fighter(name)
        if is_afraid != bool(fighter.fear) or scene.fear_to_test(fighter):
            events.append(Fear(name, is_afraid))
    for name, typed in totals.items():
        if typed.strip() and whole_number(typed) != scene.fighter(name).initiative:
            events.append(Initiative(name, whole_number(typed), draw_tie_break(random)))
    return events


def whole_number(typed: str) -> int:
    if not typed.strip():
        raise RollkeepError(Phrase("type a number"))
    number = read_whole(typed)
    if number is None:
        raise RollkeepError(Phrase("{text} is not a whole number", text=quote(typed.strip())))
    return number
