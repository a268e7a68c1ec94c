"""The canvas on which the circle and the bars are drawn."""

from dataclasses import dataclass
from itertools import groupby

from textual import events
from textual.app import RenderResult
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from rollkeep.game import Bar
from rollkeep.game.game import Ending, Game
from rollkeep_tui.braille import ACROSS, DOWN, Dots
from rollkeep_tui.game.geometry import Geometry
from rollkeep_tui.widgets import MUTED

_SLIDE_SECONDS = 0.2


class BoardCanvas(Widget, can_focus=True):
    """Posts `Pushed` for a click near a bar. The match never waits for a slide: the picture catches up."""

    slide = reactive(1.0)
    aimed: reactive[Bar | None] = reactive(None)

    @dataclass
    class Pushed(Message):
        bar: Bar

    class Aimed(Message):
        """`aimed` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._from: dict[Bar, float] = {}
        self._mouse: Offset | None = None

    @property
    def geometry(self) -> Geometry:
        return Geometry(*self.size)

    def show(self, game: Game, slide: bool) -> None:
        self._from = self._gaps() if slide else {}
        self._game = game
        if slide:
            self.slide = 0.0
            self.animate("slide", 1.0, duration=_SLIDE_SECONDS, easing="out_cubic")
        self._aim()
        self.refresh()

    def _gaps(self) -> dict[Bar, float]:
        """Where each bar is drawn at this instant."""
        board = self._game.board if self._game else None
        ends = dict(zip(board.bars, board.gaps, strict=True)) if board else {}
        return {bar: end + (self._from.get(bar, end) - end) * (1 - self.slide) for bar, end in ends.items()}

    def render(self) -> RenderResult:
        if self._game is None:
            return ""
        game, geometry = self._game, self.geometry
        cut = game.ending is Ending.CUT
        dots: Dots[str] = Dots(*self.size)
        for x, y in geometry.circle():
            dots.dot(x, y, "$text-error" if cut else "$text-warning")
        # Where bars share a cell, the one that stands out goes last and gives its colour.
        for bar, gap in sorted(self._gaps().items(), key=lambda item: self._stands_out(game, item[0])):
            bold = self._stands_out(game, bar)
            ink = ("$text-error" if cut else "$text-success") if bold else (MUTED if cut else "$text-primary")
            for x, y in geometry.bar(bar, gap, bold):
                dots.dot(x, y, ink)

        cells = [[(" ", "")] * self.size.width for _ in range(self.size.height)]
        for column, row, character, ink in dots.cells():
            cells[row][column] = (character, ink)
        label, style = (" CUT ", "bold reverse $text-error") if cut else (str(game.pot), "bold")
        if geometry.radius > len(label):
            left, row = geometry.centre[0] // ACROSS - (len(label) + 1) // 2, geometry.centre[1] // DOWN
            cells[row][left : left + len(label)] = [(letter, style) for letter in label]
        return Content("\n").join(map(_painted, cells))

    def _stands_out(self, game: Game, bar: Bar) -> bool:
        return game.board.is_cut(bar) or bar is self.aimed

    def _bar_at(self, place: Offset | None) -> Bar | None:
        if place is None or self._game is None or self._game.ending:
            return None
        return self.geometry.nearest(self._game.board, *place)

    def _aim(self) -> None:
        self.aimed = self._bar_at(self._mouse)

    def watch_aimed(self) -> None:
        self.post_message(self.Aimed())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._mouse = event.offset
        self._aim()

    def on_leave(self) -> None:
        self._mouse = None
        self._aim()

    def on_click(self, event: events.Click) -> None:
        self._mouse = event.offset
        self._aim()
        if self.aimed:
            self.post_message(self.Pushed(self.aimed))


def _painted(cells: list[tuple[str, str]]) -> Content:
    runs = groupby(cells, key=lambda cell: cell[1])
    return Content.assemble(*(("".join(character for character, _ in run), style) for style, run in runs))
