"""The number that a roll must meet, and the raises that the rules allow."""

from dataclasses import dataclass, replace

from rollkeep.base import Phrase, checked_between, checked_whole, set_fields
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

RAISE = 5
"""One raise adds this to a TN."""

LARGEST_TN = 9999
MOST_RAISES = LARGEST_TN // RAISE
MOST_VOID = 10

SAFE = 0.75
"""A raise is worth calling at this chance."""


@dataclass(frozen=True)
class Target:
    """A target is a TN with all that moves it. `void` is the roller's Void Ring, if it is known."""

    tn: int
    raises: int = 0
    free_raises: int = 0
    penalty: int = 0
    void: int | None = None

    def __post_init__(self) -> None:
        set_fields(
            self,
            tn=checked_whole(Phrase("the TN"), self.tn),
            raises=checked_between(Phrase("the raises"), self.raises, 0, MOST_RAISES),
            free_raises=checked_between(Phrase("the free raises"), self.free_raises, 0, MOST_RAISES),
            penalty=checked_between(Phrase("the wound penalty"), self.penalty, 0, LARGEST_TN),
        )
        if self.void is not None:
            set_fields(self, void=checked_between(Phrase("the Void Ring"), self.void, 0, MOST_VOID))

    def to_meet(self, pool: Pool) -> int:
        """This gives the total that this pool needs."""
        return self.tn + self.penalty + RAISE * (self.usable_raises(pool) - self.usable_free_raises(pool))

    def in_a_contest(self, pool: Pool) -> Pool:
        """With no TN to move, each free raise adds to the total, and the wound penalty comes off it."""
        return pool.plus(bonus=RAISE * self.usable_free_raises(pool) - self.penalty)

    def usable_raises(self, pool: Pool) -> int:
        return 0 if pool.unskilled else self.raises

    def usable_free_raises(self, pool: Pool) -> int:
        return 0 if pool.unskilled else self.free_raises

    def raise_limit(self, pool: Pool) -> int | None:
        """The most raises that may be called on this pool; None if nothing known limits them."""
        if pool.unskilled:
            return 0
        return self._limit_of_the_void_ring(pool)

    def allows(self, pool: Pool) -> bool:
        """This says whether the raises called are within the limit."""
        return self.within_limit(pool) == self

    def within_limit(self, pool: Pool) -> "Target":
        """This target, with no more raises than may be called on the pool."""
        limit = self.raise_limit(pool)
        if limit is None or self.raises <= limit:
            return self
        return replace(self, raises=limit)

    def require_enough_void(self, pool: Pool) -> None:
        """More raises than the Void Ring are a `RollkeepError`. An unskilled roll only gets a note."""
        limit = self._limit_of_the_void_ring(pool)
        if limit is not None and self.raises > limit:
            raise RollkeepError(
                Phrase(
                    "nobody calls more raises than their Void Ring: {raises} is more than {void}",
                    raises=self.raises,
                    void=limit,
                )
            )

    def notes(self, pool: Pool) -> tuple[str, ...]:
        if pool.unskilled and (self.raises or self.free_raises):
            return (Phrase("{pool} is unskilled: the rules allow it no raise, called or free.", pool=pool),)
        return ()

    def _limit_of_the_void_ring(self, pool: Pool) -> int | None:
        """7th Sea has no Void Ring."""
        return None if pool.sea else self.void
