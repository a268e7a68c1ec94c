"""The sum of the best dice of a roll, or of the lowest, given the odds of one die.

Call the worst kept die the pivot, and fix its value and the number of dice that beat it. The other kept
dice equal the pivot. So the sum is `kept` times the pivot, plus each better die's excess over the pivot.
Those excesses are independent, and the odds of their sum are a convolution.

The work is done on Fourier transforms, or spectra, for which a convolution is a product. Each value of the
pivot is one row of an array, and one inverse transform ends the work.
"""

import math

import numpy as np
from numpy.typing import NDArray

from rollkeep.probability import PRECISION, Floats, Wholes

Spectra = NDArray[np.complex128]

NEGLIGIBLE = PRECISION / 100
_QUICK_LENGTH = 16  # a multiple of this has small factors, and is quick to transform


def sum_of_kept(die: Floats, rolled: int, kept: int, keep_lowest: bool) -> Floats:
    """Each sum from 0 up gets its chance. `die` has that of each value, and is as long as any sum is high."""
    size = _QUICK_LENGTH * math.ceil(len(die) / _QUICK_LENGTH)
    spectrum = np.fft.rfft(die, size)
    if kept == rolled:
        return np.fft.irfft(spectrum**kept, size)

    pivots = _likely_pivots(die, rolled, kept, keep_lowest)
    equal = die[pivots]
    weights = _weights(equal, rolled, kept)

    # The spectrum of a sure value n is, at frequency f, a root of unity to the power n * f.
    roots = np.exp(np.arange(size) * (-2j * np.pi / size))
    powers = pivots[:, np.newaxis] * np.arange(len(spectrum))  # [pivot, frequency]
    powers -= powers // size * size  # as `%= size`, which is several times slower
    of_pivot = roots.take(powers)

    # The values that beat a pivot are the whole die, less the pivot and each worse value.
    excess = (_as_floats(of_pivot) * -equal[:, np.newaxis]).view(complex)
    excess[0] += spectrum
    excess.cumsum(axis=0, out=excess)
    excess *= np.conjugate(of_pivot, out=of_pivot)  # which takes the pivot off each value

    # Start with no better die, when the sum is `kept` times the pivot. Then add one better die at a time.
    roots_times_kept = roots[np.arange(size) * kept % size]
    of_sum = roots_times_kept.take(powers, out=of_pivot, mode="clip")  # in place, as it is large
    total = weights[0] @ _as_floats(of_sum)
    for weight in weights[1:]:
        of_sum *= excess
        total += weight @ _as_floats(of_sum)
    return np.fft.irfft(total.view(complex), size)


def _as_floats(spectra: Spectra) -> Floats:
    """Real and imaginary parts stand side by side, so real factors apply without being made complex first."""
    return spectra.view(np.float64)


def _likely_pivots(die: Floats, rolled: int, kept: int, keep_lowest: bool) -> Wholes:
    """A die's values go from the worst to the best, less those that are all but never the pivot."""
    if keep_lowest:
        return np.flatnonzero(die > NEGLIGIBLE / 1000)[::-1]
    # For a value to be the pivot, some `kept` of the dice must all reach it.
    least_chance = (NEGLIGIBLE / math.comb(rolled, kept)) ** (1 / kept)
    reaching = die[::-1].cumsum()[::-1]
    return np.flatnonzero((die > 0) & (reaching > least_chance))


def _weights(equal: Floats, rolled: int, kept: int) -> Floats:
    """This is `[better dice, pivot]`: the ways to pick so many better dice, times the chance of the others.

    Those equal the pivot or are worse, and only dice that are dropped may be worse. `equal` has the chance
    that a die equals each pivot, from the worst pivot to the best.
    """
    worse = equal.cumsum() - equal
    dropped = rolled - kept
    ways = [
        [math.comb(rolled, better) * math.comb(rolled - better, below) for below in range(dropped + 1)]
        for better in range(kept)
    ]
    dropped_below = np.arange(dropped + 1)[:, np.newaxis]
    of_dropped = np.array(ways, float) @ (worse**dropped_below * equal ** (dropped - dropped_below))
    kept_equal = np.arange(kept, 0, -1)[:, np.newaxis]  # with no better die, then one, and so on
    weights: Floats = of_dropped * equal**kept_equal
    return weights
