"""The few actions of a turn that are worth simulating, picked by exact odds."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from rollkeep.combat.analysis.attacks import DECIMALS_COMPARED, mean_up_to
from rollkeep.combat.rules.attack_rolls import rolls_of_a_turn, wounds_of
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import ArmedPlan, Order
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.candidates import mean_wounds
from rollkeep.encounter.tracker.actions import DeclaredAction, actions_by_weapon, legal_actions_on
from rollkeep.encounter.tracker.events import Action

MOST_ACTIONS = 7
_MOST_TARGETS = 3
_MOST_WEAPONS = 3  # with spells


class _BestActions(NamedTuple):
    """These actions are against one enemy. Each list has the best plan of each stance, the best first."""

    plain: Action
    without_void: list[Action]
    with_void: list[Action]


def shortlist(scene: Scene, targets: Sequence[Fighter]) -> Generator[None, None, list[Action]]:
    """The actions are for whoever's turn it is, on any of these targets. The work pauses often."""
    actor = scene.fighter(scene.require_turn().who)
    enemies = _most_pressing([each for each in targets if each.side is not actor.side], actor, scene)
    all_choices = []
    for enemy in enemies:
        choices = yield from _choices_against(enemy, scene)
        all_choices.append(choices)

    healing = _healing([each for each in targets if each.side is actor.side], scene)
    if not all_choices:
        return healing
    first, *others = all_choices
    by_promise = [
        first.plain,
        *first.without_void[:2],
        *(each.without_void[0] for each in others),
        *healing[:1],
        *first.with_void[:1],
        *(each.plain for each in others),
        *first.without_void,
        *first.with_void,
        *(action for each in others for action in each.without_void),
    ]
    return list(dict.fromkeys(by_promise))[:MOST_ACTIONS]


def plain_action_on(target: Fighter, scene: Scene) -> Action | None:
    """This gives what plain tactics do, if the rules still allow it; else the plainest that they allow."""
    plainest = {weapon: next(actions, None) for weapon, actions in actions_by_weapon(target, scene).items()}
    allowed = [action for action in plainest.values() if action]
    if not allowed:
        return None
    armed_plan = plain_plan(scene.fighter(scene.require_turn().who))
    plain = Action(target.name, armed_plan.plan, armed_plan.spell)
    return plain if plain in allowed else allowed[0]


def plain_plan(fighter: Fighter) -> ArmedPlan:
    return Order.plain(fighter.character).spell_for(fighter) or ArmedPlan()


def _most_pressing(enemies: Sequence[Fighter], actor: Fighter, scene: Scene) -> list[Fighter]:
    """A plain attack lessens these enemies' harm most. Of several alike, only the soonest to act counts."""
    soonest_first = sorted(
        (each for each in enemies if each.is_standing),
        key=lambda each: (each.speed > actor.speed, -each.speed),
    )
    unlike: dict[object, Fighter] = {}
    for enemy in soonest_first:
        unlike.setdefault((enemy.character, enemy.wounds, enemy.armor_tn, enemy.void_points), enemy)
    urgency = {}
    for enemy in unlike.values():
        if plain := plain_action_on(enemy, scene):
            urgency[enemy] = _progress(plain, scene) * _harm(enemy, actor)
    return sorted(urgency, key=urgency.__getitem__, reverse=True)[:_MOST_TARGETS]


def _choices_against(enemy: Fighter, scene: Scene) -> Generator[None, None, _BestActions]:
    plain = plain_action_on(enemy, scene)
    assert plain
    by_weapon: dict[str | None, list[Action]] = {}
    for action in legal_actions_on(enemy, scene):
        by_weapon.setdefault(action.weapon, []).append(action)
    best_weapons = sorted(by_weapon.values(), key=lambda actions: _progress(actions[0], scene), reverse=True)
    worth_weighing = [action for actions in best_weapons[:_MOST_WEAPONS] for action in actions]

    progress = {}
    for action in worth_weighing:
        progress[action] = _progress(action, scene)
        yield

    best: dict[tuple[bool, Stance], Action] = {}
    for action in sorted(progress, key=progress.__getitem__, reverse=True):
        best.setdefault((action.plan.void, action.plan.stance), action)
    return _BestActions(
        plain,
        without_void=[action for action in best.values() if not action.plan.void],
        with_void=[action for action in best.values() if action.plan.void],
    )


def _healing(allies: Sequence[Fighter], scene: Scene) -> list[Action]:
    """These actions heal the ally who is nearest to Down, or past it."""
    for ally in sorted(allies, key=lambda each: each.wounds_to_drop):
        if actions := [
            each for each in legal_actions_on(ally, scene) if DeclaredAction.of(each, scene).heals
        ]:
            return actions[:MOST_ACTIONS]
    return []


def _progress(action: Action, scene: Scene) -> float:
    """An action takes its target a share of the way to Down. Its chance to go all the way is added.

    That counts for each attack of the turn, as weapons differ in how many they make.
    """
    declared = DeclaredAction.of(action, scene)
    wounds = wounds_of(*declared.rolls)
    to_drop = declared.target.wounds_to_drop
    of_one_attack = mean_up_to(to_drop, wounds) / to_drop + wounds.at_least(to_drop)
    return round(of_one_attack * declared.attacks, DECIMALS_COMPARED)


def _harm(enemy: Fighter, victim: Fighter) -> float:
    """An enemy's harm is the mean wounds of its plain turn, plus one: even the harmless must be dropped."""
    plan, spell = plain_plan(enemy)
    turn = rolls_of_a_turn(
        enemy.character, victim.character, plan, Situation(enemy.wounds, spell, fear=enemy.fear)
    )
    return 1 + sum(mean_wounds(attack_roll, victim.wounds_to_drop) for attack_roll, *_ in turn)
