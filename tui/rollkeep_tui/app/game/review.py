"""The review of a match."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep.game import Match
from rollkeep.game.reviews import Decision, Review, weigh_moves
from rollkeep_tui.app.shell.page import COPY
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.shell.view_page import ViewPage
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.present.common.report import for_chat
from rollkeep_tui.present.game.review import review_report


class ReviewView(View[Match, Match, Review | None]):
    """The answer is None until every move has been weighed."""

    TITLE = Phrase("Review")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._plot = ChartPlot()
        self._table = FigureTable[Decision](id="decisions", cursor=Cursor.BROWSE)
        self.set_class(match.solo, "-solo")

    def body(self) -> ComposeResult:
        yield self._plot
        yield self._table

    def problem(self, question: Match) -> Match:
        return question

    @staticmethod
    def solve(problem: Match) -> Iterator[Review | None]:
        decisions = []
        for decision in weigh_moves(problem):
            decisions.append(decision)
            yield None
        yield Review.of(problem, decisions)

    def draw(self, question: Match, answer: Review | None) -> None:
        if answer is None:
            self.headline.show(Phrase("Weighing every move…"))
            return
        report = review_report(answer)
        self.headline.show(report.answer)
        self._plot.show(report.chart)
        self._table.display = bool(report.table.header)
        self._table.show(report.table)

    def text_for_chat(self, question: Match, answer: Review | None) -> str | None:
        return for_chat(review_report(answer)) if answer else None


class ReviewScreen(ViewPage):
    AUTO_FOCUS = "#decisions"
    BINDINGS = [Binding("escape", "dismiss", Phrase("Back")), COPY]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._view = ReviewView(match)

    def body(self) -> ComposeResult:
        yield self._view

    @property
    def lit_view(self) -> ReviewView:
        return self._view
