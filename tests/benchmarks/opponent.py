"""The strong computer against scripted players. Each seed is played from both seats; a draw counts half."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean, stdev

from rollkeep.game import Match, Rules, advise
from tests.rivals import play, score, scripted, share_from_both_seats, strong, strong_1_0

TRIALS, SEEDS, SELF_PLAY = 150, 1500, 2000
ALL_RULES = [Rules(retreat, late) for retreat, late in product((False, True), repeat=2)]
SCRIPTS = [
    {},
    *(
        {"lock": lock, "fear": fear, "cheap": cheap, "greedy": greedy}
        for lock, fear, (cheap, greedy) in product(
            (0.8, 1, 1.01), (0.8, 1), ((None, False), (0.7, True), (1.5, False))
        )
    ),
]


def against(rival, rules, seeds):
    """The rival's share of wins, and its standard error."""
    shares = [1 - share_from_both_seats(strong, rival, rules, seed) for seed in seeds]
    return fmean(shares), stdev(shares) / len(shares) ** 0.5


def calibration(rules):
    """Seconds for 1,000 matches, and the widest gap between quoted and won, over fifths of the scale."""
    fifths, start = [[] for _ in range(5)], time.perf_counter()
    for seed in range(SELF_PLAY):
        quotes = []

        def player(match, quotes=quotes):
            advice = advise(match)
            quotes.append((match.turn, advice.chances[advice.choice]))
            return advice.choice

        match = play((player, player), rules, seed)
        for seat, chance in quotes:
            fifths[min(4, int(5 * chance))].append(chance - score(match, seat))
        if seed == 999:
            seconds = time.perf_counter() - start
    return seconds, max(abs(fmean(fifth)) for fifth in fifths if len(fifth) > 500)


def measure(rules):
    start = time.perf_counter()
    advise(Match.start(["a", "b"], rules))
    ready, (seconds, gap) = time.perf_counter() - start, calibration(rules)
    # Tuned on some seeds, then measured on others.
    best = max(SCRIPTS, key=lambda script: against(scripted(**script), rules, range(10**6, 10**6 + TRIALS)))
    run = partial(against, rules=rules, seeds=range(SEEDS))
    (tuned, tuned_error), (old, old_error) = run(scripted(**best)), run(strong_1_0)
    return (
        f"{rules}: ready in {ready:.2f} s, 1,000 matches in {seconds:.0f} s, "
        f"quotes within {100 * gap:.1f} points\n"
        f"  beats 1.0's strong level in {1 - old:.1%} (s.e. {old_error:.1%})\n"
        f"  the best of {len(SCRIPTS)} scripts wins {tuned:.1%} (s.e. {tuned_error:.1%}): {best}"
    )


def main():
    with ProcessPoolExecutor(max_tasks_per_child=1) as executor:
        for lines in executor.map(measure, ALL_RULES):
            print(lines, flush=True)
