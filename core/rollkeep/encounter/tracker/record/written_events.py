"""An event as a record holds it: what was done, and with which dice."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any

from rollkeep.base import Document, wrong_shape
from rollkeep.combat.character.character import Character
from rollkeep.combat.rules.plans import Plan
from rollkeep.dice.notation import read_stored_pool
from rollkeep.dice.roll import Roll
from rollkeep.dice.table_dice import as_typed, read_roll
from rollkeep.encounter.tracker import events
from rollkeep.encounter.tracker.events import Action, Event
from rollkeep.encounter.tracker.record.parts import checked_keys, list_in, numbered_sheet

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
}
_KEYS_OF_DICE = ("dice", "full_defense")
_NAME_OF_KIND = {kind: name for name, kind in _KINDS.items()}


def written_event(event: Event, sheets: Sequence[Character]) -> Document:
    values: Document
    if isinstance(event, events.Join):
        values = {"sheet": sheets.index(event.character), "side": event.side}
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
    if kind is events.Strike:
        return _read_strike(values)
    needed = [field.name for field in fields(kind) if field.default is MISSING]
    checked_keys(values, needed, optional=[field.name for field in fields(kind)])
    return kind(
        **{key: _read_value(value) if key in _KEYS_OF_DICE else value for key, value in values.items()}
    )


def _written_strike(strike: events.Strike) -> Document:
    """The parts of a plan that are at their default are left out."""
    action = strike.action
    plan = {key: value for key, value in action.plan._asdict().items() if value != Plan._field_defaults[key]}
    weapon = {} if action.weapon is None else {"weapon": action.weapon}
    return {"target": action.target, **weapon, **plan, "dice": [_written_value(each) for each in strike.dice]}


def _read_strike(values: Document) -> events.Strike:
    checked_keys(values, needed=["target", "dice"], optional=["weapon", *Plan._fields])
    plan = Plan(**{key: values[key] for key in Plan._fields if key in values})
    action = Action(values["target"], plan, values.get("weapon"))
    return events.Strike(action, [_read_value(each) for each in list_in(values, "dice")])


def _written_value(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if not isinstance(value, Roll):
        return value
    throws = [value, value.other] if value.other else [value]
    return {"pool": str(value.pool), "faces": " ".join(map(as_typed, throws))}


def _read_value(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    checked_keys(value, needed=["pool", "faces"])
    return read_roll(read_stored_pool(value["pool"]), value["faces"])
