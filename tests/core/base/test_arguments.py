"""Whole numbers of any type work, and the rest is refused where the value is made."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from rollkeep import Odds, Pool, RollkeepError, odds, parse, read_roll, roll, simulate, versus, what_if
from rollkeep.game import Match, Push, Rules, advise, write_record

SIX = odds("6k3")


@pytest.mark.parametrize("kind", [float, np.int8, np.uint8, np.int64, np.float32, Decimal, Fraction])
def test_whole_numbers_of_any_type(kind):
    assert repr(Pool(kind(6), kind(3), kind(9), bonus=kind(2), added=kind(1))) == repr(parse("6k3x9+1d10+2"))
    assert SIX.at_least(kind(125), raises=kind(2)) == SIX.at_least(135) < 1e-6
    assert (SIX.chance(kind(25)), SIX.most_raises(kind(10))) == (SIX.chance(25), 2)
    assert versus("6k3", "5k3").win_by(kind(120)) == versus("6k3", "5k3").win_by(120)
    assert roll("6k3", seed=kind(7)) == roll("6k3", seed=7)
    assert (
        simulate("6k3", kind(100), seed=kind(7), threads=kind(2)).counts
        == simulate("6k3", 100, seed=7).counts
    )
    assert '"distance": 12.0' in write_record(Match.start(["A"]).play(Push("right", kind(120))))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Pool(6, 3, bonus=1.5),
        lambda: Pool(6, 3, emphasis="no"),
        lambda: Pool(6, 3, luck=2),
        lambda: Pool(10**5000, 3),
        lambda: Pool(6, 3).plus("1"),
        lambda: SIX.at_least(25.5),
        lambda: SIX.at_least("25"),
        lambda: SIX.at_least(math.nan),
        lambda: SIX.quantile("half"),
        lambda: what_if("6k3", None),
        lambda: odds(63),
        lambda: read_roll("1k1", [7]),
        lambda: roll("6k3", seed=[1]),
        lambda: Odds([0.5, 0.6]),
        lambda: Rules(retreat="no"),
        lambda: Push("middle", 10),
        lambda: Match.start(["A", "B"], computers=[None, "hard"]),
        lambda: Match.start(["A", 2]),
        lambda: Match.start(None),
        lambda: Match.start(["A"], {"retreat": True}),
        lambda: Match.start(["A"]).play("right"),
        lambda: advise(None),
    ],
)
def test_the_rest_is_refused(call):
    with pytest.raises(RollkeepError):
        call()


def test_what_was_right_stays_right():
    assert Pool(6, 3, emphasis=1) == Pool(6, 3, emphasis=np.True_) == parse("6k3e")
    assert (SIX.at_least(-math.inf), odds("1k1u").at_least(math.inf)) == (1, 0)
    assert read_roll("1k1", "7").makes(6.5)
    assert roll("6k3", seed="text") == roll("6k3", seed="text")


def test_odds_combine():
    coin = Odds([0.5, 0.5])
    assert (coin + coin + 1).chances(0, 5).tolist() == [0, 0.25, 0.5, 0.25, 0]
    assert (coin + coin + -1).floored(0).chances(0, 2).tolist() == [0.75, 0.25]
    mixed = Odds.mix([(0.5, coin), (0.5, Odds.exactly(4))])
    assert (mixed.mean, mixed.totals, mixed.at_least(5), (SIX + coin).highest) == (
        2.25,
        [0, 1, 4],
        0,
        math.inf,
    )
