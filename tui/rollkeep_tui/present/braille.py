"""Drawing in braille dots: two across and four down a cell, which makes them square."""

from typing import NamedTuple

ACROSS = 2
DOWN = 4

_BLANK = 0x2800
_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # [down][across] in a cell

Dot = tuple[int, int]
"""x and y, counted from the top left."""


class Cell(NamedTuple):
    column: int
    row: int


class Dots:
    """A picture of so many cells. Dots outside it are passed over."""

    def __init__(self, columns: int, rows: int) -> None:
        self.width = columns * ACROSS
        self.height = rows * DOWN
        self._bits: dict[tuple[int, int], int] = {}

    def dot(self, x: int, y: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            cell = (x // ACROSS, y // DOWN)
            self._bits[cell] = self._bits.get(cell, 0) | _BITS[y % DOWN][x % ACROSS]

    def line(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        start_x, start_y = map(round, start)
        end_x, end_y = map(round, end)
        across = end_x - start_x
        down = end_y - start_y
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            self.dot(round(start_x + across * step / steps), round(start_y + down * step / steps))

    def characters(self) -> dict[Cell, str]:
        """Of the cells that have a dot."""
        return {Cell(*cell): chr(_BLANK + bits) for cell, bits in self._bits.items()}


def overlaid(first: str, second: str) -> str:
    """The braille character with the dots of both."""
    return chr(ord(first) | ord(second))
