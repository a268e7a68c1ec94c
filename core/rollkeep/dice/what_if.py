"""What each usual advantage would be worth at a TN."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.exact import odds
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import LARGEST_BONUS, MOST_ADDED, MOST_ASKED, VOID_POINT, ExtraDice, Pool
from rollkeep.probability import PRECISION

_FLAT_BONUS = 5


@dataclass(frozen=True)
class Boost:
    """A boost is an advantage, the pool that it gives, that pool's chance, and how much better that is."""

    name: str
    pool: Pool
    chance: float
    change: float


class Advantages(NamedTuple):
    """These are the odds of a pool, and those with each advantage by its name. They hold for any TN."""

    without: Distribution
    with_each: dict[str, Distribution]

    def boosts_at(self, tn: int) -> list[Boost]:
        """The best boost comes first."""
        before = self.without.at_least(tn)
        boosts = []
        for name, boosted in self.with_each.items():
            chance = boosted.at_least(tn)
            change = chance - before
            if -PRECISION < change < 0:  # rounding; a true loss is possible when the lowest are kept
                change = 0.0
            boosts.append(Boost(name, boosted.pool, chance, change))
        return sorted(boosts, key=lambda boost: boost.chance, reverse=True)


def what_if(pool: Pool | str, tn: int) -> list[Boost]:
    """What the usual advantages are worth: more dice, a Void point, +5, an emphasis.

    Args:
        pool: A `Pool`, or its notation.
        tn: The target number.

    Returns:
        The advantages that this pool can still take, best first.

    Raises:
        RollkeepError: The text is not a pool, or `tn` is not a whole number.
    """
    return odds_of_advantages(as_pool(pool)).boosts_at(tn)


def odds_of_advantages(pool: Pool) -> Advantages:
    return Advantages(odds(pool), {name: odds(boosted) for name, boosted in _advantages(pool)})


def _advantages(pool: Pool) -> Iterator[tuple[str, Pool]]:
    """Each advantage gives its name, and the pool with it."""
    if pool.sea and pool.added < MOST_ADDED:
        yield Phrase("+1d10 (drama die)"), replace(pool, added=pool.added + 1)

    extra_dice = {Phrase("+1k0"): ExtraDice(rolled=1, kept=0), Phrase("+0k1"): ExtraDice(rolled=0, kept=1)}
    if not pool.sea:
        extra_dice[Phrase("+1k1 (Void)")] = VOID_POINT
    for name, extra in extra_dice.items():
        if pool.rolled + extra.rolled <= MOST_ASKED and pool.kept + extra.kept <= MOST_ASKED:
            yield name, pool.plus(*extra)

    if pool.bonus + _FLAT_BONUS <= LARGEST_BONUS:
        yield f"+{_FLAT_BONUS}", pool.plus(bonus=_FLAT_BONUS)
    if not pool.emphasis and not pool.unskilled:
        yield Phrase("emphasis"), replace(pool, emphasis=True)
