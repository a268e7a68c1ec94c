"""A table of text, and how it is laid out in a terminal."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import zip_longest
from typing import Generic, NamedTuple, Self, TypeVar

from rollkeep.dice.raises import SAFE
from rollkeep_tui.present.common.wording import clip, tick_box, width_of

TableRow = Sequence[str]
Key = TypeVar("Key", covariant=True)

_WIDE_GAP = 2
_NARROW_GAP = 1


class Tone(StrEnum):
    """A tone says how good something is, or whose it is. A screen gives each the colour of that role."""

    PLAIN = "plain"
    FAINT = "faint"
    MUTED = "muted"
    SUCCESS = "success"
    WARNING = "warning"
    DANGER = "danger"
    FIRST_SIDE = "first-side"
    SECOND_SIDE = "second-side"


class TextSpan(NamedTuple):
    text: str
    tone: Tone | None = None


class TonedText(str):
    """This text has parts in their own tones. Wherever there is no colour, it is plain text."""

    spans: tuple[TextSpan, ...]

    def __new__(cls, *parts: str | TextSpan) -> Self:
        spans = tuple(span for part in parts for span in spans_of(part))
        text = super().__new__(cls, "".join(span.text for span in spans))
        text.spans = spans
        return text


def toned(text: str, tone: Tone | None) -> TonedText:
    return TonedText(TextSpan(text, tone))


def spans_of(text: str | TextSpan) -> tuple[TextSpan, ...]:
    if isinstance(text, TextSpan):
        return (text,)
    return text.spans if isinstance(text, TonedText) else (TextSpan(text),)


def meter(share: float, width: int, tone: Tone) -> TonedText:
    """A meter is empty only at 0, and full only at 1."""
    filled = round(share * width)
    if 0 < share < 1:
        filled = max(1, min(filled, width - 1))
    return TonedText(TextSpan("■" * filled, tone), TextSpan("·" * (width - filled), Tone.FAINT))


class WideRow(tuple[str]):
    """This row has one text, which runs under all the columns."""


def tone_of_a_chance(chance: float) -> Tone:
    """A chance is good from the one that the advice on raises keeps, and bad when it fails as often."""
    if chance >= SAFE:
        return Tone.SUCCESS
    return Tone.WARNING if chance > 1 - SAFE else Tone.DANGER


class Layout(NamedTuple):
    widths: list[int]
    gap: int

    @property
    def width(self) -> int:
        return sum(self.widths) + self.gap * (len(self.widths) - 1)


class Table(NamedTuple, Generic[Key]):
    """With no header, there is no table. The fields after `labels` matter only on a screen."""

    header: TableRow = ()
    rows: Sequence[TableRow] = ()
    labels: int = 1  # how many columns stand to the left; the others are figures
    keys: Sequence[Key | None] = ()  # what each row is about; one without a key cannot be picked
    marked: int | None = None  # a row that stands out
    ticks: Sequence[bool] = ()  # a tick box before each of the first rows
    meters: Sequence[float] = ()  # for each row, a share from 0 to 1 to draw as a bar
    tones: Sequence[Tone] = ()  # for each row: that of its meter, or of its text if there are no meters

    @property
    def full_rows(self) -> list[TableRow]:
        """The header and the rows each get a cell for every column."""
        return [self._filled(row) for row in (self.header, *self.rows)]

    @property
    def least_width(self) -> int:
        """At this width, no text is cut."""
        return Layout(self._widths_of_texts(), _NARROW_GAP).width

    def with_meters(self, chances: Sequence[float]) -> "Table[Key]":
        """This gives each row a meter of its chance to succeed, in the tone of that chance."""
        return self._replace(meters=chances, tones=[tone_of_a_chance(chance) for chance in chances])

    def with_ticks_written(self) -> "Table[Key]":
        """The ticks become a first column."""
        if not self.ticks:
            return self
        boxes = ["", *map(tick_box, self.ticks)]
        header, *rows = ([box, *row] for box, row in zip_longest(boxes, self.full_rows, fillvalue=""))
        return self._replace(header=header, rows=rows, labels=self.labels + 1)

    def without_column(self, column: int) -> "Table[Key]":
        header, *rows = ([*row[:column], *row[column + 1 :]] for row in self.full_rows)
        return self._replace(header=header, rows=rows)

    def without_empty_columns(self) -> "Table[Key]":
        """A column goes if no row has anything in it. So a table with no row has no column."""
        _, *rows = self.full_rows
        narrow_rows = [
            row for row, given in zip(rows, self.rows, strict=True) if not isinstance(given, WideRow)
        ]
        kept = [column for column in range(len(self.header)) if any(row[column] for row in narrow_rows)]

        def narrowed(row: TableRow) -> TableRow:
            return row if isinstance(row, WideRow) else [self._filled(row)[column] for column in kept]

        labels = sum(column < self.labels for column in kept)
        return self._replace(header=narrowed(self.header), rows=list(map(narrowed, self.rows)), labels=labels)

    def layout(self, room: int | None = None) -> Layout:
        """To fit `room`, the gaps narrow first, and then the widest columns."""
        widths = self._widths_of_texts()
        if room is None or Layout(widths, _WIDE_GAP).width <= room:
            return Layout(widths, _WIDE_GAP)
        excess = Layout(widths, _NARROW_GAP).width - room
        for _ in range(excess):
            widest = widths.index(max(widths))
            widths[widest] = max(1, widths[widest] - 1)
        return Layout(widths, _NARROW_GAP)

    def lines(self, room: int | None = None) -> list[str]:
        """The header comes first, and then each row."""
        layout = self.layout(room)
        return [self.line(row, layout) for row in (self.header, *self.rows)]

    def line(self, row: TableRow, layout: Layout) -> str:
        """This writes the header, or one of the rows."""
        return "".join(span.text for span in self.spans(row, layout))

    def spans(self, row: TableRow, layout: Layout) -> Iterator[TextSpan]:
        """This gives the same line, with the tones of its cells."""
        if isinstance(row, WideRow):
            yield from spans_of(row[0])
            return
        for column, (cell, width) in enumerate(zip(self._filled(row), layout.widths, strict=False)):
            if column:
                yield TextSpan(" " * layout.gap)
            padded = self._padded(cell, column, width)
            if not isinstance(cell, TonedText) or not cell:
                yield TextSpan(padded)
            elif cell in padded:
                before, _, after = padded.partition(cell)
                yield from (TextSpan(before), *cell.spans, TextSpan(after))
            else:
                yield TextSpan(padded, cell.spans[0].tone)

    def _filled(self, row: TableRow) -> TableRow:
        if len(row) == len(self.header):
            return row
        return [*row, *[""] * (len(self.header) - len(row))]

    def _widths_of_texts(self) -> list[int]:
        rows = [self._filled(row) for row in (self.header, *self.rows) if not isinstance(row, WideRow)]
        return [max(map(width_of, set(column))) for column in zip(*rows, strict=True)]

    def _padded(self, text: str, column: int, width: int) -> str:
        text = _fitted(text, width)
        spare = " " * (width - width_of(text))
        return text + spare if column < self.labels else spare + text


def _fitted(text: str, width: int) -> str:
    """Padding gives way first. A number at the end stays, as it tells `Goblin 2` from `Goblin 3`."""
    if width_of(text) <= width:
        return text
    numbered = re.fullmatch(r"(?P<name>.+)(?P<number> ×?[0-9]{1,3})", text.strip())
    if numbered and width > len(numbered["number"]):
        return clip(numbered["name"], width - len(numbered["number"])) + numbered["number"]
    return clip(text.strip(), width)
