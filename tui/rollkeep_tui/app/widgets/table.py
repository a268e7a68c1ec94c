"""The table widget."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rollkeep_tui.app.widgets.inks import Inks
from rollkeep_tui.present.report import Table
from rollkeep_tui.present.wording import cells

_LEAST_METER = 8


class FigureTable(ScrollView, inherit_bindings=False):
    """Shows a `Table` as the commands print it. Textual's DataTable lays the screen out at each change.

    Rows that have a key can be clicked. With a `cursor`, the arrow keys move through them too, and Enter
    picks one; a `"browse"` cursor takes a double click to pick.
    """

    COMPONENT_CLASSES = {"table--header", "table--cursor", "table--marked", "table--hover", "table--meter"}
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("home", "move(-9999)", show=False),
        Binding("end", "move(9999)", show=False),
        Binding("enter", "pick", show=False),
    ]

    @dataclass
    class Picked(Message):
        key: Any

    class Moved(Message):
        """The cursor is on another row."""

    @dataclass
    class HeadingClicked(Message):
        column: int

    def __init__(self, *, id: str, cursor: str = "") -> None:
        self._inks = Inks(self, "table")
        super().__init__(id=id)
        self.can_focus = bool(cursor)
        self.table, self.cursor = Table((), ()), 0
        self._browsing = cursor == "browse"
        self._meters: Sequence[float] = ()
        self._lines: list[str] = []
        self._hovered = -1

    @property
    def key(self) -> Any:
        """Of the row under the cursor."""
        return self._key_of(self.cursor)

    def show(self, table: Table, meters: Sequence[float] = ()) -> None:
        """`meters` has a share from 0 to 1 for each row, drawn in the width that is left."""
        if (table, meters) == (self.table, self._meters):
            return
        self.table, self._meters = table, meters
        self.cursor = max(0, min(self.cursor, self._choices - 1))
        self.on_resize()

    def on_resize(self) -> None:
        self._lines = self.table.lines(self._room) if self.table.header else []
        # A new virtual size lays the screen out, so it follows the rows only when they have to scroll.
        self.virtual_size = Size(0, len(self._lines) if len(self._lines) > self.size.height else 0)
        self.refresh()

    @property
    def _room(self) -> int:
        return self.size.width - (len(self.table.rows) >= self.size.height)  # less a scrollbar

    @property
    def _choices(self) -> int:
        return sum(key is not None for key in self.table.keys)

    def _key_of(self, row: int) -> Any:
        return self.table.keys[row] if 0 <= row < len(self.table.keys) else None

    def _row_at(self, y: int) -> int:
        """The heading is row -1, and does not scroll."""
        return y - 1 + self.scroll_offset.y if y > 0 else -1

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._paint = self._inks[""], self.size.width, self._room  # each is slow to work out
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row, (base, width, room) = self._row_at(y), self._paint
        if row + 1 >= len(self._lines):
            return Strip.blank(width, base)
        text, style = self._lines[row + 1], base
        for name, applies in (
            ("header", row < 0),
            ("hover", row == self._hovered and self._key_of(row) is not None),
            ("marked", row == self.table.marked),
            ("cursor", row == self.cursor and self.can_focus and self.key is not None),
        ):
            style += self._inks[name] if applies else None
        segments, spare = [Segment(text, style)], room - cells(text) - 2
        if 0 <= row < len(self._meters) and spare >= _LEAST_METER:
            meter = ("■" * round(self._meters[row] * spare)).ljust(spare, "·")
            segments.append(Segment(f"  {meter}", self._inks["meter"]))
        return Strip(segments).adjust_cell_length(width, base)

    def move_to(self, row: int) -> None:
        row = max(0, min(row, self._choices - 1))
        self.scroll_to_region(Region(0, row, 1, 2), animate=False, immediate=True)
        if row != self.cursor:
            self.cursor = row
            self.refresh()
            self.post_message(self.Moved())

    def action_move(self, by: int) -> None:
        self.move_to(self.cursor + by)

    def action_pick(self) -> None:
        if self.key is not None:
            self.post_message(self.Picked(self.key))

    def on_click(self, event: events.Click) -> None:
        if not (place := event.get_content_offset(self)) or not self._lines:
            return
        if (row := self._row_at(place.y)) < 0:
            widths, gap = self.table.layout(self._room)
            self.post_message(
                self.HeadingClicked(sum(place.x >= end for end in accumulate(n + gap for n in widths)))
            )
        elif (key := self._key_of(row)) is not None:
            if self.can_focus:
                self.move_to(row)
            if event.chain > 1 or not self._browsing:
                self.post_message(self.Picked(key))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._row_at(event.y))

    def on_leave(self) -> None:
        self._hover(-1)

    def _hover(self, row: int) -> None:
        if row != self._hovered:
            self._hovered = row
            self.refresh()
