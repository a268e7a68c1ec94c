"""The dice screen: the pool and the TN, over four tabs."""

from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable
from rollkeep.dice.notation import Request
from rollkeep.dice.raises import RAISE
from rollkeep_tui.app.dice.controls import PoolControls
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.table_view import TableView
from rollkeep_tui.app.dice.tabs import ChancesTab, CompareTab, ImproveTab
from rollkeep_tui.app.shell.page import DETAILS, ShowRoll
from rollkeep_tui.app.shell.tabs import KindsOfTab, TabbedPage, tab_bindings
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

_SECONDS_FOR_A_FIRST_ANSWER = 0.05
_IN_THE_FOOTER_OF: dict[str, KindsOfTab] = {
    "run": (ChancesTab,),
    "pin": (ImproveTab, CompareTab, TableView),
    "type_rival": (CompareTab,),
    "details": (ImproveTab, TableView),
}
"""These keys work on every tab. Elsewhere they are on a panel, or of little use."""


class DiceScreen(TabbedPage[DiceQuestion]):
    STYLESHEET = "dice/dice.tcss"
    AUTO_FOCUS = "#rolled"
    RESTING_FOCUS = "#rolled"
    BINDINGS = [
        Binding("escape", "stop", Phrase("Stop"), tooltip=Phrase("Stop the simulation")),
        *tab_bindings((ChancesTab, ImproveTab, CompareTab, TableView)),
        Binding("t", "throw", Phrase("Throw"), tooltip=Phrase("Throw this pool once; in Versus, both sides")),
        Binding("r", "run", Phrase("Simulate"), tooltip=Phrase("Draw a new sample")),
        Binding("plus,equals_sign", f"move_tn({RAISE})", Phrase("TN"), key_display="+-"),
        Binding("minus", f"move_tn({-RAISE})", show=False),
        Binding("p", "pin", Phrase("Pin"), tooltip=Phrase("Pin this pool to compare it, or unpin it")),
        Binding("v", "type_rival", Phrase("Rival"), tooltip=Phrase("Type the pool to roll against")),
        Binding(
            "a",
            "at_least",
            Phrase("At least"),
            tooltip=Phrase("Chart the chance of each total, or of at least that"),
        ),
        Binding(
            "x",
            "curve_alone",
            Phrase("Exact"),
            tooltip=Phrase("Chart the exact odds alone, or the simulated columns"),
        ),
        Binding("x", "swap", Phrase("Swap"), tooltip=Phrase("Swap the two sides")),
        DETAILS,
        Binding(
            "d", "type_dice", Phrase("Real dice"), show=False, tooltip=Phrase("Type dice thrown at a table")
        ),
        Binding("l", "open_log", Phrase("Roll log"), show=False, tooltip=Phrase("See and label your rolls")),
        Binding(
            "o",
            "options",
            Phrase("More…"),
            show=False,
            tooltip=Phrase("Emphasis, bonus, raises, wounds and effects"),
        ),
        Binding("slash", "type_pool", Phrase("Pool"), show=False, tooltip=Phrase("Type or paste a pool")),
    ]
    ONLY_ON = {
        "at_least": (ChancesTab, CompareTab),
        "curve_alone": (ChancesTab,),
        "unpin_all": (CompareTab,),
        "swap": (CompareTab,),
    }

    def __init__(self, home: Home, settings: Settings, request: Request | None) -> None:
        question = _first_question(settings, request)
        self._settings = settings
        self._controls = PoolControls(question, request)
        self._book = RollBook(home)
        self._take_the_comment_as_a_label()
        self._chances = ChancesTab(question, self._book)
        self._compare = CompareTab(question, settings, self._book)
        super().__init__([self._chances, ImproveTab(question), self._compare, TableView(question)])

    def controls(self) -> ComposeResult:
        yield self._controls

    async def on_mount(self) -> None:
        """The first frame waits a moment for its answers, so that it is not drawn empty and then again."""
        self.question.remember(self._settings)
        for view in list(self._chances.views):
            await view.job.wait(_SECONDS_FOR_A_FIRST_ANSWER)

    def ask(self, question: DiceQuestion) -> None:
        super().ask(question)
        self._controls.show(question)
        question.remember(self._settings)

    def in_footer(self, action: str) -> bool:
        if action in _IN_THE_FOOTER_OF:
            return isinstance(self.view, _IN_THE_FOOTER_OF[action])
        return action != "stop"  # it has a button, and comes and goes at every run

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._chances.simulation.job.busy and not self.typing
        return super().check_action(action, parameters)

    def text_for_chat(self) -> str | None:
        throw_panel = self._chances.throw_panel
        if self.view is self._chances and throw_panel.has_focus_within:
            return throw_panel.text_for_chat()
        return super().text_for_chat()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._controls.take_paste(printable(" ".join(event.text.splitlines())).strip())

    @on(Asked)
    async def _take_question(self, message: Asked) -> None:
        self._take_the_comment_as_a_label()
        self.ask(message.question)
        if message.opens_the_chart:
            await self.open(self._chances)

    @on(ShowRoll)
    async def _show_roll(self, message: ShowRoll) -> None:
        """A character's roll comes with its whole TN, so nothing else moves it."""
        if not self.is_active and self.app.current_mode == "dice":  # the roll log was left open over it
            await self.app.pop_screen()
        self.ask(self.question.with_a_plain_tn().with_request(message.request))
        await self.open(self._chances)

    @on(Input.Submitted)
    def _leave_field_unless_wrong(self, event: Input.Submitted) -> None:
        is_wrong = event.input is self._controls.field and self._controls.error
        if not is_wrong:
            self.action_leave_field()

    def _take_the_comment_as_a_label(self) -> None:
        """A comment that comes with a pool says what the roll is for."""
        if comment := self._controls.typed.comment:
            self._book.take_label(comment)

    def action_move_tn(self, by: int) -> None:
        """A TN that was left blank comes back as it was."""
        step = by if self.question.has_tn else 0
        self.ask(self.question.with_tn(self.question.called.tn + step))

    def action_type_pool(self) -> None:
        self._controls.start_typing()

    async def action_options(self) -> None:
        from rollkeep_tui.app.dice.options import OptionsDialog

        await self.app.push_screen(OptionsDialog(self.question, self.ask))

    async def action_run(self) -> None:
        await self.open(self._chances)
        self._chances.simulation.solve_again()

    def action_stop(self) -> None:
        self._chances.simulation.job.stop()

    def action_at_least(self) -> None:
        if self.view is self._chances:
            self._chances.simulation.toggle_at_least()
        else:
            self._compare.light(self._compare.pins)
            self._compare.pins.toggle_at_least()

    def action_curve_alone(self) -> None:
        self._chances.simulation.toggle_curve_alone()

    async def action_pin(self) -> None:
        await self.open(self._compare)
        self._compare.light(self._compare.pins)
        self._compare.pins.toggle_pin()

    def action_unpin_all(self) -> None:
        self._compare.pins.unpin_all()

    async def action_type_rival(self) -> None:
        await self.open(self._compare)
        self.set_focus(self._compare.versus.field)

    def action_swap(self) -> None:
        self._compare.light(self._compare.versus)
        self._compare.versus.swap()

    def action_throw_both_sides(self) -> None:
        self._compare.versus.throw()

    async def action_throw(self) -> None:
        if self.lit_view is self._compare.versus:
            self.action_throw_both_sides()
            return
        await self.open(self._chances)
        self._book.throw(self.question.pool, self.question.tn)
        self._chances.show_the_latest_throw()
        self.set_focus(self._chances.throw_panel.button)

    async def action_open_log(self) -> None:
        await self._open_log(for_real_dice=False)

    async def action_type_dice(self) -> None:
        await self._open_log(for_real_dice=True)

    async def _open_log(self, for_real_dice: bool) -> None:
        from rollkeep_tui.app.dice.log.page import LogPage

        page = LogPage(self.question, self._book, for_real_dice=for_real_dice)
        await self.app.push_screen(page, lambda _: self._chances.show_the_latest_throw())


def _first_question(settings: Settings, request: Request | None) -> DiceQuestion:
    question = DiceQuestion.remembered(settings)
    if request is None:
        return question
    question = question.with_a_plain_tn()
    try:
        return question.with_request(request)
    except RollkeepError:  # raises on the command line stand, even against a Void Ring that was remembered
        without_void = replace(question.called, void=None)
        return question._replace(called=without_void).with_request(request)
