"""The tab for an iaijutsu duel."""

from collections.abc import Hashable, Iterator

from textual.app import ComposeResult

from rollkeep.base import Phrase
from rollkeep.combat import Duel, iaijutsu
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.combat import of_duel
from rollkeep_tui.sessions.export import Export


class IaijutsuView(View[Question, Duel]):
    TITLE = Phrase("Iaijutsu")
    FOCUS = "#center"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._center = TickBox(
            Phrase("Center stance: +1k1 and the Void Ring on Focus and Strike"), True, id="center"
        )
        self._stages, self._outcomes = FigureTable(id="stages"), FigureTable(id="outcomes")

    def body(self) -> ComposeResult:
        yield from (self._center, self._stages, self._outcomes)

    def problem(self, question: Question) -> Hashable:
        return question.pair

    def solve(self, question: Question) -> Iterator[Duel]:
        yield iaijutsu(*question.pair, self._center.value)

    def draw(self, question: Question, answer: Duel) -> None:
        report = of_duel(question.pair, answer)
        stages, outcomes = report.tables
        self.headline.show(report.answer)
        self._stages.show(stages)
        self._outcomes.show(outcomes._replace(keys=()), outcomes.keys)

    def export(self, question: Question, answer: Duel) -> Export:
        pair = question.pair
        return Export(
            f"iaijutsu {pair[0].name}",
            of_duel(pair, answer),
            data.duel_json(pair, answer),
            [data.duel_row(answer)],
        )

    def on_checkbox_changed(self) -> None:
        self.solve_again()
