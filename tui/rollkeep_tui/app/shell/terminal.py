"""Living with whatever a terminal sends, and leaving it as it was found."""

import asyncio
import codecs
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TextIO, cast

from textual.driver import Driver

_ERRORS_OF_THE_PARSER = (ValueError, ArithmeticError, LookupError)
_STATUS_BEFORE_A_SIGNALS_NUMBER = 128
_ENDING_SIGNALS = [signal.SIGTERM, signal.SIGINT]
if sys.platform != "win32":
    _ENDING_SIGNALS.append(signal.SIGHUP)


class _OutputThatMayClose:
    """Writes to the terminal while there is one.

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


def driver() -> type[Driver] | None:
    """A driver that outlives bad input. None leaves the choice to Textual.

    Textual's own dies of a byte that is not UTF-8 (its issues 6456 and 6668), or of a garbled report.
    """
    if sys.platform == "win32":  # the console gives text, not bytes
        return None
    from textual.drivers import linux_driver

    # The driver has no setting for this. A replacement keeps the length of an old-style mouse report.
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: lenient

    class TolerantDriver(linux_driver.LinuxDriver):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file = cast(Any, _OutputThatMayClose(cast(TextIO, self._file)))

        def resume_application_mode(self) -> None:
            """Only after a suspension.

            A window that closes also sends SIGCONT. Textual would start a second thread for the input, and
            the first could outlive the app.
            """
            is_reading = self._key_thread is not None and self._key_thread.is_alive()
            if not is_reading:
                super().resume_application_mode()

        def run_input_thread(self) -> None:
            while not self.exit_event.is_set():
                with suppress(*_ERRORS_OF_THE_PARSER):  # it then starts afresh
                    super().run_input_thread()

    return TolerantDriver


@contextmanager
def exit_on_signals(quit_with: Callable[[int], object]) -> Iterator[None]:
    """A signal ends the app as Quit does, with the usual status of 128 and its number."""

    def leave(number: int, _frame: object) -> None:
        status = _STATUS_BEFORE_A_SIGNALS_NUMBER + number
        try:
            asyncio.get_running_loop().call_soon_threadsafe(quit_with, status)
        except RuntimeError:  # the terminal is not taken yet, or already given back
            sys.exit(status)

    before = {number: signal.signal(number, leave) for number in _ENDING_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
