"""A pool of dice, and the table rules that turn the pool asked into the pool thrown."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property

from rollkeep.base import Phrase, checked_between, checked_flag, checked_whole, set_fields
from rollkeep.dice.die import FACES, THRESHOLDS, USUAL_THRESHOLD, DieRule

MOST_THROWN = 10
MOST_ASKED = 100
MOST_ADDED = 10
_SPARE_DIE_BONUS, _SPARE_DIE_BONUS_AT_SEA = 2, 10

_ROLLED, _KEPT, _ADDED = Phrase("the dice rolled"), Phrase("the dice kept"), Phrase("the dice added")
_THRESHOLD, _BONUS = Phrase("the reroll threshold"), Phrase("the bonus")
_WORDS = ("once", "luck", "sea")


@dataclass(frozen=True, repr=False)
class Pool:
    """Roll `rolled` dice and keep the best `kept`, as asked: `thrown` is what reaches the table.

    Dice explode from the face `reroll` up. With `reroll=None` the roll is unskilled, and they never do.
    The effects: `keep_lowest`; `added` separate dice; dice that explode only `once`; `luck`, the better
    of two throws; `sea`, the rules of 7th Sea. Values outside the rules raise `RollkeepError`.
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
            **{
                name: checked_flag(name, getattr(self, name)) for name in ("emphasis", "keep_lowest", *_WORDS)
            },
        )
        if self.reroll is not None:
            set_fields(self, reroll=checked_between(_THRESHOLD, self.reroll, THRESHOLDS[0], THRESHOLDS[-1]))

    def __repr__(self) -> str:
        shown = [field.name for field in fields(self) if not field.kw_only or getattr(self, field.name)]
        return f"Pool({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def __str__(self) -> str:
        explosion = {None: "u", USUAL_THRESHOLD: ""}.get(self.reroll, f"x{self.reroll}")
        dice = f"{self.rolled}k{'l' * self.keep_lowest}{self.kept}{explosion}{'e' * self.emphasis}"
        extras = (f"+{self.added}d10" if self.added else "") + (f"{self.bonus:+}" if self.bonus else "")
        return " ".join([dice + extras, *(word for word in _WORDS if getattr(self, word))])

    def plus(self, rolled: int = 0, kept: int = 0, bonus: int = 0) -> "Pool":
        """This pool with a bonus: a Void point is `plus(1, 1)`."""
        return replace(
            self,
            rolled=self.rolled + checked_whole(_ROLLED, rolled),
            kept=self.kept + checked_whole(_KEPT, kept),
            bonus=self.bonus + checked_whole(_BONUS, bonus),
        )

    @cached_property
    def thrown(self) -> "Pool":
        """The pool after the Ten Dice Rule, or 7th Sea's, keeping no more dice than it rolls."""
        if self.kept <= self.rolled <= MOST_THROWN:
            return self
        if self.rolled < MOST_THROWN:
            return replace(self, kept=self.rolled)
        extra = self.rolled - MOST_THROWN
        if self.sea:
            kept = self.kept + extra
            bonus = _SPARE_DIE_BONUS_AT_SEA * max(0, kept - MOST_THROWN)
        else:
            traded = min(extra // 2, max(0, MOST_THROWN - self.kept))
            kept = self.kept + traded
            spare = (extra - 2 * traded) + (kept - MOST_THROWN) if kept >= MOST_THROWN else 0
            bonus = _SPARE_DIE_BONUS * spare
        return replace(self, rolled=MOST_THROWN, kept=min(kept, MOST_THROWN), bonus=self.bonus + bonus)

    @property
    def die(self) -> DieRule:
        """What each die does. An added die does the same, without emphasis."""
        return DieRule(self.reroll, self.once, self.emphasis)

    @property
    def unskilled(self) -> bool:
        """Whether the roll can have no raise and gain no emphasis. 7th Sea has no such limit."""
        return self.reroll is None and not self.sea

    @cached_property
    def lowest(self) -> int:
        """The lowest total that can come up."""
        return (self.thrown.kept + self.added) * FACES[0] + self.thrown.bonus

    @cached_property
    def highest(self) -> float:
        """The highest total that can come up: infinite when dice explode without limit."""
        return (self.thrown.kept + self.added) * self.die.highest + self.thrown.bonus

    def explodes(self, face: int) -> bool:
        """Whether a die that first shows this face is thrown again."""
        return self.die.explodes(face)

    @property
    def notes(self) -> tuple[str, ...]:
        """What to say beside a result, if the pool thrown is not the pool asked."""
        pools = {"asked": self, "thrown": self.thrown}
        if self.thrown == self:
            return ()
        if self.rolled < MOST_THROWN:
            return (
                Phrase("{asked} is thrown as {thrown} (only dice that are rolled can be kept).", **pools),
            )
        if self.sea:
            return (Phrase("{asked} is thrown as {thrown} (7th Sea's limit of ten dice).", **pools),)
        return (Phrase("{asked} is thrown as {thrown} (Ten Dice Rule).", **pools),)

    @property
    def words(self) -> str:
        """The pool as a sentence."""
        return Phrase("{clauses}.", clauses=tuple(self._clauses()))

    def _clauses(self) -> Iterator[Phrase]:
        yield Phrase.counted("Roll {count} die", "Roll {count} dice", self.rolled)
        if self.kept >= self.rolled:
            yield Phrase("keep {count}", count=self.kept)
        elif self.keep_lowest:
            yield Phrase.counted("keep the lowest {count}", "keep the lowest {count}", self.kept)
        else:
            yield Phrase.counted("keep the best {count}", "keep the best {count}", self.kept)
        if self.reroll is None:
            yield Phrase("never explode")
        elif self.reroll == FACES[-1]:
            yield Phrase("explode on {face}", face=self.reroll)
        else:
            yield Phrase("explode on {face} or more", face=self.reroll)
        if self.once and self.reroll:
            yield Phrase("at most once a die")
        if self.emphasis:
            yield Phrase("reroll 1s once")
        if self.added:
            yield Phrase.counted("add {count} separate die", "add {count} separate dice", self.added)
        if self.bonus > 0:
            yield Phrase("add {bonus}", bonus=self.bonus)
        elif self.bonus < 0:
            yield Phrase("subtract {penalty}", penalty=-self.bonus)
        if self.luck:
            yield Phrase("take the better of two throws")
        if self.sea:
            yield Phrase("by 7th Sea's rules")


def all_pools(reroll: int | None = USUAL_THRESHOLD, emphasis: bool = False, bonus: int = 0) -> list[Pool]:
    """The 55 pools that can be thrown, from 1k1 to 10k10."""
    return pools_like(Pool(1, 1, reroll, emphasis, bonus))


def pools_like(model: Pool) -> list[Pool]:
    """The 55 pools that can be thrown, each with all else that `model` has."""
    sizes = range(1, MOST_THROWN + 1)
    return [replace(model, rolled=rolled, kept=kept) for rolled in sizes for kept in sizes[:rolled]]
