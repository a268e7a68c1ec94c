"""Every screen of the real app, in a pseudo-terminal.

The pilot has a driver and a start-up of its own, so it can pass where the real app crashes.
`.ci/run` runs this file on several Pythons.
"""

import json
import shutil
import time

import pytest

pytest.importorskip("pty")

from rollkeep_tui.app.modes import MODES
from tests.contract.test_release import RELEASE_1_0
from tests.samples import STAT_BLOCKS
from tests.terminal import KEYS, PATIENCE, ROLLKEEP, Terminal

# For each mode: the keys to press, and what the screen then says.
PASTED_STAT_BLOCK = "\x1b[200~" + STAT_BLOCKS[1]["text"] + "\x1b[201~"
WALKS = {
    "dice": [
        (["2"], "helps most"),
        (["tab", "i"], "What if, in detail"),
        (["escape", "3"], "beats 5k3 in 55.6% of contests"),
        (["4"], "is the smallest pool"),
        (["t"], "this roll"),
        (["l"], "6k3 rolls"),
        (["e"], "Export: Roll log"),
        (["escape", "escape", "o"], "More about this roll"),
        (["escape", "ctrl+p"], "Throw this pool once"),
        (["f1"], "throws six ten-sided dice"),
    ],
    "game": [
        ([], "Unfinished match"),
        (["shift+tab", "shift+tab", "enter"], "Daring: your own pushes score"),
        (["escape", "tab", "tab", "enter"], "Safest push"),
        (["i"], "The match, in detail"),
        (["escape"], "Hint (h)"),
        (["r"], "Start again from game 1"),
        (["escape", "s"], "335–505"),
        (["down", "enter"], "Turning point"),
        (["f1"], "Close (Esc)"),
    ],
    "fight": [
        ([], "wins 36.1% of fights"),
        (["i"], "Who wins, in detail"),
        (["escape", "2"], "wins 2.5% of duels"),
        (["3"], "These are samples"),
        ([PASTED_STAT_BLOCK], "dead at 66"),
        (["enter"], "1 character is saved"),
        (["m"], "against jade"),
        (["f1"], "Close (Esc)"),
    ],
    "encounter": [
        ([], "If the foes focus"),
        (["f"], "Add to the encounter"),
        (["yurei 2", "enter"], "Yurei: the risk of a death"),
        (["m"], "For this encounter only"),
        (["escape", "s", "Ford", "enter"], "Saved as"),
        (["o"], "Saved encounters"),
        (["escape", "3"], "All succeed"),
        (["1", "d"], "Ogre: the risk of a death"),
        (["p"], "with nobody dead"),
        (["I"], "Type over the totals"),
        (["escape", "m"], "Give the turn"),
        (["escape", "a"], "What does"),
        (["enter", "d"], "Attack and damage totals"),
        (["1", "enter"], "1 against TN"),
        (["f1"], "Close (Esc)"),
    ],
}


def press(terminal, keys):
    terminal.send("".join(KEYS.get(key, key) for key in keys))


def quit_cleanly(terminal):
    press(terminal, ["ctrl+q"])
    assert terminal.finish() == 0, terminal.output[-3000:]


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_every_screen_opens(mode, home):
    shutil.copytree(RELEASE_1_0 / "home", home, ignore=shutil.ignore_patterns("settings.json"))
    with Terminal(ROLLKEEP, home) as terminal:
        terminal.wait_for("done")
        terminal.wait_for("6k3 makes TN 25 in 51.6%", since_start=True)
        assert "occurrences" in terminal.output
        assert "█" in terminal.output
        press(terminal, [mode.keys[0]])
        for keys, sentence in WALKS[mode.name]:
            press(terminal, keys)
            terminal.wait_for(sentence)
        quit_cleanly(terminal)


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["dice", "7k4"], "7k4 makes TN 25 in 85.6%"),
        (["game"], "Against the computer"),
        (["game", "--players", "Aiko", "Bastien"], "Aiko to play"),
        (["--lang", "fr"], "51,6"),
    ],
)
def test_each_way_in_opens_with_a_saved_theme(arguments, sentence, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "theme": "textual-light"}))
    with Terminal([*ROLLKEEP, *arguments], home) as terminal:
        terminal.wait_for(sentence)
        quit_cleanly(terminal)


def test_a_warning_from_before_the_first_screen_is_shown(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    with Terminal(ROLLKEEP, home) as terminal:
        terminal.wait_for("JSON")  # one word, as the edges of the panels beneath cut a notice in pieces
        quit_cleanly(terminal)


def test_an_encounter_goes_on_after_the_app_is_killed(home):
    with Terminal(ROLLKEEP, home) as terminal:
        terminal.wait_for("F5")
        press(terminal, ["f12"])
        terminal.wait_for("The party wins")
        press(terminal, ["p", "w", "7", "enter"])  # they arrive together
        deadline = time.monotonic() + PATIENCE
        while not any(b'"change": 7' in path.read_bytes() for path in home.glob("encounters/played/[!.]*")):
            assert time.monotonic() < deadline
            terminal.drain(0.05)
        terminal.process.kill()
    with Terminal(ROLLKEEP, home) as terminal:
        terminal.wait_for("F5")
        press(terminal, ["f5"])
        terminal.wait_for("goes from 0 wounds to 7")
        quit_cleanly(terminal)
