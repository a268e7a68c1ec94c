"""What the rules decide of an event, and the changes that events of many kinds make to a scene."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Effect, Effects
from rollkeep.combat.character.effects.passing import RollKind, after_a_roll, with_effects
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.giving import as_put_on
from rollkeep.combat.rules.hits import AttackResult, Dice, total_of
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Hit, Scene
from rollkeep.errors import IllegalMoveError


class Outcome(NamedTuple):
    """The rules decide an event once, when it is played. This is what they decided."""

    scene: Scene
    results: tuple[AttackResult, ...] = ()  # of each roll against a TN
    armor_tn: int | None = None  # the one that a stance or a Void point gave


def actor_in(scene: Scene) -> Fighter:
    """This gives whoever's turn it is. It raises `IllegalMoveError` if that is nobody who stands."""
    return standing_one(scene.fighter(scene.require_turn().who))


def standing_one(fighter: Fighter) -> Fighter:
    if not fighter.is_standing:
        raise IllegalMoveError(Phrase("{name} is out of the fight", name=fighter.name))
    return fighter


def with_wounds(scene: Scene, changes_by_name: Mapping[str, Sequence[int]]) -> Scene:
    """Of several hits on one fighter, a Void point would go on the heaviest."""
    hits = []
    for name, changes in changes_by_name.items():
        fighter = scene.present_fighter(name)
        wounds = max(0, min(fighter.wounds + sum(changes), MOST_WOUNDS))
        heaviest = min(max(changes), wounds - fighter.wounds)
        if heaviest > 0:
            hits.append(Hit(fighter.name, heaviest))
        scene = scene.with_fighter(fighter, wounds=wounds)
    return replace(scene, last_hits=tuple(hits))


def passing(scene: Scene, name: str, rule: Callable[..., Effects], *arguments: Any) -> Scene:
    """The fighter's effects go through this rule of `effects/passing.py`."""
    fighter = scene.fighter(name)
    effects = rule(fighter.effects, *arguments)
    return scene if effects == fighter.effects else scene.with_fighter(fighter, effects=effects)


def gaining(scene: Scene, name: str, *effects: Effect) -> Scene:
    character = scene.fighter(name).character
    return passing(scene, name, with_effects, *(as_put_on(effect, character) for effect in effects))


def having_rolled(scene: Scene, kind: RollKind, *names: str) -> Scene:
    for name in names:
        scene = passing(scene, name, after_a_roll, kind)
    return scene


def less_a_void_point(fighter: Fighter, scene: Scene) -> Fighter:
    if not fighter.void_points:
        raise IllegalMoveError(Phrase("{name} has no Void point left", name=fighter.name))
    return replace(fighter, void_points=fighter.void_points - 1, void_round=scene.round)


def totals_of(dice: Sequence[Dice], needed: int) -> list[int]:
    """This raises `IllegalMoveError` unless there are just so many."""
    if len(dice) != needed:
        raise IllegalMoveError(
            Phrase.counted("this takes {count} total", "this takes {count} totals", needed)
        )
    return [total_of(each) for each in dice]


def wins_the_contest(dice: Sequence[Dice]) -> bool:
    """This says whether the first of two totals is the higher. A tie raises `IllegalMoveError`."""
    mine, theirs = totals_of(dice, needed=2)
    if mine == theirs:
        raise IllegalMoveError(Phrase("a tie is thrown again"))
    return mine > theirs
