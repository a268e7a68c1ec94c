"""A billion rolls beside a hundred million: the time and the peak memory of the whole process."""

import subprocess
import sys
import time

from tests.benchmarks.common import POOLS

# The child reports its own peak: the figure from wait4 would include the parent's at the fork.
MEASURED = """
import atexit, pathlib, sys
from rollkeep_tui.__main__ import main
peak = lambda: pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
atexit.register(lambda: print(peak(), file=sys.stderr))
main()
"""


def run(pool, rolls):
    command = [sys.executable, "-c", MEASURED, "simulate", str(pool), "--rolls", rolls, "--seed", "1"]
    start = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start, int(done.stderr) / 1000


def main():
    for pool in POOLS:
        (short, small), (long, large) = (min(run(pool, rolls) for _ in range(2)) for rolls in ("1e8", "1e9"))
        print(
            f"{pool!s:8}{short:5.1f} s, {small:.0f} MB; "
            f"then {long:5.1f} s, {large:.0f} MB: {long / short:.1f} times"
        )
