"""One roll: its dice, and how they are thrown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from random import Random

from rollkeep.base import Phrase, checked_whole
from rollkeep.dice.die import FACES, DieRule
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError


@dataclass(frozen=True)
class Die:
    """A die is its chain of faces. `rerolled` says that emphasis threw away a 1 before them."""

    faces: tuple[int, ...]
    kept: bool = False
    rerolled: bool = False

    def __str__(self) -> str:
        chain = "+".join(map(str, self.faces))
        return f"1→{chain}" if self.rerolled else chain

    @property
    def total(self) -> int:
        """A die is worth the sum of its faces."""
        return sum(self.faces)


@dataclass(frozen=True)
class Roll:
    """A roll is its dice in the order they were thrown, added dice last. `roll` and `read_roll` make it.

    With luck, these are the dice that stand, and `other` is the throw that does not.
    """

    pool: Pool
    dice: tuple[Die, ...]
    other: "Roll | None" = field(default=None, kw_only=True, repr=False)

    @property
    def total(self) -> int:
        """The total is the kept dice and the bonus."""
        return sum(die.total for die in self.dice if die.kept) + self.pool.thrown.bonus

    def makes(self, tn: int) -> bool:
        """Whether the roll succeeds.

        Args:
            tn: The target number.

        Returns:
            True if the total meets or beats it.

        Raises:
            RollkeepError: `tn` is not a number.
        """
        if not isinstance(tn, Real):
            tn = checked_whole(Phrase("the TN"), tn)
        return bool(self.total >= tn)


def roll(pool: Pool | str, *, seed: int) -> Roll:
    """Throw a pool once.

    Args:
        pool: A `Pool`, or its notation.
        seed: The same seed gives the same dice. It may be anything that `random.Random` takes.

    Returns:
        The dice, with those that are kept marked.

    Raises:
        RollkeepError: The text is not a pool, or the seed is not one.
    """
    if not isinstance(seed, float | str | bytes | bytearray | None):
        seed = checked_whole(Phrase("the seed"), seed)
    return roll_faces(as_pool(pool), random_faces(seed))


def random_faces(seed: int) -> Iterator[int]:
    """These are the faces of a die that is thrown for ever."""
    random = Random(seed)
    while True:
        yield random.choice(FACES)


def roll_faces(pool: Pool, faces: Iterator[int]) -> Roll:
    """These faces come up in the roll, each die finishing before the next."""
    throws = 2 if pool.luck else 1
    dice = [_throw_die(rule, faces) for rule in die_rules(pool) * throws]
    return total_dice(pool, dice)


def die_rules(pool: Pool) -> list[DieRule]:
    """Each die of one throw has its rule."""
    return [pool.die] * pool.thrown.rolled + [pool.die.without_emphasis] * pool.added


def total_dice(pool: Pool, dice: Sequence[Die]) -> Roll:
    """The dice are those of one throw or, with luck, of two.

    It raises `RollkeepError` for any other number of dice.
    """
    size = pool.thrown.rolled + pool.added
    if len(dice) == size:
        return Roll(pool, _with_the_kept_marked(pool, dice))
    if not pool.luck:
        raise RollkeepError(
            Phrase.counted(
                "{pool} throws {count} die, not {given}",
                "{pool} throws {count} dice, not {given}",
                size,
                pool=pool,
                given=len(dice),
            )
        )
    if len(dice) != 2 * size:
        raise RollkeepError(
            Phrase(
                "{pool} throws {size} and {size} again, not {given}", pool=pool, size=size, given=len(dice)
            )
        )
    first = total_dice(pool, dice[:size])
    second = total_dice(pool, dice[size:])
    if second.total > first.total:
        return replace(second, other=first)
    return replace(first, other=second)


def _throw_die(rule: DieRule, faces: Iterator[int]) -> Die:
    face = next(faces)
    rerolled = rule.emphasis and face == 1
    if rerolled:
        face = next(faces)
    chain = [face]
    while rule.explodes(chain[-1], thrown_before=len(chain) - 1):
        chain.append(next(faces))
    return Die(tuple(chain), rerolled=rerolled)


def _with_the_kept_marked(pool: Pool, dice: Sequence[Die]) -> tuple[Die, ...]:
    """Of equal dice, the first thrown are kept. Added dice always are."""
    places = range(pool.thrown.rolled)
    preferred_first = sorted(places, key=lambda place: dice[place].total, reverse=not pool.keep_lowest)
    dropped = preferred_first[pool.thrown.kept :]
    return tuple(Die(die.faces, place not in dropped, die.rerolled) for place, die in enumerate(dice))
