"""Telling a held key or a double click from a new decision."""

import time

# A terminal does not report a key's release. This is longer than the usual delay before a held key repeats.
QUIET_SECONDS = 0.7


class Repeats:
    """A run of the same input belongs to the game in which it began."""

    def __init__(self) -> None:
        self._last_input = ""
        self._last_time = 0.0
        self.is_repeating = False  # the last input was not the first of its run
        self.run_began_in_an_earlier_game = False

    def note_new_game(self) -> None:
        self.run_began_in_an_earlier_game = True

    def note_input(self, name: str) -> None:
        now = time.monotonic()
        starts_a_new_run = name != self._last_input or now - self._last_time > QUIET_SECONDS
        self.is_repeating = not starts_a_new_run
        if starts_a_new_run:
            self.run_began_in_an_earlier_game = False
        self._last_input = name
        self._last_time = now
