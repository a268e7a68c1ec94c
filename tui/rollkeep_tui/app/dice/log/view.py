"""The roll log, beside one roll: that under the cursor, or the real dice that are being typed."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input

from rollkeep import Distribution, Pool, Roll, RollkeepError, odds, read_roll
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.controls import mistake
from rollkeep_tui.app.dice.question import DiceQuestion
from rollkeep_tui.app.dice.tray import DiceTray
from rollkeep_tui.app.shell.page import terminal_is_tall, terminal_is_wide
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats.rolls import logged_roll_json, logged_roll_row
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.dice import rolls
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.dice.rolls import RollBook, example_dice
from rollkeep_tui.storage.roll_log import LONGEST_LABEL, Log, LoggedRoll

_LONGEST_DICE = 400


class LogRequest(NamedTuple):
    book: RollBook
    pool: Pool


class RecentRolls(NamedTuple):
    log: Log
    odds_of: dict[Pool, Distribution]  # every pool in the log, and the one in the controls
    example_dice: str


class LogView(View[DiceQuestion, LogRequest, RecentRolls]):
    TITLE = Phrase("Roll log")

    def __init__(self, question: DiceQuestion, book: RollBook) -> None:
        super().__init__(question)
        self.add_class("-bare")
        self._book = book
        self.label_field = Field(
            book.label, id="label", placeholder=Phrase("what the roll is for"), longest=LONGEST_LABEL
        )
        self.dice_field = Field(id="table-dice", longest=_LONGEST_DICE)
        self.log_table = FigureTable[LoggedRoll](id="log", cursor=Cursor.BROWSE)
        self._tray = DiceTray()
        self._sum = Text(id="sum")
        self._plot = ChartPlot()
        self._roll_panel = Panel(self.headline, self._tray, self._sum, self._plot, title=Phrase("The roll"))
        self._skipped = Text(classes="note")

    def compose(self) -> ComposeResult:
        throw = ActionButton(Phrase("Throw"), "screen.throw", id="throw", main=True)
        with Vertical():
            with Panel(title=Phrase("Pool: {pool}", pool=self.question.pool), id="next-roll"):
                yield Horizontal(Label(Phrase("Label")), self.label_field, throw, classes="row")
                yield Horizontal(Label(Phrase("Real dice")), self.dice_field, classes="row second-row")
            yield self._roll_panel
        yield Panel(self.log_table, self._skipped, title=self.TITLE, id="log-panel")

    def problem(self, question: DiceQuestion) -> LogRequest:
        return LogRequest(self._book, question.pool)

    @staticmethod
    def solve(problem: LogRequest) -> Iterator[RecentRolls]:
        log = problem.book.recent()
        pools = {problem.pool, *(entry.roll.pool for entry in log.entries)}
        yield RecentRolls(log, {pool: odds(pool) for pool in pools}, example_dice(problem.pool))

    def draw(self, question: DiceQuestion, answer: RecentRolls) -> None:
        newest_first = answer.log.entries[::-1]
        self.log_table.show(rolls.short_log_table(newest_first, with_times=terminal_is_wide(self)))
        is_empty = not newest_first and not answer.log.damaged
        self._skipped.show(
            tr("No roll is logged yet.") if is_empty else rolls.skipped_lines(answer.log.damaged)
        )
        self.log_table.styles.height = 1 if is_empty else None
        self.dice_field.show_placeholder(Phrase("such as {dice}", dice=answer.example_dice))

        self._plot.tells_what_is_beyond = terminal_is_tall(self)
        exact = answer.odds_of[question.pool]
        entry = self.log_table.key
        if self.dice_field.value.strip():
            self._show_typed_dice(exact, question.tn)
        elif entry:
            self._show_roll(
                entry.roll, answer.odds_of[entry.roll.pool], entry.tn, tr("double edge: kept; ✶ exploded")
            )
        else:
            advice = tr("Throw {pool}, or type the dice that were thrown at the table.", pool=question.pool)
            self._show_no_roll(advice, exact, question.tn)

    def export(self, question: DiceQuestion, answer: RecentRolls) -> Export | None:
        entries = answer.log.entries
        if not entries:
            return None
        return Export(
            "rolls",
            report=rolls.log_report(entries, answer.log.damaged),
            json=[logged_roll_json(*entry) for entry in entries],
            rows=[logged_roll_row(*entry) for entry in entries],
        )

    def text_for_chat(self, question: DiceQuestion, answer: RecentRolls) -> str | None:
        """Only the roll on show is copied: the rest of the log may be a game master's secret."""
        if self.dice_field.value.strip():
            return self._typed_dice_for_chat(question)
        entry = self.log_table.key
        return rolls.chat_line(entry.label, entry.roll, entry.tn) if entry else None

    def throw(self) -> None:
        self._book.throw(self.question.pool, self.question.tn)
        self._show_newest()

    def _typed_dice_for_chat(self, question: DiceQuestion) -> str | None:
        try:
            roll = read_roll(question.pool, self.dice_field.value)
        except RollkeepError:
            return None
        return rolls.chat_line(self.label_field.value, roll, question.tn)

    def _show_typed_dice(self, exact: Distribution, tn: int | None) -> None:
        try:
            roll = read_roll(exact.pool, self.dice_field.value)
        except RollkeepError as error:
            self._show_no_roll(mistake(error), exact, tn)
        else:
            self._show_roll(roll, exact, tn, tr("Enter logs it."))

    def _show_roll(self, roll: Roll, exact: Distribution, tn: int | None, remark: str) -> None:
        self.headline.show(rolls.result(roll, tn))
        self._tray.show(roll)
        self._sum.show("\n".join([rolls.addition(roll), *rolls.other_throw(roll)]))
        self._roll_panel.show_remark(remark)
        self._plot.show(ColumnChart(exact, tn, pointer=Mark(roll.total, tr("this roll"))))

    def _show_no_roll(self, reason: str | Content, exact: Distribution, tn: int | None) -> None:
        self.headline.show(reason)
        self._tray.show(None)
        self._sum.show("")
        self._roll_panel.show_remark("")
        self._plot.show(ColumnChart(exact, tn))

    def _show_newest(self) -> None:
        self.dice_field.show("")
        self.log_table.move_to(0)
        self.solve_again()

    @on(Input.Submitted, "#table-dice")
    def _log_typed_dice(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            return
        try:
            self._book.enter(self.question.pool, event.value, self.question.tn)
        except RollkeepError:  # the headline names it, and the focus stays
            event.stop()
        else:
            self._show_newest()

    @on(Input.Changed, "#label")
    def _follow_the_label(self) -> None:
        self._book.take_label(self.label_field.value)

    @on(Input.Changed, "#table-dice")
    def _follow_typed_dice(self) -> None:
        self.redraw()
