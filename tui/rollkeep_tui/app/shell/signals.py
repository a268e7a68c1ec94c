"""Ending on a signal, so that the terminal is left as it was found."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STATUS_BEFORE_A_SIGNALS_NUMBER = 128
_ENDING_SIGNALS = [signal.SIGTERM, signal.SIGINT]
if sys.platform != "win32":
    _ENDING_SIGNALS.append(signal.SIGHUP)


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
