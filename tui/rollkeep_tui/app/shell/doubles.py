"""Dropping the second half of a doubled Enter or a double click, when the first half closed a dialog.

It would fall on the screen beneath, where Enter may throw an attack.
"""

from textual import events

from rollkeep_tui.sessions.game import repeats


class Doubles:
    def __init__(self) -> None:
        self._closer: events.Event | None = None

    def note_a_closing_by(self, event: events.Event) -> None:
        self._closer = event

    def is_a_double(self, event: events.Event) -> bool:
        """This is asked of each input in turn. A held Enter is a double for as long as it is held."""
        closer = self._closer
        is_soon = closer is not None and event.time - closer.time <= repeats.QUIET_SECONDS
        is_a_double = is_soon and _are_alike(event, closer)
        self._closer = event if is_a_double else None
        return is_a_double


def _are_alike(first: events.Event, second: events.Event | None) -> bool:
    if isinstance(first, events.Key) and isinstance(second, events.Key):
        return first.key == second.key == "enter"
    if isinstance(first, events.MouseEvent) and isinstance(second, events.MouseEvent):
        return first.screen_offset == second.screen_offset
    return False
