"""The record of an encounter."""

import json
from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError, roll
from rollkeep.encounter import Encounter, Initiative, Wounds, read_encounter, write_encounter
from rollkeep.game import RecordError
from tests.core.combat.test_against_play import someone
from tests.core.encounter.playing import at_random, creature
from tests.samples import DATA, character

STORED = (DATA / "encounter-format-1.json").read_bytes()


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_played_reads_back(seed):
    random = Random(seed)
    members = [character("hotaru"), character("tetsu"), someone(random)]
    start = Encounter.start(
        members, [character("wraith"), someone(random)], name="Le gué 橋", tactics="smart"
    )
    *_, last = at_random(start, random, 80)
    assert read_encounter(write_encounter(last)) == last


@pytest.mark.parametrize("pool", ["6k3e luck", "12k4x8+2d10-3", "5kl2 once", "3k3u", "12k5 sea"])
def test_any_dice_read_back(pool):
    events = [Initiative("A", roll(pool, seed=seed)) for seed in range(30)]
    encounter = Encounter.start([creature("A")], [creature("B")]).play(*events)
    assert read_encounter(write_encounter(encounter)) == encounter


def test_format_1_opens_whole():
    encounter = read_encounter(STORED)
    assert len({type(event) for event in encounter.events}) == 12
    assert (encounter.name, encounter.round, encounter.turn.name) == ("The ford", 2, "Hotaru")
    states = [(each.name, each.wounds, each.void_points, each.has_left) for each in encounter.fighters]
    assert states == [
        ("Hotaru", 7, 2, False),
        ("Rin", 3, 1, False),
        ("Imp 1", 0, 0, True),
        ("Imp 2", 20, 0, False),
        ("Wraith", 13, 0, False),
        ("Imp 3", 0, 0, False),
    ]
    assert json.loads(write_encounter(encounter)) == json.loads(STORED)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer than this version"),
        ({"sheets": None}, '"sheets" must be a list'),
        ({"sheets": [{"name": "A", "rank": 99}]}, "rank must be"),
        ({"foes": [9]}, "the number of a sheet must be"),
        ({"foes": [2] * 21}, "20 fighters at most"),
        ({"sheets": [{"name": "A"}] * 201}, "200 fighters at most"),
        ({"tactics": "best"}, "tactics must be one of"),
        ({"events": [{"event": "dance"}]}, 'in event 1, "event" must be like'),
        ({"events": [{"event": "wounds", "who": "Rin"}]}, 'in event 1, "change" is missing'),
        ({"events": [{"event": "leave", "who": "Rin", "why": 1}]}, '"why" is unknown'),
        ({"events": [{"event": "next_turn"}]}, "in event 1, Hotaru has no initiative yet"),
        (
            {"events": [{"event": "initiative", "who": "Rin", "dice": {"pool": "2k1", "faces": "3"}}]},
            "2 dice",
        ),
        ({"events": [{"event": "next_turn"}] * 5001}, "5,000 events at most"),
        ({"name": "x" * 2**20}, "larger than 1 MB"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(change, message):
    with pytest.raises(RecordError, match=message):
        read_encounter(json.dumps(json.loads(STORED) | change))


def places_in(value):
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def test_no_value_of_another_shape_gives_a_traceback():
    record = json.loads(STORED)
    refused = 0
    random = Random(1)
    for holder, key in list(places_in(record)):
        kept = holder[key]
        for wrong in (
            None,
            random.choice([[], {}, [[]], {"a": None}]),
            random.choice(["", "x", -1, 1.5, True, 1e99]),
        ):
            holder[key] = wrong
            try:
                read_encounter(json.dumps(record))
            except RecordError:
                refused += 1
        holder[key] = kept
    assert refused > 400


def test_what_could_not_be_read_back_is_not_written():
    wordy = [replace(creature(f"A{number}"), about="é" * 30_000) for number in range(20)]
    with pytest.raises(RollkeepError, match="larger than 1 MB"):
        write_encounter(Encounter.start(wordy, [creature("B")]).play(Wounds("B", 0)))
