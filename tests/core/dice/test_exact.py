import json
import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given

from rollkeep import Pool, RollkeepError, all_pools, odds, parse, versus, what_if
from tests.samples import DATA, pools

CASES = json.loads((DATA / "icepool-odds.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES)
def test_against_icepool(case):
    found = odds(Pool(case["rolled"], case["kept"], case["reroll"], case["emphasis"], case["bonus"]))
    assert (found.mean, found.sd) == pytest.approx((case["mean"], case["sd"]), abs=1e-6)
    assert found.median == case["median"]
    assert {tn: found.at_least(int(tn)) for tn in case["at_least"]} == pytest.approx(
        case["at_least"], abs=1e-9
    )


def enumerated_die(pool, cap):
    """Every chain of faces, one by one. Values from `cap` up are lumped together."""
    values = Counter()

    def throw(total, chance, may_reroll):
        for face in range(1, 11):
            if face == 1 and may_reroll:
                throw(0, chance / 10, False)
            elif pool.reroll and face >= pool.reroll and total + face < cap:
                throw(total + face, chance / 10, False)
            else:
                values[min(total + face, cap)] += chance / 10

    throw(0, 1.0, pool.emphasis)
    return values


@pytest.mark.parametrize("reroll", [None, *range(3, 11)])
@pytest.mark.parametrize("text", ["1k1", "2k1e", "2k2", "3k1", "3k2e", "3k3"])
def test_against_enumeration(text, reroll):
    pool, cap = parse(text, reroll), 26
    chances = Counter()
    for dice in product(enumerated_die(pool, cap).items(), repeat=pool.rolled):
        chances[sum(value for value, _ in sorted(dice)[-pool.kept :])] += math.prod(
            chance for _, chance in dice
        )
    found = odds(pool)
    assert [found.chance(n) for n in range(cap)] == pytest.approx([chances[n] for n in range(cap)], abs=1e-14)
    assert [n for n in found.totals if n < cap] == sorted(n for n in chances if n < cap)


@pytest.mark.parametrize("reroll", range(3, 11))
def test_every_pool_leaves_out_under_1e_12(reroll):
    die_mean = 5.5 / (1 - (11 - reroll) / 10)
    for pool in all_pools(reroll):
        found = odds(pool)
        chances = [found.chance(total) for total in found.totals]
        assert min(chances) > 0
        assert abs(1 - math.fsum(chances)) < 1e-12
        assert pool.kept * die_mean - 1e-6 < found.mean < pool.rolled * die_mean + 1e-6


@given(pools(most=14, rerolls=(None, 8, 9, 10)))
def test_only_the_certain_is_1_and_only_the_impossible_0(pool):
    found = odds(pool)
    assert found.totals[0] == pool.lowest
    assert found.at_least(pool.lowest) == 1 > found.at_least(pool.lowest + 1)
    assert (found.at_least(pool.lowest + 5000) == 0) == (pool.reroll is None or pool.once)


def test_tns_and_raises():
    found = odds("6k3")
    assert [found.tn_for(chance) for chance in (0.5, 0.75, 0.9, 1)] == [25, 21, 18, 3]
    assert found.at_least(15, raises=2) == found.at_least(25)
    assert [found.most_raises(tn) for tn in (10, 16, 17, 21, 22)] == [2, 1, 0, 0, None]
    assert odds("1k1").tn_for(0.5) == 6  # one half exactly
    with pytest.raises(RollkeepError, match="from 0 to 1"):
        found.tn_for(75)


def test_a_contested_roll():
    contest = versus("6k3", "5k3")
    expected = (0.5562763291, 0.0386347332, 0.4050889377)
    assert (contest.win, contest.tie, contest.lose) == pytest.approx(expected, abs=1e-9)


def test_margins_of_victory_against_enumeration():
    margins = [a + 3 - b for a, b in product(range(1, 11), repeat=2)]
    contest = versus("1k1u+3", "1k1u")
    for by in (5, 10):
        assert contest.win_by(by) == pytest.approx(sum(margin >= by for margin in margins) / 100)
        assert contest.lose_by(by) == pytest.approx(sum(margin <= -by for margin in margins) / 100)


def test_a_contest_is_certain_only_if_it_is():
    sure, all_but_sure = versus("1k1u+10", "1k1u"), versus("1k1+900", "1k1")
    assert (sure.win, sure.tie, sure.lose) == (1, 0, 0)
    assert all(0 < chance < 1 for chance in (all_but_sure.win, all_but_sure.tie, all_but_sure.lose))


def test_what_if_is_best_first():
    boosts = what_if("6k3", 25)
    assert [boost.name for boost in boosts] == ["+1k1 (Void)", "+5", "+0k1", "+1k0", "emphasis"]
    assert boosts[1].change == pytest.approx(0.8199214 - 0.51575508, abs=1e-9)


def test_what_if_adds_before_the_ten_dice_rule_and_keeps_to_the_limits():
    assert {boost.name: str(boost.pool.thrown) for boost in what_if("11k4", 40)}["+1k0"] == "10k5"
    assert {boost.name for boost in what_if("100k3e", 40)} == {"+0k1", "+5"}
