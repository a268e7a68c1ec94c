"""What each event does to a scene.

The game master may overrule the rules, so an event is refused only if it makes no sense.
`actions.py` says what they allow.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.in_force import Source
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.fear import is_routed
from rollkeep.combat.rules.hits import AttackResult, total_of
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Hit, Scene, Turn, other_side
from rollkeep.encounter.tracker import events
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.events import Event, VoidUse
from rollkeep.errors import IllegalMoveError, RollkeepError


class Outcome(NamedTuple):
    """The rules decide an event once, when it is played. This is what they decided."""

    scene: Scene
    results: tuple[AttackResult, ...] = ()  # of a strike
    armor_tn: int | None = None  # the one that a stance or a Void point gave


def outcome_of(event: Event, scene: Scene) -> Outcome:
    """This raises `RollkeepError` for an event that makes no sense in the scene."""
    if isinstance(event, events.Strike):
        return _outcome_of_a_strike(scene, event)
    after = _after(scene, event)
    match event:
        case events.TakeStance() | events.SpendVoid(on=VoidUse.ARMOR_TN):
            return Outcome(after, armor_tn=after.fighter(event.who).armor_tn)
    return Outcome(after)


def _after(scene: Scene, event: Event) -> Scene:
    match event:
        case events.NextTurn():
            return _after_the_turn(scene, event.who)
        case events.Join():
            require_clear_for_a_fight(event.character)
            return scene.joined_by(event.character, event.side)
        case events.Leave():
            return _without(scene, scene.present_fighter(event.who))
        case events.Fear():
            return _after_fear(scene, event)
        case events.Initiative():
            return _with_initiative(scene, event)
        case events.TakeStance():
            return _in_a_stance(scene, event)
        case events.SpendVoid():
            return _after_spending_void(scene, scene.present_fighter(event.who), event.on)
        case events.SetVoid():
            return scene.with_fighter(scene.present_fighter(event.who), void_points=event.points)
        case events.SetSlots():
            rings_cast = tuple(Counter(event.spent).elements())
            return scene.with_fighter(scene.present_fighter(event.who), rings_cast=rings_cast)
        case events.Wounds():
            return _with_wounds(scene, event.who, [event.change])
        case events.Switch():
            fighter = scene.present_fighter(event.who)
            return scene.with_fighter(fighter, character=fighter.character.switched(event.ability, event.on))
        case events.Bonus():
            return scene.with_fighter(scene.present_fighter(event.who), bonus=as_a_source(event))
        case events.HangBack():
            return scene.with_fighter(
                scene.present_fighter(event.who), hangs_back=event.on
            ).with_plain_stances()
        case events.FirstTarget():
            return scene.with_fighter(scene.present_fighter(event.who), is_first_target=event.on)
    raise RollkeepError(Phrase("that is not an event"))


def _after_a_try(scene: Scene, declared: DeclaredAction) -> Scene:
    """Whatever its dice say, an action changes the stance, the weapon, Void, a slot and the turn."""
    turn = scene.require_turn()
    actor = declared.actor
    if declared.plan.void:
        actor = _less_a_void_point(actor, scene)
    if declared.spell:
        actor = replace(actor, rings_cast=(*actor.rings_cast, declared.spell.ring))
    armed = declared.situation.armed(actor.character)
    scene = scene.with_fighter(
        actor, character=armed, stance=declared.plan.stance, full_defense=None, bonus=None
    )

    attacks_made = turn.attacks_made + 1
    is_spent = attacks_made >= declared.attacks
    turn = Turn(
        turn.who,
        is_stance_settled=True,
        attacks_made=attacks_made,
        last_plan=declared.plan,
        is_spent=is_spent,
    )
    return replace(scene, turn_begun=turn)


def _outcome_of_a_strike(scene: Scene, strike: events.Strike) -> Outcome:
    declared = DeclaredAction.of(strike.action, scene)
    results = declared.results(strike.dice)
    after = _after_a_try(scene, declared)
    target = after.fighter(declared.target.name)
    if declared.spell is None and after.may_declare_a_stance(target):  # its Armor TN has now counted
        after = after.with_fighter(target, has_declared_a_stance=True)
    after = _with_wounds(after, target.name, [result.wounds for result in results])
    return Outcome(after, tuple(results))


def _with_wounds(scene: Scene, who: str, changes: list[int]) -> Scene:
    """Of several hits, a Void point would go on the heaviest."""
    fighter = scene.present_fighter(who)
    wounds = max(0, min(fighter.wounds + sum(changes), MOST_WOUNDS))
    heaviest = min(max(changes), wounds - fighter.wounds)
    last_hit = Hit(fighter.name, heaviest) if heaviest > 0 else None
    return replace(scene.with_fighter(fighter, wounds=wounds), last_hit=last_hit)


def _after_the_turn(scene: Scene, who: str | None) -> Scene:
    """A fighter who has done nothing yet keeps their turn for later, if it is given to another."""
    turn = scene.require_turn()
    is_put_off = who is not None and turn == Turn(turn.who)
    if not is_put_off:
        scene = scene.with_fighter(scene.fighter(turn.who), acted_round=scene.round)
    standing = [each for each in scene.by_initiative if each.is_standing]
    yet_to_act = [each for each in standing if each.is_owed_a_turn(scene.round)]
    if who is not None:
        following = scene.fighter(who)
    elif yet_to_act:
        following = yet_to_act[0]
    else:
        scene = _in_the_next_round(scene)
        following = scene.fighter(standing[0].name)
    if not following.is_standing:
        raise IllegalMoveError(Phrase("{name} is out of the fight", name=following.name))
    scene = replace(scene, turn_begun=Turn(following.name), last_hit=None)
    if scene.is_before_the_first_turn_of(following):
        return scene
    stance = Stance.DEFENSE if scene.is_out_of_the_melee(following) else Stance.ATTACK
    return scene.with_fighter(following, stance=stance, full_defense=None)


def _in_the_next_round(scene: Scene) -> Scene:
    fighters = [
        replace(each, has_void_on_armor=False) if each.has_void_on_armor else each for each in scene.fighters
    ]
    return replace(scene, fighters=tuple(fighters), round=scene.round + 1)


def _without(scene: Scene, fighter: Fighter) -> Scene:
    if len(scene.line_up) == 1:
        raise IllegalMoveError(Phrase("the last fighter cannot leave"))
    return replace(scene.with_fighter(fighter, has_left=True), last_hit=None)


def _after_fear(scene: Scene, test: events.Fear) -> Scene:
    """To pass a new test leaves an older fear as it is. With no test due, the last one is corrected."""
    fighter = scene.present_fighter(test.who)
    fear = max(scene.highest_fear(other_side(fighter.side)), fighter.fear_tested)
    if not fear:
        raise IllegalMoveError(Phrase("no enemy causes Fear"))
    if test.afraid:
        flees = test.dice is not None and is_routed(total_of(test.dice), fear)
        return scene.with_fighter(fighter, fear=fear, fear_tested=fear, is_routed=flees)
    if scene.fear_to_test(fighter):
        return scene.with_fighter(fighter, fear_tested=fear, is_routed=False)
    return scene.with_fighter(fighter, fear=0, is_routed=False)


def _with_initiative(scene: Scene, event: events.Initiative) -> Scene:
    """Whoever joins with a higher initiative than the turn in hand waits for the next round."""
    fighter = scene.present_fighter(event.who)
    is_a_newcomer = fighter.initiative is None or fighter.first_round > scene.round
    fighter = replace(fighter, initiative=total_of(event.dice), tie_break=event.tie_break)
    speeds_taken = {each.speed for each in scene.by_initiative if each.name != fighter.name}
    while fighter.speed in speeds_taken:
        fighter = replace(fighter, tie_break=fighter.tie_break - 1)
    if is_a_newcomer and scene.turn_begun:
        is_too_late = fighter.speed > scene.fighter(scene.turn_begun.who).speed
        fighter = replace(fighter, first_round=scene.round + 1 if is_too_late else scene.round)
    return scene.with_fighter(fighter)


def _in_a_stance(scene: Scene, event: events.TakeStance) -> Scene:
    fighter = scene.present_fighter(event.who)
    turn = scene.turn
    if scene.may_declare_a_stance(fighter):
        fighter = replace(fighter, has_declared_a_stance=True)
    if event.full_defense is None:
        scene = scene.with_fighter(fighter, stance=event.stance, full_defense=None)
    else:
        total = max(0, total_of(event.full_defense))
        scene = scene.with_fighter(fighter, stance=event.stance, full_defense=total, bonus=None)
    if turn is None or turn.who != fighter.name:
        return scene
    is_spent = event.full_defense is not None or (turn.is_spent and turn.attacks_made > 0)
    return replace(scene, turn_begun=turn._replace(is_stance_settled=True, is_spent=is_spent))


def _after_spending_void(scene: Scene, fighter: Fighter, use: VoidUse) -> Scene:
    fighter = _less_a_void_point(fighter, scene)
    if use is VoidUse.ARMOR_TN:
        return scene.with_fighter(fighter, has_void_on_armor=True)
    if scene.last_hit is None or scene.last_hit.who != fighter.name:
        raise IllegalMoveError(Phrase("{name} has not just taken wounds", name=fighter.name))
    saved = scene.last_hit.saved_by_void
    return replace(scene.with_fighter(fighter, wounds=fighter.wounds - saved), last_hit=None)


def _less_a_void_point(fighter: Fighter, scene: Scene) -> Fighter:
    if not fighter.void_points:
        raise IllegalMoveError(Phrase("{name} has no Void point left", name=fighter.name))
    return replace(fighter, void_points=fighter.void_points - 1, void_round=scene.round)


def as_a_source(bonus: events.Bonus) -> Source | None:
    if not (bonus.rolled or bonus.kept or bonus.number):
        return None
    return Source(Phrase("Bonus"), bonus.rolled, bonus.kept, bonus.number)
