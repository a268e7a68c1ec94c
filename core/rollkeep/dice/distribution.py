"""How a pool's totals fall. Simulated and exact odds answer the same questions."""

from dataclasses import dataclass, field

from rollkeep.base import Phrase, checked_whole
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import RAISE, SAFE, Target
from rollkeep.probability import Floats, Odds

_RAISES = Phrase("the raises")


@dataclass(frozen=True, eq=False)
class Distribution(Odds):
    """A distribution is the `Odds` of `pool`. `odds` and `simulate` make it."""

    pool: Pool
    _chances: Floats = field(repr=False)  # of each total from `pool.lowest` up

    @property
    def lowest(self) -> int:
        """This is the lowest total that can come up."""
        return self.pool.lowest

    @property
    def highest(self) -> float:
        """This is the highest total that can come up: infinite if there is none."""
        return self.pool.highest

    def at_least(self, tn: int, raises: int = 0) -> float:
        """The chance to meet or beat a TN.

        Args:
            tn: The target number.
            raises: The raises called. Each adds 5 to the TN.

        Returns:
            The chance: 1 only if it is certain, and 0 only if it is impossible.

        Raises:
            RollkeepError: An argument is not a whole number.
        """
        to_meet = self._checked_total(tn) + RAISE * checked_whole(_RAISES, raises)
        return super().at_least(to_meet)

    def most_raises(
        self,
        tn: int,
        chance: float = SAFE,
        *,
        void: int | None = None,
        free_raises: int = 0,
        penalty: int = 0,
    ) -> int | None:
        """How many raises can be called at a TN.

        Args:
            tn: The target number, before any raise.
            chance: The chance of success to keep.
            void: The roller's Void Ring, which limits the raises; None if it is not known.
            free_raises: Each takes 5 off the TN.
            penalty: A wound penalty, added to the TN.

        Returns:
            The most raises that the rules allow and that keep the chance. None if the roll falls short of
            it even with no raise.

        Raises:
            RollkeepError: An argument is outside the rules.
        """
        target = Target(tn, free_raises=free_raises, penalty=penalty, void=void)
        to_spare = self.tn_for(chance) - target.to_meet(self.pool)
        if to_spare < 0:
            return None
        limit = target.raise_limit(self.pool)
        if limit is None:
            return to_spare // RAISE
        return min(to_spare // RAISE, limit)


def advised_raises(exact: Distribution, target: Target) -> int | None:
    """This is `most_raises` for a target, whatever raises that calls itself."""
    return exact.most_raises(
        target.tn, void=target.void, free_raises=target.free_raises, penalty=target.penalty
    )
