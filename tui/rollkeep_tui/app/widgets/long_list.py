"""A list that jumps to what is typed."""

from textual import events

from rollkeep_tui.app.widgets.table import FigureTable, Key

_SECONDS_BETWEEN_WORDS = 1.5


class LongList(FigureTable[Key]):
    """Letters that are typed in quick succession make one word. A space never begins one."""

    _typed = ""
    _last_typed_at = 0.0

    def on_key(self, event: events.Key) -> None:
        if event.time - self._last_typed_at > _SECONDS_BETWEEN_WORDS or not event.is_printable:
            self._typed = ""
        word = self._typed + (event.character or "")
        if event.is_printable and word[0].isalnum():
            event.stop()
            self._typed = word
            self._last_typed_at = event.time
            self.jump_to(word)
