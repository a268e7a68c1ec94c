from dataclasses import replace
from functools import cache, partial
from random import Random
from statistics import fmean

import numpy as np
import pytest

from rollkeep.game import Abandon, Bar, IllegalMoveError, Match, Push, Rules, advise, draw_push
from rollkeep.game.board import Board, gain
from rollkeep.game.computer import careless_choice
from rollkeep.game.game import Ending, Game
from rollkeep.game.lock import can_lock
from rollkeep.game.motives import Motive, motive
from rollkeep.game.moves import DARING, push_chances
from rollkeep.game.reviews import review
from rollkeep.game.solo import best_solo_mean, worth_of_pushing
from rollkeep.game.solver.classic_game import solve_classic_game
from rollkeep.game.solver.grid import LEADS, POTS
from rollkeep.game.solver.openings import shipped_openings, solve_opening
from rollkeep.game.standings import MatchResult, earlier_best, head_to_head
from tests.rivals import easy, nearest_riskless, share_from_both_seats, strong, strong_1_0, widest
from tests.samples import finished


def position(number, lead, gaps, pot=500, late=False):
    """The first player is to move in game `number`, and leads by `lead`."""
    earlier = replace(Game.fresh(1, False, 2 * abs(lead)), turn=int(lead > 0), ending=Ending.ABANDON)
    return replace(
        Match.start(["a", "b"], Rules(late_abandon=late)),
        _games=(earlier, Game(number, Board(tuple(Bar), gaps), pot, 0)),
    )


@pytest.mark.parametrize(
    ("match", "abandon"),
    [
        (
            position(5, 54, (375, 375, 375, 360), pot=1),
            True,
        ),  # it wins the match, though a push is free of risk
        (position(5, 251, (140, 1, 1, 1)), True),
        (position(5, 249, (1, 1, 1, 1)), False),  # an abandon loses it
        (position(2, 300, (375,) * 4, pot=0), True),  # the match can be locked
        (position(1, 0, (130, 90, 20, 20)), False),
        (position(1, 0, (375,) * 4, pot=0), False),
    ],
)
def test_when_to_abandon(match, abandon):
    advice = advise(match)
    assert advice.abandon is abandon
    assert (advice.chances[Abandon()] == 1) is abandon


def test_it_weighs_every_legal_choice():
    advice = advise(position(1, 0, (50, 60, 130, 120), late=True))
    assert sorted(Bar, key=advice.chances.get) == [Bar.LEFT, Bar.RIGHT, Bar.BOTTOM, Bar.TOP]
    assert (advice.bar, len(advice.chances)) == (Bar.TOP, 5)
    assert set(advise(position(1, 0, (50, 60, 141, 120), late=True)).chances) == set(Bar)


def test_it_cuts_on_purpose_while_that_is_cheap():
    advice = advise(position(5, 100, (375, 375, 5, 375), pot=150, late=True))
    assert (advice.bar, advice.chances[Bar.TOP]) == (Bar.TOP, pytest.approx(0.98, abs=0.02))


@pytest.mark.parametrize("retreat", [False, True])
@pytest.mark.parametrize(("number", "lead"), [(1, 0), (4, -120), (5, 60)])
def test_a_push_is_worth_the_mean_of_where_it_may_lead(number, lead, retreat):
    rules = Rules(retreat, late_abandon=True)
    match = replace(position(number, lead, (30, 65, 100, 140), pot=400), rules=rules)
    for bar in Bar:
        mean = sum(chance * worth_for_first(match.play(Push(bar, n))) for n, chance in push_chances(rules))
        assert advise(match).chances[bar] == pytest.approx(mean, abs=0.012)


def worth_for_first(match):
    if match.over:
        return {0: 1, 1: 0, None: 0.5}[match.winner]
    best = max(advise(match).chances.values())
    return best if match.turn == 0 else 1 - best


def test_solo_and_finished_matches():
    pushed = Match.start(["a"]).play(Push(Bar.RIGHT, 100), Push(Bar.RIGHT, 100))
    assert [advise(match).abandon for match in (pushed, pushed.play(Push(Bar.RIGHT, 140)))] == [False, True]
    assert round(best_solo_mean(Rules())) == 654
    with pytest.raises(IllegalMoveError):
        advise(finished(["a", "b"]))


def test_it_beats_the_strong_level_of_1_0():
    assert fmean(share_from_both_seats(strong, strong_1_0, Rules(), seed) for seed in range(8)) > 0.6


@pytest.mark.parametrize("rules", [Rules(), Rules(True, True)])
@pytest.mark.parametrize("number", [2, 5])
def test_the_shipped_table_is_what_the_solver_gives(rules, number):
    row, opener = 30, (number - 1) % 2
    lead = int(LEADS[row]) * (1 - 2 * opener)
    chances = solve_classic_game(partial(shipped_openings, rules), rules, number, lead)
    solved = np.interp(LEADS, POTS, chances[opener, :, -1])
    assert shipped_openings(rules, number)[0, row] == pytest.approx(solved, abs=0.0021)


@pytest.mark.parametrize(("rules", "number"), [(DARING, 2), (Rules(retreat=True, bait=True), 5)])
def test_the_shipped_table_with_bait_is_what_the_solver_gives(rules, number):
    solved = solve_opening(partial(shipped_openings, rules), rules, number)
    assert np.abs(shipped_openings(rules, number) - solved).max() < 0.0021


@pytest.mark.parametrize(("number", "lead"), [(1, 0), (4, -70), (5, 30)])
def test_with_bait_a_push_is_worth_the_mean_of_where_it_may_lead(number, lead):
    match = replace(position(number, lead, (30, 100, 190, 310), pot=60), rules=DARING)
    for bar in Bar:
        mean = sum(chance * worth_for_first(match.play(Push(bar, n))) for n, chance in push_chances(DARING))
        assert advise(match).chances[bar] == pytest.approx(mean, abs=0.02)


def test_bait_makes_a_risk_worth_taking_beside_a_riskless_push():
    classic = position(1, 0, (375, 375, 130, 375), pot=20, late=True)
    assert advise(classic).bar is not Bar.TOP
    assert advise(replace(classic, rules=DARING)).bar is Bar.TOP


def test_with_bait_it_ends_the_last_game_while_that_wins():
    assert advise(replace(position(5, 80, (375, 375, 5, 375), pot=40), rules=DARING)).bar is Bar.TOP
    assert advise(replace(position(5, 80, (140, 90, 60, 60), pot=150), rules=DARING)).chances[Abandon()] == 1


def test_with_bait_it_beats_the_safest_push():
    assert fmean(share_from_both_seats(strong, widest, DARING, seed) for seed in range(4)) == 1


@pytest.mark.parametrize(
    ("rules", "least_lead"),
    [
        (Rules(), 19),  # they take 4, then 9 of 4 + 14, then 5 of 9
        (Rules(bait=True), 21),  # they take 4, score 10, take 4 of 4 + 4, then 2 of 4
    ],
)
def test_the_least_lead_that_locks_the_match(rules, least_lead):
    """In game 3, with a pot of 8. The other player opens game 4, and may gain 14 by one push."""
    leads = range(1, 60)
    matches = [replace(position(3, lead, (375,) * 4, pot=8), rules=rules) for lead in leads]
    assert [can_lock(match) for match in matches] == [lead >= least_lead for lead in leads]
    assert not can_lock(replace(matches[-1], rules=replace(rules, late_abandon=True)))


def test_with_bait_a_beginner_beats_the_easy_level():
    assert fmean(share_from_both_seats(nearest_riskless, easy, DARING, seed) for seed in range(20)) > 0.8
    assert fmean(share_from_both_seats(widest, easy, DARING, seed) for seed in range(40)) > 0.3


def test_the_easy_level_takes_any_bar_that_is_likely_to_stay_clear():
    match = position(1, 0, (50, 80, 130, 60))
    assert {careless_choice(match, Random(seed)) for seed in range(20)} == {Bar.RIGHT, Bar.TOP}


def test_a_review_finds_the_win_that_was_thrown_away():
    cut = [Push(Bar.LEFT, 140)] * 3  # the second player then leads by 42
    match = Match.start(["a", "b"]).play(*cut, *[Abandon()] * 3)
    thrown_away = [Push(Bar.TOP, 0), Push(Bar.LEFT, 140), Push(Bar.LEFT, 140), Push(Bar.LEFT, 140)]
    found = review(match.play(*thrown_away))
    assert len(found.prospects) == len(found.decisions) + 1 == 11
    assert (found.prospects[0], found.prospects[7], found.prospects[-1]) == (
        pytest.approx(0.5, abs=0.02),
        0,
        1,
    )
    assert (found.decisions[7].best, found.decisions[7].best_worth) == (Abandon(), 1)
    assert found.cost(1) > 0.5 > found.cost(0)


def test_a_solo_review_adds_up():
    match = finished(["a"], seed=4)
    found = review(match)
    assert (round(found.prospects[0]), found.prospects[-1]) == (654, match.totals[0])
    assert all(decision.worth <= decision.best_worth for decision in found.decisions)
    assert found.cost(0) > 0


def test_the_record_between_two():
    duel, solo = MatchResult.of(finished(["Aiko", "Bo"])), MatchResult.of(finished(["Aiko"], seed=4))
    outcomes = [duel, duel._replace(winner=None), duel._replace(players=("Aiko", "Cy")), solo]
    assert head_to_head(outcomes, ["bo", "AIKO"]) == (duel.winner, 1 - duel.winner, 1)


def test_the_best_before_a_match_is_of_its_own_kind_and_leaves_it_out():
    match = finished(["Aiko", "Bo"])
    others = [
        MatchResult(("Cy", "AIKO"), (9, 7), 0, True),
        MatchResult(("Aiko", "Cy"), (9000, 7), 0, True, bait=True),
        MatchResult(("Aiko", "Cy"), (9000, 7), None, False),
        MatchResult(("Aiko",), (9000,), None, True),
    ]
    assert [earlier_best([MatchResult.of(match), *others], match, seat) for seat in (0, 1)] == [7, None]
    assert earlier_best(others, match, 0) == 7
    assert earlier_best([MatchResult.of(match)] * 2, match, 0) == match.totals[0]


@pytest.mark.parametrize(
    ("number", "lead", "bait", "expected"),
    [
        (5, 61, False, Motive.TO_WIN_NOW),
        (5, 61, True, Motive.TO_WIN_NOW),
        (5, 60, False, None),
        (4, 61, False, Motive.TO_KEEP_THE_LEAD),
        (4, 61, True, Motive.TO_EARN_WHILE_AHEAD),
        (4, 60, True, Motive.TO_EARN),
    ],
)
def test_why_a_risk_is_taken_when_a_cut_costs_60(number, lead, bait, expected):
    match = replace(position(number, lead, (375, 200, 5, 375), pot=100), rules=Rules(bait=bait))
    assert [motive(match, bar) for bar in Bar] == [None, None, expected, None]


@cache
def searched(gap, pot):
    """The worth of pushing, by trying every distance. A push of 0 is the only way not to come closer."""
    ends = [(after, pot + gain(after)) for after in range(max(1, gap - 140), gap + 1)]
    return sum(more if more > 700 else max(more, searched(after, more)) for after, more in ends) / 141


@pytest.mark.parametrize(("gap", "pot"), [(10, 50), (60, 20), (100, 300)])
def test_solo_advice_against_a_search(gap, pot):
    assert worth_of_pushing(gap, pot, Rules()) == pytest.approx(searched(gap, pot), abs=1e-6)


def test_solo_advice_with_retreat_against_play():
    """Pushing once and banking is one policy: the best cannot be worth less."""
    rules, random = Rules(retreat=True), Random(1)
    ends = [min(375, 120 - draw_push(Bar.RIGHT, rules, random).tenths) for _ in range(50_000)]
    once = sum(60 + gain(gap) for gap in ends if gap > 0) / len(ends)
    assert once < worth_of_pushing(120, 60, rules) < once * 1.2
