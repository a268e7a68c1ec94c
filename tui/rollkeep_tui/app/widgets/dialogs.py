"""Screens that stand over another, and close."""

from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.containers import Horizontal
from textual.screen import ModalScreen, Screen
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import texts_under
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text

Result = TypeVar("Result")

NOTICE_SECONDS = 10
"""A notice that takes longer to read than most stays so long."""


class ClosingScreen(Screen[Result]):
    @property
    def has_unsaved_input(self) -> bool:
        return False

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        """Only while it is on top of another: Textual's would close whichever screen is, or fail."""
        stack = self.app.screen_stack
        if len(stack) > 1 and stack[-1] is self:
            return super().dismiss(result)
        return AwaitComplete()


class Dialog(ClosingScreen[Result], ModalScreen[Result]):
    """In every dialog, Enter presses the button that has the focus, or else the main one, or else closes."""

    BINDINGS = [
        Binding("escape", "dismiss", show=False),
        Binding("enter", "enter", show=False, priority=True),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter is left to a select whose list is open."""
        return action != "enter" or not self.has_an_open_list

    @property
    def has_an_open_list(self) -> bool:
        return any(each.expanded for each in self.query(Select))

    async def action_enter(self) -> None:
        buttons = [each for each in self.query(ActionButton) if each.has_focus]
        buttons += [each for each in self.query(ActionButton) if each.variant == "primary"]
        await self.run_action(buttons[0].action or "" if buttons else "dismiss")


class FormDialog(Dialog[Result]):
    """A form holds something of the user's as soon as one of its controls has changed."""

    _texts_at_first: list[str] | None = None

    def on_mount(self) -> None:
        self._texts_at_first = texts_under(self)

    @property
    def has_unsaved_input(self) -> bool:
        return self._texts_at_first not in (None, texts_under(self))


class Overlay(Dialog[Result]):
    """An overlay holds nothing of the user's, so a click outside closes it, as do the app's own keys."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()


class Confirm(Dialog[bool]):
    """This dialog asks before something is lost. The harmless answer has the focus."""

    AUTO_FOCUS = "#no"
    BINDINGS = [
        Binding("n", "dismiss(False)"),
        Binding("y,o", "dismiss(True)"),
        Binding("left,right", "app.focus_next"),
    ]

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self._question = question
        self._yes = yes
        self._no = no

    def compose(self) -> ComposeResult:
        with Panel():
            yield Text(self._question)
            with Horizontal(classes="buttons"):
                # NOTE: the keys that answer are y or o, and n.
                yield ActionButton(Phrase("{answer} (y)", answer=self._yes), "screen.dismiss(True)", id="yes")
                yield ActionButton(Phrase("{answer} (n)", answer=self._no), "screen.dismiss(False)", id="no")
