"""A pool of dice, and the table rules that turn the pool asked into the pool thrown."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, checked_whole, set_fields
from rollkeep.dice.die import SIDES, THRESHOLDS, USUAL_THRESHOLD, DieRule

MOST_THROWN = 10
MOST_ASKED = 100
MOST_ADDED = 10
LARGEST_BONUS = 1000
"""This limit is the notation's. A `Pool` that a program makes may have any bonus."""

_ROLLED_FOR_ONE_KEPT = 2
_BONUS_FOR_A_SPARE_DIE = 2
_BONUS_FOR_A_SPARE_DIE_AT_SEA = 10

_ROLLED = Phrase("the dice rolled")
_KEPT = Phrase("the dice kept")
_ADDED = Phrase("the dice added")
_THRESHOLD = Phrase("the reroll threshold")
_BONUS = Phrase("the bonus")

# NOTE: after a pool; keep to words that the reader knows.
_ONCE = Phrase("once")
# NOTE: after a pool; keep to words that the reader knows.
_LUCK = Phrase("luck")
# NOTE: after a pool; keep to words that the reader knows.
_SEA = Phrase("sea")


class ExtraDice(NamedTuple):
    """Extra dice are a bonus such as +2k1. `pool.plus(*extra)` adds them."""

    rolled: int
    kept: int


VOID_POINT = ExtraDice(rolled=1, kept=1)


@dataclass(frozen=True, repr=False)
class Pool:
    """A pool as it is asked for. `thrown` is what reaches the table.

    Args:
        rolled: The number of dice to roll.
        kept: The number of them that count.
        reroll: Dice explode from this face up. With None the roll is unskilled, and they never do.
        emphasis: A die that first shows 1 is thrown again, once.
        bonus: Added to the total.
        keep_lowest: The lowest dice are kept, not the best.
        added: Separate dice, which all count.
        once: A die explodes at most once.
        luck: The pool is thrown twice, and the better total stands.
        sea: The rules are those of 7th Sea.

    Raises:
        RollkeepError: A value is outside the rules.
    """

    rolled: int
    kept: int
    reroll: int | None = USUAL_THRESHOLD
    emphasis: bool = False
    bonus: int = 0
    _: KW_ONLY
    keep_lowest: bool = False
    added: int = 0
    once: bool = False
    luck: bool = False
    sea: bool = False

    def __post_init__(self) -> None:
        set_fields(
            self,
            rolled=checked_between(_ROLLED, self.rolled, 1, MOST_ASKED),
            kept=checked_between(_KEPT, self.kept, 1, MOST_ASKED),
            added=checked_between(_ADDED, self.added, 0, MOST_ADDED),
            bonus=checked_whole(_BONUS, self.bonus),
            emphasis=checked_flag("emphasis", self.emphasis),
            keep_lowest=checked_flag("keep_lowest", self.keep_lowest),
            once=checked_flag("once", self.once),
            luck=checked_flag("luck", self.luck),
            sea=checked_flag("sea", self.sea),
        )
        if self.reroll is not None:
            set_fields(self, reroll=checked_between(_THRESHOLD, self.reroll, THRESHOLDS[0], THRESHOLDS[-1]))

    def __repr__(self) -> str:
        """The keyword-only effects are shown only where they apply."""
        shown = []
        for field in fields(self):
            value = getattr(self, field.name)
            if value or not field.kw_only:
                shown.append(f"{field.name}={value!r}")
        return f"Pool({', '.join(shown)})"

    def __str__(self) -> str:
        keep = "kl" if self.keep_lowest else "k"
        marks, words = marks_of(self)
        return " ".join([f"{self.rolled}{keep}{self.kept}{marks}", *words])

    def plus(self, rolled: int = 0, kept: int = 0, bonus: int = 0) -> "Pool":
        """This pool with a bonus: a Void point is `plus(1, 1)`.

        Args:
            rolled: More dice to roll, or fewer if below 0.
            kept: More dice to keep.
            bonus: More to add to the total.

        Returns:
            A new pool, as asked: the Ten Dice Rule comes after.

        Raises:
            RollkeepError: That pool would be outside the rules.
        """
        return replace(
            self,
            rolled=self.rolled + checked_whole(_ROLLED, rolled),
            kept=self.kept + checked_whole(_KEPT, kept),
            bonus=self.bonus + checked_whole(_BONUS, bonus),
        )

    @cached_property
    def thrown(self) -> "Pool":
        """This is the pool after the Ten Dice Rule, or 7th Sea's, keeping no more dice than it rolls."""
        if self.kept <= self.rolled <= MOST_THROWN:
            return self
        if self.rolled < MOST_THROWN:
            return replace(self, kept=self.rolled)
        if self.sea:
            return _by_7th_seas_limit(self)
        return _by_the_ten_dice_rule(self)

    @property
    def die(self) -> DieRule:
        """Each die follows this rule. An added die does too, without emphasis."""
        return DieRule(self.reroll, self.once, self.emphasis)

    @property
    def unskilled(self) -> bool:
        """An unskilled roll can have no raise and gain no emphasis. 7th Sea has no such limit."""
        return self.reroll is None and not self.sea

    @cached_property
    def lowest(self) -> int:
        """This is the lowest total that can come up."""
        return self._dice_that_count + self.thrown.bonus

    @cached_property
    def highest(self) -> float:
        """This is the highest total that can come up: infinite when dice explode without limit."""
        return self._dice_that_count * self.die.highest + self.thrown.bonus

    @property
    def _dice_that_count(self) -> int:
        return self.thrown.kept + self.added

    def explodes(self, face: int) -> bool:
        """Whether a die is thrown again.

        Args:
            face: The first face that it shows.

        Returns:
            True if another face is added to it.
        """
        return self.die.explodes(face)

    @property
    def notes(self) -> tuple[str, ...]:
        """These are said beside a result, if the pool thrown is not the pool asked."""
        if self.thrown == self:
            return ()
        pools = {"asked": self, "thrown": self.thrown}
        if self.rolled < MOST_THROWN:
            note = Phrase("{asked} is thrown as {thrown} (only dice that are rolled can be kept).", **pools)
        elif self.sea:
            note = Phrase("{asked} is thrown as {thrown} (7th Sea's limit of ten dice).", **pools)
        else:
            note = Phrase("{asked} is thrown as {thrown} (Ten Dice Rule).", **pools)
        return (note,)

    @property
    def words(self) -> str:
        """This is the pool as a sentence."""
        return Phrase("{clauses}.", clauses=tuple(_clauses(self)))


def as_the_rules_allow(pool: Pool) -> Pool:
    """An unskilled roll has no emphasis. A `Pool` may have both, so that old rolls in the log still read."""
    return replace(pool, emphasis=False) if pool.unskilled else pool


def _by_the_ten_dice_rule(pool: Pool) -> Pool:
    """Two dice rolled beyond ten become one more kept. Once ten are kept, each spare die is a bonus."""
    rolled_beyond = pool.rolled - MOST_THROWN
    room_to_keep = max(0, MOST_THROWN - pool.kept)
    gained = min(rolled_beyond // _ROLLED_FOR_ONE_KEPT, room_to_keep)
    kept = pool.kept + gained
    if kept < MOST_THROWN:
        return replace(pool, rolled=MOST_THROWN, kept=kept)
    spare_rolled = rolled_beyond - _ROLLED_FOR_ONE_KEPT * gained
    spare_kept = kept - MOST_THROWN
    bonus = _BONUS_FOR_A_SPARE_DIE * (spare_rolled + spare_kept)
    return replace(pool, rolled=MOST_THROWN, kept=MOST_THROWN, bonus=pool.bonus + bonus)


def _by_7th_seas_limit(pool: Pool) -> Pool:
    """Each die rolled beyond ten becomes one more kept, and each kept beyond ten is a bonus."""
    kept = pool.kept + pool.rolled - MOST_THROWN
    spare = max(0, kept - MOST_THROWN)
    bonus = _BONUS_FOR_A_SPARE_DIE_AT_SEA * spare
    return replace(pool, rolled=MOST_THROWN, kept=kept - spare, bonus=pool.bonus + bonus)


def marks_of(pool: Pool) -> tuple[str, list[str]]:
    """Marks such as `x9e+5` follow the numbers of dice in the notation, and then words such as `luck`."""
    marks = ""
    if pool.reroll is None:
        marks += "u"
    elif pool.reroll != USUAL_THRESHOLD:
        marks += f"x{pool.reroll}"
    if pool.emphasis:
        marks += "e"
    if pool.added:
        marks += f"+{pool.added}d10"
    if pool.bonus:
        marks += f"{pool.bonus:+}"

    words: list[str] = []
    if pool.once:
        words.append(_ONCE)
    if pool.luck:
        words.append(_LUCK)
    if pool.sea:
        words.append(_SEA)
    return marks, words


def _clauses(pool: Pool) -> Iterator[Phrase]:
    yield Phrase.counted("Roll {count} die", "Roll {count} dice", pool.rolled)
    if pool.kept >= pool.rolled:
        yield Phrase("keep {count}", count=pool.kept)
    elif pool.keep_lowest:
        yield Phrase.counted("keep the lowest {count}", "keep the lowest {count}", pool.kept)
    else:
        yield Phrase.counted("keep the best {count}", "keep the best {count}", pool.kept)
    if pool.reroll is None:
        yield Phrase("never explode")
    elif pool.reroll == SIDES:
        yield Phrase("explode on {face}", face=pool.reroll)
    else:
        yield Phrase("explode on {face} or more", face=pool.reroll)
    if pool.once and pool.reroll:
        yield Phrase("at most once a die")
    if pool.emphasis:
        yield Phrase("reroll 1s once")
    if pool.added:
        yield Phrase.counted("add {count} separate die", "add {count} separate dice", pool.added)
    if pool.bonus > 0:
        yield Phrase("add {bonus}", bonus=pool.bonus)
    elif pool.bonus < 0:
        yield Phrase("subtract {penalty}", penalty=-pool.bonus)
    if pool.luck:
        yield Phrase("take the better of two throws")
    if pool.sea:
        yield Phrase("by 7th Sea's rules")


def all_pools(reroll: int | None = USUAL_THRESHOLD, emphasis: bool = False, bonus: int = 0) -> list[Pool]:
    """The 55 pools that can be thrown.

    Args:
        reroll: The face from which their dice explode; None if they never do.
        emphasis: Whether they have an emphasis.
        bonus: Added to each total.

    Returns:
        The pools from 1k1 to 10k10, by dice rolled and then by dice kept.

    Raises:
        RollkeepError: A value is outside the rules.
    """
    return pools_like(Pool(1, 1, reroll, emphasis, bonus))


def pools_like(model: Pool) -> list[Pool]:
    """The 55 pools that can be thrown differ from `model` only in their numbers of dice."""
    return [
        replace(model, rolled=rolled, kept=kept)
        for rolled in range(1, MOST_THROWN + 1)
        for kept in range(1, rolled + 1)
    ]
