import shutil

import pytest

from tests.samples import DATA, FAULTS, REFERENCE_WITH_ABILITIES, sheet_file

JSON = ("--format", "json")


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(DATA / "characters", home / "characters")


def figures(found, expected):
    return {key: found[key] for key in expected}


@pytest.mark.parametrize("case", REFERENCE_WITH_ABILITIES["attacks"])
def test_attack(rollkeep, case):
    files = map(sheet_file, (case["attacker"], case["target"]))
    wounds = ("--wounds", case["wounds"], "--target-wounds", case["target_wounds"])
    found = rollkeep("attack", *files, *wounds, *case["flags"], *JSON).json["plans"]
    for plan in case.get("plans") or case["some_plans"]:
        assert pytest.approx(plan, abs=1e-8) in [figures(each, plan) for each in found]


def test_each_plan_has_the_pools_to_throw(rollkeep):
    best, *_ = rollkeep("attack", " GORO", "sayo", *JSON).json["plans"]
    assert (best["attack"]["notation"], best["damage"]["notation"]) == ("10k5", "7k3")


@pytest.mark.parametrize("case", REFERENCE_WITH_ABILITIES["fights"])
def test_fight(rollkeep, case):
    tactics = ("--tactics", case["tactics"][0], "--their-tactics", case["tactics"][1])
    wounds = ("--wounds", case["wounds"][0], "--their-wounds", case["wounds"][1])
    found = rollkeep(
        "fight", *map(sheet_file, case["fighters"]), *tactics, *wounds, *case["flags"], *JSON
    ).json
    assert (found["win"], found["initiative"]) == pytest.approx((case["win"], case["initiative"]))
    assert found["wounds"] == case["wounds"]


@pytest.mark.parametrize("case", REFERENCE_WITH_ABILITIES["iaijutsu"])
def test_iaijutsu(rollkeep, case):
    flags = [] if case["center"] else ["--no-center"]
    found = rollkeep("iaijutsu", *map(sheet_file, case["duellists"]), *flags, *JSON).json
    for key in case.keys() - {"duellists", "center"}:
        assert found[key] == pytest.approx(case[key], abs=1e-8)


def test_switches_reach_a_duel_and_a_party(rollkeep):
    rin = sheet_file("rin")
    wins = [
        rollkeep("iaijutsu", rin, "sayo", *flags, *JSON).json["win"] for flags in ([], ["--off", "duellist"])
    ]
    assert wins[0] > wins[1] + 0.1
    (member,) = rollkeep("party", "attack", rin, "--tn", 20, "--on", "mounted", *JSON).json["members"]
    assert member["pool"]["notation"] == "9k4"


@pytest.mark.parametrize(("side", "names"), [("party", ["Goro", "Sayo"]), ("foe", ["Bandit"])])
def test_a_party_of_one_side(rollkeep, side, names):
    found = rollkeep("party", "stealth", "--tn", 15, "--side", side, *JSON).json
    assert [each["name"] for each in found["members"]] == names


def test_a_budget(rollkeep):
    bought = rollkeep("improve", "goro", "attack", "--tn", 25, "--budget", 5, *JSON).json
    assert [each["cost"] for each in bought] == [2, 5]
    assert rollkeep("improve", "goro", "attack", "--tn", 25, "--budget", 1).out.startswith(
        "With 1 XP, Goro can buy nothing"
    )


def test_characters_always_have_the_keys_of_format_2(rollkeep):
    bandit, wraith, tetsu = rollkeep(
        "characters", "bandit", *map(sheet_file, ["wraith", "tetsu"]), *JSON
    ).json
    plain = {"side": "foe", "honor": 0, "about": "", "masteries": True, "affinity": None, "deficiency": None}
    plain |= {"wounds": None, "fear": 0, "invulnerable": False, "spirit": False, "jade_reduction": None}
    plain |= {"weapons": {}, "spells": {}, "abilities": []}
    assert figures(bandit, plain) == plain
    assert (wraith["wounds"], wraith["attacks"], wraith["fear"]) == ("14: +5; 28: +10; 42: Dead", 2, 2)
    assert (tetsu["attacks"], tetsu["reduction"], tetsu["side"]) == (2, 8, "party")
    assert tetsu["abilities"][1] == {
        "name": "Heavy hand",
        "damage": "+1k0",
        "with": "heavy_weapons",
        "on": True,
    }


@pytest.mark.parametrize(
    "words",
    ["attack oni goro", "fight goro oni", "iaijutsu goro oni", "party attack oni --tn 9", "characters oni"],
)
def test_a_result_has_the_notes_on_its_sheets_and_says_what_was_left_out(rollkeep, folder, words):
    (folder / "oni.toml").write_text('name = "Oni"\nabout = "Huge"\n[skills]\nkenjitsu = 3')
    result = rollkeep(*words.split())
    assert result.err == 'For Oni, "kenjitsu" is read as Kenjutsu.\n'
    assert 'Left out of the figures for Oni: "Huge".' in result.out
    assert "is read as Kenjutsu" in rollkeep(*words.split(), *JSON).out


@pytest.mark.parametrize(
    "words", ["attack goro {}", "fight {} goro", "iaijutsu goro {}", "encounter goro --foe {}"]
)
def test_a_sheet_in_doubt_opens_and_gets_no_fight(rollkeep, folder, words):
    bear = FAULTS / "claws-unused.toml"
    mend = 'Bear has the pool "claws", but would attack unarmed with 2k2u. '
    mend += "Give an attack pool, or add a weapon.\n"
    result = rollkeep(*(word.format(bear) for word in words.split()))
    assert (result.status, result.out, result.err) == (2, "", f"rollkeep: {mend}")
    listed = rollkeep("characters", bear)
    assert (listed.status, listed.err) == (0, mend)


def test_the_party_is_everyone_saved(rollkeep):
    result = rollkeep("party", "stealth/agility", "--tn", 15, *JSON)
    assert [each["name"] for each in result.json["members"]] == ["Bandit", "Goro", "Sayo"]
    assert [result.json[key] for key in ("all", "any")] == pytest.approx([0.1487872629, 0.9832212655])


@pytest.mark.parametrize("words", [("party", "stealth/agility", "--tn", 15), ("encounter", "--foe", "ogre")])
def test_a_saved_sheet_that_cannot_be_read_does_not_leave_the_party_in_silence(rollkeep, folder, words):
    (folder / "bad.toml").write_text('name = "Bad"\n[combat]\nweapon = "katna"')
    result = rollkeep(*words)
    assert (result.status, result.out) == (2, "")
    assert all(part in result.err for part in ("bad.toml", "weapon", '"katana"', "name the characters"))


def test_a_bad_file_hides_nobody_from_the_list(rollkeep, folder):
    (folder / "bad.toml").write_text('name = "Bad"\n[combat]\nweapon = "katna"')
    result = rollkeep("characters", *JSON)
    assert [each["name"] for each in result.json] == ["Bandit", "Goro", "Sayo"]
    assert "bad.toml" in result.err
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
        ("attack goro sayo --faster --slower", "not both"),
        ("attack goro sayo --afraid", "Sayo causes no Fear"),
        ("attack goro sayo --weapon claws", '"claws" is unknown; name one of'),
        ("attack Renjiro sayo --on Umma", 'did you mean "uma"'),
        ("fight goro sayo --their-wounds 31", "Sayo is Down"),
        ("party stealth goro --tn 5 --side foe", "nobody is on the side"),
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
