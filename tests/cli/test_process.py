"""What needs a real process: terminals, pipes and signals."""

import os
import signal
import subprocess
import sys

import pytest

pytest.importorskip("pty")

from tests.terminal import Terminal

ROLLKEEP = [sys.executable, "-m", "rollkeep_tui"]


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


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run([*ROLLKEEP, "table"], stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


def test_quitting_ends_the_process_in_the_middle_of_a_run(home):
    with Terminal([*ROLLKEEP, "dice", "10k5x3"], home) as terminal:
        terminal.wait_for("Export")
        for key in ("\t", "\t", "\t", *["\x1b[C"] * 3):
            terminal.send(key)
            terminal.drain(0.3)
        terminal.wait_for("Esc stops")
        terminal.send("\x11")
        assert terminal.finish() == 0


def test_a_match_survives_a_kill(home):
    with Terminal([*ROLLKEEP, "game", "--players", "Aiko", "Bastien", "--seed", "1"], home) as terminal:
        terminal.wait_for("Abandon", times=2)
        terminal.send("\x1b[D")
        terminal.wait_for("Aiko pushed left by 3.4")
    with Terminal([*ROLLKEEP, "game"], home) as terminal:
        terminal.wait_for("Resume")
        terminal.drain(0.5)
        terminal.send("\r")
        assert "34.1" in terminal.wait_for("Aiko pushed left by 3.4")
