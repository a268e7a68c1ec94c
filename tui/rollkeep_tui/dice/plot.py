"""The chart widget."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.app import ComposeResult, RenderResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static
from textual_plotext import PlotextPlot

from rollkeep_tui.chart.axes import Columns
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.chart.terminal import MARGIN, draw
from rollkeep_tui.colours import chart_palette

_SMALLEST = (30, 7)


class TotalsPlot(PlotextPlot):
    """Draws a chart, and posts `Picked` with the total that is clicked."""

    @dataclass
    class Picked(Message):
        total: int

    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None

    @property
    def columns(self) -> Columns | None:
        """The columns on show, if there is a chart and room for it."""
        if self.chart is None or self.size.width < _SMALLEST[0] or self.size.height < _SMALLEST[1]:
            return None
        return self.chart.fit(self.size.width - MARGIN)

    def render(self) -> RenderResult:
        if self.chart is None or (columns := self.columns) is None:
            return ""
        self.plt.clear_figure()
        # The base class would stretch the figure over the widget, and even columns seldom fill it.
        self.plt._set_size(MARGIN + columns.width, self.size.height)
        self.plt.theme("clear")
        draw(self.plt, self.chart, columns, self.size.height, chart_palette(self))
        return Text.from_ansi(self.plt.build(), no_wrap=True)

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
