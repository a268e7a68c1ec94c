from dataclasses import replace
from functools import cache
from random import Random

import pytest

from rollkeep.game import Abandon, Bar, Match, Rules, draw_push
from rollkeep.game.board import Board, gain
from rollkeep.game.computer import advise, computer_move
from rollkeep.game.game import Ending, Game
from rollkeep.game.players import Level
from rollkeep.game.solo import worth_of_pushing


def position(number, lead, gaps, pot=500):
    """The first player is to move in game `number`, and leads by `lead`."""
    earlier = replace(Game.fresh(1, False, 2 * abs(lead)), turn=int(lead > 0), ending=Ending.ABANDON)
    return replace(Match.start(["a", "b"]), _games=(earlier, Game(number, Board(tuple(Bar), gaps), pot, 0)))


@pytest.mark.parametrize(
    ("match", "abandon"),
    [
        (position(5, 900, (141, 1, 1, 1)), False),  # a push is free of risk
        (position(5, 251, (140, 1, 1, 1)), True),  # an abandon wins the match
        (position(5, 249, (1, 1, 1, 1)), False),  # an abandon loses it
        (position(1, 0, (130, 90, 20, 20)), False),
        (position(1, 0, (2, 2, 2, 2)), True),
    ],
)
def test_when_the_strong_level_abandons(match, abandon):
    assert advise(match).abandon is abandon


def test_it_pushes_the_widest_gap():
    assert advise(position(1, 0, (50, 60, 130, 120))).bar is Bar.TOP


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [Rules(), Rules(True, True)])
def test_it_plays_legal_matches_and_never_abandons_a_free_push(level, rules):
    for seed in range(15):
        match, random = Match.start(["a", "b"], rules), Random(seed)
        while not match.over:
            move = computer_move(match, level, random)
            assert move != Abandon() or max(match.game.board.gaps) <= 140
            match = match.play(move)


def test_strong_beats_easy():
    wins = 0
    for seed in range(200):
        match, random = Match.start(["a", "b"]), Random(seed)
        while not match.over:
            match = match.play(
                computer_move(match, Level.STRONG if match.turn == seed % 2 else Level.EASY, random)
            )
        wins += match.winner == seed % 2
    assert wins > 120


def test_it_draws_its_distance_like_anyone_else():
    match = Match.start(["a", "b"])
    assert computer_move(match, Level.STRONG, Random(3)) == draw_push(Bar.LEFT, match.rules, Random(3))


@cache
def searched(gap, pot):
    """The worth of pushing, by trying every distance. A push of 0 is the only way not to come closer."""
    ends = [(after, pot + gain(after)) for after in range(max(1, gap - 140), gap + 1)]
    return sum(more if more > 700 else max(more, searched(after, more)) for after, more in ends) / 141


@pytest.mark.parametrize(("gap", "pot"), [(10, 50), (60, 20), (100, 60), (100, 300)])
def test_solo_advice_against_a_search(gap, pot):
    assert worth_of_pushing(gap, pot, Rules()) == pytest.approx(searched(gap, pot), abs=1e-6)


def test_solo_advice_with_retreat_against_play():
    """Pushing once and banking is one policy: the best cannot be worth less."""
    rules, random = Rules(retreat=True), Random(1)
    ends = [min(375, 120 - draw_push(Bar.RIGHT, rules, random).tenths) for _ in range(50_000)]
    once = sum(60 + gain(gap) for gap in ends if gap > 0) / len(ends)
    assert once < worth_of_pushing(120, 60, rules) < once * 1.2
