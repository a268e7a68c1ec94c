"""A report as one web page that loads nothing."""

from html import escape

from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.chart.svg import WIDTH, svg
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow

_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: {width}px; margin: 2em auto; color: #222; }}
h1 {{ font-size: 1.4em; }}
p {{ white-space: pre-line; }}
svg {{ font-size: 14px; max-width: 100%; height: auto; }}
line {{ stroke: #ddd; }}
line.mark {{ stroke: #555; }}
polyline {{ fill: none; stroke-width: 2; }}
table {{ border-collapse: collapse; margin: 1em 0; }}
th, td {{ padding: 0.1em 0.8em; text-align: right; border-bottom: 1px solid #ddd; }}
.label {{ text-align: left; }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>
"""


def as_page(report: Report[object]) -> str:
    """The first line of the answer is the page's title."""
    title, _, rest_of_the_answer = report.answer.partition("\n")
    title = title or "rollkeep"  # a report may be a table alone
    body = []
    if report.chart:
        body.append(svg(report.chart, title))
    for block in report._replace(answer=rest_of_the_answer).blocks():
        body.append(f"<p>{escape(block)}</p>" if isinstance(block, str) else _table(block))
    return _PAGE.format(
        language=language.current().code, title=escape(title), width=WIDTH, body="\n".join(body)
    )


def _table(table: Table[object]) -> str:
    header, *rows = table.full_rows
    lines = [_row(header, "th", table.labels), *(_row(row, "td", table.labels) for row in rows)]
    return "\n".join(["<table>", *lines, "</table>"])


def _row(row: TableRow, tag: str, labels: int) -> str:
    cells = []
    for column, text in enumerate(row):
        kind = ' class="label"' if column < labels else ""
        cells.append(f"<{tag}{kind}>{escape(text)}</{tag}>")
    return f"<tr>{''.join(cells)}</tr>"
