import sys
import time
from pathlib import Path
from statistics import geometric_mean

from rollkeep import parse

POOLS = [parse(text) for text in ("3k2", "6k3", "10k5", "10k5x8", "10k5x3")]
EFFECTS = [parse(text) for text in ("10kl5", "10k5+2d10", "10k5 once", "10k5 luck", "12k5 sea")]
ROLLKEEP = str(Path(sys.executable).with_name("rollkeep"))


def best_time(work, repeats):
    """The shortest of several runs, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def summarise(name, ratios):
    each = " ".join(f"{ratio:8,.1f}" for ratio in ratios)
    print(f"{name:28}{each}   geometric mean {geometric_mean(ratios):,.1f}", flush=True)
