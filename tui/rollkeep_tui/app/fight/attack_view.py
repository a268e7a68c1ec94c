"""The tab that says which attack to call."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Container

from rollkeep.base import Phrase
from rollkeep.combat import Attack, Pair, attack, by_chance_to_drop, with_chances_to_drop, wounds_to_drop
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.combat import attack_json, attack_rows
from rollkeep_tui.present.attacks import DROPS_COLUMN, WOUNDS_COLUMN, attack_report, blows_in_words
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.attacks import log_attack
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.rolls import RollBook


class Attacking(NamedTuple):
    """The target's wounds change only the chance to drop, which is read off each attack's odds."""

    pair: Pair
    wounds_of_the_attacker: int


class AttackView(View[Question, Attacking, list[Attack]]):
    """The chart is of the plan under the cursor."""

    TITLE = Phrase("Attack")
    FOCUS = "#plans"

    def __init__(self, question: Question, book: RollBook) -> None:
        super().__init__(question)
        self._book = book
        self._sorted_by = WOUNDS_COLUMN
        self._cost = Text(classes="note")
        self._plans = FigureTable[Attack](id="plans", cursor=Cursor.BROWSE)
        self._plot = ChartPlot()

    def body(self) -> ComposeResult:
        yield self._cost
        yield Container(self._plans, self._plot, classes="result split")

    def problem(self, question: Question) -> Attacking:
        return Attacking(question.pair, question.first.wounds)

    @staticmethod
    def solve(problem: Attacking) -> Iterator[list[Attack]]:
        attacker, target = problem.pair
        yield attack(attacker, target, problem.wounds_of_the_attacker)

    def draw(self, question: Question, answer: list[Attack]) -> None:
        report = self._report(question, self._as_listed(question, answer))
        header = list(report.table.header)
        header[self._sorted_by] = f"▼{header[self._sorted_by]}"
        self.headline.show(report.answer)
        self._cost.show(report.introduction)
        self._plans.show(report.table._replace(header=header))
        self._plot.show(report.chart)

    def export(self, question: Question, answer: list[Attack]) -> Export:
        attacks = self._as_listed(question, answer)
        return Export(
            f"attack {question.pair.first.name}",
            report=self._report(question, attacks),
            json=attack_json(question.pair, attacks),
            rows=attack_rows(attacks),
        )

    def toggle_order(self) -> None:
        self._sort_by(DROPS_COLUMN if self._sorted_by == WOUNDS_COLUMN else WOUNDS_COLUMN)

    @on(FigureTable.Picked)
    def throw(self) -> None:
        shown = self.shown
        chosen = self._plans.key
        if shown and chosen:
            blows = log_attack(self._book, shown.question.pair, chosen.plan, shown.question.first.wounds)
            self.notify(blows_in_words(blows), markup=False, timeout=NOTICE_SECONDS)

    def _as_listed(self, question: Question, attacks: list[Attack]) -> list[Attack]:
        """With the target's wounds, and in the chosen order."""
        to_drop = wounds_to_drop(question.pair.second, question.second.wounds)
        attacks = with_chances_to_drop(attacks, to_drop)
        if self._sorted_by == DROPS_COLUMN:
            return by_chance_to_drop(attacks)
        return attacks

    def _report(self, question: Question, attacks: list[Attack]) -> Report[Attack]:
        chosen_row = min(self._plans.cursor_row, len(attacks) - 1)
        return attack_report(question.pair, attacks, question.second.wounds, chosen_row)

    def _sort_by(self, column: int) -> None:
        self._sorted_by = column
        self._plans.move_to(0)
        self.redraw()

    @on(FigureTable.HeadingClicked)
    def _sort_by_heading(self, event: FigureTable.HeadingClicked) -> None:
        if event.column in (WOUNDS_COLUMN, DROPS_COLUMN):
            self._sort_by(event.column)
