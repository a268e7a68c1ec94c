"""All 55 pools as a coloured grid."""

from dataclasses import dataclass, replace

from textual import events
from textual.app import RenderResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from rollkeep import Pool
from rollkeep.dice import MOST_THROWN
from rollkeep_tui.app.widgets.colours import heat
from rollkeep_tui.app.widgets.text import MUTED, lines
from rollkeep_tui.present.dice import say_pool_part

_LABEL_WIDTH = 4
_SIZES = range(1, MOST_THROWN + 1)


class PoolGrid(Widget, can_focus=True):
    """Dice rolled go down, dice kept go across. The cells grow with the room."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("enter", "open", show=False),
    ]

    @dataclass
    class Picked(Message):
        pool: Pool

    def __init__(self, cursor: Pool) -> None:
        super().__init__()
        self.cursor = cursor
        self.cells: dict[tuple[int, int], tuple[str, float]] = {}  # the text, and its heat from 0 to 1

    @property
    def _cell_size(self) -> tuple[int, int]:
        return max(1, (self.size.width - _LABEL_WIDTH) // len(_SIZES)), max(
            1, (self.size.height - 1) // len(_SIZES)
        )

    def render(self) -> RenderResult:
        width, height = self._cell_size
        rows = [
            Content.styled(
                " " * _LABEL_WIDTH + "".join(say_pool_part("", n).center(width) for n in _SIZES), MUTED
            )
        ]
        for rolled in _SIZES:
            for offset in range(height):
                written = offset == (height - 1) // 2
                label = (say_pool_part(rolled, " ") if written else "").rjust(_LABEL_WIDTH)
                cells = [self._cell(rolled, kept, width, written) for kept in range(1, rolled + 1)]
                rows.append(Content.assemble((label, MUTED), *cells))
        return lines(rows)

    def _cell(self, rolled: int, kept: int, width: int, written: bool) -> tuple[str, str]:
        if (rolled, kept) not in self.cells:
            return ("…" * written).center(width), MUTED
        text, warmth = self.cells[rolled, kept]
        text = text if len(text) < width else text.replace(" ", "")  # or two cells would touch
        here = (rolled, kept) == (self.cursor.rolled, self.cursor.kept)
        return (text * written).center(width), "bold reverse" if here else heat(self, warmth)

    def action_move(self, down: int, right: int) -> None:
        rolled = min(max(self.cursor.rolled + down, 1), MOST_THROWN)
        self.cursor = replace(self.cursor, rolled=rolled, kept=min(max(self.cursor.kept + right, 1), rolled))
        self.refresh()

    def action_open(self) -> None:
        self.post_message(self.Picked(self.cursor))

    def on_click(self, event: events.Click) -> None:
        width, height = self._cell_size
        rolled, kept = (event.y - 1) // height + 1, (event.x - _LABEL_WIDTH) // width + 1
        if 1 <= kept <= rolled <= MOST_THROWN:
            self.cursor = replace(self.cursor, rolled=rolled, kept=kept)
            self.action_open()
