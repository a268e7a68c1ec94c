"""What 1.0 offered keeps working. The folder 1.0/ holds what that release gave and wrote: never edit it."""

import csv
import json
import pickle
from pathlib import Path

import pytest

import rollkeep as library
from rollkeep.game import Match, Rules
from tests.contract.surface import surface

RELEASE = Path(__file__).parent / "1.0"
LIBRARY, COMMANDS = (json.loads((RELEASE / name).read_bytes()) for name in ("library.json", "commands.json"))


def test_every_name_and_parameter_stays_and_new_parameters_are_optional():
    today = surface()
    assert set(LIBRARY) <= set(today)
    for name, released in LIBRARY.items():
        assert today[name][: len(released)] == released, name
        assert all(default is not None for _, _, default in today[name][len(released) :]), name


def assert_holds(today, released):
    """Objects may gain keys, and notes more notes.

    Nothing else may differ, but for the last digits of a float.
    """
    if isinstance(released, dict):
        for key in released:
            assert_holds(today[key][: len(released[key])] if key == "notes" else today[key], released[key])
    elif isinstance(released, list):
        for pair in zip(today, released, strict=True):
            assert_holds(*pair)
    elif isinstance(released, float):
        assert today == pytest.approx(released, rel=1e-9, abs=2e-12)
    else:
        assert (type(today), today) == (type(released), released)


def read_csv(text):
    return [
        [cell if any(c in cell for c in "kt") or cell.isalpha() else float(cell) for cell in row]
        for row in csv.reader(text.splitlines())
    ]


@pytest.mark.parametrize("command", COMMANDS)
def test_json_csv_and_seeded_results(command, rollkeep, monkeypatch):
    monkeypatch.chdir(RELEASE)
    read = read_csv if command.endswith("csv") else json.loads
    assert_holds(read(rollkeep(*command.split()).out), read(COMMANDS[command]))


def test_values_are_written_and_pickled_as_they_were():
    pool = library.parse("14k7e+2")
    assert repr(pool) == "Pool(rolled=14, kept=7, reroll=10, emphasis=True, bonus=2)"
    assert repr(library.odds(pool)) == f"Distribution(pool={pool!r})"
    assert repr(library.read_roll("1k1", "13")).endswith(
        "dice=(Die(faces=(10, 3), kept=True, rerolled=False),))"
    )
    assert repr(pool.notes) == "('14k7e+2 is thrown as 10k9e+2 (Ten Dice Rule).',)"
    for value in (pool, pool.notes, library.what_if("6k3", 25), library.roll(pool, seed=1)):
        assert pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(library.NotationError) as raised:
        library.parse("6k3q")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (str(copy), copy.text, copy.position) == ('"q" is not understood', "6k3q", 3)


def test_a_match_again_keeps_its_players_rules_and_computer():
    again = Match.start(["Aiko", "Bastien"], Rules(late_abandon=True), [None, "strong"]).again()
    assert (again.players, again.rules, again.computers) == (
        ("Aiko", "Bastien"),
        Rules(late_abandon=True),
        (None, "strong"),
    )
