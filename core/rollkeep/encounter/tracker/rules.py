"""What each event does to a scene.

The game master may overrule the rules, so an event is refused only if it makes no sense.
`legality.py` says what they allow.
"""

from collections import Counter
from dataclasses import replace

from rollkeep.base import Phrase
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.effects import table
from rollkeep.combat.character.effects.effect import Until, altered
from rollkeep.combat.character.effects.passing import RollKind, with_fear, without, without_those_named
from rollkeep.combat.character.effects.reading import as_an_effect
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep.combat.rules.fear import is_routed
from rollkeep.combat.rules.giving import require_few_enough
from rollkeep.combat.rules.hits import total_of
from rollkeep.combat.rules.restrictions import SIMPLE_ACTIONS_IN_A_TURN
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene, other_side
from rollkeep.encounter.tracker import events
from rollkeep.encounter.tracker.actions import outcome_of_a_strike
from rollkeep.encounter.tracker.acts import outcome_of_an_act, without_the_grapple
from rollkeep.encounter.tracker.due import after_a_contest_for_control, outcome_of_a_recovery
from rollkeep.encounter.tracker.duels import after_a_challenge, outcome_of_a_step
from rollkeep.encounter.tracker.events import Event, VoidUse
from rollkeep.encounter.tracker.outcomes import (
    Outcome,
    gaining,
    having_rolled,
    less_a_void_point,
    passing,
    with_wounds,
)
from rollkeep.encounter.tracker.turns import after_the_turn, with_its_stance_open
from rollkeep.errors import IllegalMoveError, RollkeepError

EFFECTS_OF_VOID = {
    VoidUse.ARMOR_TN: table.VOID_ON_ARMOR_TN,
    VoidUse.ROLL: table.VOID_ON_A_ROLL,
    VoidUse.DAMAGE: table.VOID_ON_DAMAGE,
    VoidUse.SKILL: table.VOID_ON_A_SKILL,
    VoidUse.INITIATIVE: table.VOID_ON_INITIATIVE,
}


def outcome_of(event: Event, scene: Scene) -> Outcome:
    """This raises `RollkeepError` for an event that makes no sense in the scene."""
    match event:
        case events.Strike():
            return outcome_of_a_strike(event, scene)
        case events.Do():
            return outcome_of_an_act(event, scene)
        case events.Recover():
            return outcome_of_a_recovery(event, scene)
        case events.DuelStep():
            return outcome_of_a_step(event, scene)
        case events.TakeStance() | events.SpendVoid(on=VoidUse.ARMOR_TN):
            after = _after(scene, event)
            return Outcome(after, armor_tn=after.defences_of(after.fighter(event.who)).tn)
    return Outcome(_after(scene, event))


def _after(scene: Scene, event: Event) -> Scene:
    match event:
        case events.NextTurn():
            return after_the_turn(scene, event.who)
        case events.GrappleControl():
            return after_a_contest_for_control(event, scene)
        case events.Challenge():
            return after_a_challenge(event, scene)
        case events.Join():
            require_clear_for_a_fight(event.character)
            scene = scene.joined_by(event.character, event.side)
            return scene.with_effects_of_entering(scene.fighters[-1])
        case events.Leave():
            return _without(scene, scene.present_fighter(event.who))
        case events.Fear():
            return _after_fear(scene, event)
        case events.Initiative():
            return _with_initiative(scene, event)
        case events.TakeStance():
            return _in_a_stance(scene, event)
        case events.SpendVoid():
            return _after_spending_void(scene, event)
        case events.SetVoid():
            return scene.with_fighter(scene.present_fighter(event.who), void_points=event.points)
        case events.SetSlots():
            rings_cast = tuple(Counter(event.spent).elements())
            return scene.with_fighter(scene.present_fighter(event.who), rings_cast=rings_cast)
        case events.Wounds():
            return with_wounds(scene, {event.who: [event.change]})
        case events.Damage():
            return _after_damage(scene, event)
        case events.Switch():
            fighter = scene.present_fighter(event.who)
            return scene.with_fighter(fighter, character=fighter.character.switched(event.ability, event.on))
        case events.Bonus():
            return _with_a_bonus(scene, event)
        case events.AddEffect():
            return _with_an_effect(scene, event)
        case events.EndEffect():
            return _without_an_effect(scene, event)
        case events.NewSheet():
            require_clear_for_a_fight(event.character)
            return scene.with_fighter(scene.present_fighter(event.who).with_a_new_sheet(event.character))
        case events.HangBack():
            return scene.with_fighter(
                scene.present_fighter(event.who), hangs_back=event.on
            ).with_plain_stances()
        case events.FirstTarget():
            return scene.with_fighter(scene.present_fighter(event.who), is_first_target=event.on)
    raise RollkeepError(Phrase("that is not an event"))


def _without(scene: Scene, fighter: Fighter) -> Scene:
    if len(scene.line_up) == 1:
        raise IllegalMoveError(Phrase("the last fighter cannot leave"))
    return replace(scene.with_fighter(fighter, has_left=True), last_hits=())


def _after_fear(scene: Scene, test: events.Fear) -> Scene:
    """To pass a new test leaves an older fear as it is. With no test due, the last one is corrected."""
    fighter = scene.present_fighter(test.who)
    fear = max(scene.highest_fear(other_side(fighter.side)), fighter.fear_tested)
    if not fear:
        raise IllegalMoveError(Phrase("no enemy causes Fear"))
    if test.afraid:
        flees = test.dice is not None and is_routed(total_of(test.dice), fear)
        return scene.with_fighter(
            fighter, effects=with_fear(fighter.effects, fear), fear_tested=fear, is_routed=flees
        )
    if scene.fear_to_test(fighter):
        return scene.with_fighter(fighter, fear_tested=fear, is_routed=False)
    return scene.with_fighter(fighter, effects=with_fear(fighter.effects, 0), is_routed=False)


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
    name = fighter.name
    turn = scene.turn
    if scene.may_declare_a_stance(fighter):
        fighter = replace(fighter, has_declared_a_stance=True)
    scene = scene.with_fighter(
        fighter, stance=event.stance, effects=without(fighter.effects, Until.NEW_STANCE)
    )
    if event.full_defense is not None:
        scene = having_rolled(scene, RollKind.ACTION, name)
        scene = gaining(scene, name, table.in_full_defense(total_of(event.full_defense)))
    if turn is None or turn.who != name:
        return scene
    has_acted_enough = turn.is_spent and turn.attacks_made > 0
    can_only_defend = event.stance is Stance.DEFENSE and turn.simple_actions >= SIMPLE_ACTIONS_IN_A_TURN
    is_spent = event.full_defense is not None or has_acted_enough or can_only_defend
    return replace(scene, turn_begun=turn._replace(is_stance_settled=True, is_spent=is_spent))


def _after_spending_void(scene: Scene, event: events.SpendVoid) -> Scene:
    fighter = less_a_void_point(scene.present_fighter(event.who), scene)
    scene = scene.with_fighter(fighter)
    if event.on in EFFECTS_OF_VOID:
        return gaining(scene, fighter.name, EFFECTS_OF_VOID[event.on])
    if event.on is VoidUse.SWAP:
        return _with_initiatives_swapped(scene, fighter, scene.present_fighter(event.ally or ""))
    hit = next((each for each in scene.last_hits if each.who == fighter.name), None)
    if hit is None:
        raise IllegalMoveError(Phrase("{name} has not just taken wounds", name=fighter.name))
    scene = scene.with_fighter(fighter, wounds=fighter.wounds - hit.saved_by_void)
    return replace(scene, last_hits=tuple(each for each in scene.last_hits if each != hit))


def _with_initiatives_swapped(scene: Scene, first: Fighter, second: Fighter) -> Scene:
    """Each takes the other's place as it is now, whatever effects have moved it there."""
    if first.name == second.name:
        raise IllegalMoveError(Phrase("name another fighter as the target"))
    for fighter, other in ((first, second), (second, first)):
        if fighter.initiative is None or fighter.initiative_now is None or other.initiative_now is None:
            raise IllegalMoveError(Phrase("both need an initiative"))
        rolled = fighter.initiative + other.initiative_now - fighter.initiative_now
        scene = scene.with_fighter(fighter, initiative=rolled, tie_break=other.tie_break)
    return scene


def _after_damage(scene: Scene, event: events.Damage) -> Scene:
    targets = map(scene.present_fighter, event.targets)
    protections = {each.name: scene.defences_of(each, event.jade).protection for each in targets}
    return with_wounds(
        scene, {name: [each.wounds(total_of(event.dice))] for name, each in protections.items()}
    )


def _with_a_bonus(scene: Scene, bonus: events.Bonus) -> Scene:
    name = scene.present_fighter(bonus.who).name
    amount = Amount(bonus.rolled, bonus.kept, bonus.number)
    if amount == Amount():
        return passing(scene, name, without_those_named, table.BONUS)
    return gaining(scene, name, table.on_the_next_action(amount))


def _with_an_effect(scene: Scene, event: events.AddEffect) -> Scene:
    """An effect that ends at its giver's turn, and names none, is from whoever's turn it is."""
    name = scene.present_fighter(event.who).name
    effect = as_an_effect(event.effect)
    if effect.giver is not None:
        effect = altered(effect, giver=scene.present_fighter(effect.giver).name)
    elif effect.until is Until.GIVERS_TURN:
        effect = altered(effect, giver=scene.require_turn().who)
    scene = gaining(scene, name, effect)
    require_few_enough(scene.fighter(name).effects)
    return with_its_stance_open(scene, name)


def _without_an_effect(scene: Scene, event: events.EndEffect) -> Scene:
    fighter = scene.present_fighter(event.who)
    by_key = {sheet_key(effect.name): effect for effect in fighter.effects}
    advice = "" if by_key else Phrase("{name} has none", name=fighter.name)
    effect = by_key[resolve_name(Phrase("the effect"), event.name, by_key, advice)]
    if effect.until is Until.BREAK:
        scene = without_the_grapple(scene, fighter.name)
    return with_its_stance_open(passing(scene, fighter.name, without_those_named, effect.name), fighter.name)
