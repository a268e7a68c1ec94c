from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rollkeep import RollkeepError
from rollkeep.game import (
    Abandon,
    Bar,
    IllegalMoveError,
    Match,
    Push,
    Rules,
    draw_push,
    read_record,
    write_record,
)
from rollkeep.game.board import gain
from rollkeep.game.game import Ending, Game
from rollkeep.game.moves import cut_chance, push_chances, range_of_earnings, reward
from rollkeep.game.standings import MatchResult, duel_wins, solo_scores
from tests.samples import random_play

DUEL = Match.start(["Aiko", "Bastien"])


def test_gains():
    assert [gain(gap) for gap in (375, 187, 1)] == [1, 25, 99]


@pytest.mark.parametrize(
    ("number", "solo", "ending", "gains", "carried", "lost"),
    [
        (1, False, Ending.CUT, (20, 81), 0, 0),
        (2, False, Ending.CUT, (81, 20), 0, 0),
        (1, False, Ending.ABANDON, (0, 51), 50, 0),
        (5, False, Ending.ABANDON, (0, 51), 0, 50),
        (1, True, Ending.CUT, (0,), 0, 101),
        (2, True, Ending.ABANDON, (101,), 0, 0),
    ],
)
def test_sharing_a_pot_of_101(number, solo, ending, gains, carried, lost):
    game = Game.fresh(number, solo, pot=101).ended(ending)
    assert (game.gains, game.carried, game.lost) == (gains, carried, lost)


def test_a_gap_of_zero_is_a_cut_and_a_tenth_is_not():
    near = DUEL.play(Push(Bar.LEFT, 140), Push(Bar.LEFT, 140))
    assert near.play(Push(Bar.LEFT, 95)).games[0].ending is Ending.CUT
    assert near.play(Push(Bar.LEFT, 94)).pot == 70 + 99


def test_with_bait_a_quarter_of_a_gain_rounded_up_goes_to_the_pot():
    rewards = [reward(gap, Rules(bait=True)) for gap in (375, 235, 95, 1)]
    assert rewards == [(1, 0), (4, 10), (14, 42), (25, 74)]


def test_with_bait_the_pusher_scores_at_once_and_the_pot_is_shared_as_ever():
    match = Match.start(["Aiko", "Bastien"], Rules(bait=True)).play(Push(Bar.LEFT, 140), Push(Bar.LEFT, 140))
    assert (match.totals, match.pot) == ((10, 42), 18)
    assert match.play(Push(Bar.LEFT, 95)).totals == (10 + 3, 42 + 15)
    abandoned = match.play(Abandon())
    assert (abandoned.totals, abandoned.pot) == ((10, 42 + 9), 9)


@pytest.mark.parametrize("retreat", [False, True])
@pytest.mark.parametrize("gap", [1, 95, 140, 141, 300, 375])
def test_what_a_push_may_earn_is_what_its_distances_give(gap, retreat):
    rules = Rules(retreat, bait=True)
    gaps_after = [min(375, gap - tenths) for tenths, _ in push_chances(rules)]
    earned = [reward(after, rules).to_the_pusher for after in gaps_after if after > 0]
    assert range_of_earnings(gap, rules) == (min(earned), max(earned))


def test_bait_is_for_duels():
    with pytest.raises(RollkeepError, match="two players"):
        Match.start(["Aiko"], Rules(bait=True))


def test_rules_name_bait_only_where_it_applies():
    assert repr(Rules()) == "Rules(retreat=False, late_abandon=False)"
    assert repr(Rules(bait=True)) == "Rules(retreat=False, late_abandon=False, bait=True)"


def test_a_retreat_stops_at_the_start_and_gains():
    match = Match.start(["Aiko"], Rules(retreat=True)).play(Push(Bar.RIGHT, 140), Push(Bar.RIGHT, -100))
    assert (match.game.board.gaps, match.pot) == ((335,), 14 + 1)
    assert match.play(Push(Bar.RIGHT, -100)).game.board.gaps == (375,)


def test_late_abandon_needs_every_bar_within_reach():
    match = Match.start(["a", "b"], Rules(late_abandon=True))
    match = match.play(*(Push(bar, tenths) for tenths in (140, 94) for bar in Bar))
    *first, last = (Push(bar, 1) for bar in Bar)
    assert not match.play(*first).can_abandon
    assert match.play(*first, last).play(Abandon()).games[0].ending is Ending.ABANDON


@pytest.mark.parametrize(
    ("match", "moves", "cause"),
    [
        (DUEL, [Push(Bar.TOP, 1), Push(Bar.TOP, -1)], "move 2 .* Retreat"),
        (Match.start(["Aiko"]), [Push(Bar.LEFT, 1)], "move 1 .* no left bar"),
        (Match.start(["a", "b"], Rules(late_abandon=True)), [Abandon()], "Late abandon"),
        (DUEL, [Abandon()] * 6, "move 6 .* over"),
    ],
)
def test_illegal_moves(match, moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        match.play(*moves)


def test_equal_totals_are_a_draw():
    match = DUEL.play(*[Abandon()] * 5)
    assert (match.over, match.winner, match.turn) == (True, None, None)


@pytest.mark.parametrize("rules", [Rules(), Rules(retreat=True)])
def test_distances_are_drawn_with_the_chances_that_are_shown(rules):
    random, draws, expected = Random(1), 100_000, Counter()
    drawn = Counter(draw_push(Bar.LEFT, rules, random).tenths for _ in range(draws))
    for tenths, chance in push_chances(rules):
        expected[tenths] += chance * draws
    assert set(drawn) == set(expected)
    assert all(abs(drawn[tenths] - mean) < 5 * mean**0.5 for tenths, mean in expected.items())
    forward = 0.9 if rules.retreat else 1
    assert [cut_chance(gap, rules) for gap in (141, 140, 1)] == pytest.approx(
        [0, forward / 141, forward * 140 / 141]
    )


@given(
    st.sampled_from([["Aiko"], ["Aiko", "ボブ"]]),
    st.builds(Rules, st.booleans(), st.booleans(), st.booleans()),
    st.integers(0),
)
def test_whole_matches(players, rules, seed):
    assume(len(players) == 2 or not rules.bait)
    before, entered = Match.start(players, rules), 0
    for match in random_play(before, seed):
        if len(match.games) == len(before.games):
            entered += gain(match.game.board.gap(match.moves[-1].bar))
            assert match.turn == (before.turn + 1) % len(players)
        elif not match.over:
            assert match.turn == len(match.games) % len(players)
            assert set(match.game.board.gaps) == {375}
        lost = [game for game in match.games if (game.ending is Ending.CUT if match.solo else game.last)]
        assert entered == sum(match.totals) + match.pot + sum(
            game.pot - sum(game.pot_shares) for game in lost
        )
        before = match
    assert len(match.games) == 5
    assert match.winner is None or match.totals[match.winner] > match.totals[1 - match.winner]
    assert read_record(write_record(match)) == match
    with pytest.raises(IllegalMoveError):
        match.play(Push(Bar.RIGHT, 0))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["", " \u200b"], ("Player 1", "Player 2")),
        (["Aiko", " aiko "], ("Aiko", "aiko (2)")),
        (["Player 2", ""], ("Player 2", "Player 2 (2)")),
        (["x" * 24] * 2, ("x" * 24, "x" * 20 + " (2)")),
        (["x" * 20 + " (2)"] * 2, ("x" * 20 + " (2)", "x" * 20)),
        (["Ame\u0301lie", "[b]ob 👩‍🚀"], ("Amélie", "[b]ob 👩‍🚀")),
        (["a\x1b[2Jb\nc"], ("a\ufffd[2Jb c",)),
    ],
)
def test_names(typed, names):
    assert Match.start(typed).players == names


@pytest.mark.parametrize("players", [[], ["a", "b", "c"], "ab", ["x" * 25]])
def test_players_that_cannot_play(players):
    with pytest.raises(RollkeepError):
        Match.start(players)


def test_standings():
    won = MatchResult(("Aiko", "Bo"), (9, 1), 0, True)
    outcomes = [
        won,
        MatchResult(("bo", "AIKO"), (1, 9), 1, True),
        MatchResult(("Bo", "Cy"), (1, 1), None, True),
        won._replace(winner=None, over=False),
        MatchResult(("Bo",), (40,), None, True),
        MatchResult(("Cy",), (70,), None, True),
        MatchResult(("Cy",), (99,), None, False),
    ]
    assert duel_wins(outcomes) == [("Aiko", 2, 2), ("Cy", 0, 1), ("Bo", 0, 3)]
    assert solo_scores(outcomes) == [("Cy", 70), ("Bo", 40)]
