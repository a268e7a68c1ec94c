"""An event as a record holds it: what was done, and with which dice."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any

from rollkeep.base import Document, wrong_shape
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.rules.plans import Plan
from rollkeep.dice.notation import read_stored_pool
from rollkeep.dice.roll import Roll
from rollkeep.dice.table_dice import as_typed, read_roll
from rollkeep.encounter.tracker import events
from rollkeep.encounter.tracker.events import Action, Event
from rollkeep.encounter.tracker.record.parts import checked_keys, list_in, numbered_sheet
from rollkeep.encounter.tracker.record.written_effects import read_written_effect, written_effect

_KINDS: dict[str, type[Event]] = {
    "strike": events.Strike,
    "next_turn": events.NextTurn,
    "join": events.Join,
    "leave": events.Leave,
    "fear": events.Fear,
    "initiative": events.Initiative,
    "stance": events.TakeStance,
    "spend_void": events.SpendVoid,
    "set_void": events.SetVoid,
    "set_slots": events.SetSlots,
    "wounds": events.Wounds,
    "switch": events.Switch,
    "bonus": events.Bonus,
    "hang_back": events.HangBack,
    "first_target": events.FirstTarget,
    "do": events.Do,
    "recover": events.Recover,
    "control": events.GrappleControl,
    "challenge": events.Challenge,
    "duel_step": events.DuelStep,
    "damage": events.Damage,
    "add_effect": events.AddEffect,
    "end_effect": events.EndEffect,
    "new_sheet": events.NewSheet,
}
_RARE_KEYS_OF_AN_ACTION = ("weapon", "others", "manoeuvre", "other_raises")
_NAME_OF_KIND = {kind: name for name, kind in _KINDS.items()}


def written_event(event: Event, sheets: Sequence[Character]) -> Document:
    values: Document
    if isinstance(event, events.Join):
        values = {"sheet": sheets.index(event.character), "side": event.side}
    elif isinstance(event, events.NewSheet):
        values = {"who": event.who, "sheet": sheets.index(event.character)}
    elif isinstance(event, events.Strike):
        values = _written_strike(event)
    else:
        given = {field.name: getattr(event, field.name) for field in fields(event)}
        values = {key: _written_value(value) for key, value in given.items() if value is not None}
    return {"event": _NAME_OF_KIND[type(event)], **values}


def read_event(written: object, sheets: Sequence[Character]) -> Event:
    """This reverses `written_event`, and passes over the outcome. It raises `RollkeepError`."""
    if not isinstance(written, dict) or str(written.get("event")) not in _KINDS:
        raise wrong_shape("event", '{"event": "wounds", "who": "Ogre", "change": 12}')
    kind = _KINDS[written["event"]]
    values = {key: value for key, value in written.items() if key not in ("event", "outcome")}
    if kind is events.Join:
        checked_keys(values, needed=["sheet", "side"])
        return events.Join(numbered_sheet(values["sheet"], sheets), values["side"])
    if kind is events.NewSheet:
        checked_keys(values, needed=["who", "sheet"])
        return events.NewSheet(values["who"], numbered_sheet(values["sheet"], sheets))
    if kind is events.Strike:
        return _read_strike(values)
    needed = [field.name for field in fields(kind) if field.default is MISSING]
    checked_keys(values, needed, optional=[field.name for field in fields(kind)])
    return kind(**{key: _READERS[key](value) if key in _READERS else value for key, value in values.items()})


def _written_strike(strike: events.Strike) -> Document:
    """The parts of a plan that are at their default are left out."""
    action = strike.action
    plan = {key: value for key, value in action.plan._asdict().items() if value != Plan._field_defaults[key]}
    rare = {key: getattr(action, key) for key in _RARE_KEYS_OF_AN_ACTION} | {"contest": strike.contest}
    used = {key: _written_value(value) for key, value in rare.items() if value}
    return {"target": action.target, **used, **plan, "dice": _written_value(strike.dice)}


def _read_strike(values: Document) -> events.Strike:
    checked_keys(
        values, needed=["target", "dice"], optional=[*_RARE_KEYS_OF_AN_ACTION, "contest", *Plan._fields]
    )
    plan = Plan(**{key: values[key] for key in Plan._fields if key in values})
    action = Action(
        values["target"], plan, **{key: values[key] for key in _RARE_KEYS_OF_AN_ACTION if key in values}
    )
    return events.Strike(action, _read_dice(list_in(values, "dice")), _read_dice(values.get("contest", [])))


def _written_value(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, tuple):
        return [_written_value(each) for each in value]
    if isinstance(value, Effect):
        return written_effect(value)
    if not isinstance(value, Roll):
        return value
    throws = [value, value.other] if value.other else [value]
    return {"pool": str(value.pool), "faces": " ".join(map(as_typed, throws))}


def _read_dice(value: Any) -> Any:
    """These are the dice of one roll, or a list of such."""
    return [_read_roll(each) for each in value] if isinstance(value, list) else _read_roll(value)


def _read_roll(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    checked_keys(value, needed=["pool", "faces"])
    return read_roll(read_stored_pool(value["pool"]), value["faces"])


_READERS = {"dice": _read_dice, "full_defense": _read_dice, "effect": read_written_effect}
