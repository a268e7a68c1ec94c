"""Where the circle and the bars fall on a grid of square braille dots."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rollkeep.game import RADIUS, REACH, START_GAP, Bar, Board
from rollkeep_tui.present.braille import ACROSS, DOWN

Dot = tuple[int, int]

_OUTWARD = {Bar.LEFT: (-1, 0), Bar.RIGHT: (1, 0), Bar.TOP: (0, -1), Bar.BOTTOM: (0, 1)}
_CLICK_REACH = 110  # tenths
_THICKEST = 4  # dots


@dataclass(frozen=True)
class Geometry:
    """The board, centred in `columns` by `rows` cells and as large as they allow."""

    columns: int
    rows: int

    @property
    def radius(self) -> int:
        """An even number of dots, so that the circle can end on the edges of cells."""
        room = min(self.columns * ACROSS, self.rows * DOWN) / 2 - _THICKEST
        return max(2, 2 * round(room * RADIUS / (RADIUS + START_GAP) / 2))

    @property
    def centre(self) -> Dot:
        """A corner between dots. A cell has one colour, so no clear bar may share one with the circle."""
        x = self.columns // 2 * ACROSS
        return x, (self.rows * DOWN // 2 - self.radius) // DOWN * DOWN + self.radius

    @property
    def scale(self) -> float:
        """Dots to a tenth."""
        return max(1, min(self.centre) - self._thickness - 1) / (RADIUS + START_GAP)

    @property
    def _thickness(self) -> int:
        return 1 if self.radius < 16 else 2

    def circle(self) -> Iterator[Dot]:
        (x, y), radius = self.centre, self.radius
        for dx, dy in product(range(-radius, radius), repeat=2):
            if radius - self._thickness < math.hypot(dx + 0.5, dy + 0.5) <= radius:
                yield x + dx, y + dy

    def offset(self, gap: float) -> int:
        """Dots from the centre to a bar. A clear bar leaves a blank dot, however small its gap."""
        true = round(self.radius + gap * (self.scale * (RADIUS + START_GAP) - self.radius) / START_GAP)
        return max(true, self.radius + 2) if gap > 0 else true

    def bar(self, bar: Bar, gap: float, bold: bool = False) -> Iterator[Dot]:
        """A bar's dots.

        It is as long as the circle is wide, and thickens outward so that its inner edge stays true.
        """
        (x, y), (dx, dy), half = self.centre, _OUTWARD[bar], self.radius
        for out in range(self.offset(gap), self.offset(gap) + self._thickness + 1 + bold):
            across = out - 1 if dx + dy > 0 else -out
            for along in range(-half, half):
                yield (x + across, y + along) if dx else (x + along, y + across)

    def zone(self, bar: Bar) -> Iterator[Dot]:
        """The dotted outline of the stretch from which a push of this bar can cut."""
        (x, y), (dx, dy), edge, half = self.centre, _OUTWARD[bar], self.offset(REACH), self.radius
        outline = [(edge, along) for along in range(1 - half, half, 2)]
        outline += [(out, along) for out in range(edge, half, -2) for along in (-half, half - 1)]
        for out, along in outline:
            across = out - 1 if dx + dy > 0 else -out
            yield (x + across, y + along) if dx else (x + along, y + across)

    def middle(self, bar: Bar, gap: float) -> tuple[int, int]:
        """The column and row of a bar's middle."""
        (x, y), (dx, dy), out = self.centre, _OUTWARD[bar], self.offset(gap) + 1
        return (x + dx * out - (dx >= 0)) // ACROSS, (y + dy * out - (dy > 0)) // DOWN

    def nearest(self, board: Board, column: int, row: int) -> Bar | None:
        """The bar that a click on this cell means, if any is near."""
        x, y = (column + 0.5) * ACROSS - self.centre[0], (row + 0.5) * DOWN - self.centre[1]

        def distance(bar: Bar) -> float:
            dx, dy = _OUTWARD[bar]
            past_the_end = max(0, abs(x * dy + y * dx) - self.radius)
            return math.hypot(x * dx + y * dy - self.offset(board.gap(bar)), past_the_end)

        bar = min(board.bars, key=distance)
        return bar if distance(bar) <= _CLICK_REACH * self.scale else None
