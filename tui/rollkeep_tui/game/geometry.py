"""Where the circle and the bars fall on a grid of square braille dots."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rollkeep.game import Bar
from rollkeep.game.board import BAR_LENGTH, RADIUS, START_GAP, Board
from rollkeep_tui.braille import ACROSS, DOWN

Dot = tuple[int, int]

_OUTWARD = {Bar.LEFT: (-1, 0), Bar.RIGHT: (1, 0), Bar.TOP: (0, -1), Bar.BOTTOM: (0, 1)}
_CLICK_REACH = 100  # tenths
_THICKEST = 3  # dots


@dataclass(frozen=True)
class Geometry:
    """The board, centred in `columns` by `rows` cells and as large as they allow."""

    columns: int
    rows: int

    @property
    def centre(self) -> Dot:
        return self.columns * ACROSS // 2, self.rows * DOWN // 2

    @property
    def scale(self) -> float:
        """Dots to a tenth."""
        return max(1, min(self.centre) - _THICKEST) / (RADIUS + START_GAP)

    @property
    def radius(self) -> int:
        return round(RADIUS * self.scale)

    def circle(self) -> Iterator[Dot]:
        (x, y), radius = self.centre, self.radius
        inner = radius - (1 if radius < 16 else 2)
        for dx in range(-radius, radius + 1):
            for dy in range(-radius, radius + 1):
                if inner + 0.4 < math.hypot(dx, dy) <= radius + 0.4:
                    yield x + dx, y + dy

    def offset(self, gap: float) -> int:
        """Dots from the centre to a bar. A clear bar leaves a blank dot, however small its gap."""
        true = round((RADIUS + gap) * self.scale)
        return max(true, self.radius + 2) if gap > 0 else min(true, self.radius)

    def bar(self, bar: Bar, gap: float, bold: bool = False) -> Iterator[Dot]:
        """A bar's dots. It thickens away from the circle, so that its inner edge stays true."""
        (x, y), (dx, dy), half = self.centre, _OUTWARD[bar], round(BAR_LENGTH / 2 * self.scale)
        thickness = (1 if self.radius < 16 else 2) + bold
        for out in range(self.offset(gap), self.offset(gap) + thickness):
            for along in range(-half, half + 1):
                yield x + dx * out + abs(dy) * along, y + dy * out + abs(dx) * along

    def nearest(self, board: Board, column: int, row: int) -> Bar | None:
        """The bar that a click on this cell means, if any is near."""
        x = (column + 0.5) * ACROSS - 0.5 - self.centre[0]
        y = (row + 0.5) * DOWN - 0.5 - self.centre[1]

        def distance(bar: Bar) -> float:
            dx, dy = _OUTWARD[bar]
            past_the_end = max(0, abs(x * dy + y * dx) - BAR_LENGTH / 2 * self.scale)
            return math.hypot(x * dx + y * dy - self.offset(board.gap(bar)), past_the_end)

        bar = min(board.bars, key=distance)
        return bar if distance(bar) <= _CLICK_REACH * self.scale else None
