"""Which attacks and spells the rules allow in a turn, and why they do not allow any other action."""

from collections.abc import Iterator
from dataclasses import replace

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Activity
from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.giving import is_hostile
from rollkeep.combat.rules.manoeuvres import Manoeuvre, objection_to_a_manoeuvre
from rollkeep.combat.rules.plans import is_within_the_raises, legal_plans, objection_to_a_stance
from rollkeep.combat.rules.restrictions import NOT_AFTER_A_SIMPLE_ACTION, objection_of_an_effect
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction, turn_after_drawing
from rollkeep.encounter.tracker.acts import acts_to_offer, objection_to_an_act
from rollkeep.encounter.tracker.due import rolls_due
from rollkeep.encounter.tracker.events import Action
from rollkeep.encounter.tracker.turns import attacks_left


def legal_actions(scene: Scene) -> list[Action]:
    return [action for target in scene.line_up for action in legal_actions_on(target, scene)]


def other_actions(scene: Scene) -> list[Action]:
    """The plainest plan of each manoeuvre on each enemy comes first, and then the acts that are allowed."""
    if not can_act(scene):
        return []
    plainest = [
        next(actions_by_weapon(target, scene, manoeuvre).get(None, iter(())), None)
        for manoeuvre in Manoeuvre
        for target in scene.line_up
    ]
    acts = [action for action in acts_to_offer(scene) if not objection_to(action, scene)]
    return [*filter(None, plainest), *acts]


def with_its_other_targets(action: Action, scene: Scene) -> Action:
    """A spell with several targets takes in as many more as it can, those nearest to Down first."""
    actor = scene.fighter(scene.require_turn().who)
    spell = actor.character.spells.get(action.weapon or "")
    if spell is None or spell.targets == 1:
        return action
    others = [each for each in scene.line_up if each.name != action.target and suits(spell, actor, each)]
    others.sort(key=lambda each: (not each.is_first_target, each.wounds_to_drop))
    return replace(action, others=[each.name for each in others[: spell.targets - 1]])


def can_act(scene: Scene) -> bool:
    """This says whether it is somebody's turn, with something left to do and no roll due before."""
    turn = scene.turn
    return turn is not None and scene.is_to_act(scene.fighter(turn.who)) and not rolls_due(scene)


def legal_actions_on(target: Fighter, scene: Scene) -> Iterator[Action]:
    """The weapon in hand comes first, and the plainest of its plans."""
    for actions in actions_by_weapon(target, scene).values():
        yield from actions


def actions_by_weapon(
    target: Fighter, scene: Scene, manoeuvre: Manoeuvre | None = None
) -> dict[str | None, Iterator[Action]]:
    """The weapon in hand is None. There may be thousands of actions, so each is made only when asked for."""
    if not can_act(scene) or objection_to_a_manoeuvre(manoeuvre, target.character):
        return {}
    actor = scene.fighter(scene.require_turn().who)

    def actions_with(weapon: str | None) -> Iterator[Action]:
        situation = scene.situation_of(actor, target, weapon, manoeuvre)
        stances = [
            each for each in Stance if not _objection_to_the_means(each, actor, target, situation, scene)
        ]
        for plan in legal_plans(actor.character, situation) if stances else ():
            has_the_void = not plan.void or actor.may_spend_void(scene.round)
            if plan.stance in stances and has_the_void:
                yield Action(target.name, plan, weapon, manoeuvre=manoeuvre)

    return {weapon: actions_with(weapon) for weapon in _weapons_and_spells(actor, target, scene)}


def objection_to(action: Action, scene: Scene) -> Phrase | None:
    """This says why the rules do not allow an action, which the game master may still play."""
    turn = scene.require_turn()
    actor = scene.fighter(turn.who)
    name = actor.name
    if due := rolls_due(scene):
        return Phrase("{name} has a roll to make first", name=due[0].who)
    if turn.is_spent:
        return Phrase("{name} has acted already", name=name)
    if action.act:
        return objection_to_an_act(action, scene)
    if action.is_a_defence:
        return _objection_to_the_stance(
            Activity.FULL_DEFENSE if action.full_defense else Activity.DEFENSE, actor, scene
        )
    declared = DeclaredAction.of(action, scene)
    plan = declared.plan
    spell = declared.spell
    if objection := _objection_to_the_means(plan.stance, actor, declared.target, declared.situation, scene):
        return objection
    if objection := objection_to_a_manoeuvre(action.manoeuvre, declared.target.character):
        return objection
    if spell and not actor.slots_for(spell):
        return Phrase("{name} has no slot left for that spell", name=name)
    if spell and len(declared.struck) > spell.targets:
        return Phrase.counted(
            "that spell has {count} target", "that spell has {count} targets", spell.targets
        )
    if not is_within_the_raises(plan, actor.character, declared.situation):
        return Phrase("that takes more raises than {name} may call", name=name)
    if plan.void and not actor.may_spend_void(scene.round):
        return Phrase("{name} has spent a Void point this round", name=name)
    return None


def _objection_to_the_means(
    stance: Stance, actor: Fighter, target: Fighter, situation: Situation, scene: Scene
) -> Phrase | None:
    """This is all that can be said against a weapon or a spell in a stance, whatever raises are called."""
    turn = scene.require_turn()
    spell = situation.spell_of(actor.character)
    if objection := objection_to_a_stance(stance, actor.character, situation):
        return objection
    if spell and (turn.attacks_made or turn.simple_actions):
        return Phrase("a spell takes the whole turn")
    if not spell:
        attacks = situation.for_the_attacker(actor.character, stance).attacks
        after_drawing = turn_after_drawing(turn, actor, situation)
        if turn.attacks_made and situation.weapon not in (None, actor.character.weapon):
            return Phrase("a turn keeps one weapon")
        if after_drawing != turn and (
            attacks_left(after_drawing, attacks) < 1 or stance is Stance.FULL_ATTACK
        ):
            return Phrase("it takes a simple action to draw that weapon")
        if turn.simple_actions and attacks_left(turn, attacks) < 1:
            return Phrase("a simple action has cost {name} that attack", name=actor.name)
        if not situation.armed(actor.character).profile.ranged and not scene.is_in_reach(actor, target):
            return Phrase("no melee attack reaches one who hangs back, or comes from one")
    return _objection_to_the_stance(Activity(stance), actor, scene)


def _objection_to_the_stance(stance: Activity, actor: Fighter, scene: Scene) -> Phrase | None:
    if objection := objection_of_an_effect(scene.in_force(actor), stance):
        return objection
    if stance in NOT_AFTER_A_SIMPLE_ACTION and scene.require_turn().simple_actions:
        return Phrase("that stance allows no simple action")
    if scene.holds_its_stance(actor) and stance is not actor.stance_as_an_activity:
        return Phrase("{name} has taken another stance for this round", name=actor.name)
    return None


def _weapons_and_spells(actor: Fighter, target: Fighter, scene: Scene) -> list[str | None]:
    found: list[str | None] = []
    if target.side is not actor.side and target.is_standing:
        _, *others = weapons_to_offer(actor, scene)
        found += [None, *others]
    for key, spell in actor.character.spells.items():
        if suits(spell, actor, target) and actor.can_cast(spell):
            found.append(key)
    return found


def weapons_to_offer(actor: Fighter, scene: Scene) -> list[str]:
    """The weapon in hand comes first. One who cannot use it still has two fists."""
    fists = ["unarmed"] if scene.cannot_use_its_weapon(actor) else []
    return list(dict.fromkeys([*weapons_at_hand(actor.character), *fists]))


def suits(spell: Spell, caster: Fighter, target: Fighter) -> bool:
    """Nobody attacks the fallen, or heals the dead. A spell that does nothing here is cast on its caster."""
    is_an_ally = target.side is caster.side and not target.has_left
    if is_hostile(spell, caster.character):
        return target.side is not caster.side and target.is_standing
    if spell.caster_only or not (spell.heal or spell.effect or spell.condition):
        return target.name == caster.name
    if spell.heal:
        return is_an_ally and target.wounds > 0 and not target.is_dead
    return is_an_ally and target.is_standing
