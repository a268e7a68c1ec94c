"""The real app in a pseudo-terminal: how fast it answers, beside a bare app, and what it uses at rest."""

import os
import random
import sys
import tempfile
import time
from itertools import count, cycle
from pathlib import Path

import numpy as np

from tests.app.encounter.staging import prepared
from tests.benchmarks.common import ROLLKEEP
from tests.benchmarks.encounter_work import twenty_a_side
from tests.terminal import KEYS, LARGEST_SAMPLE, Terminal

SAMPLES, TURNS = 32, 3
BARE_APP = """
from textual.app import App
from textual.widgets import Label
class Bare(App):
    presses = 0
    def compose(self):
        yield Label("ready")
    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"pressed {self.presses}.")
Bare().run()
"""


def timed(terminal, key, text, times=1):
    """Seconds from a key until its effect is drawn, and all that was drawn.

    A pause lets earlier drawing end.
    """
    before = terminal.drain(random.uniform(0.06, 0.12))
    start = time.perf_counter()
    terminal.send(key)
    drawn = terminal.wait_for(text, times)
    return time.perf_counter() - start, before + drawn


def bare(terminal):
    terminal.wait_for("ready")
    for presses in count(1):
        yield timed(terminal, "x", f"pressed {presses}.")[0]


def tn(terminal):
    """While 100,000,000 rolls run, until the answer and the chart both show the new TN."""
    terminal.wait_for("done")
    terminal.send(LARGEST_SAMPLE)
    terminal.wait_for("Esc stops")
    for key, label in cycle((("+", "TN 31"), ("-", "TN 26"))):
        seconds, drawn = timed(terminal, key, label, 2)
        if "done" in drawn:
            terminal.send("r")
            terminal.wait_for("Esc stops")
        else:
            yield seconds


def push(terminal, pause=0.85):
    """The first eight safest pushes can never cut; the match is then started again.

    Each waits until the board has come to rest.
    """
    terminal.wait_for("Safest push")
    while True:
        for name in ("Aiko", "Bastien") * 4:
            terminal.drain(pause)
            yield timed(terminal, " ", f"{name} pushed")[0]
        terminal.drain(0.8)
        terminal.send("ry")
        terminal.wait_for("Click a bar")
        terminal.drain(0.8)


def hurry(terminal):
    """Each push comes while the view still closes in after the one before."""
    return push(terminal, pause=0.2)


def wounds(terminal):
    terminal.wait_for("done")
    terminal.send(KEYS["f4"])
    terminal.wait_for("With the best plan")
    for key in cycle("+++++-----"):
        yield timed(terminal, key, "drops")[0]


def open_twenty_a_side(terminal):
    terminal.wait_for("done")
    terminal.send(KEYS["f5"])
    terminal.wait_for("The party wins")


def prepare(terminal):
    """A foe steps back and in again, and each key starts a new simulation."""
    open_twenty_a_side(terminal)
    terminal.send(KEYS["right"])
    for shown in cycle(("back", "Foe 0")):
        yield timed(terminal, "h", shown)[0]


def start_twenty_a_side(terminal):
    open_twenty_a_side(terminal)
    terminal.send("p")
    terminal.wait_for("Round 1")
    terminal.settle()


def stance(terminal):
    """Each key changes the stance of the attack, until its pool and its TN are drawn."""
    start_twenty_a_side(terminal)
    terminal.send("a\r")  # the first weapon, where the advice might be a spell
    while True:
        yield timed(terminal, "s", "at TN")[0]


def next_turn(terminal):
    """Each key is saved, and starts the advice for another fighter."""
    start_twenty_a_side(terminal)
    while True:
        yield timed(terminal, "n", "'s turn")[0]


CASES = {
    bare: [sys.executable, "-c", BARE_APP],
    tn: [ROLLKEEP, "dice", "6k3", "tn", "26"],
    push: [ROLLKEEP, "game", "--players", "Aiko", "Bastien"],
    hurry: [ROLLKEEP, "game", "--players", "Aiko", "Bastien"],
    wounds: [ROLLKEEP],
    prepare: [ROLLKEEP],
    stance: [ROLLKEEP],
    next_turn: [ROLLKEEP],
}


def delays(size, cases=CASES):
    """The cases take turns, so that all meet the same machine."""
    found = {case: [] for case in cases}
    for _ in range(TURNS):
        for case in cases:
            with tempfile.TemporaryDirectory() as home, Terminal(CASES[case], home, size) as terminal:
                prepared(Path(home), *twenty_a_side())
                samples = case(terminal)
                next(samples)
                terminal.drain(1)
                found[case] += [next(samples) for _ in range(SAMPLES)]
    return {case: np.percentile(each, [50, 99]) * 1e3 for case, each in found.items()}


def cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main():
    for size in ((80, 24), (140, 45)):
        found = delays(size)
        for case, (median, slow) in found.items():
            ratios = found[case] / found[bare]
            print(
                f"{size} {case.__name__:9} median {median:5.1f} ms ({ratios[0]:.2f}), "
                f"99th {slow:5.1f} ms ({ratios[1]:.2f})",
                flush=True,
            )
    with tempfile.TemporaryDirectory() as home, Terminal(CASES[push], home) as terminal:
        next(push(terminal))
        terminal.drain(2)
        before, drawn = cpu_seconds(terminal), terminal.drain(10)
        print(f"10 s at rest: {cpu_seconds(terminal) - before:.2f} s of CPU, {len(drawn)} bytes drawn")
