"""Cutting fights into batches, and sharing those among threads."""

import math
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from threading import Event
from typing import NamedTuple, TypeVar

from rollkeep.base import Phrase, checked_between
from rollkeep.dice.simulation import LARGEST_SEED, MOST_THREADS
from rollkeep.encounter.simulation.batch import Batch, Ends, Setup
from rollkeep.encounter.simulation.chance import Chance

Result = TypeVar("Result")
Work = Iterator[Result | None]
"""It yields None at each pause, and last its result."""

# Large enough that threads seldom meet at the GIL, and small enough for twenty a side to fit in memory.
# Each batch has its own stream of the seed, so changing these changes every seeded result.
_MOST_FIGHTS_IN_A_BATCH = 2**16
_MOST_CELLS_IN_A_BATCH = 600_000

_MOST_THREADS_USED = 4  # more would only wait for the GIL, and each holds a batch


class Runner(NamedTuple):
    """The same seed gives the same sum of results, on any number of threads."""

    seed: int
    threads: int
    stream: tuple[int, ...] = ()

    @classmethod
    def checked(cls, seed: int, threads: int) -> "Runner":
        return cls(
            checked_between(Phrase("the seed"), seed, 0, LARGEST_SEED),
            checked_between(Phrase("the number of threads"), threads, 1, MOST_THREADS),
        )

    def apart(self, number: int) -> "Runner":
        """One whose luck is its own, for each number."""
        return self._replace(stream=(*self.stream, number))

    def run(
        self, setup: Setup, fights_from_each_start: int, summed_up: Callable[[list[Ends]], Result]
    ) -> Generator[Result | None, None, None]:
        """The result of each batch as it comes, and None at each pause. Close the generator to stop."""

        def work(index: int, size: int) -> Work[Result]:
            batch = Batch(setup, size, Chance(self.seed, (*self.stream, index)))
            ends = yield from batch.play()
            yield summed_up(ends)

        sizes = _batch_sizes(setup, fights_from_each_start)
        works = (work(index, size) for index, size in enumerate(sizes))
        threads = min(self.threads, _MOST_THREADS_USED, len(sizes))
        with ThreadPoolExecutor(threads, "rollkeep-fights") as executor:
            if threads > 1 and _starts_its_threads(executor, threads):
                yield from _shared(works, executor, threads)
            else:
                for each in works:
                    yield from each


def _batch_sizes(setup: Setup, fights_from_each_start: int) -> list[int]:
    """As even as can be, and an even number of them, which two cores share best."""
    largest = min(_MOST_FIGHTS_IN_A_BATCH, _MOST_CELLS_IN_A_BATCH // len(setup.scene.line_up))
    batches = math.ceil(fights_from_each_start / (largest // len(setup.starts)))
    if batches > 1:
        batches += batches % 2
    return [(fights_from_each_start + index) // batches for index in range(batches)]


def _starts_its_threads(executor: ThreadPoolExecutor, threads: int) -> bool:
    """False if the system has none to spare."""
    all_started = Event()
    try:
        for _ in range(threads):
            executor.submit(all_started.wait)
    except RuntimeError:
        return False
    finally:
        all_started.set()
    return True


def _shared(coming: Iterator[Work[Result]], executor: ThreadPoolExecutor, threads: int) -> Work[Result]:
    under_way: dict[Future[Result | None], Work[Result]] = {}

    def go_on_with(work: Work[Result] | None) -> None:
        if work:
            under_way[executor.submit(next, work)] = work

    for _ in range(threads):
        go_on_with(next(coming, None))
    while under_way:
        done, _ = wait(under_way, return_when=FIRST_COMPLETED)
        for future in done:
            work = under_way.pop(future)
            result = future.result()
            go_on_with(work if result is None else next(coming, None))
            yield result
