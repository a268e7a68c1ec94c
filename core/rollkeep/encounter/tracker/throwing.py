"""Throwing the dice of an encounter, face by face. Nothing here reads the exact odds."""

from functools import partial
from random import Random

from rollkeep.base import checked_instance
from rollkeep.combat.rules.attack_rolls import full_defense_pool
from rollkeep.combat.rules.fear import initiative_pool, pool_against_fear, tn_of_fear
from rollkeep.combat.rules.situation import Stance
from rollkeep.combat.rules.throwing import throw_attack
from rollkeep.dice.pool import Pool
from rollkeep.dice.roll import Roll, roll
from rollkeep.encounter.state.fighter import TIE_BREAKS, Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker import rules
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import Encounter, scene_of
from rollkeep.encounter.tracker.events import Action, Fear, Initiative, Strike, TakeStance

_BITS_OF_A_SEED = 64


def throw_initiative(encounter: Encounter, random: Random) -> list[Fear | Initiative]:
    """Throw what is due before a fight, or after somebody has joined it.

    Args:
        encounter: The encounter, which stays as it is.
        random: Where the dice come from.

    Returns:
        The events to play: every test of Fear that is due, then the initiative of each who has none.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    thrown: list[Fear | Initiative] = []
    for fighter in scene.fighters:
        fear = scene.fear_to_test(fighter)
        if fear and fighter.is_standing:
            test = _throw(pool_against_fear(fighter.character, scene.fear_of(fighter)), random)
            thrown.append(Fear(fighter.name, afraid=not test.makes(tn_of_fear(fear)), dice=test))
            scene = rules.outcome_of(thrown[-1], scene).scene
    for fighter in scene.without_initiative:
        dice = _throw(initiative_pool(fighter.character, scene.fear_of(fighter)), random)
        thrown.append(Initiative(fighter.name, dice, draw_tie_break(random)))
    return thrown


def throw_action(encounter: Encounter, action: Action, random: Random) -> Strike | TakeStance:
    """Throw an attack, a spell or a defence, for whoever's turn it is.

    Args:
        encounter: The encounter, which stays as it is.
        action: Such as one of its `legal_actions()`, or one that is advised.
        random: Where the dice come from.

    Returns:
        The event to play: a `Strike`, or for a defence a `TakeStance`.

    Raises:
        RollkeepError: It is nobody's turn, or the action makes no sense.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    actor = scene.fighter(scene.require_turn().who)
    if checked_instance("action", action, Action).is_a_defence and scene.fighter(action.target) is actor:
        if action.full_defense:
            return throw_full_defense(actor, scene, random)
        return TakeStance(actor.name, Stance.DEFENSE)
    declared = DeclaredAction.of(action, scene)
    if not declared.deals_damage:
        (casting,) = declared.rolls
        return Strike(action, [_throw(casting.pool, random)])
    results = throw_attack(declared.rolls, declared.target.wounds_to_drop, partial(_throw, random=random))
    thrown = [dice for result in results for dice in (result.attack, result.damage) if dice is not None]
    return Strike(action, thrown)


def throw_full_defense(fighter: Fighter, scene: Scene, random: Random) -> TakeStance:
    return TakeStance(fighter.name, Stance.DEFENSE, _throw(pool_for_full_defense(fighter, scene), random))


def pool_for_full_defense(fighter: Fighter, scene: Scene) -> Pool:
    return full_defense_pool(fighter.character, scene.fear_of(fighter), fighter.bonus)


def draw_tie_break(random: Random) -> int:
    return random.randrange(TIE_BREAKS)


def _throw(pool: Pool, random: Random) -> Roll:
    return roll(pool, seed=checked_instance("random", random, Random).getrandbits(_BITS_OF_A_SEED))
