"""The review of a match."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep.game import Match, Review, review
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, set_display
from rollkeep_tui.present.report import Table
from rollkeep_tui.present.review import of_review


class ReviewView(View[Match, Review]):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._plot, self._note = ChartPlot(), Text(classes="note")
        self._table = FigureTable(id="decisions", cursor="browse")
        self.set_class(match.solo, "-solo")

    def body(self) -> ComposeResult:
        yield from (self._plot, self._note, self._table)

    def solve(self, question: Match) -> Iterator[Review]:
        yield review(question)

    def draw(self, question: Match, answer: Review) -> None:
        report = of_review(answer)
        table = report.tables[0] if report.tables else Table((), ())
        self.headline.show(report.answer)
        self._plot.show(report.chart)
        self._note.show(" ".join(report.sentences))
        self._table.show(table._replace(keys=table.rows))
        set_display(self._note, report.sentences)


class ReviewScreen(Page[None]):
    AUTO_FOCUS = "#decisions"
    BINDINGS = [Binding("escape", "dismiss", Phrase("Back"))]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match

    def body(self) -> ComposeResult:
        yield ReviewView(self._match)
