"""A line of keys to read and to click."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widget import Widget

from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.language import say


class KeyHint(NamedTuple):
    key: str  # as Textual names it
    shown: str
    label: str
    here: bool = False


class KeyBar(Widget, Translated):
    """Textual's footer mounts a widget for each key at every change; this only paints.

    The last `right` stand apart.
    """

    def __init__(self, hints: Callable[[], Iterable[KeyHint]], right: int, *, id: str) -> None:
        super().__init__(id=id)
        self._hints, self._right = hints, right
        self._keys: list[str | None] = []  # under each cell

    def translate(self) -> None:
        self.refresh()

    def render(self) -> Content:
        hints = list(self._hints())
        cells = [(hint.key, _written(hint)) for hint in hints]
        left, right = cells[: -self._right], cells[-self._right :]
        while (spare := self.size.width - sum(text.cell_length for _, text in left + right)) < 0 and left:
            left.pop()
        parts = [*left, (None, Content(" " * spare)), *right]
        self._keys = [key for key, text in parts for _ in range(text.cell_length)]
        return Content("").join(text for _, text in parts)

    def on_click(self, event: events.Click) -> None:
        if 0 <= event.x < len(self._keys) and (key := self._keys[event.x]):
            self.app.simulate_key(key)


def _written(hint: KeyHint) -> Content:
    text = Content.assemble(" ", (say(hint.shown), "bold $text-accent"), f" {say(hint.label)} ")
    return text.stylize("bold underline on $foreground 20%") if hint.here else text
