"""The stances of round 1, which neither fighter chooses knowing the other's."""

import numpy as np
import pytest

from rollkeep.combat import Plan, Stance, fight
from rollkeep.combat.analysis.fight.first_round import best_stances
from rollkeep.combat.character.character import Pair
from rollkeep_tui.present.fight.tactics import advice
from tests.samples import character

RIN_AND_TETSU = Pair(character("rin"), character("tetsu"))


@pytest.mark.parametrize("seed", range(40))
def test_neither_would_gain_by_another_stance(seed):
    distances = np.random.default_rng(seed).uniform(0, 2, [(2, 2), (2, 2), (1, 2), (2, 1)][seed % 4])
    mine, theirs = best_stances(distances)
    value = mine @ distances @ theirs
    assert (mine.sum(), theirs.sum()) == pytest.approx((1, 1))
    assert (distances @ theirs).min() == pytest.approx(value)
    assert (mine @ distances).max() == pytest.approx(value)


def test_attack_is_taken_where_it_is_as_good():
    assert [each.tolist() for each in best_stances(np.ones((2, 2)))] == [[1, 0], [1, 0]]


def test_plain_tactics_open_with_a_plain_attack():
    assert fight(*RIN_AND_TETSU).opening == ((Plan(), 1),)


def test_the_advice_says_when_to_mix_the_stances():
    found = fight(*RIN_AND_TETSU, "best", wounds=30, their_wounds=33)
    (likelier, chance), (other, its_chance) = found.opening
    assert (likelier.stance, other.stance) == (Stance.FULL_ATTACK, Stance.ATTACK)
    assert 1 / 2 < chance == pytest.approx(1 - its_chance)
    assert f"keep them guessing: Full Attack {chance:.0%} of the time, otherwise Attack." in advice(
        RIN_AND_TETSU, found
    )


def test_the_advice_tells_round_1_only_if_its_stance_differs():
    goro, sayo = character("goro"), character("sayo")
    assert "round 1" not in advice(Pair(sayo, goro), fight(sayo, goro, "best"))
    as_the_slower = advice(Pair(goro, sayo), fight(goro, sayo, "best"))
    assert as_the_slower.startswith("Best plan for Goro: Full Attack.")
    assert "In round 1, as stances come before initiative: Attack" in as_the_slower
