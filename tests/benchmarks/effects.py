"""The simulation of each effect, for each die thrown, beside the same pool without it."""

from rollkeep import Pool, odds, simulate
from tests.benchmarks.common import EFFECTS, best_time

ROLLS = 3_000_000


def seconds_a_die(pool):
    exact = odds(pool)

    def run():
        assert abs(simulate(pool, ROLLS, seed=1).mean - exact.mean) < 5 * exact.sd / ROLLS**0.5

    return best_time(run, 1) / ((pool.thrown.rolled + pool.added) * (1 + pool.luck))


def main():
    for pool in EFFECTS:
        plain = Pool(pool.rolled, pool.kept)
        ours, base = map(
            min, zip(*((seconds_a_die(pool), seconds_a_die(plain)) for _ in range(7)), strict=True)
        )
        print(f"{pool!s:10} / {plain}: {ours / base:.2f}", flush=True)
