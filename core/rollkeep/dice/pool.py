"""A pool of dice, and the table rules that turn the pool asked into the pool thrown."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from rollkeep.errors import require_whole

FACES = range(1, 11)
THRESHOLDS = range(3, 11)
USUAL_THRESHOLD = 10
MOST_THROWN = 10
MOST_ASKED = 100
RAISE = 5
LARGEST_TN = 9999
_SPARE_DIE_BONUS = 2


@dataclass(frozen=True)
class Pool:
    """Roll `rolled` dice and keep the best `kept`, as asked: `thrown` is what reaches the table.

    Dice explode from the face `reroll` up. With `reroll=None` the roll is unskilled, and they never do.
    """

    rolled: int
    kept: int
    reroll: int | None = USUAL_THRESHOLD
    emphasis: bool = False
    bonus: int = 0

    def __post_init__(self) -> None:
        require_whole("the dice rolled", self.rolled, 1, MOST_ASKED)
        require_whole("the dice kept", self.kept, 1, MOST_ASKED)
        if self.reroll is not None:
            require_whole("the reroll threshold", self.reroll, THRESHOLDS[0], THRESHOLDS[-1])

    def __str__(self) -> str:
        explosion = {None: "u", USUAL_THRESHOLD: ""}.get(self.reroll, f"x{self.reroll}")
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return f"{self.rolled}k{self.kept}{explosion}{'e' if self.emphasis else ''}{bonus}"

    def plus(self, rolled: int = 0, kept: int = 0, bonus: int = 0) -> "Pool":
        """This pool with a bonus: a Void point is `plus(1, 1)`."""
        return replace(self, rolled=self.rolled + rolled, kept=self.kept + kept, bonus=self.bonus + bonus)

    @cached_property
    def thrown(self) -> "Pool":
        """The pool after the Ten Dice Rule, keeping no more dice than it rolls."""
        if self.rolled < MOST_THROWN:
            return replace(self, kept=min(self.kept, self.rolled))
        extra = self.rolled - MOST_THROWN
        traded = min(extra // 2, max(0, MOST_THROWN - self.kept))
        kept = self.kept + traded
        spare = (extra - 2 * traded) + (kept - MOST_THROWN) if kept >= MOST_THROWN else 0
        bonus = self.bonus + _SPARE_DIE_BONUS * spare
        return replace(self, rolled=MOST_THROWN, kept=min(kept, MOST_THROWN), bonus=bonus)

    @property
    def notes(self) -> tuple[str, ...]:
        """What to say beside a result, if the pool thrown is not the pool asked."""
        if self.thrown == self:
            return ()
        reason = "only dice that are rolled can be kept" if self.rolled < MOST_THROWN else "Ten Dice Rule"
        return (f"{self} is thrown as {self.thrown} ({reason}).",)

    @property
    def words(self) -> str:
        """The pool as a sentence."""
        parts = [
            f"Roll {self.rolled} {'die' if self.rolled == 1 else 'dice'}",
            f"keep {self.kept}" if self.kept >= self.rolled else f"keep the best {self.kept}",
            {None: "never explode", 10: "explode on 10"}.get(
                self.reroll, f"explode on {self.reroll} or more"
            ),
        ]
        if self.emphasis:
            parts.append("reroll 1s once")
        if self.bonus:
            parts.append(f"{'add' if self.bonus > 0 else 'subtract'} {abs(self.bonus)}")
        return ", ".join(parts) + "."

    @property
    def lowest(self) -> int:
        """The lowest total that can come up."""
        return self.thrown.kept * FACES[0] + self.thrown.bonus

    @property
    def highest(self) -> float:
        """The highest total that can come up: infinite when dice explode."""
        return self.thrown.kept * FACES[-1] + self.thrown.bonus if self.reroll is None else math.inf

    def explodes(self, face: int) -> bool:
        """Whether a die that shows this face is thrown again."""
        return self.reroll is not None and face >= self.reroll


def all_pools(reroll: int | None = USUAL_THRESHOLD, emphasis: bool = False, bonus: int = 0) -> list[Pool]:
    """The 55 pools that can be thrown, from 1k1 to 10k10."""
    return [
        Pool(rolled, kept, reroll, emphasis, bonus)
        for rolled in range(1, MOST_THROWN + 1)
        for kept in range(1, rolled + 1)
    ]


def raised(tn: int, raises: int) -> int:
    """The TN to meet once raises are called."""
    return tn + RAISE * raises
