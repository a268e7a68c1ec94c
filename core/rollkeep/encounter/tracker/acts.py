"""The acts of a turn: standing up, taking a weapon, Guard, Center, Delay, and those of a grapple."""

from dataclasses import replace

from rollkeep.base import Phrase
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.effects import table
from rollkeep.combat.character.effects.effect import Activity, Effects, Until, altered
from rollkeep.combat.character.effects.passing import RollKind, ended_by, has, without
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.combat.rules.attack_rolls import AttackRoll, Piercing, armor_tn_of, rolls_of_a_plan
from rollkeep.combat.rules.contests import ROLL_TO_GRAPPLE, Check
from rollkeep.combat.rules.hits import AttackResult, total_of
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.restrictions import is_free_to_draw, objection_of_an_effect
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.pool import Pool
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import with_its_armor_tn_counted
from rollkeep.encounter.tracker.events import Act, Action, Do
from rollkeep.encounter.tracker.outcomes import (
    Outcome,
    actor_in,
    gaining,
    having_rolled,
    passing,
    with_wounds,
)
from rollkeep.encounter.tracker.turns import (
    after_a_delay,
    attacks_left,
    has_done_nothing,
    next_after_a_delay,
    simple_actions_left,
)
from rollkeep.errors import IllegalMoveError

ACT_NAMES = {
    Act.STAND_UP: Phrase("Stand up"),
    Act.PICK_UP: Phrase("Pick up the weapon"),
    Act.DRAW: Phrase("Draw"),
    Act.GUARD: Phrase("Guard"),
    Act.CENTER: Phrase("Center"),
    Act.CENTER_ON_DAMAGE: Phrase("Center's bonus on damage"),
    Act.DELAY: Phrase("Delay"),
    Act.GRAPPLE: Phrase("Grapple"),
    Act.HIT: Phrase("Hit in the grapple"),
    Act.THROW: Phrase("Throw to the ground"),
    Act.BREAK: Phrase("Break the grapple"),
}
ACTS_WITH_DICE = (Act.GRAPPLE, Act.HIT)
ACTS_ON_ANOTHER = (Act.GUARD, Act.GRAPPLE, Act.HIT, Act.THROW)
_IN_A_GRAPPLE = (Act.HIT, Act.THROW, Act.BREAK)
_ENDING = {Act.STAND_UP: Until.STANDING_UP, Act.PICK_UP: Until.PICKING_UP}
_WITHOUT_THE_ARMOR = Piercing(times_armor_counts=0)


def acts_to_offer(scene: Scene) -> list[Action]:
    """These make sense for whoever's turn it is, the most pressing first. The rules may still object."""
    actor = actor_in(scene)
    effects = scene.effects_on(actor)
    name = actor.name
    actions = []
    if other := scene.grappled_by(actor):
        actions += [Action(other.name, act=act) for act in (Act.HIT, Act.THROW)]
    if ended_by(effects, Until.BREAK):
        actions.append(Action(name, act=Act.BREAK))
    actions += [Action(name, act=act) for act, until in _ENDING.items() if ended_by(effects, until)]
    if table.CENTER_ON_AN_ACTION in effects:
        actions.append(Action(name, act=Act.CENTER_ON_DAMAGE))
    actions += [Action(ally.name, act=Act.GUARD) for ally in scene.standing(actor.side) if ally.name != name]
    actions += [Action(enemy.name, act=Act.GRAPPLE) for enemy in scene.enemies_of(actor)]
    actions += [Action(name, act=Act.CENTER), Action(name, act=Act.DELAY)]
    _, *other_weapons = weapons_at_hand(actor.character)
    return actions + [
        Action(name, weapon=key, act=Act.DRAW) for key in other_weapons if not _is_free(actor, key)
    ]


def objection_to_an_act(action: Action, scene: Scene) -> Phrase | None:
    actor = actor_in(scene)
    turn = scene.require_turn()
    name = actor.name
    if action.act in _IN_A_GRAPPLE:
        has_control = turn.has_control or scene.grappled_by(actor) is None
        return None if has_control else Phrase("{name} does not control the grapple", name=name)
    if action.act is Act.CENTER_ON_DAMAGE or (action.act is Act.DRAW and _is_free(actor, action.weapon)):
        return None
    if action.act not in (Act.CENTER, Act.GRAPPLE, Act.DELAY):
        return _objection_to_a_simple_action(actor, scene)
    if not has_done_nothing(turn):
        return Phrase("that takes the whole turn")
    if action.act is Act.DELAY:
        return None if next_after_a_delay(scene) else Phrase("nobody is left to go first")
    stance = Activity.CENTER if action.act is Act.CENTER else Activity.ATTACK
    if objection := objection_of_an_effect(scene.in_force(actor), stance):
        return objection
    if action.act is Act.CENTER and not actor.character.void:
        return Phrase("{name} has no Void Ring", name=name)
    if action.act is Act.GRAPPLE and not scene.is_in_reach(actor, scene.fighter(action.target)):
        return Phrase("no melee attack reaches one who hangs back, or comes from one")
    if scene.holds_its_stance(actor) and stance is not actor.stance_as_an_activity:
        return Phrase("{name} has taken another stance for this round", name=name)
    return None


def _objection_to_a_simple_action(actor: Fighter, scene: Scene) -> Phrase | None:
    in_force = scene.in_force(actor)
    if objection := objection_of_an_effect(in_force, Activity.SIMPLE_ACTION):
        return objection
    if actor.stance is Stance.FULL_ATTACK and scene.holds_its_stance(actor):
        return Phrase("that stance allows no simple action")
    if simple_actions_left(scene.require_turn(), in_force.attacks) < 1:
        return Phrase("{name} has no simple action left", name=actor.name)
    return None


def roll_to_grapple(actor: Fighter, target: Fighter, scene: Scene) -> Check:
    armor_tn = armor_tn_of(target.character, scene.situation_of(actor, target), _WITHOUT_THE_ARMOR)
    return scene.roller(actor).check(ROLL_TO_GRAPPLE, armor_tn)


def pool_of_an_act(action: Action, scene: Scene) -> Pool | None:
    actor = actor_in(scene)
    if action.act is Act.GRAPPLE:
        return roll_to_grapple(actor, scene.present_fighter(action.target), scene).pool
    return (
        _unarmed_blow(actor, _in_the_grapple_with(actor, scene), scene).damage
        if action.act is Act.HIT
        else None
    )


def outcome_of_an_act(event: Do, scene: Scene) -> Outcome:
    actor = actor_in(scene)
    name = actor.name
    if (event.dice is not None) != (event.act in ACTS_WITH_DICE):
        raise IllegalMoveError(Phrase("give a total") if event.dice is None else Phrase("that takes no dice"))
    match event.act:
        case Act.STAND_UP | Act.PICK_UP:
            return Outcome(_after_a_simple_action(_without_the_effect(actor, _ENDING[event.act], scene)))
        case Act.DRAW:
            return Outcome(_after_drawing(actor, event.weapon, scene))
        case Act.GUARD:
            scene = gaining(scene, _another(event, scene).name, altered(table.GUARDED, giver=name))
            return Outcome(_after_a_simple_action(gaining(scene, name, table.GUARDING)))
        case Act.CENTER:
            return Outcome(gaining(_after_a_whole_turn(scene), name, table.CENTERING))
        case Act.CENTER_ON_DAMAGE:
            if not has(actor.effects, table.CENTER_ON_AN_ACTION.name):
                raise IllegalMoveError(Phrase("{name} has no bonus from Center", name=name))
            scene = replace(scene, turn_begun=scene.require_turn())
            return Outcome(gaining(scene, name, table.CENTER_ON_DAMAGE))
        case Act.DELAY:
            return Outcome(after_a_delay(scene))
        case Act.GRAPPLE:
            return _outcome_of_a_grapple(event, actor, scene)
    return Outcome(_after_an_act_in_a_grapple(event, actor, scene))


def without_the_grapple(scene: Scene, name: str) -> Scene:
    """A grapple ends for both."""
    if other := scene.grappled_by(scene.fighter(name)):
        scene = passing(scene, other.name, _without_the_grapple_by, name)
    return passing(scene, name, without, Until.BREAK)


def _without_the_grapple_by(effects: Effects, giver: str) -> Effects:
    return tuple(each for each in effects if (each.until, each.giver) != (Until.BREAK, giver))


def _another(event: Do, scene: Scene) -> Fighter:
    if event.target is None or scene.fighter(event.target) is actor_in(scene):
        raise IllegalMoveError(Phrase("name another fighter as the target"))
    return scene.present_fighter(event.target)


def _is_free(actor: Fighter, weapon: str | None) -> bool:
    return is_free_to_draw(InForce(wielding(actor.character, weapon or actor.character.weapon)))


def _after_drawing(actor: Fighter, weapon: str | None, scene: Scene) -> Scene:
    if weapon is None:
        raise IllegalMoveError(Phrase("name the weapon to draw"))
    scene = replace(scene, turn_begun=scene.require_turn())
    armed = scene.with_fighter(actor, character=wielding(actor.character, weapon))
    return armed if _is_free(actor, weapon) else _after_a_simple_action(armed)


def _without_the_effect(actor: Fighter, until: Until, scene: Scene) -> Scene:
    """A weapon that is picked up is then the one in hand."""
    effect = ended_by(actor.effects, until)
    if effect is None:
        raise IllegalMoveError(Phrase("{name} has no need to", name=actor.name))
    character = actor.character
    if effect.weapon in (*character.weapons, *WEAPONS):
        character = wielding(character, effect.weapon)
    return scene.with_fighter(actor, character=character, effects=without(actor.effects, until))


def _after_a_simple_action(scene: Scene) -> Scene:
    """The turn is spent once it has neither an action left, nor a stance to take."""
    turn = scene.require_turn()
    turn = turn._replace(simple_actions=turn.simple_actions + 1)
    attacks = scene.in_force(actor_in(scene)).attacks
    has_more = attacks_left(turn, attacks) > 0 or simple_actions_left(turn, attacks) > 0
    is_spent = turn.is_spent or (turn.is_stance_settled and not has_more)
    return replace(scene, turn_begun=turn._replace(is_spent=is_spent))


def _after_a_whole_turn(scene: Scene) -> Scene:
    actor = actor_in(scene)
    turn = scene.require_turn()._replace(is_stance_settled=True, is_spent=True)
    scene = scene.with_fighter(actor, stance=Stance.ATTACK, effects=without(actor.effects, Until.NEW_STANCE))
    return replace(scene, turn_begun=turn)


def _outcome_of_a_grapple(event: Do, actor: Fighter, scene: Scene) -> Outcome:
    assert event.dice is not None
    target = _another(event, scene)
    result = AttackResult(roll_to_grapple(actor, target, scene).tn, event.dice)
    scene = having_rolled(_after_a_whole_turn(scene), RollKind.ACTION, actor.name)
    scene = with_its_armor_tn_counted(scene, target.name)
    if result.is_a_hit:
        scene = gaining(scene, actor.name, altered(table.CONDITIONS["grappled"], giver=target.name))
        scene = gaining(scene, target.name, altered(table.CONDITIONS["grappled"], giver=actor.name))
    return Outcome(scene, (result,))


def _in_the_grapple_with(actor: Fighter, scene: Scene) -> Fighter:
    other = scene.grappled_by(actor)
    if other is None:
        raise IllegalMoveError(Phrase("{name} grapples with nobody", name=actor.name))
    return other


def _unarmed_blow(actor: Fighter, target: Fighter, scene: Scene) -> AttackRoll:
    situation = scene.situation_of(actor, target, "unarmed")
    (attack_roll,) = rolls_of_a_plan(actor.character, target.character, Plan(), situation)
    return attack_roll


def _after_an_act_in_a_grapple(event: Do, actor: Fighter, scene: Scene) -> Scene:
    after = _after_a_whole_turn(scene)
    if event.act is Act.BREAK:
        return without_the_grapple(after, actor.name)
    other = _in_the_grapple_with(actor, scene)
    if event.dice is None:
        return gaining(without_the_grapple(after, actor.name), other.name, table.CONDITIONS["prone"])
    wounds = _unarmed_blow(actor, other, scene).protection.wounds(total_of(event.dice))
    return with_wounds(having_rolled(after, RollKind.DAMAGE, actor.name), {other.name: [wounds]})
