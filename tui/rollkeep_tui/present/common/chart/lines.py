"""A chart's lines in a terminal, which plotext draws."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.chart.frame import Frame
from rollkeep_tui.present.common.chart.palette import SHAPES, ChartColours

if TYPE_CHECKING:
    from textual_plotext import Plot

_CELLS_BETWEEN_SHAPES = 12
# A line is made of braille, which has these dots in a cell.
_DOTS_ACROSS = 2
_DOTS_DOWN = 4


def plot_lines(plot: Plot, figure: Figure, frame: Frame, palette: ChartColours) -> None:
    """The frame must already be drawn on the plot.

    In colour, a line is fine, and bears its shape here and there. Without, it is all made of its shape.
    """
    across = [figure.columns.middle(step) for step in figure.columns.starts]
    lines = [[_rows_of(value, frame) for value in curve] for curve in figure.curves]
    are_several = len(lines) > 1
    for index, heights in enumerate(lines):
        ink = palette.curves[index]
        if are_several and not palette.shows_colour:
            plot.plot(_in_cells(across), _in_cells(heights), marker=SHAPES[index], color=ink)
        else:
            xs = _in_dots(across, figure.columns.width, _DOTS_ACROSS)
            ys = _in_dots(heights, frame.rows, _DOTS_DOWN)
            plot.plot(xs, ys, marker="braille", color=ink)
    if are_several:
        for index, heights in enumerate(lines):
            steps = _steps_with_a_shape(figure, index)
            ink = palette.curves[index]
            plot.scatter(_in_cells(across[steps]), _in_cells(heights[steps]), marker=SHAPES[index], color=ink)


def _rows_of(value: float, frame: Frame) -> float:
    """A peak that would just reach the top row stays under it, as the labels of the marks stand there."""
    return min(frame.heights.rows_of(value), frame.rows - 1 - 1 / _DOTS_DOWN)


def _in_cells(places: list[float]) -> list[int]:
    """Each place is in cells from the frame's edge, and gives the cell that holds it."""
    return [math.floor(place) for place in places]


def _in_dots(places: list[float], cells: int, dots_in_a_cell: int) -> list[float]:
    """Each place gives the dot that holds it. plotext stretches an axis from its first dot to its last."""
    last_dot = cells * dots_in_a_cell - 1
    return [math.floor(place * dots_in_a_cell) / last_dot * (cells - 1) for place in places]


def _steps_with_a_shape(figure: Figure, line: int) -> slice:
    """The lines take turns, so that each shows even where they run together."""
    lines = len(figure.curves)
    steps_between = max(lines, round(_CELLS_BETWEEN_SHAPES / figure.columns.cells))
    return slice(line * steps_between // lines, None, steps_between)
