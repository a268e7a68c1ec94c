"""What the pure core leaves to its caller: luck and processors."""

import os

from rollkeep.dice.simulation import MOST_THREADS


def draw_seed() -> int:
    """A fresh seed, short enough to type again."""
    return int.from_bytes(os.urandom(4))


def cores() -> int:
    """How many cores this process may use."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_THREADS)
