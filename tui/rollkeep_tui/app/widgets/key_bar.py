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
    is_current: bool = False


Hints = Callable[[], Iterable[KeyHint]]


class _Part(NamedTuple):
    text: Content
    key: str | None = None


class KeyBar(Widget, Translated):
    """Textual's footer mounts a widget for each key at every change; this only paints.

    The hints on the left give way when there is no room.
    """

    def __init__(self, left: Hints, right: Hints, *, id: str) -> None:
        super().__init__(id=id)
        self._left = left
        self._right = right
        self._key_under_each_cell: list[str | None] = []

    def translate(self) -> None:
        self.refresh()

    def render(self) -> Content:
        left = [_Part(_written(hint), hint.key) for hint in self._left()]
        right = [_Part(_written(hint), hint.key) for hint in self._right()]
        while left and _width(left + right) > self.size.width:
            left.pop()
        gap = _Part(Content(" " * (self.size.width - _width(left + right))))
        shown = [*left, gap, *right]
        self._key_under_each_cell = [part.key for part in shown for _ in range(part.text.cell_length)]
        return Content("").join(part.text for part in shown)

    def on_click(self, event: events.Click) -> None:
        if not 0 <= event.x < len(self._key_under_each_cell):
            return
        if key := self._key_under_each_cell[event.x]:
            self.app.simulate_key(key)


def _written(hint: KeyHint) -> Content:
    text = Content.assemble(" ", (say(hint.shown), "bold $text-accent"), f" {say(hint.label)} ")
    if hint.is_current:
        return text.stylize("bold underline on $foreground 20%")
    return text


def _width(parts: list[_Part]) -> int:
    return sum(part.text.cell_length for part in parts)
