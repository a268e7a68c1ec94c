"""A chart on a plotext figure.

plotext draws the axes, ticks and labels. Its own bars overlap and round to whole cells, so the figure
is given one unit for each cell, and the columns and curves are placed on it cell by cell.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from rollkeep_tui.braille import ACROSS, DOWN, Dots
from rollkeep_tui.chart.axes import Columns, Heights
from rollkeep_tui.chart.chart import Chart

if TYPE_CHECKING:
    from textual_plotext import Plot

Colour = tuple[int, int, int] | str

MARGIN = 5
"""The cells left of the columns, for the labels of the heights."""

_ROWS_BELOW = 3  # the axis, its ticks and its name
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_GRID = "⡀"
_CLEAR = "default"


@dataclass(frozen=True)
class Palette:
    """Colours as plotext takes them. By default, the terminal's own."""

    grid: Colour = "gray"
    column: tuple[Colour, Colour] = ("blue", "blue")  # two shades, which tell touching columns apart
    success: tuple[Colour, Colour] = ("green", "green")
    curves: tuple[Colour, ...] = ("orange", "cyan", "magenta", "green")


class _Cell(NamedTuple):
    character: str
    ink: Colour
    paper: Colour


def draw(plot: Plot, chart: Chart, columns: Columns, height: int, palette: Palette) -> None:
    """Put the chart on an empty figure that is `MARGIN + columns.width` wide."""
    rows = height - _ROWS_BELOW
    bars, curves = chart.column_values(columns), chart.curve_values(columns)
    heights = Heights.fit(max(max(values) for values in (bars, *curves) if values), rows, chart.counts_rolls)
    ticks = heights.ticks(most=math.inf if chart.counts_rolls else 100)

    cells = [
        [_Cell(_GRID if row in ticks else " ", palette.grid, _CLEAR)] * columns.width for row in range(rows)
    ]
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
        under = cells[row][x]
        if under.character not in _EIGHTHS[1:-1]:
            cells[row][x] = dots._replace(paper=under.ink if under.character == _EIGHTHS[-1] else _CLEAR)

    for row, line in enumerate(cells):
        x = 0
        for (ink, paper), run in groupby(line, key=lambda cell: (cell.ink, cell.paper)):
            text = "".join(cell.character for cell in run)
            plot.text(text, x, row, color=ink, background=paper, alignment="left")
            x += len(text)
    plot.xlim(0, columns.width - 1)
    plot.ylim(0, rows - 1)
    plot.xaxes(True, False)
    plot.yaxes(False, False)
    totals = columns.ticks(room=len(str(columns.last)) + 3)
    plot.xticks([int(columns.middle(total)) for total in totals], [str(total) for total in totals])
    plot.yticks(list(ticks), [f"{chart.label(value):>{MARGIN - 1}} " for value in ticks.values()])
    plot.ylabel(f"↑ {chart.height_name(columns)}")
    plot.ylabel("total →", "right")  # the far end of the same line


def _draw_column(cells: list[list[_Cell]], across: range, height: float, ink: Colour) -> None:
    for row, line in enumerate(cells):
        if eighths := round(8 * min(max(height - row, 0), 1)):
            line[across.start : across.stop] = [_Cell(_EIGHTHS[eighths], ink, _CLEAR)] * len(across)


def _draw_tn(cells: list[list[_Cell]], tn: int, x: int, ink: Colour) -> None:
    """A line up from the first success, so that colour is not the only sign."""
    for line in cells:
        if line[x].character in (" ", _GRID):
            line[x] = _Cell("▏", ink, _CLEAR)
    label, top = f"TN {tn}", cells[-1]
    for left in (x + 1, x - len(label) - 1):
        free = [cell for cell in top[max(left, 0) : left + len(label)] if cell.character in (" ", _GRID)]
        if len(free) == len(label):
            top[left : left + len(label)] = [_Cell(letter, _CLEAR, _CLEAR) for letter in label]
            return


def _trace(
    curves: list[list[float]], columns: Columns, rows: int, palette: Palette, floor: float
) -> dict[tuple[int, int], _Cell]:
    """The cells that the curves pass through. Below `floor` they stop, or they would hide the columns."""
    dots: Dots[Colour] = Dots(columns.width, rows)
    across = [columns.middle(start) * ACROSS - 0.501 for start in columns.starts]  # on a tie, the left dot
    for heights, ink in reversed(list(zip(curves, palette.curves, strict=False))):  # the first on top
        points = [(x, dots.height - max(1, height * DOWN)) for x, height in zip(across, heights, strict=True)]
        for (start, end), ends in zip(pairwise(points), pairwise(heights), strict=True):
            if max(ends) >= floor:
                dots.line(start, end, ink)
    return {(x, rows - 1 - row): _Cell(character, ink, _CLEAR) for x, row, character, ink in dots.cells()}
