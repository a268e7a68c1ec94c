"""The record of an encounter: as JSON, and back. docs/storage.md describes the format.

A record holds each event with its outcome, so reading one asks the rules nothing.

- `written_events.py` writes and reads what was done, and `written_outcomes.py` what came of it.
  Both hold effects whole, as `written_effects.py` has them.
- `format_1.py` works out the outcomes that the records of release 1.2 lack.
"""

import json

from rollkeep.base import MEGABYTE, Document, Phrase, read_versioned
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.importing.sheet import from_document, to_document
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import MOST_FIGHTERS, too_many_in_all
from rollkeep.encounter.tracker.encounter import (
    Encounter,
    checked_title,
    conduct_of,
    first_scene_of,
    happenings_of,
    require_room_for,
)
from rollkeep.encounter.tracker.events import Join, NewSheet
from rollkeep.encounter.tracker.record import format_1
from rollkeep.encounter.tracker.record.parts import first_scene_in, list_in, naming_the_event, sheets_in
from rollkeep.encounter.tracker.record.written_events import read_event, written_event
from rollkeep.encounter.tracker.record.written_outcomes import (
    read_outcome,
    with_changes,
    written_changes,
    written_outcome,
)
from rollkeep.errors import RecordError, RollkeepError

FORMAT = 2
LARGEST_RECORD = 4 * MEGABYTE
"""This many bytes hold any record of format 1, once its events have their outcomes."""


def write_encounter(encounter: Encounter) -> str:
    """Write an encounter down.

    Args:
        encounter: An encounter, over or not.

    Returns:
        Its record, as one line of JSON. It holds the sheets, so it needs no other file.

    Raises:
        RollkeepError: The record would be larger than 4 MB, and so could not be read back.
    """
    start = first_scene_of(encounter)
    joined = [event.character for event in encounter.events if isinstance(event, Join | NewSheet)]
    sheets: list[Character] = list(dict.fromkeys([*(each.sheet for each in start.fighters), *joined]))
    if len(sheets) > MOST_FIGHTERS:
        raise too_many_in_all()
    fresh = [Fighter.fresh(each.name, each.side, each.sheet) for each in start.fighters]
    not_fresh = written_changes(fresh, start.fighters)
    record = {
        "format": FORMAT,
        "name": encounter.name,
        **conduct_of(encounter)._asdict(),
        "sheets": [to_document(sheet) for sheet in sheets],
        "members": [sheets.index(each.sheet) for each in start.present(Side.PARTY)],
        "foes": [sheets.index(each.sheet) for each in start.present(Side.FOE)],
        **({"start": not_fresh} if not_fresh else {}),
        "events": [
            written_event(happening.event, sheets) | {"outcome": written_outcome(happening)}
            for happening in happenings_of(encounter)
        ],
    }
    text = json.dumps(record, ensure_ascii=False) + "\n"
    if len(text.encode(errors="backslashreplace")) > LARGEST_RECORD:
        raise RollkeepError(
            Phrase(
                "the record of this encounter would be larger than {size} MB", size=LARGEST_RECORD // MEGABYTE
            )
        )
    return text


def read_encounter(data: str | bytes) -> Encounter:
    """Read a record. Each event has the outcome that it had when it was played, whatever the rules now say.

    Args:
        data: Its text, or its bytes.

    Returns:
        The encounter after its last event.

    Raises:
        RecordError: The record is damaged, too large, or newer than this version.
    """
    try:
        record = read_versioned(data, newest=FORMAT, largest=LARGEST_RECORD)
        require_room_for(len(list_in(record, "events")))
        if record["format"] == 1:
            record = format_1.upgraded(record)
        return _encounter_in(record)
    except RollkeepError as error:
        raise RecordError(error.args[0]) from None


def _encounter_in(record: Document) -> Encounter:
    sheets = [from_document(each) for each in sheets_in(record)]
    start = with_changes(first_scene_in(record, sheets), "start", record.get("start", {}))
    conduct = Conduct.of(*(record.get(key, usual) for key, usual in Conduct._field_defaults.items()))
    events = []
    outcomes = []
    scene = start
    for number, written in enumerate(list_in(record, "events"), start=1):
        with naming_the_event(number):
            event = read_event(written, sheets)
            outcome = read_outcome(written.get("outcome"), event, scene)
        events.append(event)
        outcomes.append(outcome)
        scene = outcome.scene
    return Encounter(checked_title(record.get("name", "")), tuple(events), conduct, start, tuple(outcomes))
