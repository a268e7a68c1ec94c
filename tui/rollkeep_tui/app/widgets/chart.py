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
from rollkeep_tui.present.chart.canvas import CLEAR, Colour, Run
from rollkeep_tui.present.chart.chart import AnyChart, Figure
from rollkeep_tui.present.chart.frame import MARGIN, Frame
from rollkeep_tui.present.chart.terminal import Palette, paint
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import width_of

_SMALLEST = Size(24, 6)
_LEAST_HEIGHT_FOR_CAPTIONS = 12

Line = list[Run]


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
        self._frame: Frame | None = None
        self._frame_lines: list[str] = []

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
        if self.chart is None or width < _SMALLEST.width or height < _SMALLEST.height:
            self.figure = None
            return [Strip.blank(width, base)] * height

        self.figure = self.chart.figure(width - MARGIN)
        palette = chart_palette(self)
        captions = _captions(self.figure, palette, width) if height >= _LEAST_HEIGHT_FOR_CAPTIONS else []
        frame, rows_from_the_bottom = paint(self.figure, height - len(captions), palette)

        frame_lines = self._lines_of(frame)
        beside_the_rows = zip(frame_lines, reversed(rows_from_the_bottom), strict=False)
        lines = [[Run(text[:MARGIN], CLEAR), *runs] for text, runs in beside_the_rows]
        lines += [[Run(text, CLEAR)] for text in frame_lines[frame.rows :]]
        return [_strip(line, base).adjust_cell_length(width, base) for line in lines + captions]

    def _lines_of(self, frame: Frame) -> list[str]:
        """plotext is slow over a large figure, so it draws again only when the axes change."""
        if frame != self._frame:
            self.plt.clear_data()
            # As the base class does: the public `plot_size` stops at the terminal's size.
            self.plt._set_size(*frame.size)
            frame.draw(self.plt)
            drawn = Text.from_ansi(self.plt.build()).plain
            self._frame = frame
            self._frame_lines = [*drawn.splitlines(), frame.names]
        return self._frame_lines


def _captions(figure: Figure, palette: Palette, width: int) -> list[Line]:
    captions = []
    if figure.bars and figure.curves:
        legend = [Run("▄▆ ", palette.success.usual), Run(tr("simulated"), CLEAR)]
        legend += [Run("  ⠒⠒ ", palette.curves[0]), Run(tr("exact"), CLEAR)]
        if not figure.columns.apart:
            legend += [Run("  ▄ ", palette.success.lit), Run(tr("they agree"), CLEAR)]
        captions.append(legend)
    if figure.beyond and width_of(figure.beyond) <= width:
        captions.append([Run(figure.beyond, CLEAR)])
    return captions


def _strip(line: Line, base: Style) -> Strip:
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
