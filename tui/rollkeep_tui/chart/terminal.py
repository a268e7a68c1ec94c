"""A chart in a terminal: plotext's axes, ticks and labels, around columns and curves laid cell by cell.

plotext's own bars overlap their neighbours and round to whole cells, so its figure is given one unit
for each cell, and `paint` says what goes in each.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from rollkeep_tui.braille import ACROSS, DOWN, Dots
from rollkeep_tui.chart.axes import Columns, Heights
from rollkeep_tui.chart.chart import Chart

if TYPE_CHECKING:
    from textual_plotext import Plot

Colour = tuple[int, int, int] | str

MARGIN = 5
"""The cells left of the columns, for the labels of the heights."""

CLEAR = "default"

_ROWS_BELOW = 3  # the axis, its ticks and its name
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_GRID = "⡀"


@dataclass(frozen=True)
class Palette:
    """By default, colours that read on a dark or a light terminal."""

    grid: Colour = (110, 110, 110)
    column: tuple[Colour, Colour] = ("blue", "blue")  # two shades, which tell touching columns apart
    success: tuple[Colour, Colour] = ("green", "green")
    curves: tuple[Colour, ...] = ((230, 140, 20), (40, 150, 230), (210, 80, 180), (60, 170, 80))


class Run(NamedTuple):
    """One cell, or several in the same colours."""

    text: str
    ink: Colour
    paper: Colour = CLEAR


@dataclass(frozen=True)
class Frame:
    """The axes. They seldom change while a simulation fills in, so their drawing can be kept."""

    columns: Columns
    rows: int
    labels: tuple[tuple[int, str], ...]  # by row, from the bottom
    height_name: str

    @property
    def size(self) -> tuple[int, int]:
        return MARGIN + self.columns.width, self.rows + _ROWS_BELOW

    def draw(self, plot: Plot) -> None:
        """Onto an empty figure of this frame's size."""
        columns = self.columns
        plot.theme("clear")
        plot.text(" ", 0, 0)  # plotext leaves out the ticks of an empty figure
        plot.xlim(0, columns.width - 1)
        plot.ylim(0, self.rows - 1)
        plot.xaxes(True, False)
        plot.yaxes(False, False)
        totals = columns.ticks(room=len(str(columns.last)) + 3)
        ticks = {int(columns.middle(total)): str(total) for total in totals}
        # Close to the right edge, plotext would move a label off its tick.
        ticks = {x: label for x, label in ticks.items() if x + len(label) < columns.width}
        plot.xticks(list(ticks), list(ticks.values()))
        plot.yticks([row for row, _ in self.labels], [f"{label:>{MARGIN - 1}} " for _, label in self.labels])
        plot.ylabel(f"↑ {self.height_name}")
        plot.ylabel("total →", "right")  # the far end of the same line


def paint(chart: Chart, width: int, height: int, palette: Palette) -> tuple[Frame, list[list[Run]]]:
    """The frame that fits this size, and the rows inside it, from the bottom up."""
    columns, rows = chart.fit(width - MARGIN), height - _ROWS_BELOW
    bars, curves = chart.column_values(columns), chart.curve_values(columns)
    heights = Heights.fit(max(max(values) for values in (bars, *curves) if values), rows, chart.counts_rolls)
    ticks = heights.ticks(most=math.inf if chart.counts_rolls else 100)

    cells = [[Run(_GRID if row in ticks else " ", palette.grid)] * columns.width for row in range(rows)]
    lines = [list(map(heights.rows_of, values)) for values in curves]
    traced = _trace(lines, columns, rows, palette, floor=0.5 if bars else 0)
    for index, (start, value) in enumerate(zip(columns.starts, bars, strict=False)):
        across, tall = range(*map(int, columns.span(start))), heights.rows_of(value)
        # A cell has only two colours: where the curve crosses a column's top, that rounds to the cell.
        if tall >= 0.5 and any((x, int(tall)) in traced for x in across):
            tall = int(tall + 0.5)
        shades = palette.success if chart.tn is not None and start >= chart.tn else palette.column
        _draw_column(cells, across, tall, shades[index % 2 if len(across) == columns.cells > 1 else 0])
    if chart.tn is not None and columns.first < chart.tn <= columns.last:
        _draw_tn(cells, chart.tn, int(columns.span(chart.tn)[0]), palette.success[0])
    for (x, row), dots in traced.items():
        if cells[row][x].text not in _EIGHTHS[1:-1]:
            cells[row][x] = dots._replace(paper=cells[row][x].paper)

    labels = tuple((row, chart.label(value)) for row, value in ticks.items())
    return Frame(columns, rows, labels, chart.height_name(columns)), list(map(_join, cells))


def _join(cells: list[Run]) -> list[Run]:
    runs = groupby(cells, key=itemgetter(1, 2))
    return [Run("".join(cell.text for cell in run), ink, paper) for (ink, paper), run in runs]


def _draw_column(cells: list[list[Run]], across: range, height: float, ink: Colour) -> None:
    whole, eighths = divmod(round(8 * height), 8)
    full = [Run(_EIGHTHS[-1], ink, ink)] * len(across)  # on its own colour, as some fonts leave seams
    for line in cells[:whole]:
        line[across.start : across.stop] = full
    if eighths and whole < len(cells):
        cells[whole][across.start : across.stop] = [Run(_EIGHTHS[eighths], ink)] * len(across)


def _draw_tn(cells: list[list[Run]], tn: int, x: int, ink: Colour) -> None:
    """A line up from the first success, so that colour is not the only sign."""
    for line in cells:
        if line[x].text in (" ", _GRID):
            line[x] = Run("▏", ink)
    label, top = f"TN {tn}", cells[-1]
    for left in (x + 1, x - len(label) - 1):
        free = [cell for cell in top[max(left, 0) : left + len(label)] if cell.text in (" ", _GRID)]
        if len(free) == len(label):
            top[left : left + len(label)] = [Run(letter, CLEAR) for letter in label]
            return


def _trace(
    curves: list[list[float]], columns: Columns, rows: int, palette: Palette, floor: float
) -> dict[tuple[int, int], Run]:
    """The cells that the curves pass through. Below `floor` they stop, or they would hide the columns."""
    dots: Dots[Colour] = Dots(columns.width, rows)
    across = [columns.middle(start) * ACROSS - 0.501 for start in columns.starts]  # on a tie, the left dot
    for heights, ink in reversed(list(zip(curves, palette.curves, strict=False))):  # the first on top
        points = [(x, dots.height - max(1, height * DOWN)) for x, height in zip(across, heights, strict=True)]
        for (start, end), ends in zip(pairwise(points), pairwise(heights), strict=True):
            if max(ends) >= floor:
                dots.line(start, end, ink)
    return {(x, rows - 1 - row): Run(character, ink) for x, row, character, ink in dots.cells()}
