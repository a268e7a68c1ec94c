"""The machine: luck, processors, the terminal and the locale.

Nothing slow is imported here.
"""

import os
import sys
from typing import TextIO

INTERRUPTED = 130
"""This is the exit status after Ctrl+C."""

_MOST_CORES = 64
_THREADS_OF_THE_APP = 4  # for input, output, files and work
_BYTES_IN_A_SEED = 4


def draw_seed() -> int:
    """The seed is fresh, and short enough to type again."""
    return int.from_bytes(os.urandom(_BYTES_IN_A_SEED))


def cores() -> int:
    """This process may use so many cores."""
    if hasattr(os, "sched_getaffinity"):  # only some systems can keep a process to a few
        return min(len(os.sched_getaffinity(0)), _MOST_CORES)
    return min(os.cpu_count() or 1, _MOST_CORES)


def has_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def is_terminal(stream: TextIO | None) -> bool:
    """This says whether a person is at the other end. A standard stream that was closed is None."""
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # there, `isatty` is true of any device, even NUL
        import ctypes
        import msvcrt
        from ctypes import wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        mode = wintypes.DWORD()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def can_start_threads() -> bool:
    """This says whether as many threads can run at once as the app uses."""
    import threading

    done = threading.Event()
    try:
        for _ in range(_THREADS_OF_THE_APP):
            threading.Thread(target=done.wait).start()
    except RuntimeError:
        return False
    finally:
        done.set()
    return True


def user_locales() -> list[str]:
    """Locales such as `fr_CA.UTF-8` come by preference: those in `LANGUAGE`, then the one in force."""
    preferred = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if in_force := os.environ.get(variable):
            return [*preferred, in_force]
    return [*preferred, *_system_locales()]


def _system_locales() -> list[str]:
    found: list[str] = []
    if sys.platform == "win32":
        import ctypes
        import locale

        found.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        found.append(subprocess.run(command, capture_output=True, text=True).stdout.strip())
    return found


def spare_the_idle_threads() -> None:
    """NumPy's BLAS starts a spinning thread for each core as it loads, and nothing here would use them."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
