"""A line of tabs."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.language import say
from rollkeep_tui.present.wording import width_of


class TabBar(Widget, Translated):
    """Textual's own is a dozen widgets, which slow every start and layout; this only paints.

    The tabs stand closer together rather than scroll.
    """

    COMPONENT_CLASSES = {"tab--open", "tab--hover"}

    @dataclass
    class Clicked(Message):
        index: int

    open_tab = reactive(0)
    hovered_tab = reactive[int | None](None)

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self._titles = titles
        self._tab_under_each_cell: list[int | None] = []

    def translate(self) -> None:
        self.refresh()

    def render(self) -> Content:
        labels = [f"{index + 1} {say(title)}" for index, title in enumerate(self._titles)]
        padded = [f" {label} " for label in labels]
        gap = " "
        if width_of("".join(padded)) <= self.size.width:
            labels = padded
            gap = ""
        self._tab_under_each_cell = []
        for index, label in enumerate(labels):
            self._tab_under_each_cell += [index] * width_of(label) + [None] * len(gap)
        return Content(gap).join(self._styled(index, label) for index, label in enumerate(labels))

    def on_click(self, event: events.Click) -> None:
        index = self._tab_at(event.x)
        if index is not None:
            self.post_message(self.Clicked(index))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered_tab = self._tab_at(event.x)

    def on_leave(self) -> None:
        self.hovered_tab = None

    def _styled(self, index: int, label: str) -> Content:
        if index == self.open_tab:
            return Content(label).stylize(self.get_visual_style("tab--open"))
        if index == self.hovered_tab:
            return Content(label).stylize(self.get_visual_style("tab--hover"))
        return Content(label)

    def _tab_at(self, x: int) -> int | None:
        if 0 <= x < len(self._tab_under_each_cell):
            return self._tab_under_each_cell[x]
        return None
