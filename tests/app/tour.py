"""A walk through every screen, tab and dialog, with seeded dice and a home that 1.0 wrote."""

import os
import re
import shutil

from rollkeep_tui import system
from rollkeep_tui.sessions.game import repeats
from tests.app.driving import running
from tests.contract.test_release import RELEASE_1_0

TO_THE_END = ["left"] * 9 + ["enter"]

STOPS = {
    "dice": {
        "chances": [],
        "details": ["i"],
        "exact curve": ["escape", "x"],
        "improve": ["x", "2"],
        "compare": ["p", *"/12k4 luck tn 30 r:1", "enter"],
        "options": ["o"],
        "versus": ["escape", "v", "enter"],
        "mistake": [*"/6k3 5"],
        "table": ["ctrl+u", *"6k3 tn 25", "enter", "4"],
        "no roll yet": ["l"],
        "log": ["t", "l", *"Zzz", "enter", "t"],
        "export": ["e"],
        "throw": ["escape", "escape", "t"],
        "no tn": [*["shift+tab"] * 4, "ctrl+u", "enter"],
        "nothing to improve": ["2"],
        "palette": ["ctrl+p"],
        "help": ["f1"],
    },
    "game": {
        "setup": [],
        "rules": ["tab", "down", "shift+tab", "shift+tab", "shift+tab", "enter"],
        "board": ["escape", "tab", "tab", "tab", "up", "enter", "left", "up", "left", "h"],
        "details": ["i"],
        "replay": ["escape", "r"],
        "cut": ["escape", *["left"] * 6],
        "result": ["enter", *TO_THE_END * 3, *TO_THE_END[:-1]],
        "review": ["v"],
        "history": ["escape", "s"],
        "daring": ["escape", "d", "left", "left", "left", "h"],
        "solo": ["n", "up", "enter", "space", "space", "h"],
        "banked": ["a"],
    },
    "fight": {
        "one on one": [],
        "details": ["i"],
        "iaijutsu": ["escape", "2"],
        "characters": ["3"],
        "form": ["down", "enter"],
        "new enemy": ["escape", "f"],
        "import": ["escape", "i"],
        "sheet with abilities": ["escape", "end", *["up"] * 4],
        "situation": ["1", *["shift+tab"] * 7, *["right"] * 6, "x", "right", "right"],
        "abilities": ["a"],
        "dice": ["escape", "w"],
        "conditions": ["escape", "k", "right", "tab", "space"],
        "knockdown": ["enter"],
    },
    "encounter": {
        "prepare": [],
        "details": ["i"],
        "nothing in play": ["escape", "2"],
        "edit": ["1", "left", "down", "down", "m"],
        "add": ["escape", "f", *"Yurei 2"],
        "name": ["escape", "s", *"Zzz"],
        "play": ["escape", "p", "j", *"Yurei", "enter"],
        "initiative": ["I"],
        "means": ["escape", "a"],
        "real dice": ["escape", "d", *"99", "enter"],
        "rulings": ["escape", "m"],
        "effect": ["b"],
        "uses of Void": ["escape", "z"],
        "damage": ["escape", "W"],
        "tn": ["escape", "T"],
        "duel": ["escape", "D", "enter", "t", "d"],
        "stance": ["escape", "u", "u", "S"],
        "void offer": ["escape", "w", *"12", "enter", "s"],
        "party": ["y", "w", *"12", "enter", "3", "t"],
        "medicine": ["m"],
        "tea": ["escape", "x"],
        "wounded": ["enter", "1"],
        "summary": ["2", *["w", *"99", "enter", "n"] * 12, "escape"],
        "past": ["l"],
    },
}


async def tour(mode, monkeypatch, size=(80, 24), all_fights=False):
    """The screen's text at each stop, without what depends on the clock."""
    shutil.copytree(RELEASE_1_0 / "home", "home", ignore=shutil.ignore_patterns("settings.json"))
    monkeypatch.setenv("ROLLKEEP_HOME", "home")
    monkeypatch.setattr(system, "draw_seed", lambda: 3)
    monkeypatch.setattr(repeats, "QUIET_SECONDS", -1)
    async with running(mode, size=size, all_fights=all_fights) as user:
        for name, keys in STOPS[mode].items():
            await (user.hurry_through(*keys) if name == "summary" else user.press(*keys))
            text = re.sub(r"\d{4}-\d\d-\d\d-\d{6}\S{0,12}-\w{8}", "2000-01-01-000000-00000000", user.text())
            text = re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d", "2000-01-01 00:00", text)
            text = re.sub(r"home\S+", lambda path: path[0].replace(os.sep, "/"), text)
            yield name, "\n".join(row.rstrip() for row in text.split("\n"))
