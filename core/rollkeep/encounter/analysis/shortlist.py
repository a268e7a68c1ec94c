"""The few actions of a turn that are worth simulating, picked by exact odds."""

from collections.abc import Generator, Sequence
from itertools import islice
from typing import NamedTuple

from rollkeep.combat.analysis.attacks import DECIMALS_COMPARED, mean_up_to
from rollkeep.combat.character.effects.passing import has
from rollkeep.combat.character.effects.table import GUARDED
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.attack_rolls import rolls_of_a_turn, wounds_of
from rollkeep.combat.rules.giving import effects_of_a_spell
from rollkeep.combat.rules.manoeuvres import Manoeuvre
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.dice.exact import odds
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import plain_move
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.raises import best_defence, mean_wounds
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.acts import acts_to_offer
from rollkeep.encounter.tracker.events import Act, Action
from rollkeep.encounter.tracker.legality import (
    actions_by_weapon,
    can_act,
    legal_actions_on,
    objection_to,
    with_its_other_targets,
)

_MOST_ATTACKS = 8
_MOST_PATIENTS = 3
_MOST_TARGETS = 3
_MOST_WEAPONS = 3  # with spells
_MOST_WARDS = 3
_MOST_BUFFS = 4  # with curses
_ACTS_OF_ONES_OWN = (Act.STAND_UP, Act.PICK_UP, Act.CENTER)


class _BestActions(NamedTuple):
    """These actions are against one enemy. Each list has the best plan of each stance, the best first."""

    plain: Action
    without_void: list[Action]
    with_void: list[Action]


def shortlist(scene: Scene) -> Generator[None, None, list[Action]]:
    """The actions are for whoever's turn it is. The work pauses often. A grapple gets no advice."""
    if not can_act(scene):
        return []
    actor = scene.fighter(scene.require_turn().who)
    enemies = _most_pressing(scene.enemies_of(actor), actor, scene)
    attacks = yield from _attacks(enemies, scene)
    actions = [
        *attacks,
        *_healings(scene.present(actor.side), scene),
        *_defences(actor, scene),
        *_manoeuvres(enemies, scene),
        *_buffs(actor, enemies, scene),
        *_acts(scene),
    ]
    return list(dict.fromkeys(with_its_other_targets(action, scene) for action in actions))


def _manoeuvres(enemies: Sequence[Fighter], scene: Scene) -> list[Action]:
    """Each is tried on the enemy who would most need to be stopped, in each stance, with no other raise."""
    actions = []
    for manoeuvre in Manoeuvre:
        worth_it = [each for each in enemies if _can_suffer(manoeuvre, each)]
        for enemy in sorted(worth_it, key=lambda each: each.wounds_to_drop)[-1:]:
            legal = actions_by_weapon(enemy, scene, manoeuvre).get(None, ())
            actions += [each for each in legal if each.plan == Plan(each.plan.stance)]
    return actions


def _can_suffer(manoeuvre: Manoeuvre, enemy: Fighter) -> bool:
    is_possible = manoeuvre is Manoeuvre.KNOCKDOWN or in_hand(enemy.character).is_held
    return is_possible and not has(enemy.effects, manoeuvre.effect.name)


def _buffs(actor: Fighter, enemies: Sequence[Fighter], scene: Scene) -> list[Action]:
    """A curse is tried on the most pressing enemy, and a buff on its caster and on the hardest hitter."""
    if not any(spell.effect or spell.condition for spell in actor.character.spells.values()):
        return []
    others = [each for each in scene.standing(actor.side) if each.name != actor.name]
    some_enemy = scene.enemies_of(actor)[0]
    hardest_hitter = sorted(others, key=lambda each: _harm(each, some_enemy, scene))[-1:]
    actions: list[Action] = []
    for target in (*(enemies or [some_enemy])[:1], *hardest_hitter, actor):
        for key, legal in actions_by_weapon(target, scene).items():
            spell = actor.character.spells.get(key or "")
            if spell and not spell.damage and not spell.heal and _would_change(spell, actor, target):
                actions += islice(legal, 1)
    return actions[:_MOST_BUFFS]


def _would_change(spell: Spell, caster: Fighter, target: Fighter) -> bool:
    return any(not has(target.effects, each.name) for each in effects_of_a_spell(spell, caster.character))


def _acts(scene: Scene) -> list[Action]:
    """A Guard is tried on the allies who are nearest to Down, of those whom melee can reach."""
    offered = acts_to_offer(scene)
    guards = [
        each for each in offered if each.act is Act.GUARD and not scene.is_covered(scene.fighter(each.target))
    ]
    guards = [each for each in guards if not has(scene.fighter(each.target).effects, GUARDED.name)]
    guards.sort(key=lambda each: scene.fighter(each.target).wounds_to_drop)
    acts = [each for each in offered if each.act in _ACTS_OF_ONES_OWN] + guards[:_MOST_WARDS]
    return [each for each in acts if not objection_to(each, scene)]


def _attacks(enemies: Sequence[Fighter], scene: Scene) -> Generator[None, None, list[Action]]:
    """The most pressing enemy comes first, and has the most."""
    all_choices = []
    for enemy in enemies:
        choices = yield from _choices_against(enemy, scene)
        all_choices.append(choices)
    if not all_choices:
        return []
    first, *others = all_choices
    by_promise = [
        first.plain,
        *first.without_void[:2],
        *(each.without_void[0] for each in others),
        *first.with_void[:1],
        *(action for each in others for action in each.without_void[1:2]),
        *(each.plain for each in others),
        *first.without_void,
        *first.with_void,
    ]
    return list(dict.fromkeys(by_promise))[:_MOST_ATTACKS]


def plain_action_on(target: Fighter, scene: Scene) -> Action | None:
    """This gives what plain tactics do, if the rules still allow it; else the plainest that they allow."""
    plainest = {weapon: next(actions, None) for weapon, actions in actions_by_weapon(target, scene).items()}
    allowed = [action for action in plainest.values() if action]
    if not allowed:
        return None
    move = plain_move(scene.fighter(scene.require_turn().who))
    plain = Action(target.name, move.plan, move.spell)
    return with_its_other_targets(plain if plain in allowed else allowed[0], scene)


def _most_pressing(enemies: Sequence[Fighter], actor: Fighter, scene: Scene) -> list[Fighter]:
    """A plain attack lessens these enemies' harm most. Of several alike, only the soonest to act counts."""
    soonest_first = sorted(enemies, key=lambda each: (each.speed > actor.speed, -each.speed))
    unlike: dict[object, Fighter] = {}
    for enemy in soonest_first:
        marks = (enemy.hangs_back, enemy.is_first_target)
        unlike.setdefault(
            (enemy.character, enemy.wounds, enemy.stance, enemy.effects, enemy.void_points, marks), enemy
        )
    urgency = {}
    for enemy in unlike.values():
        if plain := plain_action_on(enemy, scene):
            urgency[enemy] = _progress(plain, scene) * _harm(enemy, actor, scene)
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


def _healings(allies: Sequence[Fighter], scene: Scene) -> list[Action]:
    """Those nearest to Down, or past it, each get their best healing. The nearest gets it with Void too."""
    healings: list[Action] = []
    patients = 0
    for ally in sorted(allies, key=lambda each: each.wounds_to_drop):
        declared = {action: DeclaredAction.of(action, scene) for action in legal_actions_on(ally, scene)}
        margins = {action: _mean_margin(each) for action, each in declared.items() if each.heals}
        best_first = sorted(margins, key=margins.__getitem__, reverse=True)
        healings += [action for action in best_first if not action.plan.void][:1]
        if not patients:
            healings += [action for action in best_first if action.plan.void][:1]
        patients += bool(best_first)
        if patients == _MOST_PATIENTS:
            break
    return healings


def _mean_margin(healing: DeclaredAction) -> float:
    (casting,) = healing.rolls
    return odds(casting.pool).mean - casting.tn


def _defences(actor: Fighter, scene: Scene) -> list[Action]:
    """A fighter who has not taken a stance yet may take the better of the two that defend."""
    if scene.holds_its_stance(actor):
        return []
    best = best_defence(actor.character, scene.effects_on(actor))
    defences = [Action(actor.name, best.plan, full_defense=each) for each in (best.is_full_defense, False)]
    return [each for each in defences if not objection_to(each, scene)][:1]


def _progress(action: Action, scene: Scene) -> float:
    """An action takes its target a share of the way to Down. Its chance to go all the way is added.

    That counts for each attack of the turn, as weapons differ in how many they make.
    """
    declared = DeclaredAction.of(action, scene)
    if not declared.deals_damage:
        return 0
    wounds = wounds_of(*declared.rolls)
    to_drop = declared.target.wounds_to_drop
    of_one_attack = mean_up_to(to_drop, wounds) / to_drop + wounds.at_least(to_drop)
    targets = min(declared.spell.targets, len(scene.enemies_of(declared.actor))) if declared.spell else 1
    return round(of_one_attack * declared.attacks * targets, DECIMALS_COMPARED)


def _harm(enemy: Fighter, victim: Fighter, scene: Scene) -> float:
    """An enemy's harm is the mean wounds of its plain turn, plus one: even the harmless must be dropped."""
    move = plain_move(enemy)
    situation = Situation(enemy.wounds, move.spell, effects=scene.effects_on(enemy))
    turn = rolls_of_a_turn(enemy.character, victim.character, move.plan, situation)
    return 1 + sum(mean_wounds(attack_roll, victim.wounds_to_drop) for attack_roll, *_ in turn)
