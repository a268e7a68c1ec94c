"""The review of a match."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep.game import Decision, Match, Review, review
from rollkeep_tui.app.shell.page import COPY, Page
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.report import for_chat
from rollkeep_tui.present.review import review_report


class ReviewView(View[Match, Match, Review]):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._plot = ChartPlot()
        self._note = Text(classes="note")
        self._table = FigureTable[Decision](id="decisions", cursor=Cursor.BROWSE)
        self.set_class(match.solo, "-solo")

    def body(self) -> ComposeResult:
        yield self._plot
        yield self._note
        yield self._table

    def problem(self, question: Match) -> Match:
        return question

    @staticmethod
    def solve(problem: Match) -> Iterator[Review]:
        yield review(problem)

    def draw(self, question: Match, answer: Review) -> None:
        report = review_report(answer)
        self.headline.show(report.answer)
        self._plot.show(report.chart)
        self._note.show(" ".join(report.notes))
        self._note.display = bool(report.notes)
        self._table.show(report.table)


class ReviewScreen(Page[None]):
    AUTO_FOCUS = "#decisions"
    BINDINGS = [Binding("escape", "dismiss", Phrase("Back")), COPY]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._view = ReviewView(match)

    def body(self) -> ComposeResult:
        yield self._view

    def text_for_chat(self) -> str | None:
        shown = self._view.shown
        return for_chat(review_report(shown.answer)) if shown else None
