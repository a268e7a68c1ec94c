"""The real app with a folder that is very full, beside one that is not."""

import random
import tempfile
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from tests.benchmarks.common import ROLLKEEP, compare, compile_source
from tests.benchmarks.response import timed
from tests.benchmarks.start import usable
from tests.samples import DATA
from tests.terminal import KEYS, Terminal

SHEET = """
format = 1
name = "Bushi {number:04}"
rank = {rank}
[traits]
agility = {agility}
[skills]
kenjutsu = {kenjutsu}
stealth = {stealth}
"""
PRESSES = 20


def with_matches(home, matches, rolls=0):
    Path(home, "finished").mkdir(parents=True)
    record = (DATA / "match-format-1.json").read_bytes()
    for number in range(matches):
        Path(home, "finished", f"{number}.json").write_bytes(record)
    Path(home, "rolls.jsonl").write_bytes((DATA / "rolls-format-1.jsonl").read_bytes() * rolls)
    return home


def with_sheets(home, sheets):
    """All are in the party."""
    Path(home, "characters").mkdir(parents=True)
    between = random.Random(1).randint
    for number in range(sheets):
        ranks = {name: between(2, 4) for name in ("rank", "agility", "kenjutsu", "stealth")}
        Path(home, "characters", f"{number:04}.toml").write_text(SHEET.format(number=number, **ranks))
    return home


def history_until(text, home, has_an_index):
    if not has_an_index:
        Path(home, "history.index").unlink(missing_ok=True)
    with Terminal([ROLLKEEP, "game", "--players", "A", "B"], home) as terminal:
        terminal.wait_for("Safest push")
        terminal.drain(1.2)
        start = time.perf_counter()
        terminal.send("s")
        terminal.wait_for(text)
        return time.perf_counter() - start


def history(folder):
    none = with_matches(folder / "none", 0)
    few = with_matches(folder / "few", 100)
    many = with_matches(folder / "many", 10_000, rolls=100_000)
    compare(
        "start, 10,000 matches and 100,000 rolls / none", partial(usable, many), partial(usable, none), 15
    )
    a_row = "★"  # marks a match's winner
    compare(
        "History, the first time, to its first rows: 10,000 / 100",
        partial(history_until, a_row, many, has_an_index=False),
        partial(history_until, a_row, few, has_an_index=False),
        10,
    )
    print(f"the same, to the end: {history_until('10,000 of 10,000', many, has_an_index=False):.1f} s")
    history_until("100 of 100", few, has_an_index=False)
    compare(
        "History again, to the end: 10,000 / 100",
        partial(history_until, "10,000 of 10,000", many, has_an_index=True),
        partial(history_until, "100 of 100", few, has_an_index=True),
        10,
    )


def key_in_a_tab(screen_key, presses, home):
    """The median. `presses` has keys that undo each other, each with a text that it brings."""
    Path(home, "settings.json").unlink(missing_ok=True)  # the run before may have left somebody out
    with Terminal([ROLLKEEP], home, size=(140, 45)) as terminal:
        terminal.wait_for("done")
        terminal.send(KEYS[screen_key])
        terminal.wait_for("details")
        terminal.send("3")
        terminal.wait_for("Bushi 0002")
        terminal.settle()
        return median(timed(terminal, key, text)[0] for key, text in islice(cycle(presses), PRESSES))


def sheets(folder):
    few = with_sheets(folder / "four", 4)
    many = with_sheets(folder / "thousand", 1000)
    down, up = KEYS["down"], KEYS["up"]
    for name, screen_key, presses in (
        ("an arrow in Characters", "f4", [(down, "Bushi 0001, "), (up, "Bushi 0000, ")]),
        ("an arrow in Party", "f5", [(down, "Bushi 0001, "), (up, "Bushi 0000, ")]),
        ("Space in Party", "f5", [(" ", "[ ]"), (" ", "[✔]")]),
    ):
        press = partial(key_in_a_tab, screen_key, presses)
        compare(f"{name}: 1,000 sheets / 4", partial(press, many), partial(press, few), 3)


def main():
    compile_source()
    with tempfile.TemporaryDirectory() as folder:
        history(Path(folder))
        sheets(Path(folder))
