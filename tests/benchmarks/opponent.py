"""The strong computer against scripted players. Each seed is played from both seats; a draw counts half."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import fmean, stdev

from rollkeep.game import Match, Rules, advise
from rollkeep.game.board import REACH
from tests import rivals
from tests.rivals import play, score, share_from_both_seats, strong

TUNING_SEEDS = range(10**6, 10**6 + 100)
SEEDS = range(1000)
FEW_SEEDS = range(300)  # for a player that is far from any target
SELF_PLAY = 2000
ALL_RULES = [Rules(retreat, late, bait) for bait, retreat, late in product((True, False), repeat=3)]
SCRIPTS = [
    {},
    *(
        {"lock": lock, "fear": fear, "cheap": cheap, "greedy": greedy}
        for lock, fear, (cheap, greedy) in product(
            (0.8, 1, 1.01), (0.8, 1), ((None, False), (0.7, True), (1.5, False))
        )
    ),
]
SCRIPTS_FOR_BAIT = [{"fear": fear, "closes": True} for fear in (0, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)]


def wins(player, rival, rules, seeds):
    """The player's share of wins, and its standard error."""
    shares = [share_from_both_seats(player, rival, rules, seed) for seed in seeds]
    return fmean(shares), stdev(shares) / len(shares) ** 0.5


def wins_line(what, player, rival, rules, seeds):
    share, error = wins(player, rival, rules, seeds)
    return f"{what} wins {share:.1%} (s.e. {error:.1%})"


def self_play(rules):
    """How long a match is, how often Strong prefers a risk, and how true its quotes are."""
    errors_by_fifth = [[] for _ in range(5)]
    chosen_risks = []
    for seed in range(SELF_PLAY):
        quotes = []

        def player(match, quotes=quotes):
            advice = advise(match)
            quotes.append((match.turn, advice.chances[advice.choice]))
            board = match.game.board
            is_risky = not advice.abandon and board.gap(advice.bar) <= REACH
            chosen_risks.append(is_risky and not board.all_within_reach)
            return advice.choice

        match = play((player, player), rules, seed)
        for seat, chance in quotes:
            errors_by_fifth[min(4, int(5 * chance))].append(chance - score(match, seat))
    worst = max(abs(fmean(errors)) for errors in errors_by_fifth if len(errors) > 500)
    return (
        f"self-play: {len(chosen_risks) / SELF_PLAY:.0f} turns, a risk beside a riskless push in "
        f"{fmean(chosen_risks):.0%} of them, quotes within {100 * worst:.1f} points"
    )


def best_script(rules):
    """It is tuned on some seeds, then measured on others."""
    make, scripts = (rivals.most_points, SCRIPTS_FOR_BAIT) if rules.bait else (rivals.scripted, SCRIPTS)
    best = max(scripts, key=lambda script: wins(make(**script), strong, rules, TUNING_SEEDS))
    return wins_line(f"the best of {len(scripts)} scripts, {best},", make(**best), strong, rules, SEEDS)


def measure(rules):
    start = time.perf_counter()
    advise(Match.start(["a", "b"], rules))
    lines = [
        f"{rules}: ready in {time.perf_counter() - start:.2f} s",
        self_play(rules),
        wins_line("the safest push", rivals.widest, strong, rules, FEW_SEEDS),
        wins_line("the nearest riskless bar", rivals.nearest_riskless, strong, rules, FEW_SEEDS),
        best_script(rules),
    ]
    if rules.bait:
        lines.append(wins_line("the most expected points", rivals.most_points(), strong, rules, SEEDS))
    else:
        lines.append(wins_line("the strong level of 1.0", rivals.strong_1_0, strong, rules, FEW_SEEDS))
    lines += [
        wins_line("against Easy, the safest push", rivals.widest, rivals.easy, rules, SEEDS),
        wins_line(
            "against Easy, the nearest riskless bar", rivals.nearest_riskless, rivals.easy, rules, SEEDS
        ),
    ]
    return "\n  ".join(lines)


def main():
    with ProcessPoolExecutor(max_tasks_per_child=1) as executor:
        for lines in executor.map(measure, ALL_RULES):
            print(lines, flush=True)
