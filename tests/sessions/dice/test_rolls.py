import pytest

from rollkeep import parse, read_roll
from rollkeep_tui.sessions.dice.rolls import example_dice


@pytest.mark.parametrize(("pool", "explosions"), [("3k2", 1), ("6k3e", 1), ("10k5", 1), ("6k3u", 0)])
def test_the_example_of_real_dice_can_be_typed_and_shows_one_explosion(pool, explosions):
    thrown = read_roll(pool, example_dice(parse(pool)))
    assert sum(len(die.faces) - 1 for die in thrown.dice) == explosions
