"""A whole chart in a terminal: what plotext draws, what is painted over that, and the legend."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from rollkeep_tui.present.common.chart.canvas import Cell, Run
from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.chart.frame import LEAST_HEIGHT, MARGIN, Frame
from rollkeep_tui.present.common.chart.legend import legend
from rollkeep_tui.present.common.chart.lines import plot_lines
from rollkeep_tui.present.common.chart.painter import paint
from rollkeep_tui.present.common.chart.palette import CLEAR, ChartColours

if TYPE_CHECKING:
    from textual_plotext import Plot


class _Plotted(NamedTuple):
    """plotext drew this."""

    lines_of_text: list[str]
    cells_of_lines: dict[Cell, Run]


class TerminalChart:
    """plotext is slow over a large figure, so it draws again only when the axes or the lines change.

    Marks are painted over its drawing, so that moving the TN does not count as such a change.
    """

    def __init__(self, plot: Plot) -> None:
        """The plot must be free of plotext's limit, the size of the terminal."""
        self._plot = plot
        self._plotted = _Plotted([], {})
        self._plotted_for: object = None

    def draw(self, figure: Figure, width: int, height: int, palette: ChartColours) -> list[list[Run]]:
        """`figure` is laid out in `width`, less the `MARGIN`. The lines come from the top down."""
        beneath = legend(figure, palette, width)[: height - LEAST_HEIGHT]
        frame = Frame.around(figure, height - len(beneath))
        plotted = self._by_plotext(figure, frame, palette)
        rows = reversed(paint(figure, frame, palette, plotted.cells_of_lines))
        beside_the_rows = zip(plotted.lines_of_text, rows, strict=False)
        lines = [[Run(text[:MARGIN], CLEAR), *runs] for text, runs in beside_the_rows]
        lines += [[Run(text, CLEAR)] for text in (*plotted.lines_of_text[frame.rows :], frame.names)]
        return lines + beneath

    def _by_plotext(self, figure: Figure, frame: Frame, palette: ChartColours) -> _Plotted:
        lines = [] if figure.bars else figure.curves  # a curve among columns is painted with them
        if self._plotted_for != (frame, lines, palette):
            self._plot.clear_data()
            self._plot.plot_size(*frame.size)
            frame.draw(self._plot)
            if lines:
                plot_lines(self._plot, figure, frame, palette)
            self._plotted = _read(self._plot.build(), frame)
            self._plotted_for = (frame, lines, palette)
        return self._plotted


def _read(drawing: str, frame: Frame) -> _Plotted:
    """Only the lines have a colour."""
    lines = [Text.from_ansi(line) for line in drawing.splitlines()]
    cells = {}
    for row, line in enumerate(reversed(lines[: frame.rows])):
        for start, end, style in line.spans:
            if not isinstance(style, str) and style.color and style.color.triplet:
                for x in range(start, end):
                    cells[Cell(x - MARGIN, row)] = Run(line.plain[x], style.color.triplet)
    return _Plotted([line.plain for line in lines], cells)
