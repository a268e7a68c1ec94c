"""An outcome as a record holds it: the results of a strike, and each value of the scene that changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rollkeep.base import (
    Document,
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    checked_member,
    checked_whole,
)
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import ALL_RINGS, HIGHEST_RANK, MOST_ROUNDS, MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.hits import AttackResult, Dice, total_of
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.raises import LARGEST_TN
from rollkeep.encounter.state.duel import DuelStage, PlayedDuel
from rollkeep.encounter.state.fighter import TIE_BREAKS, Fighter
from rollkeep.encounter.state.scene import Hit, Scene, Turn
from rollkeep.encounter.tracker.actions import weapon_or_spell_of
from rollkeep.encounter.tracker.duels import MOST_FREE_RAISES
from rollkeep.encounter.tracker.encounter import MOST_EVENTS, Happening
from rollkeep.encounter.tracker.events import (
    Act,
    Action,
    Challenge,
    Damage,
    Do,
    DuelStep,
    Event,
    GrappleControl,
    Join,
    NewSheet,
    NextTurn,
    Recover,
    SpendVoid,
    Strike,
)
from rollkeep.encounter.tracker.events.checks import ToAFighter
from rollkeep.encounter.tracker.outcomes import Outcome, totals_of
from rollkeep.encounter.tracker.record.parts import checked_keys, list_in
from rollkeep.encounter.tracker.record.written_effects import read_written_effect, written_effect
from rollkeep.errors import RollkeepError

ValueCheck = Callable[[str, Any], Any]
"""It is given a key and what is written under it, and gives the value or raises `RollkeepError`."""


def _between(least: int, most: int) -> ValueCheck:
    return partial(checked_between, least=least, most=most)


def _or_none(check: ValueCheck) -> ValueCheck:
    return lambda key, value: None if value is None else check(key, value)


def _checked_rings(key: str, written: object) -> tuple[str, ...]:
    return tuple(resolve_name(key, ring, ALL_RINGS) for ring in checked_instance(key, written, list))


def _checked_effects(key: str, written: object) -> Effects:
    return tuple(map(read_written_effect, checked_instance(key, written, list)))


_ROUND = _between(0, MOST_ROUNDS + 1)
_TOTAL = _between(-2 * LARGEST_TN, 2 * LARGEST_TN)

FIGHTERS_STATE: dict[str, ValueCheck] = {
    "wounds": _between(0, MOST_WOUNDS),
    "void_points": _between(0, MOST_VOID_POINTS),
    "stance": partial(checked_member, kind=Stance),
    "initiative": _TOTAL,
    "tie_break": _between(-TIE_BREAKS, TIE_BREAKS),
    "acted_round": _ROUND,
    "first_round": _ROUND,
    "effects": _checked_effects,
    "fear_tested": _between(0, HIGHEST_RANK),
    "void_round": _ROUND,
    "rings_cast": _checked_rings,
    "has_left": checked_flag,
    "hangs_back": checked_flag,
    "is_first_target": checked_flag,
    "has_declared_a_stance": checked_flag,
    "is_routed": checked_flag,
}
"""These are the fields of a `Fighter` that an event can change, besides its `character`."""


def written_outcome(happening: Happening) -> Document:
    before = happening.before
    if isinstance(happening.event, NewSheet):
        before = _with_the_sheet_as_it_is(happening.event, before)
    after = happening.after
    written: Document = {}
    if happening.results:
        written["results"] = [_written_result(result) for result in happening.results]
    if happening.armor_tn is not None:
        written["armor_tn"] = happening.armor_tn
    if changes := written_changes(before.fighters, after.fighters):
        written["fighters"] = changes
    if after.round != before.round:
        written["round"] = after.round
    if after.turn_begun and after.turn_begun != before.turn_begun:
        written["turn"] = _written_turn(after.turn_begun)
    if after.last_hits != before.last_hits:
        written["last_hits"] = dict(after.last_hits)
    if after.last_duel != before.last_duel:
        written["duel"] = after.last_duel and _without_defaults(after.last_duel)
    return written


def read_outcome(written: object, event: Event, before: Scene) -> Outcome:
    """This reverses `written_outcome`. It raises `RollkeepError`."""
    if written is None:
        raise RollkeepError(Phrase("{key} is missing", key="outcome"))
    parts = checked_keys(
        written, [], ["results", "armor_tn", "fighters", "round", "turn", "last_hits", "duel"]
    )
    scene = before.joined_by(event.character, event.side) if isinstance(event, Join) else before
    if isinstance(event, NewSheet):
        scene = _with_the_sheet_as_it_is(event, scene)
    scene = with_changes(scene, "fighters", parts.get("fighters", {}))
    if "round" in parts:
        scene = replace(scene, round=checked_between("round", parts["round"], 1, MOST_ROUNDS + 1))
    if "turn" in parts:
        scene = replace(scene, turn_begun=_read_turn(parts["turn"], scene))
    if "last_hits" in parts:
        scene = replace(scene, last_hits=_read_hits(parts["last_hits"], scene))
    if "duel" in parts:
        scene = replace(scene, last_duel=_read_duel(parts["duel"], scene))
    _require_its_fighters(event, before, scene)
    dice = _dice_against_a_tn(event, before)
    results = () if dice is None else _read_results(list_in(parts, "results"), dice)
    return Outcome(scene, results, _or_none(checked_whole)("armor_tn", parts.get("armor_tn")))


def written_changes(before: Sequence[Fighter], after: Sequence[Fighter]) -> Document:
    """Each fighter who has changed is named, with the new values. One who has just joined is fresh."""
    pairs = zip(before, after, strict=False)
    return {now.name: _changes_to(was, now) for was, now in pairs if now is not was and now != was}


def with_changes(scene: Scene, key: str, written: object) -> Scene:
    """This reverses `written_changes`, of which `key` names the place. It raises `RollkeepError`."""
    for name, changes in checked_instance(key, written, dict).items():
        scene = scene.with_fighter(_changed(scene.fighter(name), changes))
    return scene


def _with_the_sheet_as_it_is(event: NewSheet, scene: Scene) -> Scene:
    """What the fighter keeps of the fight is written as changes to this."""
    return scene.with_fighter(scene.fighter(event.who), sheet=event.character, character=event.character)


def _changes_to(was: Fighter, now: Fighter) -> Document:
    changes = {key: getattr(now, key) for key in FIGHTERS_STATE if getattr(now, key) != getattr(was, key)}
    if "effects" in changes:
        changes["effects"] = [written_effect(effect) for effect in now.effects]
    if now.character.weapon != was.character.weapon:
        changes["weapon"] = now.character.weapon
    abilities = zip(was.character.switchable, now.character.switchable, strict=True)
    if switches := {after.name: after.on for before, after in abilities if after.on != before.on}:
        changes["switches"] = switches
    return changes


def _changed(fighter: Fighter, written: object) -> Fighter:
    changes = checked_keys(written, [], [*FIGHTERS_STATE, "weapon", "switches"])
    state = {key: check(key, changes[key]) for key, check in FIGHTERS_STATE.items() if key in changes}
    return replace(fighter, character=_changed_character(fighter.character, changes), **state)


def _changed_character(character: Character, changes: Document) -> Character:
    if "weapon" in changes:
        character = wielding(character, changes["weapon"])
    for ability, is_on in checked_instance("switches", changes.get("switches", {}), dict).items():
        character = character.switched(ability, is_on)
    return character


def _written_turn(turn: Turn) -> Document:
    written = _without_defaults(turn)
    if "last_plan" in written:
        written["last_plan"] = _without_defaults(turn.last_plan)
    return written


def _without_defaults(value: Turn | Plan | PlayedDuel) -> Document:
    defaults = value._field_defaults
    return {key: each for key, each in value._asdict().items() if each != defaults.get(key)}


def _read_turn(written: object, scene: Scene) -> Turn:
    parts = checked_keys(written, ["who"], Turn._fields[1:])
    fighter = scene.fighter(parts["who"])
    if fighter.initiative is None:
        raise RollkeepError(Phrase("{name} has no initiative yet", name=fighter.name))
    plan = Plan(**checked_keys(parts.get("last_plan", {}), [], Plan._fields))
    return Turn(
        fighter.name,
        is_stance_settled=checked_flag("is_stance_settled", parts.get("is_stance_settled")),
        attacks_made=checked_between("attacks_made", parts.get("attacks_made", 0), 0, MOST_EVENTS),
        last_plan=Action(fighter.name, plan).plan,
        is_spent=checked_flag("is_spent", parts.get("is_spent")),
        simple_actions=checked_between("simple_actions", parts.get("simple_actions", 0), 0, MOST_EVENTS),
        has_control=checked_flag("has_control", parts.get("has_control")),
    )


def _read_hits(written: object, scene: Scene) -> tuple[Hit, ...]:
    return tuple(
        Hit(scene.fighter(name).name, checked_between("wounds", wounds, 1, MOST_WOUNDS))
        for name, wounds in checked_instance("last_hits", written, dict).items()
    )


def _read_duel(written: object, scene: Scene) -> PlayedDuel | None:
    if written is None:
        return None

    def name(_key: str, value: Any) -> str:
        return scene.fighter(value).name

    checks: dict[str, ValueCheck] = {
        **dict.fromkeys(("first", "second", "assessment_won_by", "winner"), name),
        **dict.fromkeys(("is_to_the_death", "is_kharmic"), checked_flag),
        "stage": partial(checked_member, kind=DuelStage),
        "free_raises": _between(0, MOST_FREE_RAISES),
        "wounds_before": _between(0, MOST_WOUNDS),
    }
    parts = checked_keys(written, ["first", "second"], list(checks))
    duel = PlayedDuel(**{key: checks[key](key, value) for key, value in parts.items()})
    if duel.first == duel.second:
        raise RollkeepError(Phrase("name another fighter as the target"))
    return duel


def _dice_against_a_tn(event: Event, before: Scene) -> Sequence[Dice] | None:
    """Only an event that has such dice has results."""
    match event:
        case Strike():
            return event.dice
        case DuelStep() if before.last_duel and before.last_duel.is_striking:
            return event.dice
        case Recover() | Do(act=Act.GRAPPLE):
            return [] if event.dice is None else [event.dice]
    return None


def _written_result(result: AttackResult) -> Document:
    feint = {"feint": result.feint} if result.feint else {}
    return {"tn": result.tn, **feint, "wounds": result.wounds}


def _read_results(written: Sequence[object], dice: Sequence[Dice]) -> tuple[AttackResult, ...]:
    """Each result takes two of the strike's dice: its attack, and then its damage if it has any."""
    coming = iter(dice)
    results = []
    for each in written:
        parts = checked_keys(each, ["tn", "wounds"], ["feint"])
        figures = {key: checked_whole(key, value) for key, value in parts.items()}
        attack = next(coming, None)
        damage = next(coming, None)
        if attack is None:
            raise RollkeepError(Phrase("give a total"))
        if total_of(attack) < figures["tn"]:
            damage = None
        results.append(AttackResult(attack=attack, damage=damage, **figures))
    if not results:
        raise RollkeepError(Phrase("{key} is missing", key="results"))
    return tuple(results)


def _require_its_fighters(event: Event, before: Scene, after: Scene) -> None:
    """The story of an encounter looks up all that an event names, so it must be there."""
    names: Sequence[str | None] = ()
    if isinstance(event, Strike | Do | GrappleControl | NextTurn) and after.turn_begun is None:
        raise RollkeepError(Phrase("{key} is missing", key="turn"))
    if isinstance(event, Challenge | DuelStep) and after.last_duel is None:
        raise RollkeepError(Phrase("{key} is missing", key="duel"))
    match event:
        case Strike() if after.turn_begun:
            names = (event.action.target, *event.action.others)
            weapon_or_spell_of(after.fighter(after.turn_begun.who), event.action.weapon)
        case Do():
            names = (event.target,)
        case Damage():
            names = event.targets
        case GrappleControl():
            totals_of(event.dice, needed=2)
        case DuelStep() if before.last_duel is None:
            raise RollkeepError(Phrase("no duel is being fought"))
        case DuelStep() if before.last_duel and not before.last_duel.is_striking:
            totals_of(event.dice, needed=2)
        case SpendVoid():
            names = (event.who, event.ally)
        case ToAFighter():
            names = (event.who,)
    for name in names:
        if name is not None:
            after.fighter(name)
