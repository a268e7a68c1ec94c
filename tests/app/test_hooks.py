"""The hooks into libraries: each still takes hold, is still needed, and is not needed to start.

What the driver cures is tested on a real process, in `tests/cli/test_process.py`.
"""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import rich._wrap
from textual.app import App, ScreenStackError
from textual.content import Content
from textual_plotext.plot import Plot

import rollkeep_tui
from rollkeep_tui.app import hooks
from tests.app.driving import running

on_a_posix_terminal = pytest.mark.skipif(sys.platform == "win32", reason="Windows has another driver")

FRENCH = "Chances de gagner_: 50_% en poussant_; voir «_aide_»_?"


def breaks_badly(text):
    lines = [line.plain.strip() for width in range(12, len(text)) for line in Content(text).wrap(width)]
    return any(line[0] in "%:;?»" or line[-1] == "«" for line in lines)


@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}"])
def test_only_with_its_hook_does_a_line_never_break_before_a_sign_or_inside_quotes(space, monkeypatch):
    monkeypatch.setattr(rich._wrap, "re_word", re.compile(r"\s*\S+\s*"))
    assert breaks_badly(FRENCH.replace("_", space))
    hooks.respect_no_break_spaces()
    assert not breaks_badly(FRENCH.replace("_", space))


def test_only_with_its_hook_does_a_plot_outgrow_the_terminal():
    plot = Plot()
    assert plot.plot_size(5000, 4000) != (5000, 4000)
    hooks.lift_size_limit(plot)
    assert plot.plot_size(5000, 4000) == (5000, 4000)


def test_only_with_its_hook_does_clearing_a_selection_need_no_screen():
    with pytest.raises(ScreenStackError):
        App().clear_selection()
    hooks.HookedApp().clear_selection()


@on_a_posix_terminal
def test_textuals_driver_still_has_what_ours_takes_hold_of():
    driver = hooks.tolerant_driver().__base__
    source = inspect.getsource(driver)
    assert "WriterThread(self._file)" in source
    assert "self._key_thread = Thread(" in source
    assert 'getincrementaldecoder("utf-8")()' in source
    assert callable(driver.run_input_thread)
    assert callable(driver.resume_application_mode)


async def test_the_app_starts_when_the_libraries_have_changed_under_every_hook(monkeypatch):
    monkeypatch.setitem(sys.modules, "rich._wrap", None)
    monkeypatch.setitem(sys.modules, "textual.drivers.linux_driver", None)
    monkeypatch.setattr(App, "get_driver_class", lambda app: None)  # the pilot brings its own
    hooks.lift_size_limit(object())
    assert hooks.tolerant_driver() is None
    async with running() as user:
        assert "6k3 makes TN 25" in user.words()


@on_a_posix_terminal
def test_our_driver_works_when_textuals_has_renamed_its_parts(monkeypatch):
    ours = hooks.tolerant_driver()
    resumed = []
    monkeypatch.setattr(ours.__base__, "__init__", lambda driver: None)
    monkeypatch.setattr(ours.__base__, "resume_application_mode", lambda driver: resumed.append(driver))
    driver = ours()
    driver.resume_application_mode()
    assert resumed == [driver]


def test_no_other_module_reaches_inside_a_library():
    private_import = r"^\s*(?:from|import) (?:textual|rich|plotext)\w*(?:\.\w+)*\._"
    private_name = r"(?<!\bself)(?<!\bcls)(?<!super\(\))\._(?!_|replace\b|asdict\b|field)\w+"
    app = Path(rollkeep_tui.__file__).parent / "app"
    sources = {path: path.read_text(encoding="utf-8") for path in app.rglob("*.py") if path.stem != "hooks"}
    assert len(sources) > 50
    found = {name for text in sources.values() for name in re.findall(private_name, text)}
    assert found == {"._runs_into"}  # a burst asks that of another burst
    assert [path for path, text in sources.items() if re.search(private_import, text, re.M)] == []


def test_the_app_runs_without_a_terminal_under_the_driver_of_textual_serve(home):
    """That driver speaks over pipes, in packets: a letter for the kind, four bytes of length, the data."""

    def packet(kind, data):
        return kind + len(data).to_bytes(4) + data

    variables = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    command = [sys.executable, "-m", "rollkeep_tui"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables) as app:
        drawn = b""
        while b"Dice rolled" not in drawn:
            more = app.stdout.read1()
            assert more, drawn
            drawn += more
        app.communicate(packet(b"D", b"\x11"), timeout=60)  # Ctrl+Q
    assert app.returncode == 0
