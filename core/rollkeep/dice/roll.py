"""One roll, thrown here or at a real table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import FACES, Pool
from rollkeep.errors import RollkeepError
from rollkeep.text import fold, quote

_TYPED_DIE = re.compile(r"(?P<one>1>)?(?P<chain>[0-9]{1,4}(?:\+[0-9]{1,4})*)")


@dataclass(frozen=True)
class Die:
    """One die's chain of faces. `rerolled` says that emphasis threw away a 1 before them."""

    faces: tuple[int, ...]
    kept: bool = False
    rerolled: bool = False

    def __str__(self) -> str:
        return ("1→" if self.rerolled else "") + "+".join(map(str, self.faces))

    @property
    def total(self) -> int:
        return sum(self.faces)


@dataclass(frozen=True)
class Roll:
    """The dice of one roll, in the order they were thrown. Made by `roll` and `read_roll`."""

    pool: Pool
    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        return sum(die.total for die in self.dice if die.kept) + self.pool.thrown.bonus

    def makes(self, tn: int) -> bool:
        """Whether the roll meets or beats a TN."""
        return self.total >= tn


def roll(pool: Pool | str, *, seed: int) -> Roll:
    """Throw a pool once."""
    random = Random(seed)
    return roll_faces(as_pool(pool), (random.choice(FACES) for _ in count()))


def roll_faces(pool: Pool, faces: Iterator[int]) -> Roll:
    """The roll in which these faces come up, each die finishing before the next."""
    return _keep_best(pool, [_throw_die(pool, faces) for _ in range(pool.thrown.rolled)])


def read_roll(pool: Pool | str, dice: str) -> Roll:
    """Total dice thrown at a table, each typed as its chain (`10+3`) or its total (`13`)."""
    pool = as_pool(pool)
    words = re.sub(r" ?([+>]) ?", r"\1", " ".join(fold(dice).split())).replace(",", " ").split()
    read = [_read_die(pool, word) for word in words]
    if len(read) != pool.thrown.rolled:
        needed = "1 die" if pool.thrown.rolled == 1 else f"{pool.thrown.rolled} dice"
        raise RollkeepError(f"{pool} throws {needed}, not {len(read)}")
    return _keep_best(pool, read)


def _throw_die(pool: Pool, faces: Iterator[int]) -> Die:
    chain = [next(faces)]
    if rerolled := pool.emphasis and chain == [1]:
        chain = [next(faces)]
    while pool.explodes(chain[-1]):
        chain.append(next(faces))
    return Die(tuple(chain), rerolled=rerolled)


def _keep_best(pool: Pool, dice: list[Die]) -> Roll:
    best = sorted(range(len(dice)), key=lambda index: -dice[index].total)[: pool.thrown.kept]
    return Roll(pool, tuple(replace(die, kept=index in best) for index, die in enumerate(dice)))


def _read_die(pool: Pool, word: str) -> Die:
    typed = _TYPED_DIE.fullmatch(word)
    if not typed:
        raise RollkeepError(f"{quote(word)} is not a die: write its chain (10+3) or its total (13)")
    faces = tuple(map(int, typed["chain"].split("+")))
    try:
        if typed["one"] and not pool.emphasis:
            raise RollkeepError("a 1 is thrown again only with emphasis")
        faces = _spell_out(pool, faces[0]) if len(faces) == 1 else _check_chain(pool, faces)
    except RollkeepError as error:
        raise RollkeepError(f"{quote(word)} cannot come up in {pool}: {error}") from None
    return Die(faces, rerolled=bool(typed["one"]))


def _spell_out(pool: Pool, total: int) -> tuple[int, ...]:
    """The faces behind a total. Below threshold 10 they cannot be known, and the total stands for them."""
    if pool.reroll is None or total <= pool.reroll:
        return _check_chain(pool, (total,))
    if pool.reroll < FACES[-1]:
        return (total,)
    tens, last = divmod(total - 1, FACES[-1])
    return _check_chain(pool, (FACES[-1],) * tens + (last + 1,))


def _check_chain(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    if any(face not in FACES for face in faces):
        raise RollkeepError(f"a face is from {FACES[0]} to {FACES[-1]}")
    for face in faces[:-1]:
        if not pool.explodes(face):
            hint = " (write a 1 that emphasis threw again as 1>7)" if face == 1 and pool.emphasis else ""
            raise RollkeepError(f"the {face} does not explode{hint}")
    if pool.explodes(faces[-1]):
        raise RollkeepError(f"the {faces[-1]} explodes, so another face must follow it")
    return faces
