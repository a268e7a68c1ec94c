"""The tab that says how many raises can be called."""

from textual import on

from rollkeep import Distribution
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import OddsView
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.raises import of_raises, raise_rows
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export

_MOST_ROWS = 30


class RaisesView(OddsView):
    """Picking a row calls that many raises."""

    TITLE = Phrase("Raises")
    FOCUS = "#figures"

    def report(self, question: Question, answer: Distribution) -> Report:
        return of_raises(answer, question.target, _MOST_ROWS)

    def export(self, question: Question, answer: Distribution) -> Export:
        called = raise_rows(answer, question.target, _MOST_ROWS)
        rows = data.raises_rows(answer, called)
        whole = data.odds_json(answer, [question.target]) | {"raises": rows}
        return Export(f"{question.pool.thrown} raises", self.report(question, answer), whole, rows)

    @on(FigureTable.Picked)
    def _call(self, event: FigureTable.Picked) -> None:
        self.post_message(Asked(self.question.aimed(raises=event.key).allowed()))
