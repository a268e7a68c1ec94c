import csv
import json
import re
from xml.etree import ElementTree

import pytest

from rollkeep import __version__, odds
from tests.samples import DATA, RECORD

JSON = ("--format", "json")


def test_odds_as_json(rollkeep):
    (found,) = rollkeep("odds", "3k2", "--tn", 15, "--raises", 2, *JSON).json
    assert found.pop("pool") == {
        "notation": "3k2",
        "rolled": 3,
        "kept": 2,
        "reroll": 10,
        "emphasis": False,
        "bonus": 0,
        **dict.fromkeys(("lowest", "added", "once", "luck", "sea"), False),
    }
    assert found.pop("totals")[:2] == [
        pytest.approx({"total": 2, "chance": 0.001, "at_least": 1.0}),
        pytest.approx({"total": 3, "chance": 0.003, "at_least": 0.999}),
    ]
    assert (found.pop("notes"), found.pop("most_raises"), len(found.pop("tns"))) == ([], None, 1)
    assert found == pytest.approx(
        {"mean": 15.3053, "sd": 6.5441, "median": 14, "tn": 25, "chance": 0.095249}, rel=1e-4
    )


def test_odds_as_text_compares_pools_in_one_table(rollkeep):
    result = rollkeep("odds", "6k3", "5k3", "--tn", 25)
    assert re.search(r"TN 25 +51.6% +41.7%", result.out)
    assert "6k3: Roll 6 dice, keep the best 3" in result.out
    assert "\x1b" not in result.out


def test_odds_as_csv(rollkeep):
    rows = list(csv.DictReader(rollkeep("odds", "1k1u", "2k1u", "--format", "csv").out.splitlines()))
    assert len(rows) == 20
    assert (rows[-1]["pool"], rows[-1]["total"], float(rows[-1]["chance"])) == (
        "2k1u",
        "10",
        pytest.approx(0.19),
    )


@pytest.mark.parametrize(
    ("words", "pools"),
    [
        ("6 K 3", ["6k3"]),
        ("8k4e + 7 5k3", ["8k4e+7", "5k3"]),
        ("6k3 +1k1 e5k3", ["7k4", "5k3e"]),
        ("e 6k3", ["6k3e"]),
        ("6k3 -2 6k3 -1k0", ["6k3-2", "5k3"]),
        ("/r 5d10!!k3 luck", ["5k3 luck"]),
    ],
)
def test_pools_that_the_shell_split(rollkeep, words, pools):
    assert [each["pool"]["notation"] for each in rollkeep("odds", *words.split(), *JSON).json] == pools


@pytest.mark.parametrize("command", [["odds"], ["simulate"], ["roll"], ["versus", "5k3"]])
def test_a_changed_pool_is_noted(rollkeep, command):
    result = rollkeep(*command, "12k4", *JSON)
    assert "12k4 is thrown as 10k5" in result.err
    assert "12k4 is thrown as 10k5" in (result.json[0] if command == ["odds"] else result.json)["notes"][0]


@pytest.mark.parametrize(
    "rolls", ["1e5", "100,000", "100 000", "100_000", "100\u202f000", "１０００００", "0.1E6"]
)
def test_rolls_as_people_type_them(rollkeep, rolls):
    assert rollkeep("simulate", "1k1", "--rolls", rolls, *JSON).json["rolls"] == 100_000


def test_the_reported_seed_repeats_a_simulation_in_every_format(rollkeep):
    drawn = rollkeep("simulate", "3g2", "--reroll", 8, "--format", "pairs")
    again = ("simulate", "3g2x8", "--seed", re.search(r"\d+", drawn.err)[0], "--threads", 3, "--format")
    assert rollkeep(*again, "json").json["counts"] == drawn.json
    assert rollkeep(*again, "csv").out.split() == ["total,count", *(f"{a},{b}" for a, b in drawn.json)]


def test_html_is_one_page_with_a_true_chart(rollkeep):
    words = ("simulate", "3k3u", "--seed", 1, "--format")
    page, counts = rollkeep(*words, "html").out, rollkeep(*words, "pairs").json
    svg = ElementTree.fromstring(re.search("<svg.*</svg>", page, re.S)[0])
    assert (svg.get("width"), svg.get("height")) == ("900", "563")
    assert not re.search("http|src=|href=|<script", page)
    assert [column[0].text for column in svg.iter("rect")] == [
        f"{total}: {count:,}" for total, count in counts
    ]
    scale = max(float(column.get("height")) for column in svg.iter("rect")) / max(
        count for _, count in counts
    )
    heights = [float(column.get("height")) for column in svg.iter("rect")]
    assert heights == pytest.approx([count * scale for _, count in counts], abs=0.2)


def test_roll(rollkeep):
    found = rollkeep("roll", "3k2", "--dice", "8 3 10+3", "--tn", 21, *JSON).json
    assert [(die["faces"], die["total"], die["kept"]) for die in found["dice"]] == [
        ([8], 8, True),
        ([3], 3, False),
        ([10, 3], 13, True),
    ]
    assert (found["total"], found["tn"], found["success"]) == (21, 21, True)
    drawn = rollkeep("roll", "10k5")
    assert rollkeep("roll", "10k5", "--seed", re.search(r"\d+", drawn.err)[0]).out == drawn.out


def test_versus(rollkeep):
    found = rollkeep("versus", "6k3", "5k3", *JSON).json
    assert found["win"] == pytest.approx(0.5562763291, abs=1e-9)
    assert found["win"] > found["win_by"]["5"] > found["win_by"]["10"] > found["lose_by"]["10"]
    assert re.search(r"lose +40.5%", rollkeep("versus", "6k3", "5k3").out)


def test_table(rollkeep):
    rows = rollkeep("table", "--tn", 20, "--reroll", 8, *JSON).json
    assert len(rows) == 55
    assert rows[4] == pytest.approx({"rolled": 3, "kept": 2, "mean": 20.4464527281, "chance": 0.447533})
    assert rollkeep("table", "--format", "csv").out.startswith("rolled,kept,mean\n1,1,6.11")
    text = rollkeep("table", "--tn", 11).out
    assert ">99.9%" in text
    assert "100" not in text


def test_score(rollkeep, tmp_path):
    (tmp_path / "match.json").write_text(json.dumps(RECORD))
    assert rollkeep("score", "match.json", *JSON).json == {
        "players": ["Aiko", "Bastien"],
        "games": [
            {"ending": "cut", "ended_by": 0, "pot": 70, "gains": [14, 56], "scored": [0, 0], "carried": 0},
            {
                "ending": "abandon",
                "ended_by": 1,
                "pot": 29,
                "gains": [15, 0],
                "scored": [0, 0],
                "carried": 14,
            },
        ],
        "totals": [29, 56],
        "pot": 14,
        "turn": 0,
        "over": False,
        "winner": None,
    }
    assert "Total: Aiko 29, Bastien 56" in rollkeep("score", "match.json").out
    assert "The computer wins, 2044 to 727." in rollkeep("score", DATA / "match-format-1.json").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds 6k3q", "  6k3q\n     ^"),
        ("odds ６ｋq", "  ６ｋq\n      ^"),
        ("odds 6k3\x1b[2J", "6k3\ufffd[2J"),
        ("odds", "Missing argument"),
        ("odds 6k3 25", "try: 6k3+25, 6k3 tn 25"),
        ("odds 6k3 --raises 1", "--tn"),
        ("odds 6k3 --reroll 2", "from 3 to 10"),
        ("odds 6k3 --format xml", "xml"),
        ("odds 6k3 --tn", "requires an argument"),
        ("simulate 6k3 5k3", "one pool"),
        ("simulate 6k3 --rolls 1e11", "10,000,000,000"),
        ("simulate 6k3 --rolls 1,5", "whole number"),
        ("simulate 6k3 --rolls 100.000", "whole number"),
        ("simulate 6k3 --rolls 1e999999", "whole number"),
        ("simulate 6k3 --seed -1", "--seed"),
        ("roll 1k1 --dice 10", "explodes"),
        ("versus 6k3", "two pools"),
        ("score nowhere.json", "nowhere.json: No such file"),
        ("score .", "directory"),
        ("game --players a b c", "one or two"),
        ("game Aiko", "--players"),
        ("game --players Aiko --bait", "two players"),
        ("game --players Aiko Bastien", "needs a terminal"),
        ("dice 6k3", "needs a terminal"),
        ("", "needs a terminal"),
        ("odds 6k3 --lang de", "'de'"),
        ("odds 6k3 --tm 3", "Did you mean"),
        ("party stealth --tn 15", "No character is saved"),
        pytest.param("odds 6k3" + " +1" * 5000, "200 characters", id="5,000 words"),
        ("frobnicate", "No such command"),
    ],
)
def test_bad_input(rollkeep, words, cause):
    result = rollkeep(*words.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert "\nExample: rollkeep " in result.err


def test_what_if_is_at_the_tn_with_its_raises(rollkeep):
    text = rollkeep("odds", "6k3", "--tn", 15, "--raises", 2).out
    assert re.search(r"What if, at TN 25 .*\nas it is +6k3 +51.6%\n\+1k1 \(Void\) +7k4 +85.6% +\+34.0%", text)


@pytest.mark.parametrize(
    ("words", "tn", "most", "noted"),
    [
        ("3k3u --tn 5", 5, 0, False),
        ("3k3u --tn 5 --raises 1 --free-raises 2", 5, 0, True),
        ("10k5 --tn 30 --tn 10 --void 2", 10, 2, False),
        ("10k5 sea --tn 10 --void 2 --raises 3", 25, 5, False),
        ("8k5 tn:25 r:2 --penalty 3 --free-raises 1", 33, 2, False),
        ("8k5 vs 25 --tn -5", -5, 7, False),
    ],
)
def test_raises_within_the_rules(rollkeep, words, tn, most, noted):
    (found,) = rollkeep("odds", *words.split(), *JSON).json
    assert (found["tn"], found["most_raises"], bool(found["notes"])) == (tn, most, noted)
    assert found["chance"] == odds(found["pool"]["notation"]).at_least(tn)


@pytest.mark.parametrize("command", ["odds", "roll"])
def test_more_raises_than_void_are_refused(rollkeep, command):
    result = rollkeep(command, "6k3", "--tn", 10, "--raises", 3, "--void", 2)
    assert (result.status, "3 is more than 2" in result.err) == (2, True)


def test_csv_shows_no_digits_beyond_the_precision(rollkeep):
    assert "\n1k1,25,0.001,0.006\n" in rollkeep("odds", "1k1", "--format", "csv").out


def test_what_roll_prints_can_be_pasted_back(rollkeep):
    words = ("roll", "5k2x8e+2d10", "luck", "--seed", 3)
    dice = "\n".join(rollkeep(*words).out.splitlines()[1:3])
    assert rollkeep(*words, "--dice", dice, *JSON).json == rollkeep(*words, *JSON).json | {"seed": None}


def test_the_log(rollkeep, home):
    rollkeep("roll", "6k3")
    assert (rollkeep("log", *JSON).json, home.exists()) == ([], False)
    rolled = [
        rollkeep("roll", "12k4e", "luck", "--tn", 40, "--log", label, *JSON).json for label in ("a", "=1|<b>")
    ]
    with (home / "rolls.jsonl").open("a") as file:
        file.write('{"format": 1, "whe')
    rollkeep("roll", "1k1", "--dice", 7, "--log", "c\x1b")
    result = rollkeep("log", *JSON)
    assert [each["label"] for each in result.json] == ["a", "=1|<b>", "c\ufffd"]
    assert all(result.json[1][key] == rolled[1][key] for key in rolled[1] if key != "seed")
    assert "1 damaged line" in result.err
    assert ",'=1|<b>," in rollkeep("log", "--last", 2, "--format", "csv").out.splitlines()[1]
    assert r"=1\|\<b>" in rollkeep("log", "--format", "markdown").out


def test_review(rollkeep):
    found = rollkeep("review", DATA / "match-format-1.json", *JSON).json
    assert len(found["chances"]) == len(found["decisions"]) + 1
    assert (found["chances"][0], found["chances"][-1]) == (pytest.approx(0.5, abs=0.02), 0)


def test_the_score_and_the_review_of_a_match_with_bait(rollkeep, tmp_path):
    (tmp_path / "match.json").write_text(json.dumps(RECORD | {"format": 2, "rules": {"bait": True}}))
    first_game = rollkeep("score", "match.json", *JSON).json["games"][0]
    assert (first_game["scored"], first_game["pot"], first_game["gains"]) == ([10, 42], 18, [13, 57])
    found = rollkeep("review", "match.json", *JSON).json
    assert (found["turning_point"], found["unluckiest"]) == (None, 3)


def test_a_review_tells_the_move_chosen_from_the_best(rollkeep, tmp_path):
    cut = [{"bar": "left", "distance": 14}] * 3  # Bastien then leads by 42, and could win by abandoning
    moves = [*cut, *[{"abandon": True}] * 3, {"bar": "top", "distance": 0}, {"bar": "left", "distance": 1}]
    (tmp_path / "match.json").write_text(json.dumps(RECORD | {"moves": moves}))
    last = rollkeep("review", "match.json", *JSON).json["decisions"][-1]
    assert last.pop("cost") > 0
    assert last == {"move": 8, "game": 5, "seat": 1, "chose": "left", "best": "abandon"}


def test_version(rollkeep):
    assert rollkeep("--version").out == f"rollkeep {__version__}\n"
