"""The record of an encounter: as JSON, and back. The format is described in docs/storage.md."""

import json
from collections.abc import Sequence
from dataclasses import MISSING, fields
from typing import Any

from rollkeep.base import (
    LARGEST_DOCUMENT,
    Document,
    Phrase,
    checked_between,
    quote,
    read_versioned,
    wrong_shape,
)
from rollkeep.combat.character import Character, Side
from rollkeep.combat.plans import Plan
from rollkeep.combat.sheet import from_document, to_sheet
from rollkeep.dice.roll import Roll
from rollkeep.dice.table_dice import as_typed, read_roll
from rollkeep.encounter import events
from rollkeep.encounter.conduct import Conduct
from rollkeep.encounter.encounter import MOST_EVENTS, Encounter, conduct_of, first_scene_of
from rollkeep.encounter.events import Action, Event
from rollkeep.encounter.scene import MOST_FIGHTERS, too_many_in_all
from rollkeep.errors import RecordError, RollkeepError

FORMAT = 1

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
    "wounds": events.Wounds,
    "switch": events.Switch,
    "bonus": events.Bonus,
}
_NAME_OF_KIND = {kind: name for name, kind in _KINDS.items()}


def write_encounter(encounter: Encounter) -> str:
    """Write an encounter down.

    Args:
        encounter: An encounter, over or not.

    Returns:
        Its record, as one line of JSON. It holds the sheets, so it needs no other file.

    Raises:
        RollkeepError: The record would be larger than 1 MB, and so could not be read back.
    """
    sheets: list[Character] = []

    def number_of(sheet: Character) -> int:
        if sheet not in sheets:
            sheets.append(sheet)
        return sheets.index(sheet)

    start = first_scene_of(encounter)
    members = [number_of(each.sheet) for each in start.present(Side.PARTY)]
    foes = [number_of(each.sheet) for each in start.present(Side.FOE)]
    written_events = []
    for event in encounter.events:
        if isinstance(event, events.Join):
            values: Document = {"sheet": number_of(event.character), "side": event.side}
        else:
            values = _written(event)
        written_events.append({"event": _NAME_OF_KIND[type(event)], **values})
    record = {
        "format": FORMAT,
        "name": encounter.name,
        **conduct_of(encounter)._asdict(),
        "sheets": [to_sheet(sheet) for sheet in sheets],
        "members": members,
        "foes": foes,
        "events": written_events,
    }
    text = json.dumps(record, ensure_ascii=False) + "\n"
    if len(text.encode(errors="backslashreplace")) > LARGEST_DOCUMENT:
        raise RollkeepError(Phrase("the record of this encounter would be larger than 1 MB"))
    return text


def read_encounter(data: str | bytes) -> Encounter:
    """Replay a record.

    Args:
        data: Its text, or its bytes.

    Returns:
        The encounter after its last event.

    Raises:
        RecordError: The record is damaged, too large, or newer than this version.
    """
    try:
        record = read_versioned(data, newest=FORMAT)
        written_sheets = _list_in(record, "sheets")
        if len(written_sheets) > MOST_FIGHTERS:
            raise too_many_in_all()
        sheets = [from_document(each) for each in written_sheets]
        encounter = Encounter.start(
            [_sheet(number, sheets) for number in _list_in(record, "members")],
            [_sheet(number, sheets) for number in _list_in(record, "foes")],
            **{key: record[key] for key in ("name", *Conduct._fields) if key in record},
        )
        return _replayed(encounter, _list_in(record, "events"), sheets)
    except RollkeepError as error:
        raise RecordError(error.args[0]) from None


def _written(event: Event) -> Document:
    """Without what is at its default."""
    if isinstance(event, events.Strike):
        action = event.action
        plan = {
            key: value for key, value in action.plan._asdict().items() if value != Plan._field_defaults[key]
        }
        weapon = {"weapon": action.weapon} if action.weapon is not None else {}
        return {
            "target": action.target,
            **weapon,
            **plan,
            "dice": [_written_value(each) for each in event.dice],
        }
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    return {key: _written_value(value) for key, value in values.items() if value is not None}


def _written_value(value: object) -> object:
    if not isinstance(value, Roll):
        return value
    throws = [value, value.other] if value.other else [value]
    return {"pool": str(value.pool), "faces": " ".join(map(as_typed, throws))}


def _replayed(encounter: Encounter, written_events: list[object], sheets: list[Character]) -> Encounter:
    if len(written_events) > MOST_EVENTS:
        raise RollkeepError(Phrase("an encounter holds {most:,} events at most", most=MOST_EVENTS))
    for number, written in enumerate(written_events, start=1):
        try:
            encounter = encounter.play(_read_event(written, sheets))
        except RollkeepError as error:
            raise RollkeepError(
                Phrase("in event {number}, {cause}", number=number, cause=error.args[0])
            ) from None
    return encounter


def _read_event(written: object, sheets: list[Character]) -> Event:
    if not isinstance(written, dict) or str(written.get("event")) not in _KINDS:
        raise wrong_shape("event", '{"event": "wounds", "who": "Ogre", "change": 12}')
    values = dict(written)
    kind = _KINDS[values.pop("event")]
    if kind is events.Join:
        _require_keys(values, needed=["sheet", "side"])
        return events.Join(_sheet(values["sheet"], sheets), values["side"])
    if kind is events.Strike:
        _require_keys(values, needed=["target", "dice"], optional=["weapon", *Plan._fields])
        plan = Plan(**{key: values[key] for key in Plan._fields if key in values})
        action = Action(values["target"], plan, values.get("weapon"))
        return events.Strike(action, [_read_value(each) for each in _list_in(values, "dice")])
    needed = [field.name for field in fields(kind) if field.default is MISSING]
    _require_keys(values, needed, optional=[field.name for field in fields(kind)])
    return kind(**{key: _read_value(value) for key, value in values.items()})


def _read_value(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    _require_keys(value, needed=["pool", "faces"])
    return read_roll(value["pool"], value["faces"])


def _require_keys(table: Document, needed: Sequence[str], optional: Sequence[str] = ()) -> None:
    for key in needed:
        if key not in table:
            raise RollkeepError(Phrase("{key} is missing", key=quote(key)))
    for key in table:
        if key not in (*needed, *optional):
            raise RollkeepError(Phrase("{key} is unknown", key=quote(key)))


def _list_in(table: Document, key: str) -> list[object]:
    value = table.get(key)
    if not isinstance(value, list):
        raise RollkeepError(Phrase("{key} must be a list", key=quote(key)))
    return value


def _sheet(number: object, sheets: list[Character]) -> Character:
    return sheets[checked_between(Phrase("the number of a sheet"), number, 0, len(sheets) - 1)]
