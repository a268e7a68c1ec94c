"""What the views of the Improve and Compare tabs have in common."""

from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.message import Message

from rollkeep_tui.app.dice.question import DiceQuestion
from rollkeep_tui.app.shell.view import Answer, Problem, View
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.report import Report

Key = TypeVar("Key")


class ReportView(View[DiceQuestion, Problem, Answer], Generic[Problem, Answer, Key]):
    """This view shows a report's answer over its table. Its tab draws the chart."""

    CURSOR: ClassVar[Cursor] = Cursor.PICK
    HAS_A_TN: ClassVar[bool] = True

    class Drawn(Message):
        """`chart` may have changed."""

    def __init__(self, question: DiceQuestion) -> None:
        super().__init__(question)
        self.table = FigureTable[Key](id="figures", cursor=self.CURSOR)
        self.chart: AnyChart | None = None

    def report(self, question: DiceQuestion, answer: Answer) -> Report[Key]:
        raise NotImplementedError

    def row_picked(self, key: Key) -> None:
        """This is called with the key of a row that the user picks."""

    def body(self) -> ComposeResult:
        yield self.table

    def draw(self, question: DiceQuestion, answer: Answer) -> None:
        report = self.report(question, answer)
        self.headline.show(report.answer)
        self.table.show(report.table)
        self.chart = report.chart
        self.post_message(self.Drawn())

    def on_figure_table_picked(self, event: FigureTable.Picked) -> None:
        key = self.table.key_at(event.row)
        if key is not None:
            self.row_picked(key)
