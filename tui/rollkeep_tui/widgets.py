"""Small one-line controls, and the question dialog."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Checkbox, Input, RadioButton, RadioSet, Static

MUTED = "$foreground 60%"
"""The style of what matters less. `$text-muted` works only in a stylesheet."""


class Key(Button):
    """A one-line button that runs an action as a key would, or else posts `Pressed`."""

    def __init__(
        self,
        label: str,
        action: str | None = None,
        *,
        id: str | None = None,
        classes: str | None = None,
        focus: bool = True,
    ) -> None:
        super().__init__(label, action=action, id=id, classes=classes, compact=True)
        self.can_focus = focus
        self.active_effect_duration = 0  # a button ignores clicks while it flashes


class Field(Input):
    """A one-line input. Its cursor does not blink, so a screen at rest draws nothing."""

    def __init__(
        self, value: str = "", *, id: str | None = None, placeholder: str = "", longest: int = 0
    ) -> None:
        super().__init__(value, id=id, placeholder=placeholder, max_length=longest, compact=True)
        self.cursor_blink = False

    def show(self, value: str) -> None:
        """Set the text without it counting as typed."""
        with self.prevent(Input.Changed):
            self.value = value
        self.cursor_position = len(value)


class Tick(Checkbox):
    """A checkbox whose mark comes and goes, where Textual's only changes colour."""

    def __init__(self, label: str, value: bool = False, *, id: str) -> None:
        super().__init__(label, value, id=id, compact=True)

    def render(self) -> Content:
        self.BUTTON_INNER = "✔" if self.value else " "
        return super().render()


class _Option(RadioButton):
    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else " "
        return super().render()


class Choice(RadioSet):
    """A row of options in which the arrow keys choose at once."""

    # An action of its own: RadioSet also calls its `next_button` on mounting, which would undo `chosen`.
    BINDINGS = [
        Binding("down,right,space", "step(1)", "Next option", show=False),
        Binding("up,left", "step(-1)", "Previous option", show=False),
    ]

    def __init__(self, labels: Sequence[str], chosen: int, *, id: str) -> None:
        buttons = [_Option(label, index == chosen) for index, label in enumerate(labels)]
        super().__init__(*buttons, id=id, compact=True)

    def action_step(self, by: int) -> None:
        buttons = self.query(RadioButton)
        buttons[(self.pressed_index + by) % len(buttons)].value = True


class Confirm(ModalScreen[bool]):
    """Asks before something is lost. The harmless answer has the focus."""

    AUTO_FOCUS = "#no"
    BINDINGS = [
        Binding("escape,n", "dismiss(False)"),
        Binding("y", "dismiss(True)"),
        Binding("left,right", "app.focus_next"),
    ]

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__(classes="dialog")
        self._question, self._yes, self._no = question, yes, no

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(Content(self._question))
            with Horizontal(classes="buttons"):
                yield Key(f"{self._yes} (y)", "screen.dismiss(True)", id="yes")
                yield Key(f"{self._no} (n)", "screen.dismiss(False)", id="no")
