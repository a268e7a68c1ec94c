"""A simulation as one self-contained web page, with its chart in SVG."""

from collections.abc import Iterator
from html import escape

from rollkeep import Simulation, odds
from rollkeep_tui.chart.axes import Columns, Heights
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.wording import percent, plural

_WIDTH, _HEIGHT = 900, 563
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 880, 45, 505
_CELL, _ROW = 5, 20  # the axes think in cells and rows: their size in pixels

_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: {width}px; margin: 2em auto; color: #222; }}
svg {{ font-size: 14px; max-width: 100%; height: auto; }}
rect {{ fill: #5b8fc7; }}
rect.success {{ fill: #4a9d6b; }}
line {{ stroke: #ddd; }}
polyline {{ fill: none; stroke: #c75000; stroke-width: 2; }}
</style>
</head>
<body>
<h1>{title}</h1>
<p>{words}</p>
<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{title}">
{shapes}
</svg>
<p>{figures}</p>
</body>
</html>
"""


def page(simulation: Simulation, tn: int | None = None) -> str:
    pool, exact = simulation.pool, odds(simulation.pool)
    figures = (
        f"Mean {simulation.mean:.2f} (exact {exact.mean:.2f}), "
        f"standard deviation {simulation.sd:.2f} (exact {exact.sd:.2f}), "
        f"median {simulation.median} (exact {exact.median}). "
    )
    if tn is not None:
        figures += (
            f"TN {tn}, in green: {percent(simulation.at_least(tn))} (exact {percent(exact.at_least(tn))}). "
        )
    return _PAGE.format(
        title=escape(f"{pool.thrown}: {plural(simulation.rolls, 'roll')}"),
        words=escape(" ".join((pool.words, *pool.notes))),
        width=_WIDTH,
        height=_HEIGHT,
        shapes="\n".join(_shapes(Chart((exact,), simulation, tn))),
        figures=escape(f"{figures}Seed {simulation.seed}."),
    )


def _shapes(chart: Chart) -> Iterator[str]:
    columns = Columns.at_most(chart.framed, (_RIGHT - _LEFT) // _CELL, edge=chart.tn or 0)
    bars, (curve,) = chart.column_values(columns), chart.curve_values(columns)
    heights = Heights.fit(max(*bars, *curve), (_BOTTOM - _TOP) // _ROW)
    pitch = (_RIGHT - _LEFT) / columns.count

    def x(total: int) -> float:
        return round(_LEFT + ((total - columns.first) // columns.group + 0.5) * pitch, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - heights.rows_of(value) * _ROW, 1)

    for value in heights.ticks().values():
        yield f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y(value)}" y2="{y(value)}"/>'
        yield _text(_LEFT - 8, y(value) + 5, f"{value:,.0f}", "end")
    for start, value in zip(columns.starts, bars, strict=True):
        kind = ' class="success"' if chart.tn is not None and start >= chart.tn else ""
        totals = str(start) if columns.group == 1 else f"{start} to {start + columns.group - 1}"
        yield (
            f'<rect{kind} x="{x(start) - pitch * 0.45:.1f}" y="{y(value)}" width="{pitch * 0.9:.1f}" '
            f'height="{_BOTTOM - y(value):.1f}"><title>{totals}: {value:,.0f}</title></rect>'
        )
    points = " ".join(f"{x(start)},{y(value)}" for start, value in zip(columns.starts, curve, strict=True))
    yield f'<polyline points="{points}"/>'
    for total in columns.ticks(room=8):
        yield _text(x(total), _BOTTOM + 20, str(total), "middle")
    yield _text((_LEFT + _RIGHT) / 2, _HEIGHT - 12, "total", "middle")
    yield _text(10, 22, chart.height_name(columns), "start")
    beyond = chart.beyond(columns)
    yield _text(
        _RIGHT, 22, "Columns: simulated. Line: exact." + (f" Not shown: {beyond}." if beyond else ""), "end"
    )


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'
