"""The canvas on which the circle and the bars are drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from rollkeep.game import Bar, Ending, Game, Rules, cut_chance
from rollkeep_tui.app.widgets.inks import Inks
from rollkeep_tui.present.board import Geometry
from rollkeep_tui.present.braille import Cell, Dot, Dots, overlaid
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.match import tone_of_a_risk

_SLIDE_SECONDS = 0.2
_POINTING_AT_THE_CIRCLE = {Bar.LEFT: "►", Bar.RIGHT: "◄", Bar.TOP: "▼", Bar.BOTTOM: "▲"}


class Ink(StrEnum):
    """Each has a style in game.tcss."""

    CIRCLE = auto()
    ZONE = auto()
    CALM = auto()
    AMBER = auto()
    RED = auto()
    CUT = auto()
    IDLE = auto()
    POT = auto()


class Inked(NamedTuple):
    character: str
    ink: Ink


Picture = dict[Cell, Inked]


class BoardCanvas(Widget, can_focus=True):
    """Posts `Pushed` for a click near a bar. The match never waits for a slide: the picture catches up."""

    COMPONENT_CLASSES = {f"board--{ink}" for ink in Ink}

    share_slid = reactive(1.0)
    aimed: reactive[Bar | None] = reactive(None)
    """The bar that a click would push."""

    @dataclass
    class Pushed(Message):
        bar: Bar

    class Aimed(Message):
        """`aimed` has changed."""

    def __init__(self) -> None:
        self._inks = Inks(self, "board")
        super().__init__()
        self._game: Game | None = None
        self._rules = Rules()
        self._gaps_before_the_slide: dict[Bar, float] = {}
        self._mouse: Offset | None = None
        # Kept while the lines are rendered.
        self._rows: dict[int, dict[int, Inked]] = {}
        self._width_now = 0

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.size.width, self.size.height)

    def show(self, game: Game, rules: Rules, slide: bool) -> None:
        self._gaps_before_the_slide = self._gaps_as_drawn() if slide else {}
        self._game = game
        self._rules = rules
        if slide:
            self.share_slid = 0.0
            self.animate("share_slid", 1.0, duration=_SLIDE_SECONDS, easing="out_cubic")
        self._aim()
        self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._width_now = self.size.width
        self._rows = {}
        if self._game:
            for cell, inked in self._picture(self._game).items():
                self._rows.setdefault(cell.row, {})[cell.column] = inked
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        blank = self._inks.base
        segments = []
        next_column = 0
        for column, inked in sorted(self._rows.get(y, {}).items()):
            if column > next_column:
                segments.append(Segment(" " * (column - next_column), blank))
            segments.append(Segment(inked.character, self._inks[inked.ink]))
            next_column = column + 1
        strip = Strip(Segment.simplify(segments), cell_length=next_column)
        return strip.adjust_cell_length(self._width_now, blank)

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

    def _aim(self) -> None:
        if self._mouse is None or self._game is None or self._game.ending:
            self.aimed = None
        else:
            self.aimed = self.geometry.nearest(self._game.board, self._mouse.x, self._mouse.y)

    def _gaps_as_drawn(self) -> dict[Bar, float]:
        """Where each bar is at this instant of the slide."""
        if self._game is None:
            return {}
        gaps = {}
        for bar in self._game.board.bars:
            end = self._game.board.gap(bar)
            start = self._gaps_before_the_slide.get(bar, end)
            gaps[bar] = end + (start - end) * (1 - self.share_slid)
        return gaps

    def _picture(self, game: Game) -> Picture:
        geometry = self.geometry
        picture = dict(_circle_and_zone(geometry, is_cut=game.ending is Ending.CUT))
        gaps = self._gaps_as_drawn()
        for bar, gap in gaps.items():
            ink = self._ink_of(bar, game)
            is_bold = bar is self.aimed or ink is Ink.CUT
            for cell, dots in _bar(geometry, bar, round(gap), geometry.span(bar, gaps), is_bold).items():
                under = picture.get(cell)
                if under and under.ink is not Ink.ZONE:  # a bar hides the zone, but not the circle
                    dots = overlaid(under.character, dots)
                picture[cell] = Inked(dots, ink)
            if not game.ending:
                picture[geometry.middle(bar, gap)] = Inked(_POINTING_AT_THE_CIRCLE[bar], ink)

        middle_row = geometry.centre_cell.row
        if game.ending is Ending.CUT:
            picture |= _in_the_circle(geometry, middle_row, tr("CUT"), Ink.CUT)
        else:
            picture |= _in_the_circle(geometry, middle_row - 1, tr("pot"), Ink.POT)
            picture |= _in_the_circle(geometry, middle_row, str(game.pot), Ink.POT)
        return picture

    def _ink_of(self, bar: Bar, game: Game) -> Ink:
        if game.board.is_cut(bar):
            return Ink.CUT
        if game.ending:
            return Ink.IDLE
        return Ink(tone_of_a_risk(cut_chance(game.board.gap(bar), self._rules)))


@lru_cache(maxsize=4)
def _circle_and_zone(geometry: Geometry, is_cut: bool) -> Picture:
    """A cell that they share has the circle's ink."""
    zone = list(geometry.zone())
    circle = list(geometry.circle())
    cells_of_the_circle = _characters(geometry, circle)
    circle_ink = Ink.CUT if is_cut else Ink.CIRCLE
    return {
        cell: Inked(dots, circle_ink if cell in cells_of_the_circle else Ink.ZONE)
        for cell, dots in _characters(geometry, zone + circle).items()
    }


@lru_cache(maxsize=16)
def _bar(geometry: Geometry, bar: Bar, gap: int, span: range, bold: bool) -> dict[Cell, str]:
    return _characters(geometry, geometry.bar(bar, gap, span, bold))


def _characters(geometry: Geometry, drawn: Iterable[Dot]) -> dict[Cell, str]:
    dots = Dots(geometry.columns, geometry.rows)
    for x, y in drawn:
        dots.dot(x, y)
    return dots.characters()


def _in_the_circle(geometry: Geometry, row: int, label: str, ink: Ink) -> Picture:
    """Nothing if the label does not fit. The circle is as many cells wide as its radius has dots."""
    if geometry.radius <= len(label) + 1:
        return {}
    left = geometry.centre_cell.column - (len(label) + 1) // 2
    return {Cell(left + offset, row): Inked(letter, ink) for offset, letter in enumerate(label)}
