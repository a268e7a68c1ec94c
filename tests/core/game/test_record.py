import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollkeep import RollkeepError
from rollkeep.game import IllegalMoveError, RecordError, Rules, read_record, write_record
from rollkeep.game.moves import DARING
from rollkeep.game.players import Level
from tests.samples import DATA, RECORD, finished

TEXT = json.dumps(RECORD, indent=1)


def changed(**keys):
    return json.dumps(RECORD | keys)


def one_push(distance):
    return changed(moves=[{"bar": "left", "distance": distance}])


def test_format_1_opens_for_good():
    match = read_record((DATA / "match-format-1.json").read_bytes())
    assert match.players == ("Amélie", "Strong computer")
    assert (match.rules, match.computers) == (Rules(True, True), (None, Level.STRONG))
    assert (len(match.moves), match.totals, match.winner) == (110, (727, 2044), 1)


def test_format_2_opens_for_good():
    match = read_record((DATA / "match-format-2.json").read_bytes())
    assert (match.rules, match.computers) == (DARING, (None, Level.STRONG))
    assert (len(match.moves), match.totals, match.winner) == (56, (895, 974), 1)


def test_every_match_is_written_in_format_2():
    classic = json.loads(write_record(finished(["a", "b"])))
    assert (classic["format"], classic["rules"]) == (2, {"retreat": False, "late_abandon": False})
    daring = json.loads(write_record(finished(["a", "b"], rules=DARING)))
    assert (daring["format"], daring["rules"]) == (2, {"retreat": False, "late_abandon": True, "bait": True})


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff" + TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("14.0", "14"),
        TEXT.replace("11.3", "11.299999999999999"),
        TEXT.replace('"left"', '"Left", "comment": 1'),
        changed(venue="teahouse"),
        changed(format=1.0),
        json.dumps({key: value for key, value in RECORD.items() if key != "rules"}),
    ],
)
def test_a_record_as_people_save_it(data):
    assert read_record(data) == read_record(TEXT)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (TEXT[:-30], "not valid JSON .line"),
        ('{"players": ["Amélie"]}'.encode("cp1252"), "UTF-8"),
        ("[]", "format number"),
        pytest.param("[" * 100_000, "too deep", id="deep"),
        pytest.param(TEXT + " " * 2**20, "1 MB", id="large"),
        (changed(format=3), "newer.*upgrade"),
        (changed(format=2, rules={"bait": 1}), '"rules"'),
        (changed(format=2, rules={"bait": True}, players=["Aiko"]), "two players"),
        (changed(format=True), "format number"),
        (changed(players="Aiko"), '"players"'),
        (changed(players=["a", "b", "c"]), "one or two"),
        (changed(players=["x" * 25]), "24 characters"),
        (changed(rules={"retreat": "no"}), '"rules"'),
        (changed(computers=[{"seat": 2, "level": "easy"}]), '"computers"'),
        (changed(computers=[{"seat": 1, "level": "divine"}]), "easy, strong"),
        (changed(moves=[{"abandon": False}]), "move 1"),
        (changed(moves=[{"abandon": True, "bar": "left", "distance": 1}]), "move 1"),
        (changed(moves=[{"bar": "middle", "distance": 1}]), "move 1 must be one of"),
        (one_push(14.1), "move 1 .* 14.0 at most"),
        (one_push(float("nan")), "move 1"),
        (one_push(True), "move 1"),
        (one_push(1.25), "whole tenths"),
    ],
)
def test_a_damaged_record_names_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)


def test_an_illegal_move_is_another_error():
    with pytest.raises(IllegalMoveError, match="move 1 "):
        read_record(one_push(-1))


KEYS = st.sampled_from(["bar", "distance", "abandon", "seat", "level", "retreat", "bait"])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.just("left")


@given(
    st.sampled_from([*RECORD, "computers"]),
    st.recursive(
        SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2)
    ),
)
def test_any_value_is_read_or_refused(key, value):
    try:
        assert read_record(changed(**{key: value})).players
    except RollkeepError:
        assert value != RECORD.get(key)
