"""The dice screen: the controls, over a tab for each kind of question."""

from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from rollkeep.base import Phrase, printable
from rollkeep.dice import RAISE, Request
from rollkeep_tui.app.dice.chart_view import ChartView
from rollkeep_tui.app.dice.compare_view import CompareView
from rollkeep_tui.app.dice.controls import PoolControls
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.raises_view import RaisesView
from rollkeep_tui.app.dice.roll_view import RollView
from rollkeep_tui.app.dice.table_view import TableView
from rollkeep_tui.app.dice.versus_view import VersusView
from rollkeep_tui.app.dice.what_if_view import WhatIfView
from rollkeep_tui.app.shell.page import ShowRoll
from rollkeep_tui.app.shell.tabs import TabbedPage, tab_bindings
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.sessions.rolls import RollBook
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.roll_log import LONGEST_LABEL
from rollkeep_tui.storage.settings import Settings

_IN_THE_FOOTER: dict[str, tuple[type[View[Any, Any]], ...]] = {
    "run": (ChartView,),
    "type_rival": (VersusView,),
    "pin": (ChartView, RaisesView, WhatIfView, CompareView),
    "throw": (ChartView, RaisesView, WhatIfView, TableView, RollView),
}
"""These keys work on every tab, and open their own."""


class DiceScreen(TabbedPage[Question]):
    AUTO_FOCUS = RESTING_FOCUS = "#rolled"
    BINDINGS = [
        Binding("escape", "stop", Phrase("Stop"), show=False, tooltip=Phrase("Stop the simulation")),
        Binding("plus,equals_sign", f"move_tn({RAISE})", Phrase("TN"), key_display="+-"),
        Binding("minus", f"move_tn({-RAISE})", show=False),
        Binding("t", "throw", Phrase("Throw"), tooltip=Phrase("Throw this pool once")),
        Binding("p", "pin", Phrase("Pin"), tooltip=Phrase("Pin this pool to compare it, or unpin it")),
        Binding(
            "a", "view('at_least')", Phrase("At least"), tooltip=Phrase("Chart each total, or that and more")
        ),
        Binding("v", "type_rival", Phrase("Rival"), tooltip=Phrase("Type the pool to roll against")),
        Binding("x", "view('swap')", Phrase("Swap"), tooltip=Phrase("Swap the two sides")),
        Binding("c", "view('copy')", Phrase("Copy"), tooltip=Phrase("Copy this roll as a line for chat")),
        Binding("d", "view('type_dice')", Phrase("Real dice"), tooltip=Phrase("Type dice thrown at a table")),
        Binding(
            "l", "view('type_label')", Phrase("Label"), show=False, tooltip=Phrase("Say what the roll is for")
        ),
        *tab_bindings([ChartView, RaisesView, WhatIfView, CompareView, VersusView, TableView, RollView]),
        Binding("r", "run", Phrase("Run"), tooltip=Phrase("Draw a new sample")),
        Binding("o", "options", Phrase("More…"), tooltip=Phrase("Effects, 7th Sea, Void, raises and wounds")),
        Binding("slash", "type_pool", Phrase("Pool"), tooltip=Phrase("Type or paste a pool")),
    ]

    def __init__(self, home: Home, settings: Settings, request: Request | None = None) -> None:
        question = Question.remembered(settings)
        if request:  # its raises stand, even against a Void Ring that was remembered
            too_many = (request.raises or 0) > (question.target.void or 0)
            question = (question.aimed(void=None) if too_many else question).taking(request)
        self._chart, self._roll = ChartView(question), RollView(question, RollBook(home))
        kept = CompareView(question, settings), VersusView(question, settings)
        super().__init__(
            [self._chart, RaisesView(question), WhatIfView(question), *kept, TableView(question), self._roll]
        )
        self._settings, self._controls = settings, PoolControls(question, request)

    def controls(self) -> ComposeResult:
        yield self._controls

    def on_mount(self) -> None:
        self.question.remember(self._settings)

    def ask(self, question: Question) -> None:
        super().ask(question)
        self._controls.show(question)
        question.remember(self._settings)

    def opened(self, view: View[Question, Any]) -> None:
        if view is self._roll:
            self._roll.solve_again()  # a fight, or another copy, may have logged meanwhile
            self._take_label()

    def in_footer(self, action: str) -> bool:
        return isinstance(self.view, _IN_THE_FOOTER.get(action, View))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._chart.job.busy and not self.typing
        return super().check_action(action, parameters)

    @on(events.ScreenResume)
    def _read_the_log_again(self) -> None:
        if self.view is self._roll:
            self._roll.solve_again()

    def on_paste(self, event: events.Paste) -> None:
        self._controls.field.value = printable(event.text).strip()

    @on(Asked)
    async def _follow(self, message: Asked) -> None:
        self.ask(message.question)
        self._take_label()
        if message.chart_it:
            await self.open(ChartView)

    @on(ShowRoll)
    async def _show_roll(self, message: ShowRoll) -> None:
        """A character's roll comes with its whole TN."""
        self.ask(self.question.aimed(free_raises=0, penalty=0).taking(message.request))
        await self.open(ChartView)

    @on(Input.Submitted)
    def _leave_if_right(self, event: Input.Submitted) -> None:
        if not (event.input is self._controls.field and self._controls.error):
            self.action_leave_field()

    def _take_label(self) -> None:
        """A pasted comment says what the roll is for."""
        if self._roll.is_mounted and (comment := self._controls.typed.comment):
            self._roll.label.show(printable(comment)[:LONGEST_LABEL])

    def action_move_tn(self, by: int) -> None:
        self.ask(self.question.moved(by))

    def action_type_pool(self) -> None:
        self.set_focus(self._controls.field)

    async def action_type_rival(self) -> None:
        self.set_focus((await self.open(VersusView)).field)

    async def action_run(self) -> None:
        (await self.open(ChartView)).solve_again()

    def action_stop(self) -> None:
        self._chart.job.stop()

    async def action_pin(self) -> None:
        (await self.open(CompareView)).toggle_pin()

    async def action_throw(self) -> None:
        (await self.open(RollView)).throw()

    async def action_options(self) -> None:
        from rollkeep_tui.app.dice.options import OptionsDialog

        await self.app.push_screen(OptionsDialog(self.question, self.ask))
