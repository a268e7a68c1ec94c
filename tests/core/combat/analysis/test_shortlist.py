"""Plans are left out of the search only where they cannot be chosen."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from rollkeep.combat.analysis.fight import blocks
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep.combat.analysis.fight.shortlist import Shortlist
from tests.core.combat.analysis.test_against_play import someone
from tests.samples import character


def solved(pair):
    """There is a step for each plan that is weighed in each block."""
    *steps, result = fight_in_steps(*pair, "best")
    return result, len(steps)


def assert_the_same(fight, expected):
    assert np.array(fight.won_by) == pytest.approx(np.array(expected.won_by), abs=1e-12)
    assert np.array_equal(fight._choices, expected._choices)


def weigh_every_plan(monkeypatch):
    monkeypatch.setattr(Shortlist, "plans_to_weigh", lambda self: list(range(len(self._handicaps))))


@pytest.mark.parametrize("seed", range(6))
def test_the_answer_is_that_of_weighing_every_plan(seed, monkeypatch):
    random = Random(seed)
    pair = [replace(someone(random), invulnerable=False) for _ in range(2)]
    with_shortlists, _ = solved(pair)
    weigh_every_plan(monkeypatch)
    assert_the_same(with_shortlists, solved(pair)[0])


def test_most_of_the_work_is_spared_in_a_usual_fight(monkeypatch):
    pair = character("goro"), character("sayo")
    _, steps = solved(pair)
    weigh_every_plan(monkeypatch)
    _, all_steps = solved(pair)
    assert steps < 0.7 * all_steps


def test_a_wound_rank_that_is_cut_into_several_blocks_gives_the_same_answer(monkeypatch):
    pair = character("goro"), character("sayo")
    whole, _ = solved(pair)
    monkeypatch.setattr(blocks, "_MOST_CELLS_IN_A_BLOCK", 2500)
    assert_the_same(solved(pair)[0], whole)


def test_a_plan_comes_back_once_the_distances_have_moved_by_its_handicap():
    shortlist = Shortlist(plans=3)
    chosen = shortlist.best_of({0: np.array([0.4, 0.9]), 1: np.array([0.2, 0.3]), 2: np.array([0.2, 0.1])})
    assert chosen.distances.tolist() == [0.2, 0.1]
    assert chosen.choices.tolist() == [1, 2]
    assert shortlist.plans_to_weigh() == [1, 2]

    shortlist.allow_for(np.array([0.9, 1.05]))
    assert shortlist.plans_to_weigh() == [1, 2]
    shortlist.allow_for(np.array([0.55, 0.6]))
    assert shortlist.plans_to_weigh() == [0, 1, 2]
