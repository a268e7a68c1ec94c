"""The tab that says what each plan of an attack deals."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Container

from rollkeep.base import Phrase
from rollkeep.combat import Attack, Plan
from rollkeep.combat.analysis.attacks import WeighedPlans, by_chance_to_drop, weigh_plans
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.rules.situation import Situation
from rollkeep_tui.app.fight.dice_dialog import DiceDialog
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.fight.situation_bar import SituationBar
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.combat import attack_json, attack_rows
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.fight.attacks import (
    DROPS_COLUMN,
    HITS_COLUMN,
    WOUNDS_COLUMN,
    attack_report,
    results_in_words,
)
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.fight.attacks import log_attack

_WIDTH_FOR_THE_CHART_AT_THE_SIDE = 126
_HEIGHT_FOR_THE_CHART_BELOW = 12


class Attacking(NamedTuple):
    """A change of the target's wounds needs no solving."""

    pair: Pair
    situation: Situation


class _PlansAndChart(Container):
    def on_resize(self) -> None:
        """Among many notes and controls, the chart gives way to the plans."""
        self.set_class(self.size.height < _HEIGHT_FOR_THE_CHART_BELOW, "-low")


class AttackView(View[FightQuestion, Attacking, WeighedPlans]):
    """The chart is of the plan under the cursor: the first without Void, until the user moves it."""

    TITLE = Phrase("Attack")
    FOCUS = "#plans"

    def __init__(self, question: FightQuestion, book: RollBook) -> None:
        super().__init__(question)
        self._book = book
        self._sorted_by = WOUNDS_COLUMN
        self._users_choice: dict[Pair, Plan] = {}  # of one pair at most
        self._caveats = Text(classes="note")
        self._plans = FigureTable[Attack](id="plans", cursor=Cursor.BROWSE)
        self._plot = ChartPlot()
        self._situation = SituationBar()
        self._notes = NotesBox()

    def compose(self) -> ComposeResult:
        """The situation stands over the answer, with the fighters' controls."""
        yield self._situation
        yield from super().compose()

    def body(self) -> ComposeResult:
        yield self._caveats
        yield _PlansAndChart(self._plans, self._plot, classes="result")
        yield self._notes

    def on_mount(self) -> None:
        self._situation.show(self.question)

    def ask(self, question: FightQuestion) -> None:
        if self.is_mounted:
            self._situation.show(question)
        super().ask(question)

    @on(SituationBar.Changed)
    def _follow_the_situation(self) -> None:
        self.catch_up()

    def problem(self, question: FightQuestion) -> Attacking:
        return Attacking(question.pair, self._situation.situation_in(question))

    @staticmethod
    def solve(problem: Attacking) -> Iterator[WeighedPlans]:
        yield weigh_plans(*problem)

    def draw(self, question: FightQuestion, answer: WeighedPlans) -> None:
        weighed = self._as_listed(answer.against(question.second.wounds))
        chosen = self._chosen(question.pair, weighed)
        report = attack_report(weighed, chosen)
        self.headline.show(report.answer)
        self._caveats.show(report.introduction)
        self._plans.show(self._fitted(report.table))
        self._plans.show_cursor(weighed.attacks.index(chosen))
        self._plot.show(report.chart)
        self._notes.show(question.pair)

    def export(self, question: FightQuestion, answer: WeighedPlans) -> Export:
        weighed = self._as_listed(answer.against(question.second.wounds))
        report = attack_report(weighed, self._chosen(question.pair, weighed))
        return Export(
            f"attack {question.pair.first.name}",
            report=report.with_notes(all_notes(question.pair)),
            json=attack_json(question.pair, weighed),
            rows=attack_rows(weighed.attacks),
        )

    def on_resize(self) -> None:
        self.set_class(self.size.width >= _WIDTH_FOR_THE_CHART_AT_THE_SIDE, "-side-by-side")

    def on_figure_table_moved(self) -> None:
        if self.shown and self._plans.key:
            self._users_choice = {self.shown.question.pair: self._plans.key.plan}

    def toggle_order(self) -> None:
        self._sort_by(DROPS_COLUMN if self._sorted_by == WOUNDS_COLUMN else WOUNDS_COLUMN)

    @on(FigureTable.Picked)
    def throw(self) -> None:
        shown = self.shown
        chosen = self._plans.key
        if shown and chosen:
            results = log_attack(self._book, shown.answer.against(shown.question.second.wounds), chosen.plan)
            self.notify(results_in_words(chosen.plan, results), markup=False, timeout=NOTICE_SECONDS)

    def explain_the_dice(self) -> None:
        shown = self.shown
        chosen = self._plans.key
        if shown and chosen:
            self.app.push_screen(DiceDialog(shown.question.pair.first, chosen.plan, shown.answer.situation))

    def _as_listed(self, weighed: WeighedPlans) -> WeighedPlans:
        if self._sorted_by == DROPS_COLUMN:
            return weighed._replace(attacks=by_chance_to_drop(weighed.attacks))
        return weighed

    def _chosen(self, pair: Pair, weighed: WeighedPlans) -> Attack:
        for attack in weighed.attacks:
            if attack.plan == self._users_choice.get(pair):
                return attack
        return weighed.likeliest_to_drop if self._sorted_by == DROPS_COLUMN else weighed.deals_most

    def _fitted(self, table: Table[Attack]) -> Table[Attack]:
        """The table gets the sign of its order. The chance to hit gives way before a plan's name is cut."""
        header = list(table.header)
        header[self._sorted_by] = f"▼{header[self._sorted_by]}"
        table = table._replace(header=header)
        if self._plans.would_cut(table):
            return table.without_column(HITS_COLUMN)
        return table

    def _sort_by(self, column: int) -> None:
        self._sorted_by = column
        self._users_choice = {}
        self.redraw()

    @on(FigureTable.HeadingClicked)
    def _sort_by_heading(self, event: FigureTable.HeadingClicked) -> None:
        if event.column_from_the_end in (WOUNDS_COLUMN, DROPS_COLUMN):
            self._sort_by(event.column_from_the_end)
