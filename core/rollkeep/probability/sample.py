"""How far a sample may be from the truth, at 95% confidence."""

import math

_DEVIATIONS = 1.96  # a normal variable is within this many standard deviations of its mean 95% of the time


def mean_margin(sd: float, size: int) -> float:
    return _DEVIATIONS * sd / math.sqrt(size)


def chance_margin(chance: float, size: int) -> float:
    """This is Agresti and Coull's interval. Unlike the usual one, it holds when nothing was seen.

    It is the usual interval for a sample that is padded with a few tries, of which half succeed.
    """
    if chance in (0, 1):
        return 0.0
    padding = _DEVIATIONS**2
    padded_size = size + padding
    padded_chance = (chance * size + padding / 2) / padded_size
    return _DEVIATIONS * math.sqrt(padded_chance * (1 - padded_chance) / padded_size)
