"""The reference's four against seven beside a plain Python loop; smart orders, advice, size and memory."""

import time
from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean, median

from rollkeep.combat import fight
from rollkeep.encounter import Encounter, NextTurn, estimate, throw_action, throw_initiative
from rollkeep.encounter.analysis.advice import advice_in_steps
from rollkeep.encounter.estimates import USUAL_FIGHTS
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep_tui import system
from rollkeep_tui.storage.characters import samples
from tests import melee
from tests.benchmarks.common import in_a_fresh_process, peak_megabytes
from tests.core.encounter.playing import creature
from tests.samples import ENCOUNTERS, character, sides_of

PARTY, FOES = sides_of(ENCOUNTERS[0])
CORES = min(2, system.cores())
REPEATS = 5


def timed_estimate(tactics="plain", their_tactics="plain", threads=CORES):
    start = time.perf_counter()
    estimate(PARTY, FOES, seed=1, tactics=tactics, their_tactics=their_tactics, threads=threads)
    return time.perf_counter() - start


def cold(work, *arguments):
    return median(in_a_fresh_process(work, *arguments) for _ in range(REPEATS))


def advice_of_a_fight():
    """For each action of one whole fight, the seconds to the first answer and to the last."""
    random = Random(3)
    encounter = Encounter.start(PARTY, FOES)
    encounter = encounter.play(*throw_initiative(encounter, random))
    times = []
    while not encounter.over:
        if not encounter.legal_actions():
            encounter = encounter.play(NextTurn())
            continue
        scene = scene_of(encounter)
        start = time.perf_counter()
        steps = advice_in_steps(scene, Conduct(), {}, scene.line_up, Runner(1, CORES))
        answers = [(time.perf_counter() - start, advice) for advice in steps if advice]
        (first, _), *_, (last, advice) = answers
        times.append((first, last))
        encounter = encounter.play(throw_action(encounter, advice.options[0].action, random))
    return times


def twenty_a_side(fights, tactics):
    """All forty differ. Gives the seconds, and the process's peak in megabytes."""
    members = [replace(PARTY[n % 4], name=f"Member {n}", rank=1 + n // 4) for n in range(20)]
    foes = [replace(FOES[-1 - n % 2], name=f"Foe {n}", armor_tn=15 + n) for n in range(20)]
    start = time.perf_counter()
    estimate(members, foes, fights, seed=1, tactics=tactics, their_tactics=tactics, threads=64)
    return time.perf_counter() - start, peak_megabytes()


def nanoseconds_an_attack(size):
    members = PARTY[:2] * (size // 2)
    foes = FOES[-1:] * size
    attacks = fmean(each.attacks for each in melee.fights(Random(1), members, foes, 500))
    start = time.perf_counter()
    estimate(members, foes, seed=1)
    return (time.perf_counter() - start) / USUAL_FIGHTS / attacks * 1e9


def stalemate():
    walls = [creature(f"Wall {n}", armor_tn=900 + n) for n in range(20)]
    start = time.perf_counter()
    assert estimate(walls, walls, seed=1, threads=CORES).undecided == 1
    return time.perf_counter() - start


def gaps_to_the_exact_best(their_tactics, exactly):
    """For every pair without spells whose fight is in doubt: the points above the best, and above plain."""
    everyone = [character(name) for name in ("goro", "sayo", "bandit", "rin", "tetsu", "imp", "wraith")]
    everyone += [sheet.character for sheet in samples() if not sheet.character.spells]
    for first, second in permutations(everyone, 2):
        plain = fight(first, second).win
        if 0.01 < plain < 0.99:
            smart = estimate([first], [second], seed=1, tactics="smart", their_tactics=their_tactics).win
            yield 100 * (smart - fight(first, second, "best", exactly).win), 100 * (smart - plain)


def main():
    start = time.perf_counter()
    sampled = fmean(each.winner == 0 for each in melee.fights(Random(1), PARTY, FOES, USUAL_FIGHTS))
    loop = time.perf_counter() - start
    assert abs(sampled - ENCOUNTERS[0]["win"]) < 0.006
    print(f"a loop of {USUAL_FIGHTS:,} fights: {loop:.1f} s")

    alone = cold(timed_estimate, "plain", "plain", 1)
    plain = cold(timed_estimate)
    print(f"plain, one thread: {alone * 1e3:.0f} ms, {loop / alone:.0f} times as fast")
    print(f"plain, {CORES} threads: {plain * 1e3:.0f} ms, {loop / plain:.0f} times as fast", flush=True)
    for tactics in (("smart", "plain"), ("plain", "smart"), ("smart", "smart")):
        smart = cold(timed_estimate, *tactics)
        print(f"{' against '.join(tactics)}, with its estimate: {smart / plain:.1f} times plain")

    fights = [in_a_fresh_process(advice_of_a_fight) for _ in range(REPEATS)]
    firsts, lasts = (
        [median(each[part] for each in turn) for turn in zip(*fights, strict=True)] for part in (0, 1)
    )
    print(f"advice: median {median(lasts) / plain:.2f} times plain, most {max(lasts) / plain:.2f}")
    print(
        f"its first answer: median {median(firsts) * 1e3:.0f} ms, most {max(firsts) * 1e3:.0f} ms", flush=True
    )

    for size in (2, 6, 20):
        print(f"{size} a side, one thread: {nanoseconds_an_attack(size):.0f} ns an attack", flush=True)
    for count, tactics in ((100_000, "plain"), (2_000_000, "plain"), (100_000, "smart")):
        seconds, megabytes = in_a_fresh_process(twenty_a_side, count, tactics)
        print(f"twenty a side, {count:,} {tactics} fights: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
    print(f"twenty a side who cannot hurt each other: {stalemate():.2f} s")

    for theirs, exactly in (("plain", "plain"), ("smart", "best")):
        above_best, above_plain = zip(*gaps_to_the_exact_best(theirs, exactly), strict=True)
        gaps = sorted(map(abs, above_best))
        print(f"{len(gaps)} pairs, smart against {theirs}, points from the exact best:", end=" ")
        print(f"median {median(gaps):.1f}, most {gaps[-1]:.1f}, over 3 in {sum(gap > 3 for gap in gaps)}")
        if theirs == "plain":
            print(f"points above plain tactics: least {min(above_plain):.1f}", flush=True)
