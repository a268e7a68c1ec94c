"""The tab for an iaijutsu duel."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from rollkeep.base import Phrase
from rollkeep.combat import Duel, iaijutsu
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.warnings import all_notes
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.big_answer import BigAnswer
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel, offer_of_freshness
from rollkeep_tui.app.widgets.sheet_panel import SheetBox
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats.combat import duel_json, duel_row
from rollkeep_tui.present.character.effects import left_out_of_an_exact_answer
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Tone, toned
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.fight.iaijutsu import STAGES, duel_report, nobody_wins, outcomes_table, stage_tables
from rollkeep_tui.sessions.common.export import Export


class Duelling(NamedTuple):
    pair: Pair
    center: bool
    wounds: int
    their_wounds: int


def _what_is_counted(question: FightQuestion) -> str:
    conditions = left_out_of_an_exact_answer((), (*question.first.effects, *question.second.effects))
    return " ".join(filter(None, [question.what_is_counted(counts_void=False), conditions]))


class IaijutsuView(View[FightQuestion, Duelling, Duel]):
    TITLE = Phrase("Iaijutsu")
    FOCUS = "#center"

    def __init__(self, question: FightQuestion) -> None:
        super().__init__(question)
        self.add_class("-bare")
        label = Phrase("Center stance: +1k1 and the Void Ring on Focus and Strike")
        self._center = TickBox(label, value=True, id="center")
        self._other_ends = Text()
        self._big_answer = BigAnswer(self.headline, self._other_ends)
        self._verdict = Panel(
            self._big_answer, self._center, title=Phrase("Who draws first blood"), id="verdict"
        )
        self._stages = [FigureTable[None](id=stage, shows_its_header=False) for stage in STAGES]
        self._outcomes = FigureTable[None](id="outcomes", shows_its_header=False)
        self._sheets = (SheetBox(), SheetBox())
        self._notes = NotesBox()

    def compose(self) -> ComposeResult:
        yield self._verdict
        with Container(id="stages", classes="result"):
            for table, title in zip(self._stages, STAGES.values(), strict=True):
                yield Panel(table, title=title)
            yield Panel(self._outcomes, title=Phrase("How it ends"), id="ends")
        yield Horizontal(*self._sheets, id="duellists")
        yield self._notes

    def problem(self, question: FightQuestion) -> Duelling:
        return Duelling(question.pair, self._center.value, question.first.wounds, question.second.wounds)

    @staticmethod
    def solve(problem: Duelling) -> Iterator[Duel]:
        yield iaijutsu(
            *problem.pair, problem.center, wounds=problem.wounds, their_wounds=problem.their_wounds
        )

    def redraw(self) -> None:
        if self.refusal:
            self._big_answer.show("", None)
            self._other_ends.show("")
        super().redraw()

    def draw(self, question: FightQuestion, answer: Duel) -> None:
        counted = _what_is_counted(question)
        self._big_answer.show(percent(answer.win, 0), Tone.FIRST_SIDE)
        self.headline.show(duel_report(question.pair, answer).answer)
        self._other_ends.show(lines(filter(None, [nobody_wins(answer), toned(counted, Tone.WARNING)])))
        self._verdict.show_offer(
            offer_of_freshness(question.asks_if_fresh) if counted else None, DETAILS_OFFER
        )
        for widget, table in zip(self._stages, stage_tables(question.pair, answer), strict=True):
            widget.show(table)
        self._outcomes.show(outcomes_table(question.pair, answer))
        for box, duellist in zip(self._sheets, (question.first, question.second), strict=True):
            box.show(duellist.character, duellist.wounds)
        self._notes.show(question.pair)

    def details(self, question: FightQuestion, answer: Duel) -> Report[object]:
        notes = [_what_is_counted(question), *all_notes(question.pair)]
        return duel_report(question.pair, answer).with_notes(list(filter(None, notes)))

    def export(self, question: FightQuestion, answer: Duel) -> Export:
        pair = question.pair
        return Export(
            f"iaijutsu {pair.first.name}",
            report=self.details(question, answer),
            json=duel_json(pair, answer),
            rows=[duel_row(answer)],
        )

    def on_checkbox_changed(self) -> None:
        self.catch_up()
