"""From launch to the answer."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.common import ROLLKEEP, best_time, compare, compile_source
from tests.terminal import KEYS, Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("first frame")
Empty().run()
"""
REPEATS = 25
REPEATS_FOR_THE_APP = 100  # over 25, its ratio moves by a tenth from one run to the next


def command(*words):
    """`import numpy` is timed as it comes, and the commands set their own threads."""
    plain = {key: value for key, value in os.environ.items() if key != "OPENBLAS_NUM_THREADS"}
    return best_time(lambda: subprocess.run(words, check=True, capture_output=True, env=plain), 1)


def until(text, home, *words):
    start = time.perf_counter()
    with Terminal(words, home) as terminal:
        terminal.wait_for(text)
        return time.perf_counter() - start


def usable(home):
    """The chart is drawn, and a key on a select has been answered."""
    Path(home, "settings.json").unlink(missing_ok=True)
    start = time.perf_counter()
    with Terminal([ROLLKEEP], home) as terminal:
        terminal.wait_for("occurrences")
        terminal.send(KEYS["right"])
        terminal.wait_for("7k3 makes")
        return time.perf_counter() - start


def main():
    compile_source()
    for form in ("text", "json"):
        compare(
            f"rollkeep odds 6k3 --tn 25, as {form} / import numpy",
            partial(command, ROLLKEEP, "odds", "6k3", "--tn", "25", "--format", form),
            partial(command, sys.executable, "-c", "import numpy"),
            REPEATS,
        )
    with tempfile.TemporaryDirectory() as home:
        first_frame = partial(until, "first frame", home, sys.executable, "-c", EMPTY_APP)
        compare(
            "chart and controls / an empty app's first frame",
            partial(usable, home),
            first_frame,
            REPEATS_FOR_THE_APP,
        )
