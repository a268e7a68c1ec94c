"""The page of the roll log, where real dice are typed too."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import ScreenResume
from textual.widgets import Input

from rollkeep.base import Phrase
from rollkeep_tui.app.dice.log.view import LogView
from rollkeep_tui.app.dice.question import DiceQuestion
from rollkeep_tui.app.shell.page import COPY
from rollkeep_tui.app.shell.view_page import EXPORT, ViewPage
from rollkeep_tui.sessions.dice.rolls import RollBook


class LogPage(ViewPage):
    STYLESHEET = "dice/log/log.tcss"
    BINDINGS = [
        Binding("escape", "dismiss", Phrase("Back")),
        Binding("t", "throw", Phrase("Throw"), tooltip=Phrase("Throw this pool once")),
        Binding("d", "type_dice", Phrase("Real dice"), tooltip=Phrase("Type dice thrown at a table")),
        Binding("l", "type_label", Phrase("Label"), tooltip=Phrase("Say what the roll is for")),
        COPY,
        EXPORT,
    ]

    def __init__(self, question: DiceQuestion, book: RollBook, *, for_real_dice: bool) -> None:
        super().__init__()
        self.AUTO_FOCUS = "#table-dice" if for_real_dice else "#log"  # type: ignore[misc]
        self._view = LogView(question, book)

    def body(self) -> ComposeResult:
        yield self._view

    @property
    def lit_view(self) -> LogView:
        return self._view

    @on(ScreenResume)
    def _read_the_log_again(self) -> None:
        """A fight, or another copy of the app, may have logged meanwhile."""
        if self._view.is_mounted:
            self._view.solve_again()

    @on(Input.Submitted)
    def _leave_the_field(self) -> None:
        self.set_focus(self._view.log_table)

    def action_throw(self) -> None:
        self._view.throw()

    def action_type_dice(self) -> None:
        self.set_focus(self._view.dice_field)

    def action_type_label(self) -> None:
        self.set_focus(self._view.label_field)
