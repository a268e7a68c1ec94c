"""A contest with raises, from the library to the screen."""

import json

import pytest

from rollkeep import RollkeepError, versus
from rollkeep.dice.notation import read_request
from rollkeep.dice.versus import winner_of
from rollkeep_tui import system
from tests.app.driving import running

FACES = range(1, 11)


@pytest.mark.parametrize(("raises", "their_raises"), [(0, 0), (1, 0), (0, 1), (2, 1)])
def test_a_side_wins_only_by_5_for_each_raise(raises, their_raises):
    contest = versus("1k1u+3", "1k1u", raises=raises, their_raises=their_raises)
    leads = [mine + 3 - theirs for mine in FACES for theirs in FACES]
    wins = sum(lead > 0 and lead >= 5 * raises for lead in leads)
    losses = sum(lead < 0 and -lead >= 5 * their_raises for lead in leads)
    counts = [wins, losses, 100 - wins - losses]
    assert [100 * contest.win, 100 * contest.lose, 100 * contest.tie] == pytest.approx(counts)
    assert contest.win_by(5) <= contest.win
    winners = [winner_of(contest, lead, 0) for lead in leads]
    assert [winners.count(each) for each in (0, 1, None)] == counts


def test_raises_come_with_the_notation_unless_they_are_given():
    assert round(versus("8k4e r:2", "7k3").win, 3) == round(versus("7k3", "8k4e r:2").lose, 3) == 0.473
    assert round(versus("8k4e r:2", "7k3", raises=0).win, 3) == 0.762
    with pytest.raises(RollkeepError, match="the raises"):
        versus("6k3", "5k3", raises=-1)


@pytest.mark.parametrize("words", [["8k4e r:2", "7k3"], ["8k4e", "r:2", "7k3"]])
def test_the_command(rollkeep, words):
    found = rollkeep("versus", *words, "--format", "json").json
    assert (round(found["win"], 3), found["raises"], found["notes"]) == (0.473, [2, 0], [])
    assert "8k4e with 2 raises beats 7k3 in 47.3% of contests." in rollkeep("versus", *words).out


async def test_the_tab_honours_raises_and_swaps_them_with_their_pool():
    async with running(request=read_request("8k4e r:2")) as user:
        await user.press("v", "end", "ctrl+u", *"7k3", "enter")
        assert "8k4e with 2 raises beats 7k3 in 47.3% of contests." in user.words("VersusView .answer")
        await user.press("x")
        assert "7k3 beats 8k4e with 2 raises" in user.words()
        assert "lose 47.3%" in user.words("VersusView #figures")
    async with running() as user:
        await user.press("3")
        assert "lose 47.3%" in user.words("VersusView #figures")


async def test_free_raises_add_to_the_total_and_wounds_come_off_it(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "free_raises": 1, "penalty": 3}')
    async with running() as user:
        await user.press("3")
        assert f"6k3+2 beats 5k3 in {versus('6k3+2', '5k3').win:.1%} of contests." in user.words(
            "VersusView .answer"
        )
        assert "Free raises and wounds turn 6k3 into 6k3+2." in user.words("#notes")


async def test_both_sides_are_thrown_into_the_log(home, monkeypatch):
    seeds = iter(range(99))
    monkeypatch.setattr(system, "draw_seed", lambda: next(seeds))
    async with running(request=read_request("9k9")) as user:
        await user.press("v", "enter", "t")
        (notice,) = user.notices()
    mine, theirs = (json.loads(line)["total"] for line in (home / "rolls.jsonl").read_text().splitlines())
    assert notice == f"9k9 rolls {mine}.\n5k3 rolls {theirs}.\nYou win by {mine - theirs}."
