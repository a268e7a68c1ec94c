"""A result ready to show, and how it is written as text, as Markdown and for chat."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple

from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.table import Key, Table

_USUAL_TERMINAL_WIDTH = 80
_LONGEST_CHAT_MESSAGE = 2000  # on Discord
_FENCE = "```"

_MARKUP = r"""(?x)
    [][\\`*_|~#&@]
    | < (?! [0-9] )     # a tag, but not <0.1%
    | : (?= // )        # a link
"""
_LIST_OR_QUOTE = r"""(?x)
    ^ \s* (?P<number> \d+ (?= [.)] \s ) | (?= [-+=>] ) )
"""


class Report(NamedTuple, Generic[Key]):
    """A report's parts are in the order in which they are written. Any of them may be empty."""

    answer: str
    introduction: str = ""
    table: Table[Key] = Table()
    notes: Sequence[str] = ()  # paragraphs
    appendix: "Report[object] | None" = None
    chart: AnyChart | None = None

    def with_notes(self, notes: Sequence[object]) -> "Report[Key]":
        """The report gets one more paragraph, with a line for each note."""
        return self._replace(notes=[*self.notes, "\n".join(map(say, notes))])

    def blocks(self) -> Iterator[str | Table[object]]:
        """This gives every paragraph and table, the appendix's too."""
        yield from filter(None, [self.answer, self.introduction])
        if self.table.header:
            yield self.table
        yield from filter(None, self.notes)
        if self.appendix:
            yield from self.appendix.blocks()


def as_text(report: Report[object], width: int = _USUAL_TERMINAL_WIDTH) -> str:
    blocks = [block if isinstance(block, str) else _text_table(block, width) for block in report.blocks()]
    return "\n\n".join(blocks) + "\n"


def as_markdown(report: Report[object]) -> str:
    blocks = [
        _markdown_paragraph(block) if isinstance(block, str) else _markdown_table(block)
        for block in report.blocks()
    ]
    return "\n\n".join(blocks) + "\n"


def for_chat(report: Report[object]) -> str:
    """The table goes in a code block, as Discord has no tables. Rows give way to fit a message."""
    answer = _markdown_paragraph(report.answer)
    if not report.table.header:
        return answer
    header, *rows = (_in_a_code_block(line.rstrip()) for line in report.table.lines())
    whole = _with_a_code_block(answer, [header, *rows])
    if len(whole) <= _LONGEST_CHAT_MESSAGE:
        return whole
    room = _LONGEST_CHAT_MESSAGE - len(_with_a_code_block(answer, [header, "…"]))
    rows_that_fit = bisect(list(accumulate(len(row) + 1 for row in rows)), room)
    return _with_a_code_block(answer, [header, *rows[:rows_that_fit], "…"])


def markdown_text(text: str) -> str:
    """The text stays text, in Markdown or in a chat that reads it."""
    return re.sub(_MARKUP, r"\\\g<0>", text)


def _with_a_code_block(answer: str, lines: Sequence[str]) -> str:
    return "\n".join([answer, _FENCE, *lines, _FENCE])


def _in_a_code_block(line: str) -> str:
    """Nothing can be escaped there, so a space of no width keeps a name from closing the block."""
    return re.sub("`(?=`)", "`\N{ZERO WIDTH SPACE}", line)


def _text_table(table: Table[object], width: int) -> str:
    """The table's gaps narrow if that makes it fit the width, but no text is cut."""
    lines = table.lines(width if table.least_width <= width else None)
    return "\n".join(line.rstrip() for line in lines if line.strip())


def _markdown_paragraph(text: str) -> str:
    lines = [re.sub(_LIST_OR_QUOTE, r"\g<number>\\", markdown_text(line)) for line in text.split("\n")]
    return "  \n".join(lines)  # two spaces keep the line break


def _markdown_table(table: Table[object]) -> str:
    header, *rows = ([markdown_text(cell) for cell in row] for row in table.full_rows)
    alignments = ["---" if column < table.labels else "--:" for column in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, alignments, *rows))
