"""A chart in a terminal: columns and curves, laid cell by cell inside a frame.

plotext's own bars overlap their neighbours and round to whole cells, so its figure is given one unit
for each cell, and `paint` says what goes in each.
"""

import math
from bisect import bisect_right
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from rollkeep_tui.present.braille import ACROSS, DOWN, Dots
from rollkeep_tui.present.chart.axes import Columns, Heights
from rollkeep_tui.present.chart.chart import LETTERS, Figure
from rollkeep_tui.present.chart.frame import ROWS_BELOW, Frame
from rollkeep_tui.present.language import say
from rollkeep_tui.present.wording import cells as width_of

Colour = tuple[int, int, int] | str

CLEAR = "default"

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_GRID = "⡀"
_LETTER_EVERY = 9
_SHARED = (140, 140, 140)


class Palette(NamedTuple):
    """By default, colours that read on a dark or a light terminal."""

    grid: Colour = (110, 110, 110)
    column: tuple[Colour, Colour] = ("blue", "blue")  # two shades, which tell touching columns apart
    success: tuple[Colour, Colour] = ("green", "green")
    lit: tuple[Colour, Colour] = ((110, 160, 240), (110, 210, 140))  # a top on the curve: failure, success
    curves: tuple[Colour, ...] = (
        (230, 140, 20),
        (40, 150, 230),
        (210, 80, 180),
        (60, 170, 80),
        (150, 120, 230),
    )


class Run(NamedTuple):
    """One cell, or several in the same colours."""

    text: str
    ink: Colour
    paper: Colour = CLEAR


Cells = list[list[Run]]
Trace = dict[tuple[int, int], str]


def paint(figure: Figure, height: int, palette: Palette) -> tuple[Frame, list[list[Run]]]:
    """The frame of this height, and the rows inside it, from the bottom up."""
    columns, rows, unit = figure.columns, height - ROWS_BELOW, figure.unit
    heights = Heights.fit(
        figure.peak, rows - (len(figure.marks) > 1), whole=bool(unit)
    )  # a row for the marks' labels
    ticks = heights.ticks(most=math.inf if unit else 100)

    cells = [[Run(_GRID if row in ticks else " ", palette.grid)] * columns.width for row in range(rows)]
    _draw_columns(cells, figure, heights, palette)
    marks = [
        (int(columns.span(at)[0]), text) for at, text in figure.marks if columns.first < at <= columns.last
    ]
    for x, _ in marks:  # a line up from the first success, so that colour is not the only sign
        for line in cells:
            line[x] = Run("▏", palette.success[0]) if _is_free(line[x]) else line[x]
    lines = [list(map(heights.rows_of, values)) for values in figure.curves]
    traces = [_trace(line, columns, rows, floor=0.5 if figure.bars else 0) for line in lines]
    _draw_curves(cells, traces, palette, lanes=columns.apart)
    for x, text in reversed(marks):
        places = [(x + 1, rows - 1)] + [(x - width_of(text) - 1, rows - 1), (x + 1, rows - 2)] * (
            len(marks) == 1
        )
        _write(cells, text, CLEAR, places)
    for index, name in enumerate(figure.names):
        _name_curve(cells, index, name, traces, palette.curves[index])

    labels = tuple((row, say(value / (unit or 1), "g")) for row, value in ticks.items())
    return Frame(columns, rows, labels, figure.up, figure.across), list(map(_join, cells))


def _is_free(cell: Run) -> bool:
    return cell.text in (" ", _GRID) and cell.paper == CLEAR


def _join(cells: list[Run]) -> list[Run]:
    runs = groupby(cells, key=itemgetter(1, 2))
    return [Run("".join([cell.text for cell in run]), ink, paper) for (ink, paper), run in runs]


def _draw_columns(cells: Cells, figure: Figure, heights: Heights, palette: Palette) -> None:
    columns, bands = figure.columns, [at for at, _ in figure.marks]
    for index, (start, value) in enumerate(zip(columns.starts, figure.bars, strict=False)):
        left, right = map(int, columns.span(start))
        touching = right - left == columns.cells > 1
        shade = bisect_right(bands, start) % 2 if len(bands) > 1 else index % 2 * touching
        ink = (palette.success if figure.tn is not None and start >= figure.tn else palette.column)[shade]
        whole, eighths = divmod(round(8 * heights.rows_of(value)), 8)
        full = [Run(_EIGHTHS[-1], ink, ink)] * (right - left)  # on its own colour, as some fonts leave seams
        for line in cells[:whole]:
            line[left:right] = full
        if eighths and whole < len(cells):
            cells[whole][left:right] = [Run(_EIGHTHS[eighths], ink)] * (right - left)


def _trace(heights: list[float], columns: Columns, rows: int, floor: float) -> Trace:
    """The cells that a curve passes through. Below `floor` it stops, or it would hide the columns."""
    dots: Dots[None] = Dots(columns.width, rows)
    across = [columns.middle(start) * ACROSS - 0.501 for start in columns.starts]  # on a tie, the left dot
    points = [(x, dots.height - max(1, height * DOWN)) for x, height in zip(across, heights, strict=True)]
    for (start, end), ends in zip(pairwise(points), pairwise(heights), strict=True):
        if max(ends) >= floor:
            dots.line(start, end, None)
    return {(x, rows - 1 - row): character for x, row, character, _ in dots.cells()}


def _draw_curves(cells: Cells, traces: list[Trace], palette: Palette, lanes: bool) -> None:
    """A cell has only two colours, and a column must keep its true height, so curves pass behind columns.

    They show in the lanes between columns. Where there are none, a top that they cross is lit.
    """
    drawn: Trace = {}
    for trace, ink in zip(traces, palette.curves, strict=False):
        for (x, row), dots in trace.items():
            cell = cells[row][x]
            if cell.text not in _EIGHTHS[1:] or (not lanes and _is_deep(cells, x, row)):
                shared = drawn.get((x, row))  # belongs to neither curve, and so has neither's colour
                drawn[x, row] = chr(ord(dots) | ord(shared or dots))
                cells[row][x] = Run(drawn[x, row], _SHARED if shared else ink, cell.paper)
            elif cell.text != _EIGHTHS[-1] and not lanes:
                cells[row][x] = cell._replace(ink=palette.lit[cell.ink in palette.success])


def _is_deep(cells: Cells, x: int, row: int) -> bool:
    """Whether a cell is so far below its column's top that dots in it cannot blur the height."""
    return row + 2 < len(cells) and cells[row + 2][x].text in _EIGHTHS[1:]


def _name_curve(cells: Cells, index: int, name: str, traces: list[Trace], ink: Colour) -> None:
    """Its name stands by its highest free cell, and its letter wherever it runs alone."""
    others = {cell for other, trace in enumerate(traces) if other != index for cell in trace}
    alone = sorted(set(traces[index]) - others)
    text = name
    if len(traces) > 1:
        text, due = f"{LETTERS[index]} {name}", 2 * index
        for x, row in alone:
            if x >= due and "\u2800" <= cells[row][x].text <= "\u28ff":
                cells[row][x], due = Run(LETTERS[index], ink), x + _LETTER_EVERY
    size = width_of(text)
    highest = sorted(alone or traces[index], key=lambda cell: -cell[1])
    steps = ((2, 0), (-size - 1, 0), (-size // 2, 1), (-size, 1), (-size, -1))
    _write(cells, text, ink, [(x + right, row + up) for x, row in highest for right, up in steps])


def _write(cells: Cells, text: str, ink: Colour, places: list[tuple[int, int]]) -> None:
    """At the first of these places that is free."""
    size = width_of(text)
    for left, row in places:
        if left >= 0 and 0 <= row < len(cells) and sum(map(_is_free, cells[row][left : left + size])) == size:
            cells[row][left : left + size] = [Run(text, ink), *[Run("", ink)] * (size - 1)]
            return
