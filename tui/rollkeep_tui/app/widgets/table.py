"""The table widget."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rollkeep.base import name_key
from rollkeep_tui.app.widgets.inks import Inks
from rollkeep_tui.present.common.table import Layout, Table, Tone

Key = TypeVar("Key")

_HEADER = -1  # as a number of a row
_BEFORE_A_METER = "  "
_NARROWEST_METER = 6
_WIDEST_METER = 40
_STEPS = {"◂": -1, "▸": 1}
_INKS = ("header", "cursor", "marked", "hover", *Tone)


class Cursor(Enum):
    """With a cursor, the table takes the focus, the arrow keys move through its rows, and Enter picks one."""

    NONE = auto()
    PICK = auto()
    BROWSE = auto()
    """A click only moves the cursor, and it takes a double click to pick."""


class FigureTable(ScrollView, Generic[Key], inherit_bindings=False):
    """This widget shows a `Table` as the commands print it. Rows that have a key can be picked.

    The figures change at every key, and Textual's DataTable costs four to five times as much to refill.
    """

    COMPONENT_CLASSES = {f"table--{ink}" for ink in _INKS}
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("home", "move_to_first", show=False),
        Binding("end", "move_to_last", show=False),
        Binding("enter", "pick", show=False),
    ]

    @dataclass
    class Picked(Message):
        """`key_at` gives the row's key, in the table's own type."""

        row: int
        table: "FigureTable[Any]"

        @property
        def control(self) -> "FigureTable[Any]":
            return self.table

    class Ticked(Message):
        """The tick box of the row under the cursor was clicked."""

    @dataclass
    class Stepped(Message):
        """An arrow was clicked, in the row under the cursor."""

        by: int

    @dataclass
    class Moved(Message):
        """The cursor is on another row."""

        table: "FigureTable[Any]"

        @property
        def control(self) -> "FigureTable[Any]":
            return self.table

    @dataclass
    class HeadingClicked(Message):
        column_from_the_end: int  # -1 is the last, and 0 is past it

    def __init__(
        self,
        *,
        id: str,
        cursor: Cursor = Cursor.NONE,
        shows_its_header: bool = True,
    ) -> None:
        self._inks = Inks(self, "table")
        super().__init__(id=id)
        self.can_focus = cursor is not Cursor.NONE
        self.cursor_row = 0
        self._cursor = cursor
        self._header_height = 1 if shows_its_header else 0
        self._table: Table[Key] = Table()
        self._rows_with_a_key: list[int] = []
        self._layout_of_columns = Layout([], 0)
        self._hovered_row = _HEADER
        self._hides_its_cursor = False
        # Sizes are slow to work out, so these two are kept while the lines are rendered.
        self._width_now = 0
        self._room_now = 0
        self._room_of_the_layout = 0

    @property
    def key(self) -> Key | None:
        """This is the key of the row under the cursor."""
        return self.key_at(self.cursor_row)

    @property
    def keys(self) -> Sequence[Key | None]:
        return self._table.keys

    def key_at(self, row: int) -> Key | None:
        if 0 <= row < len(self._table.keys):
            return self._table.keys[row]
        return None

    def show(self, table: Table[Key]) -> None:
        table = table.with_ticks_written()
        if table != self._table:
            self._table = table
            self._rows_with_a_key = [row for row, key in enumerate(table.keys) if key is not None]
            self.cursor_row = self._nearest_row_with_a_key(self.cursor_row)
            self._lay_out()

    def move_to(self, row: int) -> None:
        row = self._nearest_row_with_a_key(row)
        if row != self.cursor_row or self._hides_its_cursor:
            self._hides_its_cursor = False
            self.cursor_row = row
            self.refresh()
            self.post_message(self.Moved(self))
        self._scroll_to_the_cursor()

    def show_cursor(self, row: int) -> None:
        """Move it without that counting as the user's doing."""
        has_moved = row != self.cursor_row
        with self.prevent(FigureTable.Moved):
            self.move_to(row)
        if has_moved:
            self._scroll_no_further_than_the_cursor()

    def show_cursor_on(self, key: Key | None) -> None:
        """If no row has this key, the cursor is hidden until the user moves it."""
        has_a_row = key is not None and key in self._table.keys
        if has_a_row:
            self.show_cursor(self._table.keys.index(key))
        if has_a_row == self._hides_its_cursor:
            self._hides_its_cursor = not has_a_row
            self.refresh()

    def show_row(self, row: int) -> None:
        """Scroll a row into view, and leave the cursor where it is."""
        with_the_header = Region(x=0, y=row, width=1, height=1 + self._header_height)
        # A table that has just outgrown its room has no scrollbar yet, and scrolls only if it is forced.
        self.scroll_to_region(with_the_header, animate=False, immediate=True, force=True)

    def jump_to(self, typed: str) -> None:
        """The cursor goes to the first row with a text that starts so, or else that holds those letters."""
        wanted = name_key(typed)
        texts = {row: list(map(name_key, self._table.rows[row])) for row in self._rows_with_a_key}
        starting_so = [row for row, cells in texts.items() if any(cell.startswith(wanted) for cell in cells)]
        holding_it = [row for row, cells in texts.items() if any(wanted in cell for cell in cells)]
        if found := starting_so or holding_it:
            self.move_to(found[0])

    def would_cut(self, table: Table[Key]) -> bool:
        """This says whether a text of this table might not fit, beside a scrollbar."""
        return 0 < self.size.width <= table.least_width

    def action_move(self, by: int) -> None:
        if rows := self._rows_with_a_key:
            place = bisect_left(rows, self.cursor_row) + (0 if self._hides_its_cursor else by)
            self.move_to(rows[max(0, min(place, len(rows) - 1))])

    def action_move_to_first(self) -> None:
        self.move_to(0)

    def action_move_to_last(self) -> None:
        self.move_to(len(self._table.rows))

    def action_pick(self) -> None:
        if self.key is not None:
            self.post_message(self.Picked(self.cursor_row, self))

    def on_resize(self) -> None:
        self._lay_out()
        self.call_after_refresh(self._scroll_no_further_than_the_cursor)

    def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        if place is None or not self._table.header:
            return
        row = self._row_at(place.y)
        if row == _HEADER:
            self.post_message(self.HeadingClicked(self._column_at(place.x) - len(self._table.header)))
        elif self.key_at(row) is not None:
            if self.can_focus:
                self.move_to(row)
            is_a_double_click = event.chain > 1
            column = self._column_at(place.x)
            cells = self._table.rows[row]
            if self._table.ticks and column == 0:
                self.post_message(self.Ticked())
            elif column < len(cells) and cells[column] in _STEPS:
                self.post_message(self.Stepped(_STEPS[cells[column]]))
            elif is_a_double_click or self._cursor is not Cursor.BROWSE:
                self.post_message(self.Picked(row, self))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._row_at(event.y))

    def on_leave(self) -> None:
        self._hover(_HEADER)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._width_now = self.size.width
        self._room_now = self._room
        if self._room_now != self._room_of_the_layout:  # a table that scrolls into view gets no `Resize`
            self._lay_out_the_columns()
            self.call_later(self._lay_out)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._row_at(y)
        if not self._table.header or row >= len(self._table.rows):
            return Strip.blank(self._width_now, self._inks.base)
        cells = self._table.header if row == _HEADER else self._table.rows[row]
        spans = self._table.spans(cells, self._layout_of_columns)
        segments = [Segment(text, self._style_of(row, tone)) for text, tone in spans]
        segments += self._meter_of(row, room=self._room_now - self._layout_of_columns.width)
        return Strip(segments).adjust_cell_length(self._width_now, self._inks.base)

    def _meter_of(self, row: int, room: int) -> list[Segment]:
        width = min(room - len(_BEFORE_A_METER), _WIDEST_METER)
        if not 0 <= row < len(self._table.meters) or width < _NARROWEST_METER:
            return []
        filled = round(self._table.meters[row] * width)
        base = self._inks.base
        return [
            Segment(_BEFORE_A_METER + "■" * filled, base + self._inks[self._tone_of(row) or Tone.PLAIN]),
            Segment("·" * (width - filled), base + self._inks[Tone.FAINT]),
        ]

    def _style_of(self, row: int, tone_of_the_span: Tone | None) -> Style:
        style = self._inks.base
        has_a_key = self.key_at(row) is not None
        if row == _HEADER:
            style += self._inks["header"]
        if row == self._table.marked:
            style += self._inks["marked"]
        tone = self._tone_of(row)
        if tone and not self._table.meters:
            style += self._inks[tone]
        if tone_of_the_span:
            style += self._inks[tone_of_the_span]
        if row == self._hovered_row and has_a_key:
            style += self._inks["hover"]
        if row == self.cursor_row and has_a_key and self.can_focus and not self._hides_its_cursor:
            style += self._inks["cursor"]
        return style

    def _tone_of(self, row: int) -> Tone | None:
        if 0 <= row < len(self._table.tones):
            return self._table.tones[row]
        return None

    def _scroll_to_the_cursor(self) -> None:
        self.show_row(self.cursor_row)

    def _scroll_no_further_than_the_cursor(self) -> None:
        """The rows in view then follow from the cursor, and not from the sizes that the table has had."""
        self.scroll_to(y=0, animate=False, immediate=True)
        self._scroll_to_the_cursor()

    def _lay_out_the_columns(self) -> None:
        self._room_of_the_layout = self._room
        if self._table.header:
            self._layout_of_columns = self._table.layout(self._room_of_the_layout)

    def _lay_out(self) -> None:
        self._lay_out_the_columns()
        # A new virtual size lays the screen out, so it follows the rows only when they have to scroll.
        is_in_sight = self.size.height > 0
        self.virtual_size = Size(0, self._full_height if is_in_sight and self._has_to_scroll else 0)
        self.refresh()

    @property
    def _has_to_scroll(self) -> bool:
        return self._full_height > self.size.height

    @property
    def _full_height(self) -> int:
        return self._header_height + len(self._table.rows)

    @property
    def _room(self) -> int:
        """The room is the width, less that of a scrollbar."""
        return self.size.width - 1 if self._has_to_scroll else self.size.width

    def _nearest_row_with_a_key(self, row: int) -> int:
        rows = self._rows_with_a_key or [0]
        return rows[min(bisect_left(rows, row), len(rows) - 1)]

    def _row_at(self, y: int) -> int:
        """The header does not scroll."""
        if y < self._header_height:
            return _HEADER
        return y - self._header_height + self.scroll_offset.y

    def _column_at(self, x: int) -> int:
        """A place past the last column gives the number of columns."""
        widths, gap = self._layout_of_columns
        end = 0
        for column, width in enumerate(widths):
            end += width + gap
            if x < end:
                return column
        return len(widths)

    def _hover(self, row: int) -> None:
        if row != self._hovered_row:
            self._hovered_row = row
            self.refresh()
