"""Settings of the whole process. This module imports nothing slow."""

import gc
import os
import sys

INTERRUPTED = 130

_START_UP_THRESHOLD = 2_000_000
# A redraw leaves a few thousand objects in cycles. Collected at about that pace they die young, and
# the full collection, which stalls the app for tens of milliseconds, is rare.
_RUNNING_THRESHOLDS = (4000, 4, 100)


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def begin_start_up() -> None:
    # NumPy's BLAS starts a spinning thread for each core as it loads, and nothing here would use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing makes many objects and no garbage: looking for some would take a tenth of the start.
    gc.set_threshold(_START_UP_THRESHOLD)


def end_start_up() -> None:
    """Collect garbage again, but never walk what the start left."""
    if gc.get_threshold()[0] == _START_UP_THRESHOLD:
        gc.freeze()
        gc.set_threshold(*_RUNNING_THRESHOLDS)
