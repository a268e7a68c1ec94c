"""Group fights beside release 1.2 and a plain Python loop; compiling, memory, and smart orders."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import permutations
from random import Random
from statistics import fmean, median

from rollkeep.combat import fight
from rollkeep.encounter import estimate
from rollkeep_tui.storage.characters import samples
from tests import melee
from tests.benchmarks.common import ROOT, code_of, compare, compile_source, in_a_fresh_process, peak_megabytes
from tests.benchmarks.encounter_work import FOES, PARTY, THREADS, twenty_a_side
from tests.samples import ENCOUNTERS, character
from tests.terminal import KEYS, ROLLKEEP, Terminal

RELEASE_1_2 = "5682e12"
PAIRS_OF_EACH_WORK = {"plain": 25, "smart": 7, "both_smart": 7, "advice": 7, "twenty_smart": 3}


def seconds_for(work, variables):
    command = [sys.executable, "-m", "tests.benchmarks.encounter_work", work]
    return float(subprocess.check_output(command, cwd=ROOT, env=os.environ | variables))


def seconds_to_the_first_figure(variables):
    with tempfile.TemporaryDirectory() as home, Terminal(ROLLKEEP, home, **variables) as terminal:
        terminal.wait_for("occurrences")
        terminal.drain(2)  # the Dice screen comes to rest
        start = time.perf_counter()
        terminal.send(KEYS["f5"])
        terminal.wait_for("The party wins 9")
        return time.perf_counter() - start


def seconds_with_nothing_cached():
    with tempfile.TemporaryDirectory() as cache:
        return seconds_to_the_first_figure({"NUMBA_CACHE_DIR": cache})


def megabytes_for_twenty_a_side(fights, tactics):
    estimate(*twenty_a_side(), fights, seed=1, tactics=tactics, their_tactics=tactics, threads=64)
    return peak_megabytes()


def gaps_to_the_exact_best(their_tactics, exactly):
    """For every pair without spells whose fight is in doubt: the points above the best, and above plain."""
    everyone = [character(name) for name in ("goro", "sayo", "bandit", "rin", "tetsu", "imp", "wraith")]
    everyone += [sheet.character for sheet in samples() if not sheet.character.spells]
    for first, second in permutations(everyone, 2):
        plain = fight(first, second).win
        if 0.01 < plain < 0.99:
            conduct = {"tactics": "smart", "their_tactics": their_tactics}
            smart = estimate([first], [second], seed=1, threads=THREADS, **conduct).win
            yield 100 * (smart - fight(first, second, "best", exactly).win), 100 * (smart - plain)


def beside_release_1_2():
    compile_source()
    with code_of(RELEASE_1_2) as released:
        seconds_for("plain", {})  # this fills the cache
        for work, pairs in PAIRS_OF_EACH_WORK.items():
            compare(
                f"{work} / 1.2", partial(seconds_for, work, {}), partial(seconds_for, work, released), pairs
            )
        ours, theirs = (partial(seconds_to_the_first_figure, variables) for variables in ({}, released))
        compare("from F5 to the first figure / 1.2", ours, theirs, 9)
    print(f"the same with nothing cached: {median(seconds_with_nothing_cached() for _ in range(3)):.1f} s")


def beside_a_python_loop():
    start = time.perf_counter()
    sampled = fmean(each.winner == 0 for each in melee.fights(Random(1), PARTY, FOES, 100_000))
    loop = time.perf_counter() - start
    assert abs(sampled - ENCOUNTERS[0]["win"]) < 0.006
    ours = median(seconds_for("plain", {}) for _ in range(5))
    print(f"a Python loop: {loop:.1f} s, {loop / ours:.0f} times as long", flush=True)


def memory():
    for fights, tactics in ((100_000, "plain"), (2_000_000, "plain"), (100_000, "smart")):
        megabytes = in_a_fresh_process(megabytes_for_twenty_a_side, fights, tactics)
        print(f"twenty a side, {fights:,} {tactics} fights: {megabytes:.0f} MB", flush=True)


def beside_the_exact_best():
    for theirs, exactly in (("plain", "plain"), ("smart", "best")):
        above_best, above_plain = zip(*gaps_to_the_exact_best(theirs, exactly), strict=True)
        gaps = sorted(map(abs, above_best))
        print(f"{len(gaps)} pairs, smart against {theirs}, points from the exact best:", end=" ")
        print(f"median {median(gaps):.1f}, most {gaps[-1]:.1f}, over 3 in {sum(gap > 3 for gap in gaps)}")
        if theirs == "plain":
            print(f"points above plain tactics: least {min(above_plain):.1f}", flush=True)


def main():
    beside_release_1_2()
    beside_a_python_loop()
    memory()
    beside_the_exact_best()
