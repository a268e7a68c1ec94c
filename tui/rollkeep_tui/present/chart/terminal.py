"""A chart in a terminal: columns and curves, laid cell by cell inside a frame.

plotext's own bars overlap their neighbours and round to whole cells, so its figure is given one unit
for each cell, and `paint` says what goes in each.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rollkeep_tui.present.braille import ACROSS, DOWN, Cell, Dots, is_braille, overlaid
from rollkeep_tui.present.chart.axes import Heights
from rollkeep_tui.present.chart.canvas import CLEAR, Canvas, Colour, Run
from rollkeep_tui.present.chart.chart import LETTERS, Figure
from rollkeep_tui.present.chart.frame import ROWS_BELOW, Frame
from rollkeep_tui.present.wording import width_of

_BLOCKS = "▁▂▃▄▅▆▇█"
_FULL_BLOCK = _BLOCKS[-1]
_MARK_LINE = "▏"
_INK_OF_TWO_CURVES = (140, 140, 140)
_CELLS_BETWEEN_LETTERS = 9
_LOWEST_CURVE_OVER_COLUMNS = 0.5  # rows; a lower one would hide them
_ROWS_UNDER_A_TOP_KEPT_CLEAR = 2

Trace = dict[Cell, str]
"""The braille character in each cell that a curve passes through."""


class ColumnInks(NamedTuple):
    usual: Colour
    shaded: Colour  # tells touching columns apart
    lit: Colour  # for a top that a curve crosses


class Palette(NamedTuple):
    """By default, colours that read on a dark or a light terminal."""

    grid: Colour = (110, 110, 110)
    failure: ColumnInks = ColumnInks("blue", "blue", (110, 160, 240))
    success: ColumnInks = ColumnInks("green", "green", (110, 210, 140))
    curves: tuple[Colour, ...] = (
        (230, 140, 20),
        (40, 150, 230),
        (210, 80, 180),
        (60, 170, 80),
        (150, 120, 230),
    )


def paint(figure: Figure, height: int, palette: Palette) -> tuple[Frame, list[list[Run]]]:
    """The frame of this height, and the rows inside it, from the bottom up."""
    rows = height - ROWS_BELOW
    rows_for_labels = 1 if len(figure.marks) > 1 else 0
    heights = Heights.fit(figure.peak, rows - rows_for_labels, whole=figure.counts_rolls)
    ticks = heights.ticks(most=math.inf if figure.counts_rolls else 100)

    canvas = Canvas(figure.columns.width, rows, grid_rows=ticks, grid_ink=palette.grid)
    _Painter(figure, heights, palette, canvas).paint()

    labels = tuple((row, figure.label_of(value)) for row, value in ticks.items())
    return Frame(figure.columns, rows, labels, figure.up, figure.across), canvas.runs()


class _Painter:
    def __init__(self, figure: Figure, heights: Heights, palette: Palette, canvas: Canvas) -> None:
        self._figure = figure
        self._columns = figure.columns
        self._heights = heights
        self._palette = palette
        self._canvas = canvas

    def paint(self) -> None:
        """Words come last, as they go only where nothing else is."""
        traces = [self._trace(curve) for curve in self._figure.curves]
        self._draw_columns()
        self._draw_mark_lines()
        self._draw_curves(traces)
        self._label_marks()
        for index in range(len(self._figure.names)):
            self._label_curve(index, traces)

    def _draw_columns(self) -> None:
        rows = self._canvas.rows
        for start, height in zip(self._columns.starts, self._figure.bars, strict=False):
            left, right = map(int, self._columns.span(start))
            ink = self._ink_of_column(start)
            full_rows, eighths = divmod(round(len(_BLOCKS) * self._heights.rows_of(height)), len(_BLOCKS))
            # On its own colour, as some fonts leave seams around a block.
            full = [Run(_FULL_BLOCK, ink, paper=ink)] * (right - left)
            for row in rows[:full_rows]:
                row[left:right] = full
            if eighths and full_rows < len(rows):
                rows[full_rows][left:right] = [Run(_BLOCKS[eighths - 1], ink)] * (right - left)

    def _ink_of_column(self, start: int) -> Colour:
        """Shades alternate from mark to mark if there are several, else between columns that touch."""
        marks = self._figure.marks
        if len(marks) > 1:
            stripe = sum(mark.total <= start for mark in marks)
        elif self._columns.cells > 1 and not self._columns.apart:
            stripe = self._columns.index_of(start)
        else:
            stripe = 0
        inks = self._palette.success if self._figure.is_success(start) else self._palette.failure
        return inks.shaded if stripe % 2 else inks.usual

    def _draw_mark_lines(self) -> None:
        """A TN has a line too, so that colour is not the only sign of success."""
        for mark in self._figure.marks_in_view:
            column = self._left_cell(mark.total)
            for row in self._canvas.rows:
                if row[column].is_free:
                    row[column] = Run(_MARK_LINE, self._palette.success.usual)

    def _label_marks(self) -> None:
        marks = self._figure.marks_in_view
        top = self._canvas.height - 1
        for mark in reversed(marks):
            line = self._left_cell(mark.total)
            places = [Cell(line + 1, top)]
            if len(marks) == 1:  # so it cannot be taken for another's label
                places += [Cell(line - width_of(mark.label) - 1, top), Cell(line + 1, top - 1)]
            self._canvas.write(mark.label, CLEAR, places)

    def _left_cell(self, total: int) -> int:
        left, _ = self._columns.span(total)
        return int(left)

    def _trace(self, curve: list[float]) -> Trace:
        rows = self._canvas.height
        dots = Dots(self._columns.width, rows)
        heights = [self._heights.rows_of(value) for value in curve]
        points = []
        for start, height in zip(self._columns.starts, heights, strict=True):
            x = self._columns.middle(start) * ACROSS - 0.501  # between two dots, this rounds to the left one
            y = dots.height - max(1, height * DOWN)
            points.append((x, y))

        lowest = _LOWEST_CURVE_OVER_COLUMNS if self._figure.bars else 0
        for index in range(1, len(points)):
            if max(heights[index - 1], heights[index]) >= lowest:
                dots.line(points[index - 1], points[index])
        from_the_top = dots.characters()
        return {Cell(cell.column, rows - 1 - cell.row): text for cell, text in from_the_top.items()}

    def _draw_curves(self, traces: list[Trace]) -> None:
        """A cell has only two colours, and a column must keep its true height, so curves pass behind columns.

        They show in the lanes between columns. Where there are none, they show deep inside a column, and a
        top that they cross is lit.
        """
        has_lanes = self._columns.apart
        drawn: Trace = {}
        for trace, curve_ink in zip(traces, self._palette.curves, strict=False):
            for cell, dots in trace.items():
                row = self._canvas.rows[cell.row]
                under = row[cell.column]
                is_in_a_column = under.text in _BLOCKS
                if is_in_a_column and has_lanes:
                    continue
                if is_in_a_column and not self._is_deep_in_a_column(cell):
                    if under.text != _FULL_BLOCK:
                        row[cell.column] = under._replace(ink=self._lit(under.ink))
                elif cell in drawn:
                    drawn[cell] = overlaid(drawn[cell], dots)
                    row[cell.column] = Run(drawn[cell], _INK_OF_TWO_CURVES, under.paper)
                else:
                    drawn[cell] = dots
                    row[cell.column] = Run(dots, curve_ink, under.paper)

    def _is_deep_in_a_column(self, cell: Cell) -> bool:
        """Whether a cell is so far below its column's top that dots in it cannot blur the height."""
        above = cell.row + _ROWS_UNDER_A_TOP_KEPT_CLEAR
        return above < self._canvas.height and self._canvas.rows[above][cell.column].text in _BLOCKS

    def _lit(self, ink: Colour) -> Colour:
        if ink in self._palette.success:
            return self._palette.success.lit
        return self._palette.failure.lit

    def _label_curve(self, index: int, traces: list[Trace]) -> None:
        """Its name stands by its highest cell that has room, and its letter wherever it runs alone."""
        of_others = {cell for other, trace in enumerate(traces) if other != index for cell in trace}
        alone = sorted(set(traces[index]) - of_others)
        name = self._figure.names[index]
        if len(traces) > 1:
            name = f"{LETTERS[index]} {name}"
            self._scatter_letter(index, alone)
        highest_first = sorted(alone or traces[index], key=lambda cell: cell.row, reverse=True)
        places = (place for cell in highest_first for place in _places_around(cell, width_of(name)))
        self._canvas.write(name, self._palette.curves[index], places)

    def _scatter_letter(self, index: int, cells: list[Cell]) -> None:
        next_column = 2 * index  # so that the letters of two curves do not stand in one column
        for column, row in cells:
            if column >= next_column and is_braille(self._canvas.rows[row][column].text):
                self._canvas.rows[row][column] = Run(LETTERS[index], self._palette.curves[index])
                next_column = column + _CELLS_BETWEEN_LETTERS


def _places_around(cell: Cell, width: int) -> Iterator[Cell]:
    """Where a label of this width may start, the best place first."""
    column, row = cell
    yield Cell(column + 2, row)  # to the right
    yield Cell(column - width - 1, row)  # to the left
    yield Cell(column - math.ceil(width / 2), row + 1)  # above
    yield Cell(column - width, row + 1)  # above, to the left
    yield Cell(column - width, row - 1)  # below, to the left
