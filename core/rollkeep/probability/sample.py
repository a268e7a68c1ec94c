"""How far a sample may be from the truth, at 95% confidence."""

import math

_Z = 1.96


def mean_margin(sd: float, size: int) -> float:
    return _Z * sd / math.sqrt(size)


def chance_margin(chance: float, size: int) -> float:
    """Agresti and Coull's interval: unlike the usual one, it holds when nothing was seen."""
    if chance in (0, 1):
        return 0.0
    padded = size + _Z**2
    chance = (chance * size + _Z**2 / 2) / padded
    return _Z * math.sqrt(chance * (1 - chance) / padded)
