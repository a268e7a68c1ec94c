"""Exact odds with cold caches, beside icepool."""

import math
import multiprocessing
import sys
import time

from rollkeep import odds
from rollkeep.dice import exact
from tests.benchmarks.common import EFFECTS, POOLS, best_time, summarise

PATIENCE = 60


def with_icepool(pool):
    import icepool

    sys.setrecursionlimit(100_000)  # icepool recurses once for each value of the die
    again = (11 - pool.reroll) / 10
    depth = math.ceil(math.log(1e-12 / pool.rolled) / math.log(again)) - 1  # under 1e-12 is left out
    thrown, start = pool.thrown, time.perf_counter()
    one = icepool.d(10).explode(range(pool.reroll, 11), depth=1 if pool.once else depth)
    dice = one.pool(thrown.rolled)
    die = (dice.lowest(thrown.kept) if pool.keep_lowest else dice.highest(thrown.kept)).sum()
    die = die + pool.added @ one if pool.added else die
    die = die.highest(2) if pool.luck else die
    return time.perf_counter() - start, {total: count / die.denominator() for total, count in die.items()}


def in_a_fresh_process(pool):
    """icepool's caches cannot be cleared. Its import is not timed."""
    with multiprocessing.get_context("spawn").Pool(1) as process:
        return process.apply_async(with_icepool, (pool,)).get(PATIENCE)


def with_rollkeep(pool):
    exact._chances.cache_clear()
    return odds(pool)


def main():
    ratios = []
    for pool in POOLS + EFFECTS:
        ours = best_time(lambda pool=pool: with_rollkeep(pool), 15)
        try:
            runs = [in_a_fresh_process(pool) for _ in range(3)]
        except multiprocessing.TimeoutError:
            print(f"{pool!s:10}rollkeep {ours * 1e3:6.2f} ms, icepool over {PATIENCE} s: left out")
            continue
        assert all(abs(odds(pool).chance(total) - chance) < 1e-11 for total, chance in runs[0][1].items())
        theirs = min(seconds for seconds, _ in runs)
        print(
            f"{pool!s:10}rollkeep {ours * 1e3:6.2f} ms, icepool {theirs * 1e3:8.1f} ms: {theirs / ours:,.0f}"
        )
        ratios.append(theirs / ours)
    summarise("times faster than icepool", ratios)
