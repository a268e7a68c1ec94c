"""The cells inside a terminal chart's frame. Rows are counted from the bottom."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from rollkeep_tui.present.common.chart.palette import CLEAR, Colour
from rollkeep_tui.present.common.wording import width_of

GRID_LINE = "_"


class Cell(NamedTuple):
    column: int
    row: int


class Run(NamedTuple):
    """A run is one cell, or several in the same colours."""

    text: str
    ink: Colour
    paper: Colour = CLEAR

    @property
    def is_free(self) -> bool:
        return self.text in (" ", GRID_LINE) and self.paper == CLEAR


class Canvas:
    """`rows[row][column]` is one cell. A word stands in its first cell, and leaves the others empty."""

    def __init__(self, width: int, height: int, grid_rows: Iterable[int], grid_ink: Colour) -> None:
        self.height = height
        self.rows = [[Run(" ", grid_ink)] * width for _ in range(height)]
        for row in grid_rows:
            self.rows[row] = [Run(GRID_LINE, grid_ink)] * width

    def write(self, text: str, ink: Colour, places: Iterable[Cell]) -> None:
        """Write from the first of these places that has free room; nowhere if none has."""
        width = width_of(text)
        for column, row in places:
            if column < 0 or not 0 <= row < self.height:
                continue
            cells = self.rows[row][column : column + width]
            if len(cells) == width and all(cell.is_free for cell in cells):
                self.rows[row][column : column + width] = [Run(text, ink)] + [Run("", ink)] * (width - 1)
                return

    def runs(self) -> list[list[Run]]:
        """In each row, neighbours of the same colours are joined."""
        return [_joined(row) for row in self.rows]


def _joined(cells: list[Run]) -> list[Run]:
    runs = []
    for (ink, paper), alike in groupby(cells, key=attrgetter("ink", "paper")):
        runs.append(Run("".join([cell.text for cell in alike]), ink, paper))
    return runs
