"""The tab for an iaijutsu duel."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.app import ComposeResult

from rollkeep.base import Phrase
from rollkeep.combat import Duel, iaijutsu
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.warnings import all_notes
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.formats.combat import duel_json, duel_row
from rollkeep_tui.present.fight.iaijutsu import duel_report, outcomes_table
from rollkeep_tui.sessions.common.export import Export


class Duelling(NamedTuple):
    pair: Pair
    center: bool


class IaijutsuView(View[FightQuestion, Duelling, Duel]):
    TITLE = Phrase("Iaijutsu")
    FOCUS = "#center"

    def __init__(self, question: FightQuestion) -> None:
        super().__init__(question)
        label = Phrase("Center stance: +1k1 and the Void Ring on Focus and Strike")
        self._center = TickBox(label, value=True, id="center")
        self._stages = FigureTable[None](id="stages")
        self._outcomes = FigureTable[None](id="outcomes")
        self._notes = NotesBox()

    def body(self) -> ComposeResult:
        yield self._center
        yield self._stages
        yield self._outcomes
        yield self._notes

    def problem(self, question: FightQuestion) -> Duelling:
        return Duelling(question.pair, self._center.value)

    @staticmethod
    def solve(problem: Duelling) -> Iterator[Duel]:
        yield iaijutsu(problem.pair.first, problem.pair.second, problem.center)

    def draw(self, question: FightQuestion, answer: Duel) -> None:
        report = duel_report(question.pair, answer)
        self.headline.show(report.answer)
        self._stages.show(report.table)
        self._outcomes.show(outcomes_table(question.pair, answer))
        self._notes.show(question.pair)

    def export(self, question: FightQuestion, answer: Duel) -> Export:
        pair = question.pair
        return Export(
            f"iaijutsu {pair.first.name}",
            report=duel_report(pair, answer).with_notes(all_notes(pair)),
            json=duel_json(pair, answer),
            rows=[duel_row(answer)],
        )

    def on_checkbox_changed(self) -> None:
        self.catch_up()
