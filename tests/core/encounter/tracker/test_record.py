"""The record of an encounter."""

import json
from dataclasses import fields, replace
from random import Random

import pytest

from rollkeep import RollkeepError, roll
from rollkeep.encounter import (
    Action,
    Bonus,
    Encounter,
    Initiative,
    Wounds,
    read_encounter,
    throw_action,
    write_encounter,
)
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep.encounter.tracker.record.written_outcomes import FIGHTERS_STATE
from rollkeep.game import RecordError
from rollkeep_tui.present.encounter.narration import told
from tests.contract.test_release import RELEASE_1_2, recorded
from tests.core.combat.analysis.test_against_play import someone
from tests.core.encounter.playing import at_random, creature, in_order
from tests.samples import DATA, character

STORED = (DATA / "encounter-format-1.json").read_bytes()
WITH_OUTCOMES = (DATA / "encounter-format-2.json").read_bytes()
WITH_EFFECTS = (DATA / "encounter-with-effects-format-2.json").read_bytes()
SHOWN_BY_1_2 = recorded(RELEASE_1_2, "encounters")
"""Each is a record of format 1, played at random, with all that release 1.2 showed of it."""


@pytest.fixture
def other_rules(monkeypatch):
    """Whoever asks today's rules for a TN, a hit or a turn fails."""

    def refuse(*_):
        raise AssertionError("a rule was asked")

    for rule in (
        "tracker.rules.outcome_of",
        "tracker.actions.rolls_of_a_plan",
        "state.scene.target_half_of",
        "state.fighter.penalty_of",
    ):
        monkeypatch.setattr(f"rollkeep.encounter.{rule}", refuse)
    monkeypatch.setattr("rollkeep.combat.character.defences._BASE_ARMOR_TN", 6)


def state_of(fighter):
    figures = [fighter.wounds, fighter.void_points, fighter.stance, fighter.initiative, fighter.fear]
    return [fighter.name, *figures, fighter.character.weapon, fighter.has_left]


def shown(encounter):
    happenings = list(happenings_of(encounter))
    return {
        "story": [told(each) for each in happenings],
        "wounds": [[fighter.wounds for fighter in each.after.fighters] for each in happenings],
        "fighters": [state_of(each) for each in encounter.fighters],
        "round": encounter.round,
        "turn": encounter.turn.name if encounter.turn else None,
    }


@pytest.mark.parametrize("number", range(len(SHOWN_BY_1_2)))
def test_a_record_of_1_2_opens_as_1_2_showed_it_whatever_the_rules_become(number, other_rules):
    expected = dict(SHOWN_BY_1_2[number])
    encounter = read_encounter(json.dumps(expected.pop("record")))
    assert shown(encounter) == expected
    assert shown(read_encounter(write_encounter(encounter))) == expected


def test_format_2_opens_by_its_outcomes(other_rules):
    assert read_encounter(WITH_OUTCOMES) == read_encounter(STORED)
    record = json.loads(WITH_OUTCOMES)
    record["events"].append(
        {"event": "wounds", "who": "Rin", "change": 1, "outcome": {"fighters": {"Rin": {"wounds": 20}}}}
    )
    assert read_encounter(json.dumps(record)).fighter("Rin").wounds == 20


def test_effects_and_a_duel_open_as_they_were_played(other_rules):
    encounter = read_encounter(WITH_EFFECTS)
    assert [
        (each.name, each.wounds, [effect.name for effect in each.effects]) for each in encounter.fighters
    ] == [
        ("Bushi", 10, ["Grappled"]),
        ("Shugenja", 0, ["Center"]),
        ("Ogre", 10, ["Grappled"]),
        ("Ally", 13, []),
    ]
    assert json.loads(write_encounter(encounter)) == json.loads(WITH_EFFECTS)


def test_a_record_holds_all_that_an_event_can_change_in_a_fighter():
    fixed = {"name", "side", "sheet", "character"}
    assert {field.name for field in fields(Fighter)} - fixed == set(FIGHTERS_STATE)


def test_a_bonus_past_the_notations_limit_reads_back():
    god = creature("God", attack="5k3+999")
    encounter = in_order([god], [creature("B")]).play(Bonus("God", number=5))
    encounter = encounter.play(throw_action(encounter, Action("B"), Random(1)))
    assert encounter.events[-1].dice[0].pool.bonus == 1004
    assert read_encounter(write_encounter(encounter)) == encounter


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
    assert json.loads(write_encounter(encounter)) == json.loads(WITH_OUTCOMES)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "newer than this version"),
        ({"format": 2}, "in event 1, outcome is missing"),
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
        ({"name": "x" * 2**22}, "larger than 4 MB"),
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


@pytest.mark.parametrize(
    "stored", [STORED, WITH_OUTCOMES, WITH_EFFECTS], ids=["format 1", "format 2", "effects"]
)
def test_no_value_of_another_shape_gives_a_traceback(stored):
    record = json.loads(stored)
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
                shown(read_encounter(json.dumps(record)))
            except RecordError:
                refused += 1
        holder[key] = kept
    assert refused > 400


def test_what_could_not_be_read_back_is_not_written():
    wordy = [replace(creature(f"A{number}"), about="é" * 120_000) for number in range(20)]
    with pytest.raises(RollkeepError, match="larger than 4 MB"):
        write_encounter(Encounter.start(wordy, [creature("B")]).play(Wounds("B", 0)))
