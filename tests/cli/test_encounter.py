"""The `encounter` command."""

import csv
import shutil

import pytest

from rollkeep.encounter import estimate
from tests.samples import ENCOUNTERS, character, sheet_file

KEYS = {"win", "clean_win", "lose", "undecided", "margin", "rounds", "any_down", "any_dead", "fights", "seed"}


@pytest.fixture(autouse=True)
def saved(home):
    (home / "characters").mkdir(parents=True)
    for name in ("tetsu", "rin", "hotaru", "sayo", "imp", "wraith"):
        shutil.copy(sheet_file(name), home / "characters")


def test_with_nobody_named_the_party_is_those_saved_of_that_side(rollkeep):
    found = rollkeep("encounter", "--foe", "imp:6", "--foe", "wraith", "--seed", 1, "--format", "json").json
    assert {key: found[key] for key in ("fights", "seed", "targets", "their_targets", "tactics")} == {
        "fights": 100_000,
        "seed": 1,
        "targets": "focus",
        "their_targets": "spread",
        "tactics": "plain",
    }
    for key in ("win", "lose", "any_down", "any_dead"):
        assert found[key] == pytest.approx(ENCOUNTERS[0][key], abs=0.006)
    down = {each["name"]: each["down"] for each in found["members"]}
    expected = dict(zip(["Tetsu", "Rin", "Hotaru", "Sayo"], ENCOUNTERS[0]["down"], strict=False))
    assert down == pytest.approx(expected, abs=0.006)
    assert [set(each) for each in found["foes"]] == [{"name", "down", "dead"}] * 7


def test_every_flag_reaches_the_estimate_and_every_format_has_its_figures(rollkeep):
    words = "encounter rin sayo:2 --foe wraith:2 --targets spread --their-targets FOCUS --their-tactics smart"
    words += " --fights 2,000 --seed 5 --on mounted --threads 1"
    conduct = {"targets": "spread", "their_targets": "focus", "their_tactics": "smart"}
    members = [character("rin").switched("mounted"), *[character("sayo")] * 2]
    expected = estimate(members, [character("wraith")] * 2, 2000, seed=5, **conduct)

    found = rollkeep(*words.split(), "--format", "json").json
    assert {key: found[key] for key in KEYS} == {key: getattr(expected, key) for key in KEYS}
    assert found["foes"] == [vars(each) for each in expected.foes]

    rows = list(csv.DictReader(rollkeep(*words.split(), "--format", "csv").out.splitlines()))
    assert [(row["side"], row["name"], float(row["dead"]), float(row["win"])) for row in rows[2:4]] == [
        ("party", "Sayo 2", expected.members[2].dead, expected.win),
        ("foe", "Wraith 1", expected.foes[0].dead, expected.win),
    ]

    text = " ".join(rollkeep(*words.split()).out.split())
    assert text.startswith(
        f"The party wins {expected.win:.1%} of fights, and {expected.clean_win:.1%} with nobody dead."
    )
    assert "Party: spread attacks, plain tactics. Foes: focused attacks, smart tactics." in text
    assert f"Rin party {expected.members[0].down:.1%} {expected.members[0].dead:.1%}" in text
    assert text.count(f"Smart order for Wraith: {expected.foes[0].order}.") == 1
    assert text.endswith("2,000 fights, seed 5. Margin: ±2.2% at most.")


@pytest.mark.parametrize(
    "typed", ["Imp:3", "imp : 3", "Imp ×3", "Imp×3", "IMP x3", "imp*3", "3x imp", "imp.toml:3", "Imp：３"]
)
def test_a_number_of_foes_as_people_type_it(typed, rollkeep):
    found = rollkeep("encounter", "rin", "--foe", typed, "--fights", 1, "--format", "json").json
    assert [each["name"] for each in found["foes"]] == ["Imp 1", "Imp 2", "Imp 3"]


def test_a_name_that_looks_like_a_number_of_foes_is_a_name(rollkeep, home):
    (home / "characters/unit.toml").write_text('name = "Imp:3"')
    found = rollkeep("encounter", "rin", "--foe", "Imp:3", "--fights", 1, "--format", "json").json
    assert [each["name"] for each in found["foes"]] == ["Imp:3"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("rin", "--foe"),
        ("rin --foe imp:21", "the number of fighters must be a whole number from 1 to 20, not 21"),
        ("rin --foe imp:0", "from 1 to 20, not 0"),
        ("rin --foe imp:six", '"imp:six" is unknown'),
        ("rin --foe imp:20 --foe wraith", "a side has 20 fighters at most"),
        ("rin --foe wrath:2", 'did you mean "wraith"'),
        ("rin --foe imp --fights 1e9", "from 1 to 100,000,000"),
        ("rin --foe imp --tactics best", "plain"),
        ("rin --foe imp --on flying", '"flying" is unknown'),
    ],
)
def test_bad_input_names_its_cause(words, message, rollkeep):
    result = rollkeep("encounter", *words.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_sides_that_cannot_hurt_each_other(rollkeep, home):
    (home / "characters/wall.toml").write_text('name = "Wall"\n[combat]\narmor_tn = 999')
    assert rollkeep("encounter", "wall:20", "--foe", "wall:20", "--fights", 1000).out.startswith("Undecided")


def test_a_foe_that_lands_in_the_party_is_pointed_out(rollkeep):
    assert rollkeep("encounter", "rin", "--foe", "imp", "--fights", 1).err == ""
    result = rollkeep("encounter", "rin", "--foe", "imp", "wraith", "--fights", 1)
    assert result.err == "Wraith fights in the party here. Each foe needs its own --foe.\n"


def test_the_lines_and_the_wounds_of_the_reference(rollkeep):
    case = ENCOUNTERS[3]
    words = ["encounter", *case["members"], "--foe", "imp:6", "--foe", "wraith", *case["flags"], "--seed", 1]
    found = rollkeep(*words, "--format", "json").json
    for key in ("win", "any_down", "any_dead"):
        assert found[key] == pytest.approx(case[key], abs=0.006)
    text = " ".join(rollkeep(*words, "--void", "tetsu = 0").out.split())
    assert (
        "Hanging back: Hotaru. First target: Wraith. Wounds at the start: Rin 15. "
        "Void points at the start: Tetsu 0." in text
    )


def test_a_name_stands_for_all_its_bearers_and_a_number_for_one(rollkeep):
    words = "encounter rin --foe imp:3 --wounds imp=3 --fights 1"
    assert "Imp 1 3, Imp 2 9, Imp 3 3." in " ".join(
        rollkeep(*words.split(), "--wounds", "Imp 2=9").out.split()
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--wounds Rin", "must be a name and a number"),
        ("--wounds Rin=-1", "from 0 to"),
        ("--wounds Rin=99", "Rin is dead with more than 38 wounds"),
        ("--wounds Rin=31", "at least one fighter who is not Down"),
        ("--void Rin=9", "from 0 to 3"),
        ("--back Ren", '"Ren"'),
        ("--first Rin --first Imp", "one name can be the first target"),
    ],
)
def test_a_start_that_cannot_be_is_refused(flags, message, rollkeep):
    result = rollkeep("encounter", "rin", "--foe", "imp", *flags.split())
    assert (result.status, message in " ".join(result.err.split())) == (2, True), result.err
