"""Every place where rollkeep reaches inside a library. Each hook cures a crash or a broken line.

A library may change its insides in any release. A hook then does nothing, so that the app still starts,
and `tests/app/test_hooks.py` fails. Speed is no reason for a hook.
"""

import codecs
import importlib
import re
import sys
from contextlib import suppress
from functools import partial
from typing import Any, TextIO

from textual import constants
from textual.app import App
from textual.driver import Driver

_ERRORS_OF_THE_PARSER = (ValueError, ArithmeticError, LookupError)

# Textual's Markdown turns no-break spaces into plain ones, so those are also known by their neighbours.
_WORD = re.compile(
    r"""(?x)
    \s*
    (?: \S | \N{NO-BREAK SPACE} | [ ] (?= [%:;?!»] ) | (?<= « ) [ ] )+
    \s*
    """
)


class HookedApp(App[None]):
    """A hooked app is Textual's app, with the hooks that hold for all of it."""

    def __init__(self) -> None:
        super().__init__(driver_class=tolerant_driver())
        respect_no_break_spaces()

    def clear_selection(self) -> None:
        """This does nothing, as no text on a screen can be selected.

        Textual's own method asks for the current screen, and each field calls it as it takes its value.
        From Python 3.12, a screen's fields mount before it is the current one (Textual's issue 6444).
        """


def respect_no_break_spaces() -> None:
    """This keeps a line from breaking at a no-break space, such as French puts before % and a colon.

    Textual wraps with Rich, to which every kind of space ends a word.
    """
    _replace("rich._wrap", "re_word", _WORD)


def lift_size_limit(plot: object) -> None:
    """This lets a plot grow with the window. plotext would cut it to the size that it first saw."""
    if limit_size := getattr(plot, "_limit_size", None):
        with suppress(TypeError):
            limit_size(width=False, height=False)


def tolerant_driver() -> type[Driver] | None:
    """This gives a driver that outlives bad input and a closed window, or None to let Textual choose.

    Textual's own dies of a byte that is not UTF-8 (its issues 6456 and 6668), or of a garbled report.
    """
    if constants.DRIVER:  # `TEXTUAL_DRIVER` names one, as under `textual serve`
        return None
    if sys.platform == "win32":  # the console gives text, not bytes
        return None
    try:
        from textual.drivers.linux_driver import LinuxDriver
    except ImportError:
        return None

    # A replacement character keeps the length of an old-style mouse report.
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    _replace("textual.drivers.linux_driver", "getincrementaldecoder", lambda _encoding: lenient)

    class TolerantDriver(LinuxDriver):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            if output := vars(self).get("_file"):
                vars(self)["_file"] = _OutputThatMayClose(output)

        def resume_application_mode(self) -> None:
            """The driver takes the terminal again only after a suspension.

            A window that closes also sends SIGCONT. Textual would start a second thread for the input, and
            the first could outlive the app.
            """
            reader = vars(self).get("_key_thread")
            if reader is None or not reader.is_alive():
                super().resume_application_mode()

        def run_input_thread(self) -> None:
            while True:
                with suppress(*_ERRORS_OF_THE_PARSER):  # the parser then starts afresh
                    return super().run_input_thread()

    return TolerantDriver


class _OutputThatMayClose:
    """This output writes to the terminal while there is one.

    Once its window is closed, a write fails. Textual's writing thread would die of that, and the app would
    wait for the thread for ever.
    """

    def __init__(self, output: TextIO) -> None:
        self._output = output

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._output.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._output.flush()

    def __getattr__(self, name: str) -> object:
        return getattr(self._output, name)


def _replace(module: str, name: str, value: object) -> None:
    with suppress(ImportError):
        setattr(importlib.import_module(module), name, value)
