"""The brute-force simulation: seeded, in chunks, on any number of threads."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rollkeep.base import Phrase, checked_between
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.dice.throwing import throw
from rollkeep.probability import chance_margin, mean_margin

Counts = NDArray[np.int64]

USUAL_ROLLS = 100_000
MOST_ROLLS = 10_000_000_000
MOST_THREADS = 256
LARGEST_SEED = 2**128 - 1

# Small enough for a chunk's dice to stay in the cache, large enough for threads to seldom meet at
# the GIL. Each chunk has its own seed, so changing this changes every seeded result.
_ROLLS_IN_A_CHUNK = 2**16
_CHUNKS_AHEAD_FOR_A_THREAD = 2


@dataclass(frozen=True, eq=False)
class Simulation(Distribution):
    """A simulation has the totals that came up in `rolls` rolls. `simulate` makes it."""

    rolls: int
    seed: int
    _counts: Counts = field(repr=False)  # of each total from `pool.lowest` up

    @property
    def counts(self) -> list[tuple[int, int]]:
        """These are the sorted (total, count) pairs."""
        return [(total, int(self._counts[total - self.pool.lowest])) for total in self.totals]

    @property
    def mean_margin(self) -> float:
        """This is the margin of error of `mean`, at 95% confidence."""
        return mean_margin(self.sd, self.rolls)

    def margin(self, tn: int) -> float:
        """How far `at_least(tn)` may be from the true chance.

        Args:
            tn: The target number.

        Returns:
            The margin of error, at 95% confidence.

        Raises:
            RollkeepError: `tn` is not a whole number.
        """
        return chance_margin(self.at_least(tn), self.rolls)


def simulate(pool: Pool | str, rolls: int = USUAL_ROLLS, *, seed: int, threads: int = 1) -> Simulation:
    """Throw a pool many times.

    Args:
        pool: A `Pool`, or its notation.
        rolls: How many times, up to 10,000,000,000.
        seed: The same seed gives the same counts, on any number of threads.
        threads: How many threads throw, up to 256.

    Returns:
        How often each total came up.

    Raises:
        RollkeepError: The text is not a pool, or a number is out of range.
    """
    steps = simulate_in_steps(pool, rolls, seed=seed, threads=threads)
    (last,) = deque(steps, maxlen=1)
    return last


def simulate_in_steps(
    pool: Pool | str, rolls: int = USUAL_ROLLS, *, seed: int, threads: int = 1
) -> Generator[Simulation, None, None]:
    """As `simulate`, but showing the simulation as it grows. Close the generator to stop.

    Args:
        pool: A `Pool`, or its notation.
        rolls: How many times to throw it, up to 10,000,000,000.
        seed: The same seed gives the same counts, on any number of threads.
        threads: How many threads throw, up to 256.

    Yields:
        The simulation so far, every few milliseconds. The last is whole.

    Raises:
        RollkeepError: At the first step, if the text is not a pool or a number is out of range.
    """
    asked = as_pool(pool)
    rolls = checked_between(Phrase("the number of rolls"), rolls, 1, MOST_ROLLS)
    seed = checked_between(Phrase("the seed"), seed, 0, LARGEST_SEED)
    threads = checked_between(Phrase("the number of threads"), threads, 1, MOST_THREADS)

    def count_chunk(index: int) -> Counts:
        bits = np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(index,)))  # NumPy's fastest
        rolls_left = rolls - index * _ROLLS_IN_A_CHUNK
        return np.bincount(throw(asked.thrown, min(_ROLLS_IN_A_CHUNK, rolls_left), bits))

    chunks = math.ceil(rolls / _ROLLS_IN_A_CHUNK)
    counts = np.zeros(0, np.int64)
    for counts_of_chunk in _map_in_order(count_chunk, chunks, threads):
        counts = _added(counts, counts_of_chunk)
        yield tally(asked, counts, seed)


def tally(pool: Pool, counts: Counts, seed: int) -> Simulation:
    """The dice that count summed to n in `counts[n]` rolls."""
    lowest_sum = pool.lowest - pool.thrown.bonus
    counts = counts[lowest_sum:]
    rolls = int(counts.sum())
    return Simulation(pool, counts / rolls, rolls, seed, counts)


def _added(first: Counts, second: Counts) -> Counts:
    shorter, longer = sorted((first, second), key=len)
    total = longer.copy()
    total[: len(shorter)] += shorter
    return total


def _map_in_order(work: Callable[[int], Counts], chunks: int, threads: int) -> Iterator[Counts]:
    """This is `Executor.map` with few chunks under way, so that memory is flat and a stop is prompt."""
    if threads == 1 or chunks == 1:
        yield from map(work, range(chunks))
        return
    from concurrent.futures import Future, ThreadPoolExecutor  # slow to import, and exact odds never need it

    submitted = 0
    with ThreadPoolExecutor(threads, "rollkeep-dice") as executor:
        under_way: deque[Future[Counts]] = deque()
        while submitted < chunks:
            try:
                under_way.append(executor.submit(work, submitted))
            except RuntimeError:  # the system has no thread to spare, so this one does the rest
                break
            submitted += 1
            if len(under_way) > _CHUNKS_AHEAD_FOR_A_THREAD * threads:
                yield under_way.popleft().result()
        for future in under_way:
            yield future.result()
    yield from map(work, range(submitted, chunks))
