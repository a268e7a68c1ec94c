"""Where the circle and the bars fall on a grid of square braille dots.

A dot of a bar is placed by how far `out` it is from the centre, and how far `along` the bar.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rollkeep.game import RADIUS, REACH, START_GAP, Bar, Board
from rollkeep_tui.present.braille import ACROSS, DOWN, Cell, Dot

_FARTHEST = RADIUS + START_GAP  # tenths from the centre
_CLICK_REACH = 110  # tenths
_THICKEST = 4  # dots
_LEAST_RADIUS_FOR_THICK_LINES = 16
_OPEN_CORNER = 4  # dots

Gaps = Mapping[Bar, float]
"""Where the bars are drawn. While one slides, it is between two whole gaps."""

_NEIGHBOURS = {
    Bar.LEFT: (Bar.TOP, Bar.BOTTOM),
    Bar.RIGHT: (Bar.TOP, Bar.BOTTOM),
    Bar.TOP: (Bar.LEFT, Bar.RIGHT),
    Bar.BOTTOM: (Bar.LEFT, Bar.RIGHT),
}


@dataclass(frozen=True)
class Geometry:
    """The board, centred in `columns` by `rows` cells and as large as they allow."""

    columns: int
    rows: int

    @cached_property
    def radius(self) -> int:
        """An even number of dots, so that the circle can end on the edges of cells."""
        room = min(self.columns * ACROSS, self.rows * DOWN) / 2 - _THICKEST
        true_radius = room * RADIUS / _FARTHEST
        return max(2, 2 * round(true_radius / 2))

    @cached_property
    def centre(self) -> Dot:
        """A corner between dots, such that the top of the circle is the top of a row.

        A cell has one colour, so no clear bar may share one with the circle.
        """
        top_row = (self.rows * DOWN // 2 - self.radius) // DOWN
        return self.columns // 2 * ACROSS, top_row * DOWN + self.radius

    @cached_property
    def centre_cell(self) -> Cell:
        x, y = self.centre
        return Cell(x // ACROSS, y // DOWN)

    def circle(self) -> Iterator[Dot]:
        x, y = self.centre
        radius = self.radius
        for right, down in product(range(-radius, radius), repeat=2):
            distance = math.hypot(right + 0.5, down + 0.5)  # of the dot's middle
            if radius - self._thickness < distance <= radius:
                yield x + right, y + down

    def span(self, bar: Bar, gaps: Gaps) -> range:
        """The places along a bar. It stops short of its two neighbours, so that the four make a frame.

        It is never shorter than the circle is wide. A solo bar has no neighbours, and keeps its full length.
        """
        before, after = (
            max(self.radius, self._dots_out(gaps.get(neighbour, START_GAP)) - _OPEN_CORNER)
            for neighbour in _NEIGHBOURS[bar]
        )
        return range(-before, after)

    def bar(self, bar: Bar, gap: float, span: range, bold: bool = False) -> Iterator[Dot]:
        """It thickens outward, so that its inner edge stays true."""
        inner_edge = self._dots_out(gap)
        thickness = self._thickness + (2 if bold else 1)
        for out in range(inner_edge, inner_edge + thickness):
            for along in span:
                yield self._dot(bar, out, along)

    def zone(self) -> Iterator[Dot]:
        """The dotted square from within which a push can cut."""
        edge = self._dots_out(REACH)
        for side in Bar:
            for along in range(-edge, edge, 2):
                yield self._dot(side, edge, along)

    def middle(self, bar: Bar, gap: float) -> Cell:
        """The cell at the middle of a bar."""
        is_upright = bar in (Bar.LEFT, Bar.RIGHT)
        x, y = self._dot(bar, self._dots_out(gap), along=0 if is_upright else -1)
        return Cell(x // ACROSS, y // DOWN)

    def nearest(self, board: Board, column: int, row: int) -> Bar | None:
        """The bar that a click on this cell means, if any is near."""
        centre_x, centre_y = self.centre
        right = (column + 0.5) * ACROSS - centre_x
        down = (row + 0.5) * DOWN - centre_y
        out_and_along = {
            Bar.LEFT: (-right, down),
            Bar.RIGHT: (right, down),
            Bar.TOP: (-down, right),
            Bar.BOTTOM: (down, right),
        }
        gaps = dict(zip(board.bars, board.gaps, strict=True))

        def distance(bar: Bar) -> float:
            out, along = out_and_along[bar]
            span = self.span(bar, gaps)
            past_the_end = max(0, span.start - along, along - span.stop)
            return math.hypot(out - self._dots_out(board.gap(bar)), past_the_end)

        bar = min(board.bars, key=distance)
        return bar if distance(bar) <= _CLICK_REACH * self._dots_in_a_tenth else None

    @cached_property
    def _thickness(self) -> int:
        return 1 if self.radius < _LEAST_RADIUS_FOR_THICK_LINES else 2

    @cached_property
    def _dots_in_a_tenth(self) -> float:
        room = min(self.centre) - self._thickness - 1
        return max(1, room) / _FARTHEST

    def _dots_out(self, gap: float) -> int:
        """From the centre to a bar. A clear bar leaves a blank dot, however small its gap."""
        widest_gap = self._dots_in_a_tenth * _FARTHEST - self.radius
        out = round(self.radius + gap * widest_gap / START_GAP)
        if gap > 0:
            return max(out, self.radius + 2)
        return out

    def _dot(self, bar: Bar, out: int, along: int) -> Dot:
        """`out` is 1 for the dots that touch the centre."""
        x, y = self.centre
        match bar:
            case Bar.LEFT:
                return x - out, y + along
            case Bar.RIGHT:
                return x + out - 1, y + along
            case Bar.TOP:
                return x + along, y - out
            case Bar.BOTTOM:
                return x + along, y + out - 1
