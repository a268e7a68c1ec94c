"""The machine: luck, processors, the terminal, the locale and the collector.

Nothing slow is imported here.
"""

import gc
import os
import sys
from typing import TextIO

INTERRUPTED = 130
"""The exit status after Ctrl+C."""

_MOST_CORES = 64
_THREADS_OF_THE_APP = 4  # for input, output, files and work
_BYTES_IN_A_SEED = 4
_START_UP_THRESHOLD = 2_000_000
_START_UP_SWITCH_SECONDS = 0.0002
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
# A redraw leaves a few thousand objects in cycles. Collected at about that pace they die young, and
# the full collection, which stalls the app for tens of milliseconds, is rare.
_RUNNING_THRESHOLDS = (4000, 4, 100)


def draw_seed() -> int:
    """A fresh seed, short enough to type again."""
    return int.from_bytes(os.urandom(_BYTES_IN_A_SEED))


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):  # only some systems can keep a process to a few
        return min(len(os.sched_getaffinity(0)), _MOST_CORES)
    return min(os.cpu_count() or 1, _MOST_CORES)


def has_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a person is at the other end. A standard stream that was closed is None."""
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
    """Whether as many can run at once as the app uses."""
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
    """Such as `fr_CA.UTF-8`, the preferred first: those in `LANGUAGE`, then the locale that is in force."""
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


def begin_start_up() -> None:
    # NumPy's BLAS starts a spinning thread for each core as it loads, and nothing here would use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing makes many objects and no garbage: looking for some would take a tenth of the start.
    gc.set_threshold(_START_UP_THRESHOLD)
    # NumPy lets go of the interpreter at every step. With the usual wait to get it back, the first simulation
    # would end only after the screen was drawn without it.
    sys.setswitchinterval(_START_UP_SWITCH_SECONDS)


def end_start_up() -> None:
    """Undo `begin_start_up`. The collector never walks what the start left."""
    if gc.get_threshold()[0] == _START_UP_THRESHOLD:
        gc.freeze()
        gc.set_threshold(*_RUNNING_THRESHOLDS)
        sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


def collect_old_garbage() -> None:
    """Free now what lived long, and so would wait for the rare full collection."""
    is_rare = gc.get_threshold()[0] == _RUNNING_THRESHOLDS[0]
    if is_rare:
        gc.collect()
