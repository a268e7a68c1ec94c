"""From launch to the answer."""

import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.common import ROLLKEEP, best_time
from tests.terminal import Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("first frame")
Empty().run()
"""
REPEATS = 15


def command(*words):
    return best_time(lambda: subprocess.run(words, check=True, capture_output=True), 1)


def until(text, home, *words):
    start = time.perf_counter()
    with Terminal(words, home) as terminal:
        terminal.wait_for(text)
        return time.perf_counter() - start


def compare(name, ours, theirs):
    """Turn about, so that both meet the same machine."""
    mine, base = map(min, zip(*((ours(), theirs()) for _ in range(REPEATS)), strict=True))
    print(f"{name:52}{mine * 1e3:4.0f} ms / {base * 1e3:4.0f} ms = {mine / base:.2f}", flush=True)


def main():
    for package in ("core", "tui"):  # as an install does; the libraries beside it are compiled too
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    compare(
        "rollkeep odds 6k3 --tn 25 / import numpy",
        lambda: command(ROLLKEEP, "odds", "6k3", "--tn", "25"),
        lambda: command(sys.executable, "-c", "import numpy"),
    )
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        compare(
            "first chart / an empty app's first frame",
            lambda: until("occurrences", empty, ROLLKEEP),
            lambda: until("first frame", empty, sys.executable, "-c", EMPTY_APP),
        )
        record = (Path(__file__).parents[1] / "data/match-format-1.json").read_bytes()
        Path(full, "finished").mkdir()
        for number in range(10_000):
            Path(full, "finished", f"{number}.json").write_bytes(record)
        compare(
            "the game with 10,000 stored matches / with none",
            lambda: until("Late abandon", full, ROLLKEEP, "game"),
            lambda: until("Late abandon", empty, ROLLKEEP, "game"),
        )
