"""All 55 pools as a coloured grid."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.app import RenderResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from rollkeep import Pool
from rollkeep.dice.pool import MOST_THROWN
from rollkeep_tui.app.widgets.roles import Role, heat
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.dice.comparisons import kept_label, rolled_label

_LABEL_WIDTH = 4
_HEADER_HEIGHT = 1
_NUMBERS_OF_DICE = range(1, MOST_THROWN + 1)


class GridPlace(NamedTuple):
    rolled: int
    kept: int

    @classmethod
    def of(cls, pool: Pool) -> "GridPlace":
        return cls(pool.thrown.rolled, pool.thrown.kept)


class GridCell(NamedTuple):
    text: str
    warmth: float  # from 0 to 1


class PoolGrid(Widget, can_focus=True):
    """Dice rolled go down, dice kept go across. The cells grow with the room."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("enter", "pick", show=False),
    ]

    @dataclass
    class Picked(Message):
        place: GridPlace

    def __init__(self, cursor: GridPlace) -> None:
        super().__init__()
        self.cursor = cursor
        self._cells: dict[GridPlace, GridCell] = {}

    def show(self, cells: dict[GridPlace, GridCell]) -> None:
        """A place without a cell is shown as still to come."""
        self._cells = cells
        self.refresh()

    def render(self) -> RenderResult:
        width, height = self._cell_size
        header = "".join(kept_label(kept).center(width) for kept in _NUMBERS_OF_DICE)
        rows = [Content.styled(" " * _LABEL_WIDTH + header, Role.MUTED)]
        middle_line = (height - 1) // 2
        for rolled in _NUMBERS_OF_DICE:
            cells = [self._text_and_style(GridPlace(rolled, kept), width) for kept in range(1, rolled + 1)]
            label = f"{rolled_label(rolled)} ".rjust(_LABEL_WIDTH)
            written = Content.assemble(
                (label, Role.MUTED), *((text.center(width), style) for text, style in cells)
            )
            blank = Content.assemble(" " * _LABEL_WIDTH, *((" " * width, style) for _, style in cells))
            rows += [written if line == middle_line else blank for line in range(height)]
        return lines(rows)

    def action_move(self, down: int, right: int) -> None:
        rolled = min(max(self.cursor.rolled + down, 1), MOST_THROWN)
        kept = min(max(self.cursor.kept + right, 1), rolled)
        self.cursor = GridPlace(rolled, kept)
        self.refresh()

    def action_pick(self) -> None:
        self.post_message(self.Picked(self.cursor))

    def on_click(self, event: events.Click) -> None:
        width, height = self._cell_size
        rolled = (event.y - _HEADER_HEIGHT) // height + 1
        kept = (event.x - _LABEL_WIDTH) // width + 1
        if 1 <= kept <= rolled <= MOST_THROWN:
            self.cursor = GridPlace(rolled, kept)
            self.action_pick()

    @property
    def _cell_size(self) -> Size:
        width = (self.size.width - _LABEL_WIDTH) // MOST_THROWN
        height = (self.size.height - _HEADER_HEIGHT) // MOST_THROWN
        return Size(max(1, width), max(1, height))

    def _text_and_style(self, place: GridPlace, width: int) -> tuple[str, str]:
        if place not in self._cells:
            return "…", Role.MUTED
        text, warmth = self._cells[place]
        if len(text) >= width:  # two cells would touch
            text = "".join(text.split())
        return text, "bold reverse" if place == self.cursor else heat(self, warmth)
