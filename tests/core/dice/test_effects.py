import json
from collections import Counter
from itertools import product

import pytest

from rollkeep import RollkeepError, odds, parse, what_if
from rollkeep.dice.raises import Target
from tests.samples import DATA


@pytest.mark.parametrize("case", json.loads((DATA / "effects.json").read_text())["cases"])
def test_against_icepool(case):
    found = odds(case["pool"])
    assert found.mean == pytest.approx(case["mean"], abs=1e-6)
    assert {tn: found.at_least(int(tn)) for tn in case["at_least"]} == pytest.approx(
        case["at_least"], abs=1e-9
    )


@pytest.mark.parametrize("text", ["2kl1x8 once", "3kl2x3 once", "3k2x9 once", "2k2 once"])
def test_exploding_once_against_enumeration(text):
    pool, counts = parse(text), Counter()
    die = Counter(
        first + second * (first >= pool.reroll) for first, second in product(range(1, 11), repeat=2)
    )
    for dice in product(die, repeat=pool.rolled):
        weight = 1
        for value in dice:
            weight *= die[value] / 100
        counts[sum(sorted(dice, reverse=not pool.keep_lowest)[: pool.kept])] += weight
    found = odds(pool)
    assert {total: found.chance(total) for total in found.totals} == pytest.approx(counts, abs=1e-14)
    assert found.at_least(max(counts)) > 0 == found.at_least(max(counts) + 1)


@pytest.mark.parametrize("text", ["10kl9x3", "10kl1x3", "10kl5", "10k5x3+10d10 luck"])
def test_under_1e_12_is_left_out(text):
    found = odds(text)
    assert sum(map(found.chance, found.totals)) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(
    ("asked", "thrown"), [("12k6", "10k8"), ("15k10", "10k10+50"), ("11k11", "10k10+20")]
)
def test_7th_sea(asked, thrown):
    assert str(parse(f"{asked} sea").thrown) == f"{thrown} sea"


def test_the_tn_to_meet():
    target = Target(20, raises=2, free_raises=1, penalty=3)
    assert [target.to_meet(parse(pool)) for pool in ("6k3", "6k3u", "6k3u sea")] == [28, 23, 28]
    assert [len(target.notes(parse(pool))) for pool in ("6k3", "6k3u", "6k3u sea")] == [0, 1, 0]


def test_only_raises_that_the_rules_allow_are_advised():
    assert [odds(pool).most_raises(5) for pool in ("3k3u", "3k3u sea")] == [0, 1]
    assert [odds("10k5").most_raises(10, void=void) for void in (None, 2)] == [5, 2]
    assert odds("10k5 sea").most_raises(10, void=2) == 5
    assert odds("6k3").most_raises(15, free_raises=2, penalty=5) == 2
    with pytest.raises(RollkeepError, match="3 is more than 2"):
        Target(10, raises=3, void=2).require_enough_void(parse("6k3"))


def test_what_if_keeps_to_each_game():
    def names(pool):
        return {boost.name for boost in what_if(pool, 20)}

    assert names("6k3u") == {"+1k0", "+0k1", "+1k1 (Void)", "+5"}
    assert names("6k3 sea") == {"+1k0", "+0k1", "+1d10 (drama die)", "+5", "emphasis"}
    worst = what_if("6kl3", 10)[-1]
    assert (worst.name, worst.change) == ("+1k0", odds("7kl3").at_least(10) - odds("6kl3").at_least(10))
