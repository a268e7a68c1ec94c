"""A chart's lines in a terminal, which plotext draws. As in `Frame`, a unit is one cell or one row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollkeep_tui.present.braille import ACROSS, DOWN
from rollkeep_tui.present.chart.figure import Figure
from rollkeep_tui.present.chart.frame import Frame
from rollkeep_tui.present.chart.palette import CLEAR, SHAPES, Palette
from rollkeep_tui.present.wording import width_of

if TYPE_CHECKING:
    from textual_plotext import Plot

_CELLS_BETWEEN_SHAPES = 12


def plot_lines(plot: Plot, figure: Figure, frame: Frame, palette: Palette) -> None:
    """Onto a plot on which the frame is drawn.

    In colour, a line is fine, and bears its shape here and there. Without, it is all made of its shape.
    """
    for row in frame.grid_rows:
        if row > 0:  # where the axis does as well
            plot.horizontal_line(row, color=palette.grid)
    _plot_marks(plot, figure, frame)

    across = [_cell_of(total, figure) for total in figure.columns.starts]
    lines = [[frame.heights.rows_of(value) for value in curve] for curve in figure.curves]
    are_several = len(lines) > 1
    for index, heights in enumerate(lines):
        marker = SHAPES[index] if are_several and not palette.shows_colour else "braille"
        plot.plot(across, heights, marker=marker, color=palette.curves[index])
    if are_several:
        for index, heights in enumerate(lines):
            steps = _steps_with_a_shape(figure, index)
            columns = [_cell_with_the_dot(x, figure.columns.width, ACROSS) for x in across[steps]]
            rows = [_cell_with_the_dot(y, frame.rows, DOWN) for y in heights[steps]]
            plot.scatter(columns, rows, marker=SHAPES[index], color=palette.curves[index])


def _cell_of(total: int, figure: Figure) -> float:
    """plotext counts from the middle of the first cell."""
    return max(0, min(figure.columns.middle(total) - 0.5, figure.columns.width - 1))


def _cell_with_the_dot(place: float, cells: int, dots_in_a_cell: int) -> int:
    """plotext spreads an axis from its first dot to its last, so a dot may not be in the nearest cell."""
    last_dot = cells * dots_in_a_cell - 1
    return round(place / (cells - 1) * last_dot) // dots_in_a_cell


def _steps_with_a_shape(figure: Figure, line: int) -> slice:
    """The lines take turns, so that each shows even where they run together."""
    lines = len(figure.curves)
    steps_between = max(lines, round(_CELLS_BETWEEN_SHAPES / figure.columns.cells))
    return slice(line * steps_between // lines, None, steps_between)


def _plot_marks(plot: Plot, figure: Figure, frame: Frame) -> None:
    """A label stands right of its line, if there is room before the next. One alone may stand on the left."""
    marks = figure.marks_in_view
    lines = [int(figure.columns.middle(mark.total)) for mark in marks]
    ends = [*lines[1:], figure.columns.width]
    top_row = frame.rows - 1
    for mark, line, end in zip(marks, lines, ends, strict=False):
        plot.vertical_line(line, color=CLEAR)
        width = width_of(mark.label)
        if line + width < end:
            plot.text(mark.label, line + 1, top_row, color=CLEAR, alignment="left")
        elif len(marks) == 1:
            plot.text(mark.label, line - width, top_row, color=CLEAR, alignment="left")
