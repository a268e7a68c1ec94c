"""The brute-force simulation: seeded, in chunks, on any number of threads."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from rollkeep.base import Phrase, checked_between
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.dice.throwing import throw
from rollkeep.probability import chance_margin, mean_margin

Counts: TypeAlias = "np.ndarray[Any, np.dtype[np.int64]]"

USUAL_ROLLS = 100_000
MOST_ROLLS = 10_000_000_000
MOST_THREADS = 256
LARGEST_SEED = 2**128 - 1

# Small enough for a chunk's dice to stay in the cache, large enough for threads to seldom meet at
# the GIL. Each chunk has its own seed, so changing this changes every seeded result.
_CHUNK = 1 << 16


@dataclass(frozen=True, eq=False)
class Simulation(Distribution):
    """The totals that came up in `rolls` rolls."""

    rolls: int
    seed: int
    _counts: Counts = field(repr=False)

    @property
    def counts(self) -> list[tuple[int, int]]:
        """The sorted (total, count) pairs."""
        return [(total, int(self._counts[total - self.pool.lowest])) for total in self.totals]

    @property
    def mean_margin(self) -> float:
        """The margin of error of `mean`, at 95% confidence."""
        return mean_margin(self.sd, self.rolls)

    def margin(self, tn: int) -> float:
        """The margin of error of `at_least(tn)`, at 95% confidence."""
        return chance_margin(self.at_least(tn), self.rolls)


def simulate(pool: Pool | str, rolls: int = USUAL_ROLLS, *, seed: int, threads: int = 1) -> Simulation:
    """Throw a pool many times. A seed gives the same counts on any number of threads."""
    return deque(simulate_in_steps(pool, rolls, seed=seed, threads=threads), maxlen=1).pop()


def simulate_in_steps(
    pool: Pool | str, rolls: int = USUAL_ROLLS, *, seed: int, threads: int = 1
) -> Generator[Simulation, None, None]:
    """The simulation so far, every few milliseconds. The last step is whole; close the generator to stop."""
    asked = as_pool(pool)
    rolls = checked_between(Phrase("the number of rolls"), rolls, 1, MOST_ROLLS)
    seed = checked_between(Phrase("the seed"), seed, 0, LARGEST_SEED)
    threads = checked_between(Phrase("the number of threads"), threads, 1, MOST_THREADS)

    def count_chunk(index: int) -> Counts:
        bits = np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(index,)))  # NumPy's fastest
        return np.bincount(throw(asked.thrown, min(_CHUNK, rolls - index * _CHUNK), bits))

    counts = np.zeros(0, np.int64)
    for chunk in _map_in_order(count_chunk, math.ceil(rolls / _CHUNK), threads):
        counts = _add(counts, chunk)
        yield tally(asked, counts, seed)


def tally(pool: Pool, counts: Counts, seed: int) -> Simulation:
    """The simulation in which the dice that count summed to n in `counts[n]` rolls."""
    counts = counts[pool.lowest - pool.thrown.bonus :]
    rolls = int(counts.sum())
    return Simulation(pool, counts / rolls, rolls, seed, counts)


def _add(first: Counts, second: Counts) -> Counts:
    shorter, longer = sorted((first, second), key=len)
    total = longer.copy()
    total[: len(shorter)] += shorter
    return total


def _map_in_order(work: Callable[[int], Counts], chunks: int, threads: int) -> Iterator[Counts]:
    """Like `Executor.map`, but with few chunks under way, so that memory is flat and a stop is prompt."""
    if min(threads, chunks) == 1:
        yield from map(work, range(chunks))
        return
    from concurrent.futures import Future, ThreadPoolExecutor  # slow to import, and exact odds never need it

    with ThreadPoolExecutor(threads, "rollkeep-dice") as executor:
        under_way: deque[Future[Counts]] = deque()
        for index in range(chunks):
            try:
                under_way.append(executor.submit(work, index))
            except RuntimeError:  # the system has no thread to spare; the counts do not depend on it
                break
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        else:
            index = chunks
        for future in under_way:
            yield future.result()
    yield from map(work, range(index, chunks))
