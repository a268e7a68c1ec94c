"""The chart widget."""

from dataclasses import dataclass
from functools import cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual_plotext import PlotextPlot

from rollkeep_tui.app.widgets.colours import chart_palette
from rollkeep_tui.present.chart.canvas import Run
from rollkeep_tui.present.chart.figure import Figure
from rollkeep_tui.present.chart.frame import LEAST_HEIGHT, MARGIN, Frame
from rollkeep_tui.present.chart.legend import legend
from rollkeep_tui.present.chart.line_chart import LineChart
from rollkeep_tui.present.chart.lines import plot_lines
from rollkeep_tui.present.chart.painter import paint
from rollkeep_tui.present.chart.palette import CLEAR, Colour, Palette
from rollkeep_tui.present.report import AnyChart

_LEAST_WIDTH = 24


class ChartPlot(PlotextPlot):
    """Draws a chart over its legend, and posts `Picked` with the total that is clicked."""

    @dataclass
    class Picked(Message):
        total: int

    def __init__(self) -> None:
        super().__init__()
        self.chart: AnyChart | None = None
        self.figure: Figure | None = None  # as last drawn
        self._strips: list[Strip] = []
        self._strips_are_for: tuple[Size, str, Style] | None = None
        self._empty_frame: tuple[Frame, list[str]] | None = None

    def show(self, chart: AnyChart | None) -> None:
        self.chart = chart
        self._strips_are_for = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """From a cache of lines: `render` would wrap the text, and run again at every layout."""
        looks = (self.size, self.app.theme, self.rich_style)
        if looks != self._strips_are_for:
            self._strips_are_for = looks
            self._strips = self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y]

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

        figure = self.figure = self.chart.figure(width - MARGIN)
        palette = chart_palette(self)
        beneath = legend(figure, palette, width)[: height - LEAST_HEIGHT]
        frame = Frame.around(figure, height - len(beneath))
        if isinstance(self.chart, LineChart):
            strips = self._lines_in(frame, figure, palette)
        else:
            strips = self._columns_in(frame, figure, palette)
        strips += map(_strip, [[Run(frame.names, CLEAR)], *beneath])
        return [strip.apply_style(base).adjust_cell_length(width, base) for strip in strips]

    def _lines_in(self, frame: Frame, figure: Figure, palette: Palette) -> list[Strip]:
        self._start_plot(frame)
        plot_lines(self.plt, figure, frame, palette)
        lines = Text.from_ansi(self.plt.build().removesuffix("\n")).split("\n")
        return [Strip(line.render(self.app.console)) for line in lines]

    def _columns_in(self, frame: Frame, figure: Figure, palette: Palette) -> list[Strip]:
        frame_lines = self._lines_of_empty(frame)
        beside_the_rows = zip(frame_lines, reversed(paint(figure, frame, palette)), strict=False)
        lines = [[Run(text[:MARGIN], CLEAR), *runs] for text, runs in beside_the_rows]
        lines += [[Run(text, CLEAR)] for text in frame_lines[frame.rows :]]
        return [_strip(line) for line in lines]

    def _lines_of_empty(self, frame: Frame) -> list[str]:
        """plotext is slow over a large figure, so it draws again only when the axes change."""
        if self._empty_frame is None or self._empty_frame[0] != frame:
            self._start_plot(frame)
            self._empty_frame = (frame, Text.from_ansi(self.plt.build()).plain.splitlines())
        return self._empty_frame[1]

    def _start_plot(self, frame: Frame) -> None:
        self.plt.clear_data()
        # As the base class does: the public `plot_size` stops at the terminal's size.
        self.plt._set_size(*frame.size)
        frame.draw(self.plt)


def _strip(line: list[Run]) -> Strip:
    return Strip([Segment(run.text, _style(run.ink, run.paper)) for run in line])


@cache
def _style(ink: Colour, paper: Colour) -> Style:
    return Style(color=_rich_colour(ink), bgcolor=_rich_colour(paper))


def _rich_colour(colour: Colour) -> Color | None:
    if colour == CLEAR:
        return None
    if isinstance(colour, str):
        return Color.parse(colour)
    return Color.from_rgb(*colour)
