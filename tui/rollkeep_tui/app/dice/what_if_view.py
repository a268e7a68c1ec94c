"""The tab that says what each advantage is worth at the TN."""

from collections.abc import Iterator

from textual import on
from textual.app import ComposeResult

from rollkeep import Distribution, odds, what_if
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import OddsView
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.dice import boosts_with_none, of_what_if
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export


class WhatIfView(OddsView):
    """Picking a row takes that advantage."""

    TITLE = Phrase("What if")
    FOCUS = "#figures"

    def body(self) -> ComposeResult:
        yield self.table
        yield self.plot

    def solve(self, question: Question) -> Iterator[Distribution]:
        what_if(question.pool, question.tn)  # so that drawing finds every pool's odds in the cache
        yield odds(question.pool)

    def report(self, question: Question, answer: Distribution) -> Report:
        return of_what_if(answer, question.tn, self.table.cursor)

    def draw(self, question: Question, answer: Distribution) -> None:
        super().draw(question, answer)
        self.table.show(self.table.table, [boost.chance for boost in self.table.table.keys])

    def export(self, question: Question, answer: Distribution) -> Export:
        rows = data.boost_rows(boosts_with_none(answer, question.tn), question.tn)
        return Export(f"{question.pool.thrown} what if", self.report(question, answer), rows, rows)

    @on(FigureTable.Picked)
    def _take(self, event: FigureTable.Picked) -> None:
        self.table.move_to(0)
        self.post_message(Asked(self.question._replace(pool=event.key.pool)))
