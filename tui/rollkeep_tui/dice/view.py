"""What the tabs of the dice screen have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from rollkeep import Pool
from rollkeep_tui.colours import curve_colours
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.latest import Latest

Answer = TypeVar("Answer")


@dataclass
class PoolChosen(Message):
    """A tab asks for this pool to go into the controls."""

    pool: Pool
    chart_it: bool = False


class View(Horizontal, Generic[Answer]):
    """A tab. It works out its answer in a thread, then draws it on the UI thread."""

    TITLE: ClassVar[str]

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        self.answer: Answer | None = None
        self.job = Latest(self, self._answered)

    def solve(self, question: Question) -> Iterator[Answer]:
        """Runs in a thread. Long work yields its answer so far, often."""
        raise NotImplementedError

    def draw(self, answer: Answer) -> None:
        raise NotImplementedError

    async def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.redraw())
        self.solve_again()
        await self.job.wait_briefly()  # so that the first frame is seldom an empty one

    def on_resize(self) -> None:
        self.redraw()

    def ask(self, question: Question) -> None:
        """Follow the controls. A new TN only needs a redraw, unless `needs_solving` says otherwise."""
        before, self.question = self.question, question
        if self.needs_solving(before, question):
            self.solve_again()
        elif question != before:
            self.redraw()

    def needs_solving(self, before: Question, now: Question) -> bool:
        return before.pool != now.pool

    def solve_again(self) -> None:
        question = self.question
        self.job.start(lambda: self.solve(question))

    def redraw(self) -> None:
        if self.answer is not None:
            self.draw(self.answer)

    def _answered(self, answer: Answer) -> None:
        self.answer = answer
        self.draw(answer)


def line(cells: Sequence[str], widths: Sequence[int], style: str = "") -> Content:
    """A row of a small table: its label to the left, its figures to the right."""
    text = cells[0].ljust(widths[0]) + "".join(map(str.rjust, cells[1:], widths[1:]))
    return Content.styled(text, style) if style else Content(text)


def lines(*rows: Content | str) -> Content:
    return Content("\n").join(Content(row) if isinstance(row, str) else row for row in rows)


def curve_mark(widget: Widget, index: int) -> Content:
    """The colour of a chart's curve, for its legend."""
    return Content.styled("━━ ", "rgb({},{},{})".format(*curve_colours(widget)[index]))
