"""A chart under a command's answer, for a person at a terminal."""

import plotext

from rollkeep_tui.present.chart.canvas import Run
from rollkeep_tui.present.chart.frame import MARGIN, Frame
from rollkeep_tui.present.chart.legend import legend
from rollkeep_tui.present.chart.line_chart import LineChart
from rollkeep_tui.present.chart.lines import plot_lines
from rollkeep_tui.present.chart.painter import paint
from rollkeep_tui.present.chart.palette import Palette
from rollkeep_tui.present.report import AnyChart

_HEIGHT = 15


def drawn(chart: AnyChart, width: int, in_colour: bool) -> str:
    palette = Palette(shows_colour=in_colour)
    figure = chart.figure(width - MARGIN)
    frame = Frame.around(figure, _HEIGHT)
    plotext.clear_figure()
    plotext.limit_size(width=False, height=False)
    plotext.plot_size(*frame.size)
    frame.draw(plotext)
    if isinstance(chart, LineChart):
        plot_lines(plotext, figure, frame, palette)
    else:
        _plot_as_painted(paint(figure, frame, palette))
    beneath = [_coloured(line) for line in legend(figure, palette, width)]
    return "\n".join([*plotext.build().splitlines(), frame.names, *beneath])


def _plot_as_painted(rows: list[list[Run]]) -> None:
    for y, runs in enumerate(rows):
        x = 0
        for run in runs:
            plotext.text(run.text, x, y, color=run.ink, background=run.paper, alignment="left")
            x += len(run.text)


def _coloured(line: list[Run]) -> str:
    return "".join(plotext.colorize(run.text, run.ink) for run in line)
