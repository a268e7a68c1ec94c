"""Exact odds, without enumerating rolls.

Fix the value of the lowest kept die (the pivot) and the number of dice above it. The other kept dice
equal the pivot, and the dice above it are independent, so their sum is a convolution power of the
die's tail. In the frequency domain a convolution is a product: every pivot is one row of an array,
and one inverse transform ends the work.
"""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from rollkeep.dice.distribution import PRECISION, SLIGHTEST, Distribution, Floats
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import FACES, Pool

_NEGLIGIBLE = PRECISION / 100
_ONE_FACE = 1 / len(FACES)


def odds(pool: Pool | str) -> Distribution:
    """The exact odds of a pool, to within 1e-12."""
    pool = as_pool(pool)
    return Distribution(pool, _chances(replace(pool.thrown, bonus=0)))


@lru_cache(maxsize=1024)
def _chances(pool: Pool) -> Floats:
    die = _die(pool, size=FACES[-1] * (pool.kept + _most_explosions(pool)) + 1)
    if pool.kept == 1:
        chances = _best_one(die, pool.rolled)
    else:
        # With two dice or more, every total in range can occur: the transform's noise must not hide one.
        chances = np.maximum(_best_several(die, pool.rolled, pool.kept), SLIGHTEST)
    if pool.reroll is not None:
        left = np.cumsum(chances[::-1])[::-1]
        chances = chances[: np.count_nonzero(left > PRECISION / 2)]
    chances.flags.writeable = False  # the cache shares it
    return chances[pool.lowest :]


def _most_explosions(pool: Pool) -> int:
    """A number of explosions that the whole pool has a negligible chance to exceed."""
    again = sum(map(pool.explodes, FACES)) * _ONE_FACE
    explosions, chance = 0, (1 - again) ** pool.rolled  # negative binomial, term by term
    while again and (chance > _NEGLIGIBLE * (1 - again) or explosions < pool.rolled):
        explosions += 1
        chance *= again * (pool.rolled + explosions - 1) / explosions
    return explosions


def _die(pool: Pool, size: int) -> Floats:
    """The chance of each value of one die, from 0 up."""
    chances = [_ONE_FACE if value in FACES and not pool.explodes(value) else 0.0 for value in range(size)]
    if pool.reroll is not None:
        for value in range(pool.reroll, size):  # an exploding face, then a fresh die for the rest
            chances[value] += _ONE_FACE * sum(chances[max(0, value - FACES[-1]) : value - pool.reroll + 1])
    die = np.array(chances)
    if pool.emphasis:  # the chance of a first 1 is shared out as a fresh die
        die *= 1 + _ONE_FACE
        die[1] -= _ONE_FACE
    return die


def _best_one(die: Floats, rolled: int) -> Floats:
    """`upto**rolled - below**rolled`, factored so that small chances keep their digits and gaps stay 0."""
    upto = np.cumsum(die)
    below = upto - die
    return die * sum(upto**power * below ** (rolled - 1 - power) for power in range(rolled))


def _best_several(die: Floats, rolled: int, kept: int) -> Floats:
    size = len(die)
    reaching = np.cumsum(die[::-1])[::-1]
    pivots = np.flatnonzero((die > 0) & (math.comb(rolled, kept) * reaching**kept > _NEGLIGIBLE))
    weights = _pivot_weights(die[pivots], (np.cumsum(die) - die)[pivots], rolled, kept)

    # The transform of "exactly n" is a power of a root of unity: look it up instead of computing it.
    roots = np.exp(-2j * np.pi * np.arange(size) / size)
    exponents = np.outer(pivots, np.arange(size // 2 + 1))
    at_pivot = roots[exponents % size]
    above_pivot = np.fft.rfft(die) - np.cumsum(die[pivots, None] * at_pivot, axis=0)
    excess = above_pivot * at_pivot.conj()

    # total = kept * pivot + the excess of each die above it; Horner's rule sums over their number
    spectrum = np.zeros_like(excess)
    for weight in weights[::-1]:
        spectrum *= excess
        spectrum += weight[:, None]
    spectrum *= roots[exponents * kept % size]
    return np.fft.irfft(spectrum.sum(axis=0), size)


def _pivot_weights(equal: Floats, below: Floats, rolled: int, kept: int) -> list[Floats]:
    """For each number of dice above the pivot: the ways to pick them, times the chance of the others.

    The others are at or below the pivot, and only dice that are not kept may be below.
    """
    dropped = np.arange(rolled - kept + 1)[:, None]
    below_powers, equal_powers = below**dropped, equal ** np.arange(rolled + 1)[:, None]
    weights = []
    for above in range(kept):
        others = rolled - above
        ways = np.array(
            [[math.comb(rolled, above) * math.comb(others, count)] for count in range(len(dropped))]
        )
        weights.append((ways * below_powers * equal_powers[others - dropped[:, 0]]).sum(axis=0))
    return weights
