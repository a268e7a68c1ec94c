"""From launch to the answer."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.common import ROLLKEEP, best_time
from tests.terminal import KEYS, Terminal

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
    """`import numpy` is timed as it comes, and the commands set their own threads."""
    plain = {key: value for key, value in os.environ.items() if key != "OPENBLAS_NUM_THREADS"}
    return best_time(lambda: subprocess.run(words, check=True, capture_output=True, env=plain), 1)


def until(text, home, *words):
    start = time.perf_counter()
    with Terminal(words, home) as terminal:
        terminal.wait_for(text)
        return time.perf_counter() - start


def compare(name, ours, theirs):
    """Turn about, so that both meet the same machine."""
    mine, base = map(min, zip(*((ours(), theirs()) for _ in range(REPEATS)), strict=True))
    print(f"{name:52}{mine * 1e3:4.0f} ms / {base * 1e3:4.0f} ms = {mine / base:.2f}", flush=True)


def usable(home):
    """The chart is drawn, and a key on a select has been answered."""
    Path(home, "settings.json").unlink(missing_ok=True)
    start = time.perf_counter()
    with Terminal([ROLLKEEP], home) as terminal:
        terminal.wait_for("occurrences")
        terminal.send(KEYS["right"])
        terminal.wait_for("Roll 7 dice")
        return time.perf_counter() - start


def history(home, total):
    """From the key until the standings count every match."""
    with Terminal([ROLLKEEP, "game", "--players", "A", "B"], home) as terminal:
        terminal.wait_for("Safest push")
        terminal.drain(1.2)
        start = time.perf_counter()
        terminal.send("s")
        terminal.wait_for(f"{total:,} of {total:,}")
        return time.perf_counter() - start


def fill(home, matches, rolls=0):
    data = Path(__file__).parents[1] / "data"
    Path(home, "finished").mkdir(parents=True)
    record = (data / "match-format-1.json").read_bytes()
    for number in range(matches):
        Path(home, "finished", f"{number}.json").write_bytes(record)
    Path(home, "rolls.jsonl").write_bytes((data / "rolls-format-1.jsonl").read_bytes() * rolls)
    return home


def main():
    for package in ("core", "tui"):  # as an install does; the libraries beside it are compiled too
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    for form in ("text", "json"):
        compare(
            f"rollkeep odds 6k3 --tn 25, as {form} / import numpy",
            lambda form=form: command(ROLLKEEP, "odds", "6k3", "--tn", "25", "--format", form),
            lambda: command(sys.executable, "-c", "import numpy"),
        )
    with tempfile.TemporaryDirectory() as folder:
        empty, few, full = (
            fill(Path(folder, "a"), 0),
            fill(Path(folder, "b"), 100),
            fill(Path(folder, "c"), 10_000, 100_000),
        )
        for name, ours in (
            ("first chart", partial(until, "occurrences", empty, ROLLKEEP)),
            ("chart and controls", partial(usable, empty)),
        ):
            compare(
                f"{name} / an empty app's first frame",
                ours,
                partial(until, "first frame", empty, sys.executable, "-c", EMPTY_APP),
            )
        compare("10,000 matches and 100,000 rolls / none", partial(usable, full), partial(usable, empty))
        print(f"History of 10,000 matches, the first time: {history(full, 10_000):.1f} s")
        history(few, 100)
        compare(
            "History again, 10,000 matches / 100", partial(history, full, 10_000), partial(history, few, 100)
        )
