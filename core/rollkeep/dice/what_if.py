"""What each usual advantage would be worth at a TN."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rollkeep.base import Phrase
from rollkeep.dice.exact import odds
from rollkeep.dice.notation import LARGEST_BONUS, as_pool
from rollkeep.dice.pool import MOST_ADDED, MOST_ASKED, Pool
from rollkeep.probability import PRECISION


@dataclass(frozen=True)
class Boost:
    """An advantage, the pool that it gives, that pool's chance, and how much better that is."""

    name: str
    pool: Pool
    chance: float
    change: float


def what_if(pool: Pool | str, tn: int) -> list[Boost]:
    """The advantages that this pool can still take, best first."""
    pool = as_pool(pool)
    before, boosts = odds(pool).at_least(tn), []
    for name, better in _advantages(pool):
        chance = odds(better).at_least(tn)
        # One more die hurts a pool that keeps the lowest. Any slighter loss is rounding.
        change = 0.0 if -PRECISION < chance - before < 0 else chance - before
        boosts.append(Boost(name, better, chance, change))
    return sorted(boosts, key=lambda boost: boost.chance, reverse=True)


def _advantages(pool: Pool) -> Iterator[tuple[str, Pool]]:
    bonuses = [(Phrase("+1k0"), 1, 0), (Phrase("+0k1"), 0, 1)]
    if not pool.sea:
        bonuses.append((Phrase("+1k1 (Void)"), 1, 1))
    elif pool.added < MOST_ADDED:
        yield Phrase("+1d10 (drama die)"), replace(pool, added=pool.added + 1)
    for name, rolled, kept in bonuses:
        if max(pool.rolled + rolled, pool.kept + kept) <= MOST_ASKED:
            yield name, pool.plus(rolled, kept)
    if pool.bonus + 5 <= LARGEST_BONUS:
        yield "+5", pool.plus(bonus=5)
    if not pool.emphasis and not pool.unskilled:
        yield Phrase("emphasis"), replace(pool, emphasis=True)
