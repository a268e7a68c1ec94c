"""What each usual advantage would be worth at a TN."""

from dataclasses import dataclass, replace

from rollkeep.dice.exact import odds
from rollkeep.dice.notation import LARGEST_BONUS, as_pool
from rollkeep.dice.pool import MOST_ASKED, Pool

_BONUSES = {"+1k0": (1, 0, 0), "+0k1": (0, 1, 0), "+1k1 (Void)": (1, 1, 0), "+5": (0, 0, 5)}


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
    boosted = {
        name: pool.plus(rolled, kept, bonus)
        for name, (rolled, kept, bonus) in _BONUSES.items()
        if max(pool.rolled + rolled, pool.kept + kept) <= MOST_ASKED and pool.bonus + bonus <= LARGEST_BONUS
    }
    if not pool.emphasis:
        boosted["emphasis"] = replace(pool, emphasis=True)
    before = odds(pool).at_least(tn)
    chances = {name: odds(better).at_least(tn) for name, better in boosted.items()}
    # No advantage ever hurts: a change below 0 is rounding.
    boosts = [
        Boost(name, boosted[name], chance, max(0.0, chance - before)) for name, chance in chances.items()
    ]
    return sorted(boosts, key=lambda boost: boost.chance, reverse=True)
