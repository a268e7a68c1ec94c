"""The view that says how many raises can be called."""

from collections.abc import Iterator

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.view import ReportView
from rollkeep_tui.formats.dice import odds_json, raises_rows
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.dice.raises import possible_calls, raises_report
from rollkeep_tui.sessions.common.export import Export


class RaisesView(ReportView[Pool, Distribution, int]):
    """Picking a row calls that many raises."""

    TITLE = Phrase("Raises")

    def problem(self, question: DiceQuestion) -> Pool:
        return question.pool

    @staticmethod
    def solve(problem: Pool) -> Iterator[Distribution]:
        yield odds(problem)

    def report(self, question: DiceQuestion, answer: Distribution) -> Report[int]:
        return raises_report(answer, question.target)

    def details(self, question: DiceQuestion, answer: Distribution) -> Report[object]:
        return self.report(question, answer)._replace(answer="", table=Table())

    def export(self, question: DiceQuestion, answer: Distribution) -> Export:
        rows = raises_rows(answer, possible_calls(answer, question.target))
        return Export(
            f"{question.pool.thrown} raises",
            report=self.report(question, answer),
            json=odds_json(answer, [question.target]) | {"raises": rows},
            rows=rows,
        )

    def row_picked(self, key: int) -> None:
        self.post_message(Asked(self.question.with_raises(key)))
