"""What most tabs of the dice screen have in common."""

from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.shell.view import Answer, Problem, View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.report import Report

Key = TypeVar("Key")


class ChartedView(View[Question, Problem, Answer], Generic[Problem, Answer, Key]):
    """A report's chart, with its table and its notes at the side. A click on the chart sets the TN."""

    CURSOR: ClassVar[Cursor] = Cursor.NONE

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.plot = ChartPlot()
        self.table = FigureTable[Key](id="figures", cursor=self.CURSOR)
        self.notes = Text(classes="note")

    def report(self, question: Question, answer: Answer) -> Report[Key]:
        raise NotImplementedError

    def row_picked(self, key: Key) -> None:
        """Called with the key of a row that the user picks."""

    def body(self) -> ComposeResult:
        yield Horizontal(self.plot, Vertical(*self.side(), classes="side"))

    def side(self) -> ComposeResult:
        yield self.table
        yield self.notes

    def draw(self, question: Question, answer: Answer) -> None:
        report = self.report(question, answer)
        self.headline.show(report.answer)
        self.plot.show(report.chart)
        self.table.show(report.table)
        self.notes.show("\n\n".join(filter(None, report.notes)))

    def on_figure_table_picked(self, event: FigureTable.Picked) -> None:
        key = self.table.key_at(event.row)
        if key is not None:
            self.row_picked(key)

    def on_chart_plot_picked(self, event: ChartPlot.Picked) -> None:
        self.aim_at(event.total)

    def aim_at(self, total: int) -> None:
        """Set the TN so that, with its raises and penalties, this is the total to meet."""
        question = self.question
        moved_by = total - question.to_meet
        self.post_message(Asked(question.with_tn(question.called.tn + moved_by)))
