"""What most tabs of the dice screen have in common."""

from collections.abc import Hashable, Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep import Distribution, odds
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.shell.view import Answer, View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.report import Report


class ChartedView(View[Question, Answer]):
    """A report's chart, with its table and its sentences at the side. A click on the chart sets the TN."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.plot, self.notes = ChartPlot(), Text(classes="note")
        self.table = FigureTable(id="figures", cursor="pick" if self.FOCUS else "")

    def side(self) -> ComposeResult:
        yield self.table
        yield self.notes

    def report(self, question: Question, answer: Answer) -> Report:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Horizontal(self.plot, Vertical(*self.side(), classes="side"))

    def problem(self, question: Question) -> Hashable:
        return question.pool

    def draw(self, question: Question, answer: Answer) -> None:
        report = self.report(question, answer)
        self.headline.show(report.answer)
        self.plot.show(report.chart)
        self.table.show(report.tables[0])
        self.notes.show("\n\n".join(report.sentences))

    def on_chart_plot_picked(self, event: ChartPlot.Picked) -> None:
        self.meet(event.total)

    def meet(self, tn: int) -> None:
        self.post_message(Asked(self.question.moved(tn - self.question.tn)))


class OddsView(ChartedView[Distribution]):
    def solve(self, question: Question) -> Iterator[Distribution]:
        yield odds(question.pool)
