import shutil

import pytest

from tests.samples import DATA, REFERENCE

JSON = ("--format", "json")


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(DATA / "characters", home / "characters")


def test_attack(rollkeep):
    found = rollkeep(
        "attack", " SAYO", DATA / "characters/goro.toml", "--wounds", 15, "--target-wounds", 30, *JSON
    ).json
    assert found["plans"] == [pytest.approx(plan, abs=1e-8) for plan in REFERENCE["attacks"][1]["plans"]]


def test_fight_and_iaijutsu(rollkeep):
    for words, case in (
        ("fight goro sayo", REFERENCE["fights"][0]),
        ("fight goro sayo --tactics best --their-tactics plain", REFERENCE["fights"][2]),
        ("iaijutsu sayo goro --no-center", REFERENCE["iaijutsu"][1]),
    ):
        found = rollkeep(*words.split(), *JSON).json
        for key in case.keys() - {"fighters", "duellists", "tactics", "center"}:
            assert found[key] == pytest.approx(case[key], abs=1e-6)
        assert found["win"] + found["lose"] + found["undecided"] + found.get("kharmic", 0) == pytest.approx(1)


def test_the_party_is_everyone_saved_and_a_bad_file_hides_nobody(rollkeep, folder):
    (folder / "bad.toml").write_text('name = "Bad"\n[combat]\nweapon = "katna"')
    result = rollkeep("party", "stealth/agility", "--tn", 15, *JSON)
    assert [each["name"] for each in result.json["members"]] == ["Bandit", "Goro", "Sayo"]
    assert [result.json[key] for key in ("all", "any")] == pytest.approx([0.1487872629, 0.9832212655])
    assert all(part in result.err for part in ("bad.toml", "weapon", '"katana"'))
    assert rollkeep("characters", "bad").status == 2


def test_improve_and_characters(rollkeep):
    bought = rollkeep("improve", "goro", "attack", "--tn", 25, *JSON).json
    assert [(each["buy"], each["cost"]) for each in bought] == [("emphasis", 2), ("trait", 16), ("skill", 5)]
    (goro,) = rollkeep("characters", "goro", *JSON).json
    assert (goro["attack"]["notation"], goro["armor_tn"], goro["most_wounds"], goro["rings"]["earth"]) == (
        "7k3",
        20,
        45,
        3,
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("attack gorro sayo", 'did you mean "goro"'),
        ("attack goro sayo --target-wounds 31", "Sayo is Down"),
        ("characters nowhere.toml", "nowhere.toml: No such file"),
        ("party stelth --tn 5", 'did you mean "stealth"'),
    ],
)
def test_bad_input(rollkeep, words, cause):
    result = rollkeep(*words.split())
    assert (result.status, cause in result.err) == (2, True)


def test_the_file_that_tells_two_namesakes_apart_is_found_among_the_saved(rollkeep, folder):
    (folder / "twin.toml").write_text('name = "Goro"\nrank = 9')
    assert '"goro.toml", "twin.toml"' in rollkeep("characters", "Goro").err
    assert rollkeep("characters", "twin.toml", *JSON).json[0]["rank"] == 9


@pytest.mark.parametrize(
    ("wound_ranks", "median"),
    [("[[60, 0]]", "no penalty"), ("[[2, 0], [60, 5]]", "a +5 penalty")],
)
def test_a_creature_wins_with_a_penalty_since_its_ranks_have_no_names(rollkeep, folder, wound_ranks, median):
    sheet = f'name = "Troll"\n[combat]\nwound_ranks = {wound_ranks}\n[rolls]\nattack = "5k3"\ndamage = "5k2"'
    (folder / "troll.toml").write_text(sheet, encoding="utf-8")
    last_line = rollkeep("fight", "goro", "troll").out.splitlines()[-1]
    assert last_line.startswith("Troll wins with")
    assert last_line.endswith(f"(median: {median}).")
