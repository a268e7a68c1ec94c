"""No part of a pasted roll is dropped in silence, and an unskilled pool has no raise and no emphasis."""

import pytest

import rollkeep as library
from rollkeep.dice.notation import read_request, split_pools
from tests.app.driving import running

JSON = ("--format", "json")


@pytest.mark.parametrize(
    ("pasted", "pool", "tn", "raises"),
    [
        ("/roll 7k2 !nr", "7k2u", None, None),
        ("/roll 7k2 !no10s", "7k2u", None, None),
        ("/roll 7k2 !NR # climb", "7k2u", None, None),
        ("!nr 7k2", "7k2u", None, None),
        ("/roll 7k2 !rv9", "7k2x9", None, None),
        ("/roll 7k2 !rv9 !e 2 raises vs:20", "7k2x9e", 20, 2),
        ("/roll 7k2 !e +1k1 +3 tn:20", "8k3e+3", 20, None),
        ("/roll tn:20 r:1 7k2", "7k2", 20, 1),
        ("/roll dice:7k2 !e", "7k2e", None, None),
    ],
)
def test_the_flags_of_a_bot_are_read(pasted, pool, tn, raises):
    assert split_pools(pasted.split()) == [pasted]
    request = read_request(pasted)
    assert (str(request.pool), request.tn, request.raises, request.notes) == (pool, tn, raises, ())


@pytest.mark.parametrize(
    ("pasted", "comment"),
    [
        ("6k3 # tn 25", "tn 25"),
        ("6k3 # +5 for the dark", "+5 for the dark"),
        ("6k3 ! unskilled climb", "unskilled climb"),
        ("/roll 6k3 !void", "void"),
        ("6k3 [stealth] # tn 25", "tn 25"),
    ],
)
def test_a_comment_that_looks_like_a_part_of_the_roll_gets_a_note(pasted, comment):
    request = read_request(pasted)
    assert (str(request.pool), request.tn) == ("6k3", None)
    assert f'"{comment}" is taken as a comment.' in request.notes


def test_a_pool_that_takes_the_tn_of_another_keeps_its_own_raises(rollkeep):
    first, second = rollkeep("odds", "6k3", "r:2", "7k3", "tn", "20", *JSON).json
    assert (first["tn"], second["tn"]) == (30, 20)


@pytest.mark.parametrize("words", [["6k3u", "--tn", 15, "--raises", 2], ["6k3ue tn 15 r:2"]])
def test_an_unskilled_pool_has_the_odds_of_the_screen(rollkeep, words):
    result = rollkeep("odds", *words)
    assert result.out.startswith("6k3u makes TN 15 in 97.0% of rolls.\n\n")
    assert "raises)" not in result.out
    assert "allow it no raise" in result.err


@pytest.mark.parametrize(
    "command", [["roll", "--seed", 1], ["simulate", "--seed", 1, "--rolls", 100], ["table"]]
)
def test_every_command_treats_an_unskilled_pool_alike(rollkeep, command):
    asked = rollkeep(*command, "6k3ue tn 15 r:2")
    assert asked.out == rollkeep(*command, "6k3u tn 15").out
    assert "allow it no raise" in asked.err
    assert "allow it no emphasis" in asked.err


def test_an_unskilled_side_of_a_contest_calls_no_raise(rollkeep):
    assert rollkeep("versus", "6k3ue r:2", "5k3").out == rollkeep("versus", "6k3u", "5k3").out
    assert library.versus("5k3", "6k3u r:2").lose == library.versus("5k3", "6k3u").lose


async def test_the_screen_gives_an_unskilled_pool_no_emphasis():
    async with running() as user:
        await user.paste("6k3ue tn 15")
        assert "6k3u makes TN 15 in 97.0% of rolls." in user.words(".answer")
        assert "allow it no emphasis" in user.words()
        await user.press("v", "end", "ctrl+u", *"6k3u r:2", "enter")
        even = library.versus("6k3u", "6k3u")
        assert f"6k3u beats 6k3u in {even.win:.1%} of contests." in user.words("VersusView .answer")
        assert user.words().count(f"{even.lose:.1%}") == 3


async def test_a_roll_from_the_command_line_inherits_no_wound_penalty(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "penalty": 10, "free_raises": 1, "raises": 2}')
    async with running() as user:
        assert "+10 for wounds" in user.words()
    async with running(request=read_request("6k3 tn 25")) as user:
        assert "6k3 makes TN 25 in 51.6% of rolls." in user.words(".answer")
