"""Throwing the dice of an encounter, face by face. Nothing here reads the exact odds."""

from functools import partial
from random import Random

from rollkeep.base import checked_instance
from rollkeep.combat.rules.attack_rolls import full_defense_pool
from rollkeep.combat.rules.fear import initiative_pool, pool_against_fear, tn_of_fear
from rollkeep.combat.rules.hits import Dice, is_a_hit, total_of
from rollkeep.combat.rules.situation import Stance
from rollkeep.combat.rules.throwing import throw_attack, throw_until_one_wins
from rollkeep.dice.pool import Pool
from rollkeep.dice.roll import Roll, roll
from rollkeep.encounter.state.fighter import TIE_BREAKS, Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker import rules
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.acts import pool_of_an_act
from rollkeep.encounter.tracker.due import Occasion, rolls_due
from rollkeep.encounter.tracker.duels import require_a_duel, roll_of_a_strike
from rollkeep.encounter.tracker.encounter import Encounter, scene_of
from rollkeep.encounter.tracker.events import (
    Action,
    Do,
    DuelStep,
    Fear,
    GrappleControl,
    Initiative,
    Recover,
    Strike,
    TakeStance,
)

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
            test = throw(pool_against_fear(fighter.character, scene.effects_on(fighter)), random)
            thrown.append(Fear(fighter.name, afraid=not test.makes(tn_of_fear(fear)), dice=test))
            scene = rules.outcome_of(thrown[-1], scene).scene
    for fighter in scene.without_initiative:
        dice = throw(initiative_pool(fighter.character, scene.effects_on(fighter)), random)
        thrown.append(Initiative(fighter.name, dice, draw_tie_break(random)))
    return thrown


def throw_due(encounter: Encounter, random: Random) -> list[Recover | GrappleControl | DuelStep]:
    """Throw what the tracker asks for before the fight goes on.

    Args:
        encounter: The encounter, which stays as it is.
        random: Where the dice come from.

    Returns:
        The events to play for its `rolls_due()`, if it has any: the recovery rolls of a round's end, the
        contest for a grapple, or a duel's next stage. More may be due after them.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    due = rolls_due(scene)
    if scene.duel:
        return [throw_a_duel_step(scene, random)]
    if due and due[0].occasion is Occasion.CONTROL:
        return [
            GrappleControl(throw_until_one_wins([each.pool for each in due], partial(throw, random=random)))
        ]
    return [Recover(each.who, throw(each.pool, random)) for each in due]


def throw_a_duel_step(
    scene: Scene, random: Random, center_on_damage: bool = False, raises_on_damage: int = 0
) -> DuelStep:
    if not require_a_duel(scene).is_striking:
        return DuelStep([throw(each.pool, random) for each in rolls_due(scene)])
    strike = roll_of_a_strike(scene, center_on_damage, raises_on_damage)
    dice = [throw(strike.pool, random)]
    if is_a_hit(dice[0].total, strike.tn):
        dice.append(throw(strike.damage, random))
    return DuelStep(dice, center_on_damage, raises_on_damage)


def throw_action(encounter: Encounter, action: Action, random: Random) -> Strike | TakeStance | Do:
    """Throw an attack, a spell, a defence or an act, for whoever's turn it is.

    Args:
        encounter: The encounter, which stays as it is.
        action: Such as one of its `legal_actions()`, or one that is advised.
        random: Where the dice come from.

    Returns:
        The event to play: a `Strike`; for a defence a `TakeStance`, and for an act a `Do`.

    Raises:
        RollkeepError: It is nobody's turn, or the action makes no sense.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    actor = scene.fighter(scene.require_turn().who)
    if checked_instance("action", action, Action).is_a_defence and scene.fighter(action.target) is actor:
        if action.full_defense:
            return throw_full_defense(actor, scene, random)
        return TakeStance(actor.name, Stance.DEFENSE)
    if action.act:
        pool = pool_of_an_act(action, scene)
        return Do.of(action, throw(pool, random) if pool else None)
    declared = DeclaredAction.of(action, scene)
    thrown: list[Dice] = []
    if declared.deals_damage:
        results = throw_attack(declared.rolls, declared.target.wounds_to_drop, partial(throw, random=random))
        thrown += [dice for result in results for dice in (result.attack, result.damage) if dice is not None]
    else:
        thrown.append(throw(declared.rolls[0].pool, random))
    has_hit = is_a_hit(total_of(thrown[0]), declared.rolls[0].tn)
    return Strike(action, thrown, throw_a_contest(declared, random) if has_hit else ())


def throw_a_contest(declared: DeclaredAction, random: Random) -> list[Roll]:
    pools = [check.pool for _, check in declared.contest]
    if declared.manoeuvre:
        return throw_until_one_wins(pools, partial(throw, random=random))
    return [throw(pool, random) for pool in pools]


def throw_full_defense(fighter: Fighter, scene: Scene, random: Random) -> TakeStance:
    return TakeStance(fighter.name, Stance.DEFENSE, throw(pool_for_full_defense(fighter, scene), random))


def pool_for_full_defense(fighter: Fighter, scene: Scene) -> Pool:
    return full_defense_pool(fighter.character, scene.effects_on(fighter))


def draw_tie_break(random: Random) -> int:
    return random.randrange(TIE_BREAKS)


def throw(pool: Pool, random: Random) -> Roll:
    return roll(pool, seed=checked_instance("random", random, Random).getrandbits(_BITS_OF_A_SEED))
