"""The tab that throws the pool once, or totals dice thrown at a table, beside the roll log."""

from collections.abc import Hashable, Iterator

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input

from rollkeep import Roll, RollkeepError, odds, read_roll
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Question
from rollkeep_tui.app.dice.tray import DiceTray
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats import rolls as data
from rollkeep_tui.present import rolls
from rollkeep_tui.present.chart.chart import Chart
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import sentence
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.rolls import RollBook
from rollkeep_tui.storage.roll_log import LONGEST_LABEL, LoggedRoll

Log = tuple[list[LoggedRoll], int]


class RollView(View[Question, Log]):
    """Shows the dice that are being typed, else the roll under the log's cursor."""

    TITLE = Phrase("Roll")
    FOCUS = "#log"

    def __init__(self, question: Question, book: RollBook) -> None:
        super().__init__(question)
        self._book = book
        self.label = Field(id="label", placeholder=Phrase("what the roll is for"), longest=LONGEST_LABEL)
        self.dice = Field(id="table-dice", longest=400)
        self._tray, self._sum, self._plot = DiceTray(), Text(id="sum"), ChartPlot()
        self._log, self._skipped = FigureTable(id="log", cursor="browse"), Text(classes="note")

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                throw = ActionButton(Phrase("Throw"), "screen.throw", id="throw")
                yield Horizontal(Label(Phrase("Label")), self.label, throw, classes="row")
                yield Horizontal(Label(Phrase("Real dice")), self.dice, classes="row")
                yield VerticalScroll(self._tray, self._sum, self._plot, can_focus=False)
            yield Vertical(self._log, self._skipped, classes="side")

    def problem(self, question: Question) -> Hashable:
        return None

    def solve(self, question: Question) -> Iterator[Log]:
        yield self._book.recent()

    def draw(self, question: Question, answer: Log) -> None:
        entries, damaged = answer
        self._log.show(rolls.log_table(entries[::-1], wide=self.screen.has_class("-wide")))
        self._skipped.show(rolls.skipped(damaged))
        self.dice.hint(Phrase("such as {dice}", dice=rolls.example_dice(question.pool)))
        if self.dice.value.strip():
            try:
                self._show(read_roll(question.pool, self.dice.value), question.tn, tr("Enter logs it."))
            except RollkeepError as error:
                self._show(None, question.tn, sentence(error))
        elif entry := self._log.key:
            self._show(entry.roll, entry.tn, tr("✔ kept, ✶ exploded"))
        else:
            self._show(
                None,
                question.tn,
                tr("Throw {pool}, or type the dice that were thrown at the table.", pool=question.pool),
            )

    def _show(self, thrown: Roll | None, tn: int | None, remark: str) -> None:
        self._tray.show(thrown)
        self.headline.show(rolls.result(thrown, tn) if thrown else remark)
        self._sum.show(
            "\n".join([rolls.addition(thrown), *rolls.other_throw(thrown), remark]) if thrown else ""
        )
        marks = [(thrown.total, tr("this roll"))] if thrown else []
        self._plot.show(
            Chart(columns=odds(thrown.pool if thrown else self.question.pool), tn=tn, marks=marks)
        )

    def export(self, question: Question, answer: Log) -> Export | None:
        if not (entries := answer[0]):
            return None
        whole, rows = (
            [form(*entry) for entry in entries] for form in (data.logged_roll_json, data.logged_roll_row)
        )
        return Export("rolls", rolls.of_log(*answer), whole, rows)

    def throw(self) -> None:
        self._book.throw(self.question.pool, self.question.tn, self.label.value)
        self._show_newest()

    def do_copy(self) -> None:
        if self._log.key:
            self.app.copy_to_clipboard(line := rolls.chat_line(self._log.key))
            self.notify(tr("Copied: {line}", line=line), markup=False)

    def do_type_dice(self) -> None:
        self.screen.set_focus(self.dice)

    def do_type_label(self) -> None:
        self.screen.set_focus(self.label)

    def _show_newest(self) -> None:
        self.dice.show("")
        self._log.move_to(0)
        self.solve_again()

    @on(Input.Submitted, "#table-dice")
    def _enter(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            return
        try:
            self._book.enter(self.question.pool, event.value, self.question.tn, self.label.value)
        except RollkeepError:  # the headline names it, and the focus stays
            event.stop()
        else:
            self._show_newest()

    @on(Input.Changed, "#table-dice")
    def _follow(self) -> None:
        self.redraw()
