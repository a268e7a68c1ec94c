"""The canvas on which the circle and the bars are drawn."""

from dataclasses import dataclass
from functools import lru_cache

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from rollkeep.game import REACH, Bar, Ending, Game
from rollkeep_tui.app.widgets.inks import Inks
from rollkeep_tui.present.board import Geometry
from rollkeep_tui.present.braille import ACROSS, DOWN, Dots
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.match import ARROWS

_SLIDE_SECONDS = 0.2

Cells = dict[tuple[int, int], tuple[str, str]]


class BoardCanvas(Widget, can_focus=True):
    """Posts `Pushed` for a click near a bar. The match never waits for a slide: the picture catches up."""

    COMPONENT_CLASSES = {
        f"board--{ink}" for ink in ("circle", "zone", "safe", "risky", "aimed", "cut", "idle", "key", "pot")
    }

    slide = reactive(1.0)
    aimed: reactive[Bar | None] = reactive(None)

    @dataclass
    class Pushed(Message):
        bar: Bar

    class Aimed(Message):
        """`aimed` has changed."""

    def __init__(self) -> None:
        self._inks = Inks(self, "board")
        super().__init__()
        self._game: Game | None = None
        self._from: dict[Bar, float] = {}
        self._mouse: Offset | None = None
        self._rows: dict[int, dict[int, tuple[str, str]]] = {}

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

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._rows, self._width = {}, self.size.width
        for (column, row), cell in (self._cells(self._game) if self._game else {}).items():
            self._rows.setdefault(row, {})[column] = cell
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        segments, x, blank = [], 0, self._inks[""]
        for column, (character, ink) in sorted(self._rows.get(y, {}).items()):
            segments += [Segment(" " * (column - x), blank)] * (column > x) + [
                Segment(character, self._inks[ink])
            ]
            x = column + 1
        return Strip(Segment.simplify(segments), x).adjust_cell_length(self._width, blank)

    def _cells(self, game: Game) -> Cells:
        geometry, cut, gaps = self.geometry, game.ending is Ending.CUT, self._gaps()
        cells = dict(_backdrop(geometry, game.board.bars, cut))
        for bar, gap in gaps.items():
            ink = self._ink(game, bar)
            for place, dots in _bar(geometry, bar, round(gap), ink in ("aimed", "cut")).items():
                under, its_ink = cells.get(place, (dots, "zone"))
                cells[place] = (dots if its_ink == "zone" else chr(ord(under) | ord(dots)), ink)
            if not game.ending:
                cells[geometry.middle(bar, gap)] = (ARROWS[bar], "key")
        column, row = geometry.centre[0] // ACROSS, geometry.centre[1] // DOWN
        labels = {row: tr("CUT")} if cut else {row - 1: tr("pot"), row: str(game.pot)}
        for y, label in labels.items():
            if geometry.radius > len(label) + 1:
                left = column - (len(label) + 1) // 2
                cells |= {(left + x, y): (letter, "cut" if cut else "pot") for x, letter in enumerate(label)}
        return cells

    def _ink(self, game: Game, bar: Bar) -> str:
        if game.ending:
            return "cut" if game.board.is_cut(bar) else "idle"
        return "aimed" if bar is self.aimed else "risky" if game.board.gap(bar) <= REACH else "safe"

    def _aim(self) -> None:
        game, mouse = self._game, self._mouse
        self.aimed = (
            None
            if mouse is None or game is None or game.ending
            else self.geometry.nearest(game.board, *mouse)
        )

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


@lru_cache(4)
def _backdrop(geometry: Geometry, bars: tuple[Bar, ...], cut: bool) -> Cells:
    dots: Dots[str] = Dots(geometry.columns, geometry.rows)
    for x, y in (dot for bar in bars for dot in geometry.zone(bar)):
        dots.dot(x, y, "zone")
    for x, y in geometry.circle():
        dots.dot(x, y, "cut" if cut else "circle")
    return {(column, row): (character, ink) for column, row, character, ink in dots.cells()}


@lru_cache(16)
def _bar(geometry: Geometry, bar: Bar, gap: int, bold: bool) -> dict[tuple[int, int], str]:
    dots: Dots[None] = Dots(geometry.columns, geometry.rows)
    for x, y in geometry.bar(bar, gap, bold):
        dots.dot(x, y, None)
    return {(column, row): character for column, row, character, _ in dots.cells()}
