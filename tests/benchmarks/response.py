"""The real app in a pseudo-terminal: how fast it answers under load, and what it uses at rest."""

import os
import random
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.common import ROLLKEEP
from tests.terminal import Terminal

TAB, RIGHT, LEFT, UP, F3 = "\t", "\x1b[C", "\x1b[D", "\x1b[A", "\x1bOR"
SAMPLES = 300


def press(terminal, *keys):
    for key in keys:
        terminal.send(key)
        terminal.drain(0.15)


def start_long_run(terminal):
    """Set the TN to 26, which no other row of figures shows, and ask for 100,000,000 rolls."""
    terminal.wait_for("Export")
    press(terminal, *[TAB] * 8, UP, *["\x1b[Z"] * 5, RIGHT, RIGHT, RIGHT)


def key_delays(terminal):
    """Seconds from a key that moves the TN until both the chart and the figures show it."""
    delays, pause = [], random.Random(1)
    while len(delays) < SAMPLES:
        terminal.send("r")
        terminal.wait_for("Esc stops")
        running = True
        while running:
            for key, label in (("+", "TN 31"), ("-", "TN 26")):
                running &= "Done" not in terminal.drain(pause.uniform(0.02, 0.15))
                start = time.perf_counter()
                terminal.send(key)
                running &= "Done" not in terminal.wait_for(label, times=2)
                delays += [time.perf_counter() - start] * running
    return np.array(delays)


def thread_count(terminal):
    return len(list(Path(f"/proc/{terminal.process.pid}/task").iterdir()))


def cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main():
    with tempfile.TemporaryDirectory() as home:
        for size in ((80, 24), (140, 45)):
            for pool in ("6k3", "10k3x8"):
                with Terminal([ROLLKEEP, "dice", pool], home, size) as terminal:
                    start_long_run(terminal)
                    median, p99 = np.percentile(key_delays(terminal) * 1e3, [50, 99])
                    print(
                        f"{size} {pool:6} key to redraw: median {median:.0f} ms, 99th percentile {p99:.0f} ms"
                    )

        with Terminal([ROLLKEEP, "dice", "10k5x3"], home) as terminal:
            start_long_run(terminal)
            before = most = thread_count(terminal)
            press(terminal, "\x1b[Z")
            for step in range(300):
                terminal.send(RIGHT if step // 7 % 2 == 0 else LEFT)
                terminal.drain(1 / 30)
                most = max(most, thread_count(terminal))
            print(f"threads: {before} in one run, at most {most} with a key held on a select for 10 s")
            start = time.perf_counter()
            terminal.send("\x11")
            terminal.finish()
            print(f"quitting in the middle of a run: {(time.perf_counter() - start) * 1e3:.0f} ms")

        with Terminal([ROLLKEEP], home) as terminal:
            terminal.wait_for("Export")
            press(terminal, F3, "", "", "", "\r", "", LEFT)
            terminal.wait_for("pushed left", since_start=True)
            terminal.drain(2)
            before, drawn = cpu_seconds(terminal), terminal.drain(10)
            used = cpu_seconds(terminal) - before
            print(f"the game at rest for 10 s: {used:.2f} s of CPU, {len(drawn)} bytes drawn")
