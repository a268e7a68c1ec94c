"""The simulation beside a plain loop in Python, under numba, and in C. C_LOOP names another C source."""

import os
import random
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import numba
import numpy as np

from rollkeep import odds, simulate
from rollkeep_tui.system import cores
from tests.benchmarks.common import POOLS, summarise

REPEATS = 5


def plain_loop(rolled, kept, reroll, rolls, counts):
    dice = [0] * rolled
    for _ in range(rolls):
        for index in range(rolled):
            die = face = random.randint(1, 10)
            while face >= reroll:
                face = random.randint(1, 10)
                die += face
            while index and dice[index - 1] < die:
                dice[index] = dice[index - 1]
                index -= 1
            dice[index] = die
        total = 0
        for index in range(kept):
            total += dice[index]
        counts[total] += 1


def run_loop(loop, new_counts, pool, rolls):
    counts = new_counts(1 << 14)
    start = time.perf_counter()
    loop(pool.rolled, pool.kept, pool.reroll, rolls, counts)
    return rolls / (time.perf_counter() - start), np.average(range(len(counts)), weights=counts)


def run_c(program, pool, rolls):
    words = map(str, (program, pool.rolled, pool.kept, pool.reroll, rolls))
    return tuple(map(float, subprocess.run(list(words), check=True, capture_output=True).stdout.split()))


def run_rollkeep(threads, pool, rolls):
    start = time.perf_counter()
    mean = simulate(pool, rolls, seed=1, threads=threads).mean
    return rolls / (time.perf_counter() - start), mean


def speed(run, pool, rolls):
    """Rolls a second at best, once a first run has agreed with the exact odds."""
    exact = odds(pool)
    assert abs(run(pool, rolls)[1] - exact.mean) < 5 * exact.sd / rolls**0.5
    return max(run(pool, rolls)[0] for _ in range(REPEATS))


def main():
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "loop")
        source = os.environ.get("C_LOOP", Path(__file__).with_name("loop.c"))
        subprocess.run(["cc", "-O3", "-o", program, source], check=True)
        runners = {
            "Python": (partial(run_loop, plain_loop, lambda size: [0] * size), 30_000),
            "numba": (partial(run_loop, numba.njit(plain_loop), partial(np.zeros, dtype=int)), 1_000_000),
            "C": (partial(run_c, program), 5_000_000),
            "one thread": (partial(run_rollkeep, 1), 20_000_000),
            "all cores": (partial(run_rollkeep, cores()), 20_000_000),
        }
        speeds = {name: [] for name in runners}
        for pool in POOLS:
            for name, (run, rolls) in runners.items():
                speeds[name].append(speed(run, pool, rolls))
    print(f"{'million rolls a second':28}{' '.join(f'{pool!s:>8}' for pool in POOLS)}   on {cores()} cores")
    for name, each in speeds.items():
        print(f"{name:28}{' '.join(f'{rate / 1e6:8.2f}' for rate in each)}")
    for ours in ("one thread", "all cores"):
        for theirs in ("C", "numba", "Python"):
            summarise(f"{ours} / {theirs}", np.divide(speeds[ours], speeds[theirs]))
