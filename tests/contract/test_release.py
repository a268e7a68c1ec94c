"""What each release offered keeps working.

Each release's folder holds what it gave, and a home that it wrote. Never edit a home. A figure is mended only
if the release gave a wrong one, and CHANGELOG.md then says so.
"""

import copy
import csv
import inspect
import json
import pickle
import re
import shutil
from pathlib import Path

import pytest

import rollkeep as library
from rollkeep.combat import attack, fight, iaijutsu, party
from rollkeep.game import Match, Rules
from tests.app.driving import running
from tests.contract import surface
from tests.contract.calls import result_of
from tests.samples import character

RELEASE_1_0 = Path(__file__).parent / "1.0"
RELEASE_1_1 = Path(__file__).parent / "1.1"
RELEASE_1_2 = Path(__file__).parent / "1.2"
RELEASES = [RELEASE_1_0, RELEASE_1_1, RELEASE_1_2]

LAST_DIGITS = 2e-12
SOLVERS_ROUNDING = 2e-3  # the duel's solver keeps 16-bit floats, which another processor may round otherwise


LUCK_OF_A_SIMULATION = 0.03


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_name_and_parameter_stays_and_new_parameters_are_optional(release):
    today = surface.surface()
    for name, parameters in recorded(release, "library").items():
        released = public(parameters)
        now = public(today[name])
        assert now[: len(released)] == released, name
        assert all(default is not None for _, _, default in now[len(released) :]), name


def public(parameters):
    """The default of `fights` is still 100,000, but is spelt None: without numba it is lower."""
    return [
        [name, kind, "100000" if (name, default) == ("fights", "None") else default]
        for name, kind, default in parameters
        if not name.startswith("_")
    ]


@pytest.mark.parametrize("release", [RELEASE_1_1, RELEASE_1_2], ids=lambda release: release.name)
def test_every_flag_stays_with_its_choices(release):
    today = surface.flags()
    for command, flags in recorded(release, "flags").items():
        for flag, choices in flags.items():
            assert set(choices) <= set(today[command][flag]), (command, flag)


def assert_holds(today, released, tolerance):
    """Objects may gain keys, and notes more notes. Nothing else may differ, but a float by the tolerance."""
    if isinstance(released, dict):
        for key, value in released.items():
            found = today[key][: len(value)] if key == "notes" else today[key]
            assert_holds(found, value, tolerance)
    elif isinstance(released, list):
        for found, value in zip(today, released, strict=True):
            assert_holds(found, value, tolerance)
    elif isinstance(released, float):
        assert today == pytest.approx(released, rel=1e-9, abs=tolerance)
    else:
        assert (type(today), today) == (type(released), released)


def as_number_if_one(cell):
    try:
        return float(cell)
    except ValueError:
        return cell


def read_csv_by_column(text):
    """A column keeps its place, and new ones may follow."""
    return [dict(enumerate(row)) for row in read_csv(text)]


def read_csv(text):
    return [list(map(as_number_if_one, row)) for row in csv.reader(text.splitlines())]


@pytest.mark.parametrize(
    ("release", "command"),
    [(release, command) for release in RELEASES for command in recorded(release, "commands")],
    ids=lambda value: getattr(value, "name", value),
)
def test_json_csv_and_seeded_results(release, command, rollkeep, monkeypatch):
    monkeypatch.chdir(release)
    monkeypatch.setenv("ROLLKEEP_HOME", "home")
    read = read_csv if command.endswith("csv") else json.loads
    tolerance = SOLVERS_ROUNDING if command.startswith("review") else LAST_DIGITS
    released = recorded(release, "commands")[command]
    assert_holds(read(rollkeep(*command.split()).out), read(released), tolerance)


@pytest.mark.parametrize(("command", "released"), recorded(RELEASE_1_2, "simulated").items())
def test_a_simulated_encounter_gives_what_it_gave_but_for_luck(command, released, rollkeep, monkeypatch):
    monkeypatch.setenv("ROLLKEEP_HOME", str(RELEASE_1_2 / "home"))
    read = read_csv_by_column if command.endswith("csv") else json.loads
    assert_holds(read(rollkeep(*command.split()).out), read(released), LUCK_OF_A_SIMULATION)


async def test_the_app_opens_all_that_1_2_stored(home):
    shutil.copytree(RELEASE_1_2 / "home", home)
    async with running() as user:
        assert "7k4e+5 makes TN 35" in user.words()
        await user.press("f3", "enter", "s")
        assert "Matches 1 to 2 of 2" in user.words()
        await user.press("f4", "3")
        assert "3 characters are saved" in user.words()
        await user.press("f5", "o")
        assert "Le gué 2 8" in user.words()
        await user.press("escape", "2")
        assert re.search(r"Renko ·+ 52/45", user.words())
        assert "Renko may spend a Void point to take 10 wounds fewer" in user.words()
        assert user.notices() == []


@pytest.mark.parametrize(
    ("expression", "released"), (recorded(RELEASE_1_1, "calls") | recorded(RELEASE_1_2, "calls")).items()
)
def test_calls_give_what_they_gave(expression, released):
    tolerance = SOLVERS_ROUNDING if "advise" in expression else LAST_DIGITS
    assert_holds(result_of(expression), released, tolerance)


def test_characters_and_their_results_can_be_copied_and_pickled():
    goro = character("goro")
    sayo = character("sayo")
    for value in (goro, attack(goro, sayo), fight(goro, sayo), iaijutsu(goro, sayo)):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert len({goro, character("goro"), sayo}) == 2


def test_results_cannot_be_changed():
    goro = character("goro")
    sayo = character("sayo")
    for result in (
        goro,
        attack(goro, sayo)[0],
        fight(goro, sayo),
        iaijutsu(goro, sayo),
        party("agility", [goro], 15),
    ):
        first_field = next(iter(inspect.signature(type(result)).parameters))
        with pytest.raises(AttributeError):
            setattr(result, first_field, None)


def test_a_fight_is_written_as_its_five_figures():
    written = repr(fight(character("goro"), character("sayo")))
    assert re.sub(r"=[-.e\d]+", "", written) == "Fight(win, lose, undecided, initiative, rounds)"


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
    again = pickle.loads(pickle.dumps(raised.value))
    assert (str(again), again.text, again.position) == ('"q" is not understood', "6k3q", 3)


def test_a_match_again_keeps_its_players_rules_and_computer():
    again = Match.start(["Aiko", "Bastien"], Rules(late_abandon=True), [None, "strong"]).again()
    assert (again.players, again.rules, again.computers) == (
        ("Aiko", "Bastien"),
        Rules(late_abandon=True),
        (None, "strong"),
    )
