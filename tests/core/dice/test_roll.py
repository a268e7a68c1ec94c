import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollkeep import RollkeepError, parse, read_roll, roll
from rollkeep.dice.roll import roll_faces
from tests.samples import pools


@pytest.mark.parametrize(
    ("pool", "dice", "total"),
    [
        ("3g2", "8 3 10+3", 21),
        ("3g2x8", "9+8+2, 3, 7", 26),
        ("6g3", "6, 13, 5, 9, 11, 4", 33),
        ("6k3", "5 10+4 1 10+5 8 2", 37),
        ("2k1", "10+8 6", 18),
        ("2k1", " １０ + ８,\t6, ", 18),
        ("2k2e-3", "1>10+2 1", 10),
        ("2k2u", "10 10", 20),
        ("1k1x9", "10", 10),
        ("13k9", "1 " * 10, 12),
        ("3k2", "0+4 7 2", 21),
        ("3k2e", "(10 -> 4), 1 → 7; [2]", 21),
        ("6k3", "3  [10+2]  5  2  [8]  [8]", 28),
        ("3kl2", "10+1 7 2", 9),
        ("2k1+1d10", "4 9 10+1", 20),
        ("2k2 once", "10+10 20", 40),
        ("2k1 luck", "4 9 | 10+2 1", 12),
        ("2k1 luck", "4 9", 9),
    ],
)
def test_dice_from_a_table(pool, dice, total):
    assert read_roll(pool, dice).total == total


def test_dice_explode_before_they_are_kept_and_an_explosion_is_no_new_die():
    thrown = roll_faces(parse("6k3"), iter([5, 10, 4, 1, 10, 5, 8, 2]))
    assert [str(die) for die in thrown.dice] == ["5", "10+4", "1", "10+5", "8", "2"]
    assert [die.total for die in thrown.dice if die.kept] == [14, 15, 8]
    assert (thrown.makes(37), thrown.makes(38)) == (True, False)


@pytest.mark.parametrize(("faces", "die"), [([1, 1, 9], "1→1"), ([1, 10, 3], "1→10+3"), ([10, 1, 9], "10+1")])
def test_emphasis_rerolls_a_first_one_once(faces, die):
    assert str(roll_faces(parse("1k1e"), iter(faces)).dice[0]) == die


def test_a_total_is_spelled_out_when_only_one_chain_gives_it():
    assert read_roll("1k1", "23").dice[0].faces == (10, 10, 3)


@pytest.mark.parametrize(
    ("pool", "dice", "cause"),
    [
        ("3k2", "8 3", "throws 3 dice, not 2"),
        ("12k4", "1 " * 12, "throws 10 dice, not 12"),
        ("1k1", "10", "another face must follow"),
        ("1k1", "20", "another face must follow"),
        ("1k1x8", "8", "another face must follow"),
        ("1k1", "7+3", "7 does not explode"),
        ("1k1", "10+11", "from 1 to 10"),
        ("1k1", "0", "another face must follow"),
        ("1k1 once", "10+10+1", "10 does not explode"),
        ("1k1x9 once", "21", "20 at most"),
        ("1k1e+1d10", "5 1>7", "only with emphasis"),
        ("2k1 luck", "1 2 3", "2 and 2 again, not 3"),
        ("1k1u", "13", "from 1 to 10"),
        ("1k1", "1>7", "only with emphasis"),
        ("1k1e", "1+7", "as 1>7"),
        ("1k1", "-3", "not a die"),
        ("1k1", "9" * 5000, "not a die"),
    ],
)
def test_dice_that_cannot_come_up_are_refused(pool, dice, cause):
    with pytest.raises(RollkeepError, match=cause):
        read_roll(pool, dice)


@given(pools(), st.integers(0))
def test_a_roll_is_seeded_and_reads_back(pool, seed):
    thrown = roll(pool, seed=seed)
    dice = thrown.dice + (thrown.other.dice if pool.luck else ())
    assert thrown == roll(pool, seed=seed) == read_roll(pool, " ".join(map(str, dice)))
    totals, rolled = [die.total for die in thrown.dice], pool.thrown.rolled
    kept = sorted(totals[:rolled], reverse=not pool.keep_lowest)[: pool.thrown.kept]
    assert thrown.total == sum(kept) + sum(totals[rolled:]) + pool.thrown.bonus
    assert not pool.luck or thrown.total >= thrown.other.total
