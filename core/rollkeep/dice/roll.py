"""One roll: its dice, and how they are thrown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from numbers import Real
from random import Random

from rollkeep.base import Phrase, checked_whole
from rollkeep.dice.die import FACES, DieRule
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError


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
    """The dice of one roll, in the order they were thrown, added dice last. Made by `roll` and `read_roll`.

    With luck, these are the dice that stand, and `other` is the throw that does not.
    """

    pool: Pool
    dice: tuple[Die, ...]
    other: "Roll | None" = field(default=None, kw_only=True, repr=False)

    @property
    def total(self) -> int:
        return sum(die.total for die in self.dice if die.kept) + self.pool.thrown.bonus

    def makes(self, tn: int) -> bool:
        """Whether the roll meets or beats a TN."""
        return bool(self.total >= (tn if isinstance(tn, Real) else checked_whole(Phrase("the TN"), tn)))


def roll(pool: Pool | str, *, seed: int) -> Roll:
    """Throw a pool once."""
    taken_as_it_is = isinstance(seed, float | str | bytes | bytearray | None)
    random = Random(seed if taken_as_it_is else checked_whole(Phrase("the seed"), seed))
    return roll_faces(as_pool(pool), (random.choice(FACES) for _ in count()))


def roll_faces(pool: Pool, faces: Iterator[int]) -> Roll:
    """The roll in which these faces come up, each die finishing before the next."""
    return total_dice(pool, [_throw_die(rule, faces) for rule in die_rules(pool) * (1 + pool.luck)])


def die_rules(pool: Pool) -> list[DieRule]:
    """What each die of one throw does."""
    return [pool.die] * pool.thrown.rolled + [pool.die.without_emphasis] * pool.added


def total_dice(pool: Pool, dice: Sequence[Die]) -> Roll:
    """The roll that these dice make: those of one throw or, with luck, of two."""
    size = pool.thrown.rolled + pool.added
    if len(dice) == size:
        return Roll(pool, _keep(pool, dice))
    if not pool.luck:
        values = {"pool": pool, "given": len(dice)}
        raise RollkeepError(
            Phrase.counted(
                "{pool} throws {count} die, not {given}",
                "{pool} throws {count} dice, not {given}",
                size,
                **values,
            )
        )
    if len(dice) != 2 * size:
        raise RollkeepError(
            Phrase(
                "{pool} throws {size} and {size} again, not {given}", pool=pool, size=size, given=len(dice)
            )
        )
    throws = (total_dice(pool, dice[:size]), total_dice(pool, dice[size:]))
    better, worse = sorted(throws, key=lambda throw: -throw.total)
    return replace(better, other=worse)


def _throw_die(rule: DieRule, faces: Iterator[int]) -> Die:
    chain = [next(faces)]
    if rerolled := rule.emphasis and chain == [1]:
        chain = [next(faces)]
    while rule.explodes(chain[-1], len(chain) - 1):
        chain.append(next(faces))
    return Die(tuple(chain), rerolled=rerolled)


def _keep(pool: Pool, dice: Sequence[Die]) -> tuple[Die, ...]:
    rolled, sign = pool.thrown.rolled, 1 if pool.keep_lowest else -1
    dropped = sorted(range(rolled), key=lambda index: sign * dice[index].total)[pool.thrown.kept :]
    return tuple(Die(die.faces, index not in dropped, die.rerolled) for index, die in enumerate(dice))
