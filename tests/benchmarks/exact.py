"""Exact odds beside icepool. Each side's first call is timed, in a fresh process, without its imports."""

import math
import sys
import time

from rollkeep import odds
from tests.benchmarks.common import EFFECTS, POOLS, in_a_fresh_process, summarise

RUNS = 3
POOLS_THAT_ICEPOOL_FINISHES = [pool for pool in POOLS + EFFECTS if pool.reroll > 3]


def with_icepool(pool):
    import icepool

    sys.setrecursionlimit(100_000)  # icepool recurses once for each value of the die
    again = (11 - pool.reroll) / 10
    depth = math.ceil(math.log(1e-12 / pool.rolled) / math.log(again)) - 1  # under 1e-12 is left out
    thrown = pool.thrown
    start = time.perf_counter()
    one = icepool.d(10).explode(range(pool.reroll, 11), depth=1 if pool.once else depth)
    dice = one.pool(thrown.rolled)
    die = (dice.lowest(thrown.kept) if pool.keep_lowest else dice.highest(thrown.kept)).sum()
    die = die + pool.added @ one if pool.added else die
    die = die.highest(2) if pool.luck else die
    return time.perf_counter() - start, {total: count / die.denominator() for total, count in die.items()}


def with_rollkeep(pool):
    start = time.perf_counter()
    totals = odds(pool)
    return time.perf_counter() - start, totals


def main():
    ratios = []
    for pool in POOLS_THAT_ICEPOOL_FINISHES:
        our_times = []
        their_times = []
        for _ in range(RUNS):
            seconds, totals = in_a_fresh_process(with_rollkeep, pool)
            our_times.append(seconds)
            seconds, chances = in_a_fresh_process(with_icepool, pool)
            their_times.append(seconds)
        assert all(abs(totals.chance(total) - chance) < 1e-11 for total, chance in chances.items())
        ours = min(our_times)
        theirs = min(their_times)
        print(
            f"{pool!s:10}rollkeep {ours * 1e3:6.2f} ms, icepool {theirs * 1e3:8.1f} ms: {theirs / ours:,.0f}"
        )
        ratios.append(theirs / ours)
    summarise("times faster than icepool", ratios)
