"""A chart as SVG."""

from collections.abc import Iterator
from html import escape

from rollkeep_tui.present.chart.axes import Heights
from rollkeep_tui.present.chart.chart import AnyChart
from rollkeep_tui.present.language import say, tr

WIDTH, HEIGHT = 900, 563
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 880, 45, 505
_CELL, _ROW = 5, 20  # the axes think in cells and rows: their size in pixels
_CURVES = ("#c75000", "#0064c8", "#b41e8c", "#147d28", "#643cc8")


def svg(chart: AnyChart, title: str) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return "\n".join([f'<svg {size} role="img" aria-label="{escape(title)}">', *_shapes(chart), "</svg>"])


def _shapes(chart: AnyChart) -> Iterator[str]:
    figure = chart.figure((_RIGHT - _LEFT) // _CELL, whole_cells=False)
    columns, unit = figure.columns, figure.unit
    heights = Heights.fit(figure.peak, (_BOTTOM - _TOP) // _ROW, whole=bool(unit))
    pitch = (_RIGHT - _LEFT) / columns.number

    def x(total: int) -> float:
        return round(_LEFT + ((total - columns.first) // columns.group + 0.5) * pitch, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - heights.rows_of(value) * _ROW, 1)

    for value in heights.ticks().values():
        yield f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y(value)}" y2="{y(value)}"/>'
        yield _text(_LEFT - 8, y(value) + 5, say(value / (unit or 1), "g"), "end")
    for start, value in zip(columns.starts, figure.bars, strict=False):
        kind = ' class="success"' if figure.tn is not None and start >= figure.tn else ""
        totals = str(start) if columns.group == 1 else f"{start}–{start + columns.group - 1}"
        tip = tr("{what}: {cause}", what=totals, cause=say(value, ",.0f" if unit else ".1f"))
        yield (
            f'<rect{kind} x="{x(start) - pitch * 0.45:.1f}" y="{y(value)}" width="{pitch * 0.9:.1f}" '
            f'height="{_BOTTOM - y(value):.1f}"><title>{escape(tip)}</title></rect>'
        )
    for at, label in figure.marks:
        if columns.first < at <= columns.last:
            edge = round(x(at) - pitch / 2, 1)
            yield f'<line class="mark" x1="{edge}" x2="{edge}" y1="{_TOP - 12}" y2="{_BOTTOM}"/>'
            yield _text(edge + 4, _TOP, label, "start")
    for index, (curve, colour) in enumerate(zip(figure.curves, _CURVES, strict=False)):
        points = " ".join(
            f"{x(start)},{y(value)}" for start, value in zip(columns.starts, curve, strict=True)
        )
        yield f'<polyline stroke="{colour}" points="{points}"/>'
        if figure.names:
            across = x(columns.starts[curve.index(max(curve))])
            yield _text(
                across,
                y(max(curve)) - 8,
                figure.names[index],
                "end" if across > WIDTH / 2 else "start",
                colour,
            )
    for total in columns.ticks(room=8):
        yield _text(x(total), _BOTTOM + 20, str(total), "middle")
    yield _text((_LEFT + _RIGHT) / 2, HEIGHT - 12, figure.across, "middle")
    yield _text(10, 22, figure.up, "start")
    legend = tr("Columns: simulated. Line: exact.") if figure.bars and figure.curves else ""
    yield _text(_RIGHT, 22, f"{legend} {figure.beyond}".strip(), "end")


def _text(x: float, y: float, text: str, anchor: str, colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'
