import compileall
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import geometric_mean, median

from rollkeep import parse

POOLS = [parse(text) for text in ("3k2", "6k3", "10k5", "10k5x8", "10k5x3")]
EFFECTS = [parse(text) for text in ("10kl5", "10k5+2d10", "10k5 once", "10k5 luck", "12k5 sea")]
ROLLKEEP = str(Path(sys.executable).with_name("rollkeep"))
ROOT = Path(__file__).parents[2]
_SOURCE = ("core", "tui")


def best_time(work, repeats):
    """The shortest of several runs, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def in_a_fresh_process(work, *arguments):
    """So that every cache is cold."""
    with multiprocessing.get_context("spawn").Pool(1) as process:
        return process.apply(work, arguments)


def peak_megabytes():
    """Of this process alone. `ru_maxrss` would start from the size of the one that launched it."""
    kilobytes = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    return int(kilobytes) / 1000


def summarise(name, ratios):
    each = " ".join(f"{ratio:8,.1f}" for ratio in ratios)
    print(f"{name:28}{each}   geometric mean {geometric_mean(ratios):,.1f}", flush=True)


def compare(name, ours, theirs, repeats):
    """Each side gives its seconds. They run in pairs, to meet the same machine; the median ratio counts."""
    pairs = [(ours(), theirs()) for _ in range(repeats)]
    mine = median(seconds for seconds, _ in pairs)
    base = median(seconds for _, seconds in pairs)
    ratio = median(first / second for first, second in pairs)
    print(f"{name:60}{mine * 1e3:7,.1f} ms, {base * 1e3:7,.1f} ms: {ratio:.2f}", flush=True)


@contextmanager
def code_of(commit):
    """The variables under which Python runs the code of this commit."""
    archive = subprocess.run(["git", "archive", commit, *_SOURCE], cwd=ROOT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        compile_source(Path(folder))
        yield {"PYTHONPATH": os.pathsep.join(str(Path(folder, part)) for part in _SOURCE)}


def compile_source(root=ROOT):
    """As an install does. The libraries beside it are compiled too."""
    for part in _SOURCE:
        compileall.compile_dir(root / part, quiet=1)
