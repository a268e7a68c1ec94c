"""The chart widget."""

from dataclasses import dataclass
from functools import cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual_plotext import PlotextPlot

from rollkeep_tui.app.hooks import lift_size_limit
from rollkeep_tui.app.widgets.roles import chart_palette
from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.chart.canvas import Run
from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.chart.frame import LEAST_HEIGHT, MARGIN
from rollkeep_tui.present.common.chart.palette import CLEAR, Colour
from rollkeep_tui.present.common.chart.terminal import TerminalChart

_LEAST_WIDTH = 24


class ChartPlot(PlotextPlot):
    """This widget draws a chart over its legend, and posts `Picked` with the total that is clicked."""

    @dataclass
    class Picked(Message):
        total: int

    def __init__(self, chart: AnyChart | None = None) -> None:
        super().__init__()
        self.chart = chart
        self.figure: Figure | None = None  # as last drawn
        self.tells_what_is_beyond = True  # the edges, in its legend
        self._strips: list[Strip] = []
        self._strips_are_for: tuple[Size, str, Style] | None = None
        lift_size_limit(self.plt)
        self._terminal_chart = TerminalChart(self.plt)

    def show(self, chart: AnyChart | None) -> None:
        self.chart = chart
        self._strips_are_for = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """The lines come from a cache: `render` would wrap the text, and run again at every layout."""
        looks = (self.size, self.app.theme, self.rich_style)
        if looks != self._strips_are_for:
            self._strips_are_for = looks
            self._strips = self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """For the mouse, Textual asks for a line even if the chart has grown and is not yet drawn again."""
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        if self.figure is None:
            return
        total = self.figure.columns.total_at(event.x - MARGIN)
        if total is not None:
            self.post_message(self.Picked(total))

    def _draw(self) -> list[Strip]:
        width, height = self.size
        base = self.rich_style
        if self.chart is None or width < _LEAST_WIDTH or height < LEAST_HEIGHT:
            self.figure = None
            return [Strip.blank(width, base)] * height

        self.figure = self.chart.figure(width - MARGIN)
        figure = self.figure if self.tells_what_is_beyond else self.figure._replace(beyond="")
        lines = self._terminal_chart.draw(figure, width, height, chart_palette(self))
        return [_strip(line, base).adjust_cell_length(width, base) for line in lines]


def _strip(line: list[Run], base: Style) -> Strip:
    return Strip([Segment(run.text, _style(run.ink, run.paper, base)) for run in line])


@cache
def _style(ink: Colour, paper: Colour, base: Style) -> Style:
    return base + Style(color=_rich_colour(ink), bgcolor=_rich_colour(paper))


def _rich_colour(colour: Colour) -> Color | None:
    if colour == CLEAR:
        return None
    if isinstance(colour, str):
        return Color.parse(colour)
    return Color.from_rgb(*colour)
