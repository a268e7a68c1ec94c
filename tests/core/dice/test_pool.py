import pytest
from hypothesis import given

from rollkeep import Pool, RollkeepError, all_pools, parse
from tests.samples import pools


@pytest.mark.parametrize(
    ("asked", "thrown"),
    [
        ("11k4", "10k4"),
        ("12k4", "10k5"),
        ("13k4", "10k5"),
        ("14k4", "10k6"),
        ("13k9", "10k10+2"),
        ("15k9", "10k10+6"),
        ("10k12", "10k10+4"),
        ("14k12", "10k10+12"),
        ("11k9", "10k9"),
        ("11k10", "10k10+2"),
        ("3k5", "3k3"),
        ("9k12", "9k9"),
        ("10k4+2k0-3", "10k5-3"),
        ("100k100+1000", "10k10+1360"),
    ],
)
def test_the_pool_thrown_is_named_in_a_note(asked, thrown):
    pool = parse(asked)
    assert str(pool.thrown) == thrown
    assert f"thrown as {thrown} " in pool.notes[0]


@given(pools())
def test_a_pool_thrown_is_within_ten_dice_and_final(pool):
    thrown = pool.thrown
    assert thrown.kept <= thrown.rolled <= 10
    assert thrown.thrown == thrown
    assert thrown.notes == ()


@pytest.mark.parametrize("arguments", [(0, 1), (1, 0), (101, 1), (6, 3, 2), (6, 3, 11), (6.5, 3), ("6", 3)])
def test_a_pool_outside_the_rules_is_refused(arguments):
    with pytest.raises(RollkeepError, match="whole number from"):
        Pool(*arguments)


def test_there_are_55_pools():
    assert len(set(all_pools())) == 55


def test_words():
    assert (
        parse("8k4x9e+7").words
        == "Roll 8 dice, keep the best 4, explode on 9 or more, reroll 1s once, add 7."
    )
    assert parse("1k1u-2").words == "Roll 1 die, keep 1, never explode, subtract 2."
