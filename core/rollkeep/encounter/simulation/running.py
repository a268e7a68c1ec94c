"""Cutting fights into batches, and sharing those among threads."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, NamedTuple, TypeVar

import numpy as np

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character.character import Side
from rollkeep.dice.simulation import LARGEST_SEED, MOST_THREADS
from rollkeep.encounter.simulation import compiling
from rollkeep.encounter.simulation.compiling import Loop
from rollkeep.encounter.simulation.loop import play_fights
from rollkeep.encounter.simulation.rows import PARTY, Battle, PoolTables, Tables, as_objects
from rollkeep.encounter.simulation.setup import Setup
from rollkeep.probability import Wholes

Result = TypeVar("Result")

# A batch takes some hundredths of a second, after which the work can be dropped. Each has its own stream
# of the seed, so changing this changes every seeded result.
_FIGHTERS_IN_A_BATCH = 55_000

_SHARE_IF_UNCOMPILED = 1 / 40
_MOST_THREADS_USED = 8  # more would only wait for the GIL


def affordable(fights: int) -> int:
    """The uncompiled loop plays fewer fights in the time that the compiled one takes for these."""
    return fights if compiling.can_compile() else max(1, round(fights * _SHARE_IF_UNCOMPILED))


class Ends(NamedTuple):
    """The fights of one batch ended so."""

    setup: Setup
    wounds: Wholes  # [fighter, fight]
    rounds: Wholes
    picks: Wholes  # [fighter, fight]: which of its candidate orders the fighter followed
    clauses_followed: Wholes


class Runner(NamedTuple):
    """The same seed gives the same results, in the same order, on any number of threads."""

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
        """For each number, this gives a runner whose luck is its own."""
        return self._replace(stream=(*self.stream, number))

    def run(
        self, setups: Sequence[Setup], fights_of_each: int, summed_up: Callable[[Ends], Result]
    ) -> Generator[tuple[int, Result] | None, None, None]:
        """This yields each batch's result with the index of its setup, and None until the loop is ready.

        Close the generator to stop.
        """
        if compiling.can_compile():
            loop = yield from compiling.compiled_loop(_arguments(setups[0], 1, self.random()))
        else:
            loop = play_uncompiled

        def play(index: int, batch: int, fights: int) -> tuple[int, Result]:
            return index, summed_up(play_a_batch(loop, setups[index], fights, self.random(index, batch)))

        size = affordable(_FIGHTERS_IN_A_BATCH // max(len(setup.fighters) for setup in setups))
        batches = (
            partial(play, index, batch, min(size, fights_of_each - played))
            for batch, played in enumerate(range(0, fights_of_each, size))
            for index in range(len(setups))
        )
        yield from _results_of(
            batches, threads=min(self.threads, _MOST_THREADS_USED) if compiling.can_compile() else 1
        )

    def random(self, *stream: int) -> np.random.Generator:
        seed = np.random.SeedSequence(self.seed, spawn_key=(*self.stream, *stream))
        return np.random.Generator(np.random.SFC64(seed))


def play_a_batch(loop: Loop, setup: Setup, fights: int, random: np.random.Generator) -> Ends:
    arguments = _arguments(setup, fights, random)
    loop(*arguments)
    battle, _, _, orders, wounds, rounds = arguments
    picks = orders - setup.fighters["order"][:, np.newaxis]
    return Ends(setup, wounds, rounds, picks, battle.clauses_followed)


def play_uncompiled(battle: Any, start: Any, fighters: Any, orders: Any, wounds: Any, rounds: Any) -> None:
    """This takes what the compiled loop does, and hands it to the loop as Python's own objects."""
    in_the_fight = as_objects(battle.fighters)
    battle = battle._replace(
        fighters=in_the_fight,
        sides=tuple(np.split(in_the_fight, [len(battle.sides[PARTY])])),
        turn_order=battle.turn_order.tolist(),
        best_targets=battle.best_targets.tolist(),
        tables=Tables._make(map(as_objects, battle.tables)),
        pools=PoolTables._make(map(as_objects, battle.pools)),
    )
    play_fights(battle, start, as_objects(fighters), as_objects(orders), wounds, rounds)


def _arguments(setup: Setup, fights: int, random: np.random.Generator) -> tuple[Any, ...]:
    """These are the arguments of `play_fights`."""
    size = len(setup.fighters)
    orders = np.repeat(setup.fighters["order"][:, np.newaxis], fights, axis=1)
    for numbers, candidates in setup.choices:
        orders[numbers] += random.integers(candidates, size=fights, dtype=orders.dtype)
    fighters: Any = setup.fighters.copy()
    party_size = len(setup.scene.present(Side.PARTY))
    battle = Battle(
        fighters,
        sides=(fighters[:party_size], fighters[party_size:]),
        turn_order=_zeros(size + 1).astype(np.uint32),
        best_targets=_zeros(size).astype(np.uint32),
        clauses_followed=_zeros(len(setup.tables.clauses)),
        tables=setup.tables,
        pools=setup.pools,
        random=random,
    )
    return battle, setup.start, setup.fighters, orders, _zeros(size, fights), _zeros(fights)


def _zeros(*shape: int) -> Any:
    return np.zeros(shape, np.int64)


def _results_of(batches: Iterator[Callable[[], Result]], threads: int) -> Iterator[Result]:
    """A few batches are always under way, so that no thread waits."""
    executor = ThreadPoolExecutor(threads, "rollkeep-fights")
    try:
        if threads == 1 or not _starts_its_threads(executor, threads):
            yield from (batch() for batch in batches)
            return
        under_way = deque[Future[Result]]()
        for batch in batches:
            under_way.append(executor.submit(batch))
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        yield from (each.result() for each in under_way)
    finally:
        executor.shutdown(cancel_futures=True)


def _starts_its_threads(executor: ThreadPoolExecutor, threads: int) -> bool:
    """The answer is False if the system has none to spare."""
    all_started = Event()
    try:
        for _ in range(threads):
            executor.submit(all_started.wait)
    except RuntimeError:
        return False
    finally:
        all_started.set()
    return True
