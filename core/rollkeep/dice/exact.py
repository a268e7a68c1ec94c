"""Exact odds, without enumerating rolls.

Fix the value of the worst kept die (the pivot) and the number of dice that beat it. The other kept
dice equal the pivot, and the dice that beat it are independent, so their sum is a convolution power of
part of the die. In the frequency domain a convolution is a product: every pivot is one row of an array,
and one inverse transform ends the work.
"""

import math
from functools import lru_cache

import numpy as np

from rollkeep.dice.die import FACES, DieRule
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.probability import PRECISION, SLIGHTEST, Floats, best_of

_NEGLIGIBLE = PRECISION / 100
_SIDES = len(FACES)
_ONE_FACE = 1 / _SIDES


def odds(pool: Pool | str) -> Distribution:
    """The exact odds of a pool, to within 1e-12."""
    pool = as_pool(pool)
    thrown = pool.thrown
    return Distribution(
        pool, _chances(thrown.rolled, thrown.kept, pool.die, pool.keep_lowest, pool.added, pool.luck)
    )


@lru_cache(maxsize=1024)
def _chances(rolled: int, kept: int, rule: DieRule, keep_lowest: bool, added: int, luck: bool) -> Floats:
    """Of each total from the lowest up, whatever the bonus."""
    chances = _kept_dice(rule, rolled, kept, keep_lowest)
    if added:
        chances = np.convolve(chances, _kept_dice(rule.without_emphasis, added, added, False))
    if luck:
        chances = best_of(chances, 2)
    if kept + added > 1:  # every total in range can then occur: the transform's noise must not hide one
        chances = np.maximum(chances, SLIGHTEST)
    if rule.highest == math.inf:
        chances = chances[: np.count_nonzero(chances[::-1].cumsum() > PRECISION / 2)]
    chances.flags.writeable = False  # the cache shares it
    return chances[kept + added :]


def _kept_dice(rule: DieRule, rolled: int, kept: int, keep_lowest: bool) -> Floats:
    """The chance of each sum of the kept dice, from 0 up."""
    endless = rule.highest == math.inf
    most = _SIDES * (kept + _most_explosions(rule, rolled)) if endless else kept * int(rule.highest)
    die = _die(rule, most + 1)
    if kept == 1:
        return best_of(die[::-1], rolled)[::-1] if keep_lowest else best_of(die, rolled)
    return _sum_of_kept(die, rolled, kept, keep_lowest)[: most + 1]


def _most_explosions(rule: DieRule, rolled: int) -> int:
    """A number of explosions that the whole pool has a negligible chance to exceed."""
    again = sum(map(rule.explodes, FACES)) * _ONE_FACE
    explosions, chance = 0, (1 - again) ** rolled  # negative binomial, term by term
    while chance > _NEGLIGIBLE * (1 - again) or explosions < rolled:
        explosions += 1
        chance *= again * (rolled + explosions - 1) / explosions
    return explosions


def _die(rule: DieRule, size: int) -> Floats:
    """The chance of each value of one die, from 0 up."""
    die, threshold = np.zeros(size), rule.threshold or _SIDES + 1
    die[1:threshold] = _ONE_FACE
    if rule.once:
        for face in FACES[threshold - 1 :]:
            die[face + 1 : face + 1 + _SIDES] += _ONE_FACE**2
    elif threshold == _SIDES:  # some tens, then a face that stops
        die = np.outer(_ONE_FACE ** np.arange(size // _SIDES + 1), die[:_SIDES]).ravel()[:size]
    elif rule.threshold:
        run = np.repeat([0, _ONE_FACE], [threshold, _SIDES + 1 - threshold])
        while run.any():  # each pass doubles the number of exploding faces that may come first
            die += np.convolve(die, run)[:size]
            run = np.convolve(run, run)[:size]
    if rule.emphasis:  # the chance of a first 1 is shared out as a fresh die
        die *= 1 + _ONE_FACE
        die[1] -= _ONE_FACE
    return die


def _sum_of_kept(die: Floats, rolled: int, kept: int, keep_lowest: bool) -> Floats:
    size = -(-len(die) // 16) * 16  # a length with small factors is quick to transform
    spectrum = np.fft.rfft(die, size)
    if kept == rolled:
        return np.fft.irfft(spectrum**kept, size)

    # The values of a die from the worst to the best, less those that are all but never the pivot.
    if keep_lowest:
        pivots = (die > _NEGLIGIBLE / 1000).nonzero()[0][::-1]
    else:
        reaching = die[::-1].cumsum()[::-1]
        pivots = (die * (reaching > (_NEGLIGIBLE / math.comb(rolled, kept)) ** (1 / kept))).nonzero()[0]
    equal = die[pivots]
    weights = _pivot_weights(equal, equal.cumsum() - equal, rolled, kept)

    # The transform of "exactly n" is a power of a root of unity: look it up instead of computing it.
    exponents = pivots[:, None] * np.arange(size // 2 + 1)
    exponents -= exponents // size * size  # NumPy's % is several times slower
    roots = np.exp(np.arange(size) * (-2j * np.pi / size))
    at_pivot = roots.take(exponents)
    # Real factors go on a view of real and imaginary parts side by side: NumPy would convert each factor.
    excess = (at_pivot.view(float) * -equal[:, None]).view(complex)
    excess[0] += spectrum
    excess.cumsum(axis=0, out=excess)  # of the dice that beat the pivot
    excess *= np.conjugate(at_pivot, out=at_pivot)

    # total = kept * pivot + the excess of each die that beats it; sum over their number
    term = roots[np.arange(size) * kept % size].take(exponents, out=at_pivot, mode="clip")
    total = weights[0] @ term.view(float)
    for weight in weights[1:]:
        term *= excess
        total += weight @ term.view(float)
    return np.fft.irfft(total.view(complex), size)


def _pivot_weights(equal: Floats, worse: Floats, rolled: int, kept: int) -> Floats:
    """For each number of dice that beat the pivot: the ways to pick them, times the chance of the others.

    The others equal the pivot or are worse, and only dice that are not kept may be worse.
    """
    dropped = range(rolled - kept + 1)
    ways = [[math.comb(rolled, n) * math.comb(rolled - n, count) for count in dropped] for n in range(kept)]
    count = np.arange(len(dropped))[:, None]
    others = np.array(ways, float) @ (worse**count * equal ** count[::-1])
    weights: Floats = others * equal ** np.arange(kept, 0, -1)[:, None]
    return weights
