"""The processor's time for 3,000 mouse moves over the dice screen, beside version 1.0."""

import tempfile
from functools import partial

from tests.benchmarks.common import code_of, compare, compile_source
from tests.benchmarks.response import cpu_seconds
from tests.terminal import KEYS, ROLLKEEP, Terminal

MOVES = [f"\x1b[<35;{1 + move % 80};{1 + move // 80 % 24}M" for move in range(3000)]  # row after row


def cost_of_the_moves(at_once, pause, **variables):
    """They end with a key, whose answer shows that all were handled."""
    with tempfile.TemporaryDirectory() as home, Terminal(ROLLKEEP, home, **variables) as terminal:
        terminal.wait_for("occurrences")
        terminal.settle()
        before = cpu_seconds(terminal)
        for first in range(0, len(MOVES), at_once):
            terminal.send("".join(MOVES[first : first + at_once]))
            terminal.drain(pause)
        terminal.send(KEYS["right"])
        terminal.wait_for("7k3")
        return cpu_seconds(terminal) - before


def main():
    compile_source()
    with code_of("3e786de") as first_release:
        for name, at_once, pause in (("one every 4 ms", 1, 0.004), ("in bursts of 100", 100, 0.001)):
            moves = partial(cost_of_the_moves, at_once, pause)
            compare(f"3,000 moves, {name}: today / 1.0", moves, partial(moves, **first_release), 3)
