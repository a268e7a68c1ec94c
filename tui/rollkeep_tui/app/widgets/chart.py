"""The chart widget."""

from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual_plotext import PlotextPlot

from rollkeep_tui.app.widgets.colours import chart_palette
from rollkeep_tui.present.chart.chart import AnyChart, Figure
from rollkeep_tui.present.chart.frame import MARGIN, Frame
from rollkeep_tui.present.chart.terminal import CLEAR, Colour, paint
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import cells

_SMALLEST = (24, 6)
_TALL = 12


def _colour(given: Colour) -> Color | None:
    if isinstance(given, str):
        return None if given == CLEAR else Color.parse(given)
    return Color.from_rgb(*given)


@cache
def _style(ink: Colour, paper: Colour, base: Style) -> Style:
    return base + Style(color=_colour(ink), bgcolor=_colour(paper))


class ChartPlot(PlotextPlot):
    """Draws a chart over its legend, and posts `Picked` with the total that is clicked."""

    @dataclass
    class Picked(Message):
        total: int

    def __init__(self) -> None:
        super().__init__()
        self.chart: AnyChart | None = None
        self.figure: Figure | None = None  # as last drawn
        self._drawn: object = None
        self._strips: list[Strip] = []
        self._frame: Frame | None = None
        self._frame_lines: list[str] = []

    def show(self, chart: AnyChart | None) -> None:
        self.chart, self._drawn = chart, None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """From a cache of lines: `render` would wrap the text, and run again at every layout."""
        wanted = (self.size, self.app.theme, self.rich_style)
        if wanted != self._drawn:
            self._drawn, self._strips = wanted, self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y]

    def _draw(self) -> list[Strip]:
        (width, height), base = self.size, self.rich_style
        if self.chart is None or width < _SMALLEST[0] or height < _SMALLEST[1]:
            self.figure = None
            return [Strip.blank(width, base)] * height
        self.figure = figure = self.chart.figure(width - MARGIN)
        captions = self._captions(figure) if height >= _TALL else []
        frame, rows = paint(figure, height - len(captions), chart_palette(self))
        lines = []
        for line, runs in zip_longest(self._lines_of(frame), reversed(rows)):
            segments = [Segment(line[:MARGIN] if runs else line, base)]
            lines.append(
                segments + [Segment(run.text, _style(run.ink, run.paper, base)) for run in runs or ()]
            )
        return [Strip(segments).adjust_cell_length(width, base) for segments in lines + captions]

    def _captions(self, figure: Figure) -> list[list[Segment]]:
        base, captions = self.rich_style, []
        if figure.bars and figure.curves:
            palette = chart_palette(self)
            column, curve = palette.success[0], palette.curves[0]
            keys = [("▄▆ ", column), (tr("simulated"), CLEAR), ("  ⠒⠒ ", curve), (tr("exact"), CLEAR)]
            keys += [("  ▄ ", palette.lit[1]), (tr("they agree"), CLEAR)] * (not figure.columns.apart)
            captions.append([Segment(text, _style(ink, CLEAR, base)) for text, ink in keys])
        return (
            [*captions, [Segment(figure.beyond, base)]]
            if 0 < cells(figure.beyond) <= self.size.width
            else captions
        )

    def _lines_of(self, frame: Frame) -> list[str]:
        """plotext is slow over a large figure, so it draws again only when the axes change."""
        if frame != self._frame:
            self.plt.clear_data()
            self.plt._set_size(
                *frame.size
            )  # as the base class does: `plot_size` stops at the terminal's size
            frame.draw(self.plt)
            self._frame = frame
            self._frame_lines = [*Text.from_ansi(self.plt.build()).plain.splitlines(), frame.names]
        return self._frame_lines

    def on_click(self, event: events.Click) -> None:
        if self.figure and (total := self.figure.columns.total_at(event.x - MARGIN)) is not None:
            self.post_message(self.Picked(total))
