"""The exact fight: beside a plain Python loop, beside version 1.1, and at the size limit."""

import os
import subprocess
import sys
import time
from functools import partial
from random import Random
from statistics import fmean, median

from rollkeep.combat import Character, fight
from tests import brawl
from tests.benchmarks.common import best_time, code_of, compare, in_a_fresh_process, peak_megabytes
from tests.samples import character

FIGHTS = 100_000
RUNS = 5
PAIR = character("goro"), character("sayo")
TWO_BUSHI = """
import sys, time
from rollkeep.combat import Character, fight

def bushi(earth):
    return Character(
        f"Earth {earth}",
        rank=5,
        void=4,
        attacks=2,
        traits={"stamina": earth, "willpower": earth, "reflexes": 4},
        armor_tn=int(sys.argv[1]),
        reduction=3,
        rolls={"attack": "10k6", "damage": "10k4"},
    )

pair = bushi(4), bushi(5)
start = time.perf_counter()
result = fight(*pair, "best")
print(time.perf_counter() - start, result.win)
"""


def first_call(tactics):
    start = time.perf_counter()
    fight(*PAIR, tactics)
    return time.perf_counter() - start


def largest():
    big = Character(
        "Big",
        void=3,
        void_points=3,
        wound_ranks=[(120, 0), (249, 5)],
        rolls={"attack": "8k4", "damage": "8k4"},
    )
    seconds = best_time(lambda: fight(big, big, "best"), 1)
    return f"{seconds:.0f} s, {peak_megabytes():.0f} MB"


def two_bushi(armor_tn, wins, **variables):
    """The seconds. The chance to win is added to `wins`."""
    command = [sys.executable, "-c", TWO_BUSHI, str(armor_tn)]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
    seconds, win = map(float, done.stdout.split())
    wins.append(win)
    return seconds


def main():
    start = time.perf_counter()
    sampled = fmean(winner == 0 for winner, _, _ in brawl.fights(Random(1), PAIR, FIGHTS))
    loop = time.perf_counter() - start
    assert abs(sampled - fight(*PAIR).win) < 0.006
    print(f"a loop of {FIGHTS:,} plain fights: {loop:.1f} s")
    for tactics in ("plain", "best"):
        ours = median(in_a_fresh_process(first_call, tactics) for _ in range(RUNS))
        print(f"{tactics}: {ours * 1e3:.0f} ms, {loop / ours:.0f} times as fast", flush=True)

    with code_of("1b98f24") as earlier_release:
        for armor_tn in (30, 40):
            wins = []
            solve = partial(two_bushi, armor_tn, wins)
            compare(
                f"two rank 5 bushi, Armor TN {armor_tn}: 1.1 / today",
                partial(solve, **earlier_release),
                solve,
                RUNS,
            )
            assert max(wins) - min(wins) < 1e-12
    print(f"best tactics at the size limit: {in_a_fresh_process(largest)}", flush=True)
