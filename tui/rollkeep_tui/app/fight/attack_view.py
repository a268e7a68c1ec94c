"""The panel that says what each plan of an attack deals."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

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
from rollkeep_tui.app.widgets.panel import Offer
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.combat import attack_json, attack_rows
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.fight.attacks import (
    DAMAGE_COLUMN,
    DROPS_COLUMN,
    HITS_COLUMN,
    WOUNDS_COLUMN,
    attack_report,
    conditions_in_words,
    for_a_narrow_panel,
    results_in_words,
    which_attack,
)
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.fight.attacks import log_attack, log_contest

_WIDTH_FOR_THE_WHOLE_CHART = 126
_HEIGHT_FOR_THE_SENTENCES = 11
_CONDITIONS = Offer("k", Phrase("conditions"), "screen.conditions")
_WHY_THESE_DICE = Offer("w", Phrase("why these dice"), "screen.dice")


class Attacking(NamedTuple):
    """A change of the target's wounds needs no solving."""

    pair: Pair
    situation: Situation


class AttackView(View[FightQuestion, Attacking, WeighedPlans]):
    """The chart is of the plan under the cursor: the first, until the user moves it."""

    TITLE = Phrase("What to call")
    FOCUS = "#plans"

    def __init__(self, question: FightQuestion, book: RollBook) -> None:
        super().__init__(question)
        self._book = book
        self._sorted_by = WOUNDS_COLUMN
        self._spends_void = False
        self._users_choice: dict[Pair, Plan] = {}  # of one pair at most
        self._caveats = Text(id="caveats", classes="note")
        self._plans = FigureTable[Attack](id="plans", cursor=Cursor.BROWSE)
        self._plot = ChartPlot()
        self._situation = SituationBar()
        self._conditions = Text(id="conditions", classes="-warning")
        self._notes = NotesBox()

    def compose(self) -> ComposeResult:
        """The situation stands over the answer, with the fighters' controls."""
        yield self._situation
        yield self._conditions
        yield from super().compose()

    def body(self) -> ComposeResult:
        yield self._caveats
        yield Horizontal(self._plans, self._plot, classes="result")
        yield self._notes

    def on_mount(self) -> None:
        self._show_the_situation(self.question)

    def _show_the_situation(self, question: FightQuestion) -> None:
        self._situation.show(question)
        conditions = conditions_in_words(
            question.pair, question.first.effects, question.second.effects, question.manoeuvre
        )
        self._conditions.show(conditions)
        self._conditions.display = bool(conditions)

    def translate(self) -> None:
        self._show_the_situation(self.question)
        super().translate()

    def ask(self, question: FightQuestion) -> None:
        if self.is_mounted:
            self._show_the_situation(question)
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
        has_void = question.first.void_points != 0 and any(each.plan.void for each in weighed.attacks)
        listed = [each for each in weighed.attacks if each.plan.void == (self._spends_void and has_void)]
        chosen = self._chosen(question.pair, weighed, listed)
        report = attack_report(weighed, chosen)
        rows = {each.plan: row for each, row in zip(weighed.attacks, report.table.rows, strict=True)}
        label = Phrase("without Void") if self._spends_void else Phrase("with Void")
        self.show_offer(
            Offer("v", label, "screen.spend_void") if has_void else None, _CONDITIONS, _WHY_THESE_DICE
        )
        self.show_remark(which_attack(weighed))
        self.headline.show(report.answer)
        self._caveats.show(report.introduction)
        self._plans.show(
            self._fitted(report.table._replace(rows=[rows[each.plan] for each in listed], keys=listed))
        )
        self._plans.show_cursor(listed.index(chosen))
        assert isinstance(report.chart, ColumnChart)
        is_narrow = self.size.width < _WIDTH_FOR_THE_WHOLE_CHART
        self._plot.show(for_a_narrow_panel(report.chart) if is_narrow else report.chart)
        self._notes.show(question.pair)

    def export(self, question: FightQuestion, answer: WeighedPlans) -> Export:
        weighed = self._as_listed(answer.against(question.second.wounds))
        report = attack_report(weighed, self._plans.key or weighed.deals_most)
        return Export(
            f"attack {question.pair.first.name}",
            report=report.with_notes(all_notes(question.pair)),
            json=attack_json(question.pair, weighed),
            rows=attack_rows(weighed.attacks),
        )

    def on_resize(self) -> None:
        """Among many notes and controls, the sentences give way to the table that they sum up."""
        self.set_class(self.size.height < _HEIGHT_FOR_THE_SENTENCES, "-low")

    def toggle_void(self) -> None:
        self._spends_void = not self._spends_void
        self.redraw()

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
            weighed = shown.answer.against(shown.question.second.wounds)
            results = log_attack(self._book, weighed, chosen.plan)
            contest = log_contest(self._book, weighed) if results[0].is_a_hit else []
            self.notify(results_in_words(chosen.plan, results, contest), markup=False, timeout=NOTICE_SECONDS)

    def explain_the_dice(self) -> None:
        shown = self.shown
        chosen = self._plans.key
        if shown and chosen:
            self.app.push_screen(DiceDialog(shown.question.pair.first, chosen.plan, shown.answer.situation))

    def _as_listed(self, weighed: WeighedPlans) -> WeighedPlans:
        if self._sorted_by == DROPS_COLUMN:
            return weighed._replace(attacks=by_chance_to_drop(weighed.attacks))
        return weighed

    def _chosen(self, pair: Pair, weighed: WeighedPlans, listed: list[Attack]) -> Attack:
        best = weighed.likeliest_to_drop if self._sorted_by == DROPS_COLUMN else weighed.deals_most
        wanted = self._users_choice.get(pair, best.plan)
        return next((each for each in listed if each.plan == wanted), listed[0])

    def _fitted(self, table: Table[Attack]) -> Table[Attack]:
        """The table gets the sign of its order. Two columns give way before a plan's name is cut."""
        header = list(table.header)
        header[self._sorted_by] = f"▼{header[self._sorted_by]}"
        table = table._replace(header=header)
        for column in (DAMAGE_COLUMN, HITS_COLUMN):
            if self._plans.would_cut(table):
                table = table.without_column(column)
        return table

    def _sort_by(self, column: int) -> None:
        self._sorted_by = column
        self._users_choice = {}
        self.redraw()

    @on(FigureTable.HeadingClicked)
    def _sort_by_heading(self, event: FigureTable.HeadingClicked) -> None:
        if event.column_from_the_end in (WOUNDS_COLUMN, DROPS_COLUMN):
            self._sort_by(event.column_from_the_end)
