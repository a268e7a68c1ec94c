"""A chart as SVG. Lengths here are in pixels."""

from collections.abc import Iterator
from html import escape

from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.chart.axes import Heights
from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import labelled

WIDTH = 900
HEIGHT = 563

# The edges of what is inside the axes.
_LEFT = 70
_RIGHT = 880
_TOP = 45
_BOTTOM = 485

# The axes think in cells and rows.
_CELL = 5
_ROW = 20
_CELLS_BETWEEN_TICKS = 8

_SHARE_OF_A_COLUMN_FILLED = 0.9
_HEADING_LINE = 22
_INK = "#222"
_FAILURE_INK = "#5b8fc7"
_SUCCESS_INK = "#4a9d6b"
_CURVE_INKS = ("#c75000", "#0064c8", "#b41e8c", "#147d28", "#643cc8")


def svg(chart: AnyChart, title: str) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    opening = f'<svg {size} role="img" aria-label="{escape(title)}">'
    return "\n".join([opening, *_SvgDrawing(chart).shapes(), "</svg>"])


class _SvgDrawing:
    def __init__(self, chart: AnyChart) -> None:
        self._figure = chart.figure((_RIGHT - _LEFT) // _CELL, whole_cells=False)
        self._columns = self._figure.columns
        self._heights = Heights.fit(self._figure.peak, (_BOTTOM - _TOP) // _ROW, self._figure.counts_rolls)
        self._column_width = (_RIGHT - _LEFT) / self._columns.number

    def shapes(self) -> Iterator[str]:
        """The shapes go from the back to the front."""
        yield from self._grid()
        yield from self._bars()
        yield from self._marks()
        yield from self._curves()
        yield from self._captions()

    def _x(self, total: int) -> float:
        """This gives the middle of a total's column."""
        return round(_LEFT + (self._columns.index_of(total) + 0.5) * self._column_width, 1)

    def _y(self, height: float) -> float:
        return round(_BOTTOM - self._heights.rows_of(height) * _ROW, 1)

    def _grid(self) -> Iterator[str]:
        for height in self._heights.ticks().values():
            y = self._y(height)
            yield f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y}" y2="{y}"/>'
            yield _text(_LEFT - 8, y + 5, self._figure.label_of(height), "end")

    def _bars(self) -> Iterator[str]:
        group = self._columns.group
        width = self._column_width * _SHARE_OF_A_COLUMN_FILLED
        for start, height in zip(self._columns.starts, self._figure.bars, strict=False):
            ink = _SUCCESS_INK if self._figure.is_success(start) else _FAILURE_INK
            left = self._x(start) - width / 2
            top = self._y(height)
            totals = str(start) if group == 1 else f"{start}–{start + group - 1}"
            tip = labelled(totals, say(height, ",.0f" if self._figure.counts_rolls else ".1f"))
            place = f'x="{left:.1f}" y="{top}" width="{width:.1f}" height="{_BOTTOM - top:.1f}"'
            yield f'<rect fill="{ink}" {place}><title>{escape(tip)}</title></rect>'

    def _marks(self) -> Iterator[str]:
        for mark in self._figure.marks_in_view:
            x = round(self._x(mark.total) - self._column_width / 2, 1)
            yield f'<line class="mark" x1="{x}" x2="{x}" y1="{_TOP - 12}" y2="{_BOTTOM}"/>'
            yield _text(x + 4, _TOP, mark.label, "start")

    def _curves(self) -> Iterator[str]:
        starts = self._columns.starts
        for curve, ink in zip(self._figure.curves, _CURVE_INKS, strict=False):
            points = [
                f"{self._x(start)},{self._y(height)}" for start, height in zip(starts, curve, strict=True)
            ]
            yield f'<polyline stroke="{ink}" points="{" ".join(points)}"/>'

    def _captions(self) -> Iterator[str]:
        figure = self._figure
        for total in self._columns.ticks(room=_CELLS_BETWEEN_TICKS):
            yield _text(self._x(total), _BOTTOM + 20, str(total), "middle")
        yield _text((_LEFT + _RIGHT) / 2, _BOTTOM + 42, figure.across, "middle")
        yield _text(10, _HEADING_LINE, figure.up, "start")
        yield _text(_RIGHT, _HEADING_LINE, figure.beyond, "end")
        yield f'<text x="{_LEFT}" y="{HEIGHT - 12}" fill="{_INK}">{"&#8195;".join(_legend(figure))}</text>'


def _legend(figure: Figure) -> Iterator[str]:
    def entry(sign: str, ink: str, name: str) -> str:
        return f'<tspan fill="{ink}">{sign}</tspan> {escape(name)}'

    if figure.outcomes:
        if figure.are_bars_simulated:
            yield escape(tr("Simulated:"))
        yield entry("■", _FAILURE_INK, figure.outcomes.failure)
        yield entry("■", _SUCCESS_INK, figure.outcomes.success)
    elif figure.are_bars_simulated:
        yield entry("■", _FAILURE_INK, tr("simulated"))
    for name, ink in zip(figure.names, _CURVE_INKS, strict=False):
        yield entry("━", ink, name)
    yield from map(escape, figure.remarks)


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{_INK}">{escape(text)}</text>'
