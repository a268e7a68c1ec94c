"""Goro against Sayo with cold caches, beside a plain Python loop and icepool; and the largest fight."""

import multiprocessing
import resource
import time
from random import Random
from statistics import fmean

from rollkeep.combat import Character, fight, fight_effort, swings
from rollkeep.dice import exact
from tests import brawl
from tests.benchmarks.common import best_time
from tests.samples import character

FIGHTS, PATIENCE = 100_000, 60
PAIR = character("goro"), character("sayo")


def with_icepool():
    """The plain fight as a Markov chain over both fighters' wounds and Void, played for 100 rounds."""
    import icepool

    start = time.perf_counter()

    def total(pool):
        die = icepool.d10.explode(depth=8)
        die = icepool.d10.map({1: die, 10: 10 + die}) if pool.emphasis else die
        return die.pool(pool.rolled).highest(pool.kept).sum()

    rolls = [{name: total(each.pool(name)) for name in ("attack", "damage", "initiative")} for each in PAIR]

    def turn(side, mine, my_void, theirs, their_void):
        me, target = PAIR[side], PAIR[1 - side]
        if mine > me.most_wounds:
            return side, mine, my_void, theirs, their_void

        def after(dealt):
            spends = their_void > 0 and (dealt >= 10 or theirs + dealt > target.most_wounds)
            wounds = min(theirs + max(0, dealt - 10 * spends), target.most_wounds + 1)
            return 1 - side, wounds, their_void - spends, mine, my_void

        hits = rolls[side]["attack"] >= target.profile.armor_tn + me.penalty(mine)
        return hits.if_else((rolls[side]["damage"] - target.profile.reduction).clip(0), 0).map(after)

    voids = [each.profile.void_points for each in PAIR]
    lead = (rolls[0]["initiative"] - rolls[1]["initiative"]) * 2 + icepool.Die([-1, 1]) > 0
    states = lead.if_else((0, 0, voids[0], 0, voids[1]), (1, 0, voids[1], 0, voids[0])).map(
        turn, star=True, repeat=200
    )
    won = states.map(lambda side, wounds, *_: side == 1 and wounds > PAIR[1].most_wounds, star=True)
    return time.perf_counter() - start, float(won.probability(True))


def largest():
    big = Character(
        "Big",
        void=3,
        void_points=3,
        wound_ranks=[(120, 0), (249, 5)],
        rolls={"attack": "8k4", "damage": "8k4"},
    )
    seconds = best_time(lambda: fight(big, big, "best"), 1)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    foreseen = fight_effort(big, big, "best", "best")
    return f"{seconds:.0f} s, {seconds / foreseen:.2f} times the effort foreseen; {megabytes:.0f} MB"


def cold(tactics):
    for cached in (exact._chances, swings.stroke_of, swings.guard_of):
        cached.cache_clear()
    return fight(*PAIR, tactics)


def main():
    start = time.perf_counter()
    sampled = fmean(winner == 0 for winner, _, _ in brawl.fights(Random(1), PAIR, FIGHTS))
    loop = time.perf_counter() - start
    assert abs(sampled - cold("plain").win) < 0.006
    print(f"a loop of {FIGHTS:,} plain fights: {loop:.1f} s")
    for tactics in ("plain", "best"):
        ours = best_time(lambda tactics=tactics: cold(tactics), 5)
        print(f"{tactics}: {ours * 1e3:.0f} ms, {loop / ours:.0f} times as fast", flush=True)
    with multiprocessing.get_context("spawn").Pool(1) as process:
        print(f"best tactics at the size limit: {process.apply(largest)}", flush=True)
        try:
            seconds, win = process.apply_async(with_icepool).get(PATIENCE)
        except multiprocessing.TimeoutError:
            print(f"icepool, the plain fight: over {PATIENCE} s")
        else:
            assert abs(win - cold("plain").win) < 1e-6
            print(f"icepool, the plain fight: {seconds:.1f} s")
