"""Drawing in braille dots: two across and four down a cell, which makes them square."""

from collections.abc import Iterator
from typing import Generic, TypeVar

ACROSS, DOWN = 2, 4

_BLANK = 0x2800
_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))

Ink = TypeVar("Ink")


class Dots(Generic[Ink]):
    """Dots counted from the top left. A cell keeps all its dots, and takes the ink that came last."""

    def __init__(self, columns: int, rows: int) -> None:
        self.width, self.height = columns * ACROSS, rows * DOWN
        self._cells: dict[tuple[int, int], tuple[int, Ink]] = {}

    def dot(self, x: int, y: int, ink: Ink) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            cell = x // ACROSS, y // DOWN
            bits, _ = self._cells.get(cell, (0, ink))
            self._cells[cell] = bits | _BITS[y % DOWN][x % ACROSS], ink

    def line(self, start: tuple[float, float], end: tuple[float, float], ink: Ink) -> None:
        (x0, y0), (x1, y1) = map(round, start), map(round, end)
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            self.dot(round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps), ink)

    def cells(self) -> Iterator[tuple[int, int, str, Ink]]:
        """The column, row, character and ink of each cell that has a dot."""
        for (column, row), (bits, ink) in self._cells.items():
            yield column, row, chr(_BLANK + bits), ink
