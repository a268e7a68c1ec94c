"""The rolls that the tracker asks for before the fight goes on: recovery, a grapple's control, a duel."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.passing import RollKind, after_a_recovery_roll, due_for_recovery
from rollkeep.combat.rules.contests import ROLL_FOR_CONTROL, ROLL_TO_RESIST, Check
from rollkeep.combat.rules.hits import AttackResult
from rollkeep.dice.pool import Pool
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.duels import STAGE_NAMES, pools_of_a_contest, roll_of_a_strike
from rollkeep.encounter.tracker.events import GrappleControl, Recover
from rollkeep.encounter.tracker.outcomes import Outcome, actor_in, having_rolled, passing, wins_the_contest
from rollkeep.encounter.tracker.turns import with_its_stance_open
from rollkeep.errors import IllegalMoveError


class Occasion(Enum):
    RECOVERY = auto()
    CONTROL = auto()
    DUEL = auto()


class DueRoll(NamedTuple):
    """`about` names the effect or the stage that the roll is for. A roll in a contest has no `tn`."""

    who: str
    occasion: Occasion
    about: str
    pool: Pool
    tn: int | None = None


def rolls_due(scene: Scene) -> list[DueRoll]:
    """They are all of one occasion. Each fighter has one recovery roll at a time."""
    if duel := scene.duel:
        stage = STAGE_NAMES[duel.stage]
        if duel.is_striking:
            strike = roll_of_a_strike(scene)
            return [DueRoll(duel.striker_and_target[0], Occasion.DUEL, stage, strike.pool, strike.tn)]
        pools = zip(duel.names, pools_of_a_contest(scene), strict=True)
        return [DueRoll(name, Occasion.DUEL, stage, pool) for name, pool in pools]
    if scene.turn is None:
        return []
    return _recovery_rolls(scene) or _rolls_for_control(scene)


def _recovery_rolls(scene: Scene) -> list[DueRoll]:
    return [
        DueRoll(fighter.name, Occasion.RECOVERY, effect.name, *_check_to_recover(fighter, effect, scene))
        for fighter in scene.fighters
        if fighter.effects and fighter.is_standing and (effect := due_for_recovery(fighter.effects))
    ]


def _check_to_recover(fighter: Fighter, effect: Effect, scene: Scene) -> Check:
    return scene.roller(fighter).check(ROLL_TO_RESIST, effect.recovery[0])


def _rolls_for_control(scene: Scene) -> list[DueRoll]:
    turn = scene.require_turn()
    actor = scene.fighter(turn.who)
    other = scene.grappled_by(actor)
    if other is None or turn.has_control or not scene.is_to_act(actor):
        return []
    about = Phrase("control of the grapple")
    return [
        DueRoll(each.name, Occasion.CONTROL, about, scene.roller(each).in_a_contest(ROLL_FOR_CONTROL))
        for each in (actor, other)
    ]


def effect_to_recover_from(fighter: Fighter) -> Effect | None:
    """The game master may allow a roll that is not due."""
    return due_for_recovery(fighter.effects) or next(
        (each for each in fighter.effects if each.recovery), None
    )


def outcome_of_a_recovery(event: Recover, scene: Scene) -> Outcome:
    fighter = scene.present_fighter(event.who)
    effect = effect_to_recover_from(fighter)
    if effect is None:
        raise IllegalMoveError(Phrase("{name} has nothing to recover from", name=fighter.name))
    result = AttackResult(_check_to_recover(fighter, effect, scene).tn, event.dice)
    scene = passing(scene, fighter.name, after_a_recovery_roll, effect, result.is_a_hit)
    return Outcome(with_its_stance_open(scene, fighter.name), (result,))


def after_a_contest_for_control(event: GrappleControl, scene: Scene) -> Scene:
    """Without control, the turn is lost."""
    actor = actor_in(scene)
    other = scene.grappled_by(actor)
    if other is None:
        raise IllegalMoveError(Phrase("{name} grapples with nobody", name=actor.name))
    has_control = wins_the_contest(event.dice)
    turn = scene.require_turn()._replace(has_control=has_control, is_spent=not has_control)
    return replace(having_rolled(scene, RollKind.ACTION, actor.name, other.name), turn_begun=turn)
