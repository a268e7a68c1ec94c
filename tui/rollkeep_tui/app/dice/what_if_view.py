"""The view that says what each advantage is worth at the TN."""

from collections.abc import Iterator

from rollkeep import Boost, Pool
from rollkeep.base import Phrase
from rollkeep.dice.what_if import Advantages, odds_of_advantages
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.view import ReportView
from rollkeep_tui.formats.dice import boost_rows
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.dice.comparisons import boosts_from_none, what_if_report
from rollkeep_tui.sessions.common.export import Export


class WhatIfView(ReportView[Pool, Advantages, Boost]):
    """Picking a row takes that advantage."""

    TITLE = Phrase("What if")

    def problem(self, question: DiceQuestion) -> Pool:
        return question.pool

    @staticmethod
    def solve(problem: Pool) -> Iterator[Advantages]:
        yield odds_of_advantages(problem)

    def report(self, question: DiceQuestion, answer: Advantages) -> Report[Boost]:
        return what_if_report(answer, question.to_meet, self.table.cursor_row)

    def details(self, question: DiceQuestion, answer: Advantages) -> Report[object]:
        return self.report(question, answer)._replace(table=Table())

    def export(self, question: DiceQuestion, answer: Advantages) -> Export:
        rows = boost_rows(boosts_from_none(answer, question.to_meet), question.to_meet)
        subject = f"{question.pool.thrown} what if"
        return Export(subject, report=self.report(question, answer), json=rows, rows=rows)

    def row_picked(self, key: Boost) -> None:
        self.table.move_to(0)
        self.post_message(Asked(self.question.with_pool(key.pool)))
