"""The tab with all 55 pools as a coloured grid."""

from collections.abc import Iterator
from dataclasses import replace

from textual import events
from textual.app import ComposeResult, RenderResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from rollkeep import Distribution, Pool, all_pools, odds
from rollkeep.dice.pool import MOST_THROWN
from rollkeep_tui.colours import heat
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.view import PoolChosen, View, lines
from rollkeep_tui.widgets import MUTED, Tick
from rollkeep_tui.wording import percent

_LABEL_WIDTH = 4
_SIZES = range(1, MOST_THROWN + 1)


class PoolGrid(Widget, can_focus=True):
    """Dice rolled go down, dice kept go across. The cells grow with the room."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("enter", "open", "Open"),
    ]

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
        rows = [Content.styled(" " * _LABEL_WIDTH + "".join(f"k{n}".center(width) for n in _SIZES), MUTED)]
        for rolled in _SIZES:
            for offset in range(height):
                written = offset == (height - 1) // 2
                label = (f"{rolled}k " if written else "").rjust(_LABEL_WIDTH)
                cells = [self._cell(rolled, kept, width, written) for kept in range(1, rolled + 1)]
                rows.append(Content.assemble((label, MUTED), *cells))
        return lines(*rows)

    def _cell(self, rolled: int, kept: int, width: int, written: bool) -> tuple[str, str]:
        if (rolled, kept) not in self.cells:
            return ("…" * written).center(width), MUTED
        text, warmth = self.cells[rolled, kept]
        here = (rolled, kept) == (self.cursor.rolled, self.cursor.kept)
        return (text * written).center(width), "bold reverse" if here else heat(self, warmth)

    def action_move(self, down: int, right: int) -> None:
        rolled = min(max(self.cursor.rolled + down, 1), MOST_THROWN)
        self.cursor = replace(self.cursor, rolled=rolled, kept=min(max(self.cursor.kept + right, 1), rolled))
        self.refresh()

    def action_open(self) -> None:
        self.post_message(PoolChosen(self.cursor, chart_it=True))

    def on_click(self, event: events.Click) -> None:
        width, height = self._cell_size
        rolled, kept = (event.y - 1) // height + 1, (event.x - _LABEL_WIDTH) // width + 1
        if 1 <= kept <= rolled <= MOST_THROWN:
            self.cursor = replace(self.cursor, rolled=rolled, kept=kept)
            self.action_open()


class TableView(View[list[Distribution]]):
    """Every pool takes the reroll, emphasis and bonus of the pool in the controls."""

    TITLE = "Table"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._grid, self._title = PoolGrid(self._cursor(question.pool)), Static(id="table-title")
        self._means = Tick("Means", id="means")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self._grid
            with Horizontal(id="table-foot"):
                yield self._title
                yield self._means

    @staticmethod
    def _cursor(pool: Pool) -> Pool:
        return replace(pool.thrown, bonus=pool.bonus)

    def ask(self, question: Question) -> None:
        self._grid.cursor = self._cursor(question.pool)
        super().ask(question)

    def on_checkbox_changed(self) -> None:
        self.redraw()

    def solve(self, question: Question) -> Iterator[list[Distribution]]:
        found: list[Distribution] = []
        for pool in all_pools(question.pool.reroll, question.pool.emphasis, question.pool.bonus):
            found = [*found, odds(pool)]
            yield found

    def draw(self, answer: list[Distribution]) -> None:
        tn, least, most = self.question.tn, answer[0].mean, max(each.mean for each in answer)

        def cell(each: Distribution) -> tuple[str, float]:
            if self._means.value:
                return f"{each.mean:.1f}", (each.mean - least) / (most - least or 1)
            return percent(each.at_least(tn)), each.at_least(tn)

        self._grid.cells = {(each.pool.rolled, each.pool.kept): cell(each) for each in answer}
        self._grid.refresh()
        what = "The mean total" if self._means.value else f"The chance to make TN {tn}"
        marks = str(answer[0].pool).removeprefix("1k1")
        self._title.update(f"{what} with XkY{marks}. Pick a cell to open it.")
