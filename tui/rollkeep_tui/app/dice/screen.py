"""The dice screen: the controls, over a tab for each kind of question."""

from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from rollkeep import RollkeepError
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
from rollkeep_tui.app.shell.tabs import KindsOfView, TabbedPage, ViewOf, tab_bindings
from rollkeep_tui.sessions.rolls import RollBook
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

_IN_THE_FOOTER_OF: dict[str, KindsOfView] = {
    "run": (ChartView,),
    "type_rival": (VersusView,),
    "pin": (ChartView, RaisesView, WhatIfView, CompareView),
    "throw": (ChartView, RaisesView, WhatIfView, VersusView, TableView, RollView),
}
"""These keys work on every tab, and open their own."""


class DiceScreen(TabbedPage[Question]):
    AUTO_FOCUS = "#rolled"
    RESTING_FOCUS = "#rolled"
    BINDINGS = [
        Binding("escape", "stop", Phrase("Stop"), show=False, tooltip=Phrase("Stop the simulation")),
        Binding("plus,equals_sign", f"move_tn({RAISE})", Phrase("TN"), key_display="+-"),
        Binding("minus", f"move_tn({-RAISE})", show=False),
        Binding(
            "x",
            "curve_alone",
            Phrase("Exact curve"),
            tooltip=Phrase("Chart the exact odds alone, or the simulated columns"),
        ),
        Binding("t", "throw", Phrase("Throw"), tooltip=Phrase("Throw this pool once; in Versus, both sides")),
        Binding("p", "pin", Phrase("Pin"), tooltip=Phrase("Pin this pool to compare it, or unpin it")),
        Binding(
            "a",
            "at_least",
            Phrase("At least"),
            tooltip=Phrase("Chart the chance of each total, or of at least that"),
        ),
        Binding("v", "type_rival", Phrase("Rival"), tooltip=Phrase("Type the pool to roll against")),
        Binding("x", "swap", Phrase("Swap"), tooltip=Phrase("Swap the two sides")),
        Binding("d", "type_dice", Phrase("Real dice"), tooltip=Phrase("Type dice thrown at a table")),
        Binding("l", "type_label", Phrase("Label"), show=False, tooltip=Phrase("Say what the roll is for")),
        *tab_bindings((ChartView, RaisesView, WhatIfView, CompareView, VersusView, TableView, RollView)),
        Binding("r", "run", Phrase("Run"), tooltip=Phrase("Draw a new sample")),
        Binding("o", "options", Phrase("More…"), tooltip=Phrase("Effects, 7th Sea, Void, raises and wounds")),
        Binding("slash", "type_pool", Phrase("Pool"), tooltip=Phrase("Type or paste a pool")),
    ]
    ONLY_ON = {
        "at_least": (ChartView, CompareView),
        "curve_alone": (ChartView,),
        "unpin_all": (CompareView,),
        "swap": (VersusView,),
        "type_dice": (RollView,),
        "type_label": (RollView,),
    }

    def __init__(self, home: Home, settings: Settings, request: Request | None) -> None:
        question = _first_question(settings, request)
        self._settings = settings
        self._controls = PoolControls(question, request)
        self._chart = ChartView(question)
        self._compare = CompareView(question, settings)
        book = RollBook(home)
        self._versus = VersusView(question, settings, book)
        self._roll = RollView(question, book)
        views: list[ViewOf[Question]] = [
            self._chart,
            RaisesView(question),
            WhatIfView(question),
            self._compare,
            self._versus,
            TableView(question),
            self._roll,
        ]
        super().__init__(views)

    def controls(self) -> ComposeResult:
        yield self._controls

    def on_mount(self) -> None:
        self.question.remember(self._settings)

    def ask(self, question: Question) -> None:
        super().ask(question)
        self._controls.show(question)
        question.remember(self._settings)

    def opened(self, view: ViewOf[Question]) -> None:
        if view is self._roll:
            self._read_the_log_again()
            self._take_label()

    def in_footer(self, action: str) -> bool:
        if action in _IN_THE_FOOTER_OF:
            return isinstance(self.view, _IN_THE_FOOTER_OF[action])
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._chart.job.busy and not self.typing
        return super().check_action(action, parameters)

    @on(events.ScreenResume)
    def _read_the_log_again(self) -> None:
        """A fight, or another copy of the app, may have logged meanwhile."""
        if self.view is self._roll:
            self._roll.solve_again()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._controls.field.value = printable(" ".join(event.text.splitlines())).strip()

    @on(Asked)
    async def _take_question(self, message: Asked) -> None:
        self.ask(message.question)
        self._take_label()
        if message.opens_the_chart:
            await self.open(self._chart)

    @on(ShowRoll)
    async def _show_roll(self, message: ShowRoll) -> None:
        """A character's roll comes with its whole TN, so nothing else moves it."""
        self.ask(self.question.with_a_plain_tn().with_request(message.request))
        await self.open(self._chart)

    @on(Input.Submitted)
    def _leave_field_unless_wrong(self, event: Input.Submitted) -> None:
        is_wrong = event.input is self._controls.field and self._controls.error
        if not is_wrong:
            self.action_leave_field()

    def _take_label(self) -> None:
        """A pasted comment says what the roll is for."""
        comment = self._controls.typed.comment
        if comment and self._roll.is_mounted:
            self._roll.take_label(comment)

    def action_move_tn(self, by: int) -> None:
        self.ask(self.question.with_tn(self.question.called.tn + by))

    def action_type_pool(self) -> None:
        self.set_focus(self._controls.field)

    async def action_options(self) -> None:
        from rollkeep_tui.app.dice.options import OptionsDialog

        await self.app.push_screen(OptionsDialog(self.question, self.ask))

    async def action_run(self) -> None:
        await self.open(self._chart)
        self._chart.solve_again()

    def action_stop(self) -> None:
        self._chart.job.stop()

    def action_at_least(self) -> None:
        if isinstance(self.view, ChartView | CompareView):
            self.view.toggle_at_least()

    def action_curve_alone(self) -> None:
        self._chart.toggle_curve_alone()

    async def action_pin(self) -> None:
        await self.open(self._compare)
        self._compare.toggle_pin()

    def action_unpin_all(self) -> None:
        self._compare.unpin_all()

    async def action_type_rival(self) -> None:
        await self.open(self._versus)
        self.set_focus(self._versus.field)

    def action_swap(self) -> None:
        self._versus.swap()

    async def action_throw(self) -> None:
        if self.view is self._versus:
            self._versus.throw()
            return
        await self.open(self._roll)
        self._roll.throw()

    def action_type_dice(self) -> None:
        self.set_focus(self._roll.dice_field)

    def action_type_label(self) -> None:
        self.set_focus(self._roll.label_field)


def _first_question(settings: Settings, request: Request | None) -> Question:
    question = Question.remembered(settings)
    if request is None:
        return question
    question = question.with_a_plain_tn()
    try:
        return question.with_request(request)
    except RollkeepError:  # raises on the command line stand, even against a Void Ring that was remembered
        without_void = replace(question.called, void=None)
        return Question(question.pool, without_void).with_request(request)
