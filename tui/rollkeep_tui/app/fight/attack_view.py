"""The tab that says which attack to call."""

from collections.abc import Hashable, Iterator

from textual import on
from textual.app import ComposeResult
from textual.containers import Container

from rollkeep.base import Phrase
from rollkeep.combat import Attack, attack
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.combat import by_drop, of_attack, of_blows
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.attacks import log_attack
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.rolls import RollBook

_WOUNDS_COLUMN, _DROPS_COLUMN = 3, 4


class AttackView(View[Question, list[Attack]]):
    """The chart is of the plan under the cursor."""

    TITLE = Phrase("Attack")
    FOCUS = "#plans"

    def __init__(self, question: Question, book: RollBook) -> None:
        super().__init__(question)
        self._book, self._sorted_by = book, _WOUNDS_COLUMN
        self._cost, self._plans, self._plot = (
            Text(classes="note"),
            FigureTable(id="plans", cursor="browse"),
            ChartPlot(),
        )

    def body(self) -> ComposeResult:
        yield self._cost
        yield Container(self._plans, self._plot, classes="result split")

    def problem(self, question: Question) -> Hashable:
        return question.pair, question.pair[0].penalty(question.wounds)

    def solve(self, question: Question) -> Iterator[list[Attack]]:
        yield attack(*question.pair, question.wounds, question.target_wounds)

    def _report(self, question: Question) -> Report:
        attacks = attack(*question.pair, question.wounds, question.target_wounds)  # quick, once it is solved
        ordered = by_drop(attacks) if self._sorted_by == _DROPS_COLUMN else attacks
        return of_attack(
            question.pair, ordered, question.target_wounds, min(self._plans.cursor, len(attacks) - 1)
        )

    def draw(self, question: Question, answer: list[Attack]) -> None:
        report = self._report(question)
        (table,) = report.tables
        header = [f"{'▼' * (index == self._sorted_by)}{name}" for index, name in enumerate(table.header)]
        self.headline.show(report.answer)
        self._cost.show(report.sentences[0])
        self._plans.show(table._replace(header=header))
        self._plot.show(report.chart)

    def export(self, question: Question, answer: list[Attack]) -> Export:
        report = self._report(question)
        attacks = report.tables[0].keys
        return Export(
            f"attack {question.pair[0].name}",
            report,
            data.attack_json(question.pair, attacks),
            data.attack_rows(attacks),
        )

    def do_sort(self) -> None:
        self._sort(_WOUNDS_COLUMN + _DROPS_COLUMN - self._sorted_by)

    @on(FigureTable.Picked)
    def do_throw(self) -> None:
        if shown := self.shown:
            question = shown[0]
            blows = log_attack(self._book, question.pair, self._plans.key.plan, question.wounds)
            self.notify(of_blows(blows), markup=False, timeout=10)

    def _sort(self, column: int) -> None:
        if column in (_WOUNDS_COLUMN, _DROPS_COLUMN):
            self._sorted_by = column
            self._plans.move_to(0)
            self.redraw()

    @on(FigureTable.HeadingClicked)
    def _sort_by_heading(self, event: FigureTable.HeadingClicked) -> None:
        self._sort(event.column)
