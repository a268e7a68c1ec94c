"""What needs a real process: terminals, pipes and signals."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest

pytest.importorskip("pty")

from tests import monkey
from tests.samples import TITAN
from tests.terminal import KEYS, LARGEST_SAMPLE, PATIENCE, ROLLKEEP, Terminal


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_a_chart(home, variables, coloured):
    with Terminal([*ROLLKEEP, "simulate", "6k3"], home, **variables) as terminal:
        assert terminal.finish() == 0
        assert "█" in terminal.output
        assert "occurrences" in terminal.output
        assert ("\x1b" in terminal.output) is coloured


def test_a_long_simulation_shows_progress_and_ends_quietly_on_ctrl_c(home):
    with Terminal([*ROLLKEEP, "simulate", "10k5", "--rolls", "1e10"], home) as terminal:
        terminal.wait_for("%")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == 130
        assert "Traceback" not in terminal.output


def test_a_long_fight_shows_its_progress_and_can_be_stopped(home, tmp_path):
    sheet = tmp_path / "titan.toml"
    sheet.write_text(TITAN)
    with Terminal([*ROLLKEEP, "fight", sheet, sheet, "--tactics", "best"], home) as terminal:
        terminal.wait_for("%")
        assert re.search(r"\[·+\] +0%", terminal.output)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == 130


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run([*ROLLKEEP, "table"], stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


def test_a_closed_standard_output_gets_a_message():
    done = subprocess.run([*ROLLKEEP, "table"], stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (1, b"rollkeep: cannot write the result: Bad file descriptor\n")


def test_quitting_in_the_middle_of_a_run_loses_no_save(home):
    with Terminal([*ROLLKEEP, "dice", "10k5x3"], home) as terminal:
        terminal.wait_for("done")
        terminal.send(LARGEST_SAMPLE)
        terminal.wait_for("Esc stops")
        terminal.send("\x1b[57413u++" + KEYS["ctrl+q"])  # the first is the keypad's +
        assert terminal.finish() == 0
    assert '"tn": 40' in (home / "settings.json").read_text()


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_garbled_input_is_passed_over_and_a_signal_restores_the_terminal(home, ending):
    with Terminal([*ROLLKEEP, "game", "--players", "Aiko", "Bastien", "--seed", "1"], home) as terminal:
        terminal.wait_for("Safest push")
        terminal.send(b"\x1b[MC\x84*\xe9" + (KEYS["left"] + "r\r\r" + KEYS["up"]).encode())
        terminal.wait_for("Bastien pushed the top bar")
        terminal.process.send_signal(ending)
        assert terminal.finish() == 128 + ending
        for left, entered in (("?1049l", "?1049h"), ("?1003l", "?1003h"), ("?25h", "?25l")):
            assert terminal.output.rindex(left) > terminal.output.rindex(entered)


def test_closing_the_window_in_the_middle_of_a_run_ends_the_app(home):
    with Terminal([*ROLLKEEP, "dice", "10k5x3"], home) as terminal:
        terminal.wait_for("done")
        terminal.send(LARGEST_SAMPLE)
        terminal.wait_for("Esc stops")
        terminal.close_window()
        time.sleep(4)  # a shell may be slow to pass the signal on, while the app draws on no terminal
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(PATIENCE) == 128 + signal.SIGHUP


def test_the_terminal_is_taken_again_only_after_a_suspension(home):
    takes_the_screen = "\x1b[?1049h"
    asks_for_pastes = "\x1b[?2004h"  # by then the terminal no longer keeps Ctrl+Q for itself
    with Terminal(ROLLKEEP, home) as terminal:
        terminal.wait_for("done")
        terminal.process.send_signal(signal.SIGCONT)  # as when the window closes
        terminal.send("2")
        terminal.wait_for("Call no raise")
        assert terminal.output.count(takes_the_screen) == 1

        terminal.suspend()
        terminal.process.send_signal(signal.SIGCONT)
        assert takes_the_screen in terminal.wait_for(asks_for_pastes)
        terminal.send(KEYS["ctrl+q"])
        assert terminal.finish() == 0


def test_a_match_survives_a_kill(home):
    with Terminal([*ROLLKEEP, "game", "--players", "Aiko", "Bastien", "--seed", "1"], home) as terminal:
        terminal.wait_for("Safest push")
        terminal.send(KEYS["left"] + "s")  # the history waits for the save
        terminal.wait_for("unfinished")
    assert '"distance": 3.4' in next(home.glob("playing/*.json")).read_text()


def test_a_real_crash_does_not_exit_with_0(home):
    code = "from textual.driver import Driver; Driver.process_message = None\n"
    code += "import rollkeep_tui.__main__ as m; m.main()"
    with Terminal([sys.executable, "-c", code], home) as terminal:
        terminal.wait_for("F4")
        terminal.send("x")
        assert terminal.finish() == 1


def test_a_save_that_fails_as_the_app_closes_is_reported(home):
    code = """
import errno, rollkeep_tui.__main__ as entry
from rollkeep_tui.storage.home import Home
def fail():
    raise OSError(errno.ENOSPC, "")
close = Home.close
Home.close = lambda home: (home.submit_and_forget(fail), close(home))
entry.main()
"""
    with Terminal([sys.executable, "-c", code], home) as terminal:
        terminal.wait_for("F4")
        terminal.send(KEYS["ctrl+q"])
        terminal.finish()
        assert "No space left on device" in terminal.output.rpartition("?1049l")[2]


def test_a_disk_that_fills_in_mid_line_is_reported_and_spoils_no_other_roll(home, rollkeep):
    import resource

    rollkeep("roll", "6k3", "--log", "before")
    room = (home / "rolls.jsonl").stat().st_size + 20
    done = subprocess.run(
        [*ROLLKEEP, "roll", "6k3", "--log", "cut"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 2
    assert b"the roll is not logged" in done.stderr
    rollkeep("roll", "6k3", "--log", "after")
    assert [each["label"] for each in rollkeep("log", "--format", "json").json] == ["before", "after"]


def test_two_copies_log_at_once(home, rollkeep):
    code = """
import pathlib, sys, rollkeep
from rollkeep_tui.storage import roll_log
for n in range(300):
    entry = roll_log.LoggedRoll.now(sys.argv[2] + str(n), rollkeep.roll("6k3", seed=n), 25)
    roll_log.append(pathlib.Path(sys.argv[1]), entry)
"""
    assert [
        copy.wait() for copy in [subprocess.Popen([sys.executable, "-c", code, home, name]) for name in "ab"]
    ] == [0, 0]
    result = rollkeep("log", "--format", "json")
    assert (len({each["label"] for each in result.json}), result.err) == (600, "")


@pytest.mark.parametrize("seed", [0, 2])
def test_a_short_monkey(seed, tmp_path):
    assert monkey.run(seed, 25, tmp_path) is None
