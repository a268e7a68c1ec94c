"""Telling a held key or a double click from a new decision."""

import time
from collections.abc import Hashable

# A terminal does not report a key's release. This is longer than the usual delay before a held key repeats.
QUIET_SECONDS = 0.7


class Repeats:
    """A run of the same input belongs to the game in which it began."""

    def __init__(self) -> None:
        self._input: Hashable = None
        self._time = 0.0
        self._stale = False

    def new_game(self) -> None:
        self._stale = True

    def spills(self, what: Hashable) -> bool:
        """Note an input, and tell whether it only continues a run from an earlier game."""
        now = time.monotonic()
        if what != self._input or now - self._time > QUIET_SECONDS:
            self._stale = False
        self._input, self._time = what, now
        return self._stale
