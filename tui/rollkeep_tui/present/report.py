"""A result ready to show: its answer in words, then sentences and tables, and perhaps a chart."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rollkeep_tui.present.chart.chart import AnyChart
from rollkeep_tui.present.wording import cells, clip

Row = Sequence[str]


class Table(NamedTuple):
    """The first `labels` columns stand to the left. `keys` says what each row is about, for a screen."""

    header: Row
    rows: Sequence[Row]
    labels: int = 1
    keys: Sequence[Any] = ()
    marked: int | None = None

    @property
    def full_rows(self) -> list[Row]:
        return [[*row, *[""] * (len(self.header) - len(row))] for row in (self.header, *self.rows)]

    def layout(self, room: int | None = None) -> tuple[list[int], int]:
        """Each column's width, and the gap between two.

        To fit `room`, gaps narrow, then the widest labels.
        """
        widths = [max(map(cells, column)) for column in zip(*self.full_rows, strict=True)]
        if room is None or sum(widths) + 2 * (len(widths) - 1) <= room:
            return widths, 2
        for _ in range(sum(widths) + len(widths) - 1 - room):
            widest = widths.index(max(widths))
            widths[widest] = max(1, widths[widest] - 1)
        return widths, 1

    def lines(self, room: int | None = None) -> list[str]:
        widths, gap = self.layout(room)

        def padded(index: int, text: str) -> str:
            text = clip(text, widths[index])
            spare = " " * (widths[index] - cells(text))
            return text + spare if index < self.labels else spare + text

        return [(" " * gap).join(map(padded, range(len(widths)), row)) for row in self.full_rows]


class Report(NamedTuple):
    answer: str
    parts: Sequence[str | Table] = ()
    chart: AnyChart | None = None

    @property
    def tables(self) -> list[Table]:
        return [part for part in self.parts if isinstance(part, Table)]

    @property
    def sentences(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str) and part]


def as_text(report: Report) -> str:
    def block(part: str | Table) -> str:
        if isinstance(part, str):
            return part
        room = 80 if sum(part.layout()[0]) + len(part.header) <= 81 else None
        return "\n".join(filter(None, map(str.rstrip, part.lines(room))))

    return "\n\n".join(filter(None, map(block, (report.answer, *report.parts)))) + "\n"


def as_markdown(report: Report) -> str:
    def block(part: str | Table) -> str:
        if isinstance(part, str):
            lines = (
                re.sub(r"^\s*(\d+(?=[.)]\s)|(?=[-+=>]))", r"\1\\", markdown_text(line))
                for line in part.split("\n")
            )
            return "  \n".join(lines)
        header, *rows = ([markdown_text(cell) for cell in row] for row in part.full_rows)
        rule = ["---" if index < part.labels else "--:" for index in range(len(header))]
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))

    return "\n\n".join(filter(None, map(block, (report.answer, *report.parts)))) + "\n"


def markdown_text(text: str) -> str:
    """Text that stays text, in Markdown or in a chat that reads it."""
    return re.sub(r"[][\\`*_|~#&@]|<(?![0-9])|:(?=//)", r"\\\g<0>", text)
