import math
import threading
import tracemalloc
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollkeep import Pool, RollkeepError, odds, parse, simulate, simulate_in_steps
from rollkeep.dice import throwing
from rollkeep.dice.simulation import tally
from tests.samples import pools

LIMIT = 4  # standard deviations: a right simulation passes 99.997% of the time


def misfit(simulation, exact):
    """Pearson's chi-squared, as a normal deviate (Wilson and Hilferty). Rare totals share one class."""
    counts = dict(simulation.counts)
    common = [total for total in exact.totals if exact.chance(total) * simulation.rolls >= 20]
    classes = [(counts.get(total, 0), exact.chance(total) * simulation.rolls) for total in common]
    seen, expected = (simulation.rolls - sum(column) for column in zip(*classes, strict=True))
    classes.append((seen, max(expected, 1)))
    chi, freedom = sum((seen - expected) ** 2 / expected for seen, expected in classes), len(classes) - 1
    return ((chi / freedom) ** (1 / 3) - 1 + 2 / (9 * freedom)) / math.sqrt(2 / (9 * freedom))


@pytest.mark.parametrize("reroll", range(3, 11))
@pytest.mark.parametrize("text", ["1k1", "3k2", "6k3e", "10k1", "10k5", "10k10-4"])
def test_it_fits_the_exact_odds_and_not_those_of_the_next_threshold(text, reroll):
    pool = parse(text, reroll)
    simulation = simulate(pool, 400_000, seed=reroll)
    assert misfit(simulation, odds(pool)) < LIMIT
    for wrong in {max(3, reroll - 1), min(10, reroll + 1)} - {reroll}:
        assert misfit(simulation, odds(replace(pool, reroll=wrong))) > LIMIT


@pytest.mark.parametrize(
    ("text", "wrong"), [("3k3u", "3k3"), ("4k2ue", "4k2u"), ("5k2e", "5k2"), ("15k9", "10k10")]
)
def test_the_table_rules_fit(text, wrong):
    simulation = simulate(text, 400_000, seed=1)
    assert misfit(simulation, odds(text)) < LIMIT < misfit(simulation, odds(wrong))


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_effects_fits(seed):
    random = Random(seed)
    effects = {name: random.random() < 0.4 for name in ("emphasis", "keep_lowest", "once", "luck", "sea")}
    rolled = random.randint(1, 13)
    pool = Pool(rolled, random.randint(1, rolled), random.choice([None, 5, 9, 10]), added=seed % 3, **effects)
    assert misfit(simulate(pool, 100_000, seed=seed), odds(pool)) < LIMIT


def test_it_does_without_threads_that_cannot_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert simulate("6k3", 200_000, seed=1, threads=4).counts == simulate("6k3", 200_000, seed=1).counts


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("reroll", [None, *range(3, 11)])
def test_the_face_table_favours_no_face(reroll, once):
    """Exactly, which sampling could not show: finish each unfinished draw with a true die."""
    pool = Pool(1, 1, reroll, once=once)
    table, die = throwing._face_table(pool.die), odds(pool)
    chances = np.array([die.chance(value) for value in range(60)])
    done, unfinished = np.bincount(table, minlength=1 << 16).reshape(2, -1)[:, :60] / (1 << 16)
    assert len(table) == 1 << 16
    assert done + np.convolve(unfinished, chances)[:60] == pytest.approx(chances, abs=1e-15)


def test_counts_are_sorted_pairs():
    assert tally(Pool(3, 2), np.bincount([11, 18, 4, 18]), seed=0).counts == [(4, 1), (11, 1), (18, 2)]


@given(pools(), st.integers(1, 500), st.integers(0, 2**64))
def test_every_roll_is_counted_once(pool, rolls, seed):
    counts = simulate(pool, rolls, seed=seed).counts
    assert sum(count for _, count in counts) == rolls
    assert pool.lowest <= counts[0][0] <= counts[-1][0] <= pool.highest


def test_the_seed_decides_the_counts_and_the_threads_do_not():
    one, *others = (simulate("6k3x8", 700_001, seed=7, threads=threads).counts for threads in (1, 2, 3, 16))
    assert others == [one] * 3
    assert simulate("6k3x8", 700_001, seed=8).counts != one


def test_it_reports_progress_and_stops_with_its_threads():
    steps = simulate_in_steps("6k3", 10_000_000_000, seed=1, threads=2)
    first, second = next(steps), next(steps)
    steps.close()
    assert sum(count for _, count in first.counts) == first.rolls < second.rolls
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("rollkeep")]


def test_memory_does_not_grow_with_the_rolls():
    def peak(rolls):
        tracemalloc.start()
        simulate("3k2", rolls, seed=1)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(20_000_000) < 2 * peak(200_000)


def test_the_margin_of_error_covers_95_percent_of_samples():
    exact, samples = odds("6k3"), [simulate("6k3", 1000, seed=seed) for seed in range(1000)]
    assert 930 <= sum(abs(s.at_least(25) - exact.at_least(25)) <= s.margin(25) for s in samples) <= 970
    assert 930 <= sum(abs(s.mean - exact.mean) <= s.mean_margin for s in samples) <= 970


@pytest.mark.parametrize("wrong", [{"rolls": 0}, {"rolls": 10**10 + 1}, {"seed": -1}, {"threads": 0}])
def test_limits(wrong):
    with pytest.raises(RollkeepError, match="whole number"):
        simulate("6k3", **{"seed": 1} | wrong)
