"""The chart widget."""

from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets import Static
from textual_plotext import PlotextPlot

from rollkeep_tui.chart.axes import Columns
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.chart.terminal import CLEAR, MARGIN, Colour, Frame, paint
from rollkeep_tui.colours import chart_palette

_SMALLEST = (30, 7)


@cache
def _style(ink: Colour, paper: Colour, base: Style) -> Style:
    def colour(given: Colour) -> Color | None:
        return (
            None
            if given == CLEAR
            else Color.parse(given)
            if isinstance(given, str)
            else Color.from_rgb(*given)
        )

    return base + Style(color=colour(ink), bgcolor=colour(paper))


class TotalsPlot(PlotextPlot):
    """Draws a chart, and posts `Picked` with the total that is clicked."""

    @dataclass
    class Picked(Message):
        total: int

    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self._drawn: object = None
        self._strips: list[Strip] = []
        self._frame: Frame | None = None
        self._frame_lines: list[str] = []

    @property
    def _has_room(self) -> bool:
        return self.size.width >= _SMALLEST[0] and self.size.height >= _SMALLEST[1]

    @property
    def columns(self) -> Columns | None:
        """The columns on show, if there is a chart and room for it."""
        return self.chart.fit(self.size.width - MARGIN) if self.chart and self._has_room else None

    def render_lines(self, crop: Region) -> list[Strip]:
        """From a cache of lines: `render` would wrap the text, and run again at every layout."""
        wanted = (self.chart, self.size, self.app.theme, self.rich_style)
        if wanted != self._drawn:
            self._drawn, self._strips = wanted, self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)

    def _draw(self) -> list[Strip]:
        if self.chart is None or not self._has_room:
            return []
        frame, rows = paint(self.chart, *self.size, chart_palette(self))
        base, strips = self.rich_style, []
        for line, runs in zip_longest(self._lines_of(frame), reversed(rows)):
            segments = [Segment(line[:MARGIN] if runs else line, base)]
            segments += [Segment(run.text, _style(run.ink, run.paper, base)) for run in runs or ()]
            segments.append(Segment(" " * (self.size.width - len(line)), base))
            strips.append(Strip(segments, self.size.width))
        return strips

    def _lines_of(self, frame: Frame) -> list[str]:
        """plotext is slow over a large figure, so it draws again only when the axes change."""
        if frame != self._frame:
            self.plt.clear_data()
            self.plt._set_size(
                *frame.size
            )  # as the base class does: `plot_size` stops at the terminal's size
            frame.draw(self.plt)
            self._frame, self._frame_lines = frame, Text.from_ansi(self.plt.build()).plain.splitlines()
        return self._frame_lines

    def on_click(self, event: events.Click) -> None:
        if self.columns and (total := self.columns.total_at(event.x - MARGIN)) is not None:
            self.post_message(self.Picked(total))


class ChartPane(Vertical):
    """A chart over a line that says what it shows and what lies beyond its ends."""

    def __init__(self) -> None:
        super().__init__()
        self.plot, self._caption = TotalsPlot(), Static(classes="caption")
        self._legend = Content()

    def compose(self) -> ComposeResult:
        yield self.plot
        yield self._caption

    def show(self, chart: Chart, legend: Content | str) -> None:
        self.plot.chart, self._legend = chart, Content(legend) if isinstance(legend, str) else legend
        self.plot.refresh()
        self.on_resize()

    def on_resize(self) -> None:
        chart, columns = self.plot.chart, self.plot.columns
        beyond = chart.beyond(columns) if chart and columns else ""
        self._caption.update(
            Content.assemble(self._legend, "\n", beyond and f"Not shown: {beyond}"), layout=False
        )
