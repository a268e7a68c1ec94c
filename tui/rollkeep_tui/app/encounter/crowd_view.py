"""The tab that says how many of one foe the party can take."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.warnings import all_notes
from rollkeep.encounter import Estimate
from rollkeep.encounter.state.conduct import Conduct
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.fields import SteppedSelect
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text, lines
from rollkeep_tui.formats.encounter import crowd_rows
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import with_who_is_missing
from rollkeep_tui.present.encounter.crowds import crowd_report
from rollkeep_tui.present.encounter.estimates import Sides
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.line_up import sides_of
from rollkeep_tui.sessions.encounter.prospects import crowd_in_steps

ByCount = dict[int, Estimate]


class Crowd(NamedTuple):
    sides: Sides
    foe: Character | None  # None if a side is empty
    conduct: Conduct
    seed: int


class CrowdView(EagerView[Crowd, ByCount]):
    TITLE = Phrase("How many?")
    FOCUS = "#counts"

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        self.wanted_foe: Character | None = None
        self._foes: list[Character] = []
        self._select = SteppedSelect([0], 0, self._name_of_foe, id="crowd-foe")
        self._plot = ChartPlot()
        self._counts = FigureTable[int](id="counts", cursor=Cursor.BROWSE)
        self._notes = Text(classes="note")

    def body(self) -> ComposeResult:
        yield Horizontal(Label(Phrase("Which foe")), self._select, classes="row")
        yield Horizontal(self._plot, self._counts, id="crowd")
        yield self._notes

    def step_foe(self, by: int) -> None:
        self._select.action_step(by)

    def problem(self, question: EncounterQuestion) -> Crowd:
        sides = sides_of(question.line_up)
        foe = None
        if all(sides):
            foe = self.wanted_foe if self.wanted_foe in sides.foes else sides.foes[0]
        return Crowd(sides, foe, question.line_up.conduct, question.seed)

    @staticmethod
    def solve(problem: Crowd) -> Iterator[ByCount]:
        if problem.foe:
            yield from crowd_in_steps(problem.sides, problem.foe, problem.conduct, problem.seed)

    def draw_so_far(self, answer: ByCount | None) -> None:
        sides, foe, conduct, _ = self.problem(self.question)
        self._offer(list(dict.fromkeys(sides.foes)), foe)
        report: Report[int]
        if foe is None:
            report = Report(tr("Put somebody on each side first, on the Prepare tab."))
        elif answer:
            report = crowd_report(sides, foe, conduct, answer)
        else:
            report = Report(tr("Working it out…"))
        *sentences, assumed = report.answer.splitlines()
        self.headline.show(with_who_is_missing("\n".join(sentences or [assumed]), self.question.missing))
        self._plot.show(report.chart)
        self._counts.show(report.table)
        notes = [assumed, report.introduction, *report.notes]
        self._notes.show(lines(filter(None, notes) if sentences else []))

    def export(self, question: EncounterQuestion, answer: ByCount) -> Export | None:
        sides, foe, conduct, _ = self.problem(question)
        if not foe or not self.answer:
            return None
        rows = crowd_rows(foe.name, answer)
        report = crowd_report(sides, foe, conduct, answer).with_notes(all_notes(sides.members + sides.foes))
        report = report._replace(answer=with_who_is_missing(report.answer, question.missing))
        return Export(f"how many {foe.name}", report, json=rows, rows=rows)

    def _offer(self, foes: list[Character], chosen: Character | None) -> None:
        index = foes.index(chosen) if chosen else 0
        if foes != self._foes:
            self._foes = foes
            self._select.show_values(range(max(1, len(foes))), index)
        self._select.show(index)

    def _name_of_foe(self, index: int) -> str:
        return self._foes[index].name if self._foes else ""

    @on(Select.Changed)
    def _follow_the_select(self, event: Select.Changed) -> None:
        event.stop()
        if self._foes:
            self.wanted_foe = self._foes[self._select.chosen]
            self.catch_up()
