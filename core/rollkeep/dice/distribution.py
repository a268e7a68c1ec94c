"""How a pool's totals fall. Simulated and exact odds answer the same questions."""

from dataclasses import dataclass, field

from rollkeep.base import Phrase, checked_whole
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import RAISE, SAFE, Target
from rollkeep.probability import Floats, Odds

_RAISES = Phrase("the raises")


@dataclass(frozen=True, eq=False)
class Distribution(Odds):
    """The `Odds` of `pool`. Made by `odds` and `simulate`."""

    pool: Pool
    _chances: Floats = field(repr=False)  # of each total from `pool.lowest` up

    @property
    def lowest(self) -> int:
        return self.pool.lowest

    @property
    def highest(self) -> float:
        return self.pool.highest

    def at_least(self, tn: int, raises: int = 0) -> float:
        """The chance to meet or beat a TN: 1 only if that is certain, 0 only if it is impossible."""
        return super().at_least(self._checked_total(tn) + RAISE * checked_whole(_RAISES, raises))

    def most_raises(
        self,
        tn: int,
        chance: float = SAFE,
        *,
        void: int | None = None,
        free_raises: int = 0,
        penalty: int = 0,
    ) -> int | None:
        """The most raises that the rules allow and that keep this chance; None if even none falls short."""
        target = Target(tn, 0, free_raises, penalty, void)
        room, limit = self.tn_for(chance) - target.to_meet(self.pool), target.raise_limit(self.pool)
        if room < 0:
            return None
        return room // RAISE if limit is None else min(room // RAISE, limit)


def most_raises(exact: Distribution, target: Target) -> int | None:
    """The advice for a target, whatever raises it calls itself."""
    return exact.most_raises(
        target.tn, void=target.void, free_raises=target.free_raises, penalty=target.penalty
    )
