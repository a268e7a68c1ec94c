"""A chart under a command's answer, for a person at a terminal."""

import plotext

from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.chart.frame import MARGIN
from rollkeep_tui.present.common.chart.palette import ChartColours
from rollkeep_tui.present.common.chart.terminal import TerminalChart

_HEIGHT = 16


def drawn(chart: AnyChart, width: int, in_colour: bool) -> str:
    plotext.limit_size(width=False, height=False)
    figure = chart.figure(width - MARGIN)
    lines = TerminalChart(plotext.active()).draw(figure, width, _HEIGHT, ChartColours(shows_colour=in_colour))
    return "\n".join(
        "".join(plotext.colorize(run.text, run.ink, background=run.paper) for run in line) for line in lines
    )
