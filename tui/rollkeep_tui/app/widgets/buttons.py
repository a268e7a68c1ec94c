"""One-line buttons, tick boxes and rows of options."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button, Checkbox, RadioButton, RadioSet

from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.language import say


class ActionButton(Button, Translated, inherit_css=False):
    """Runs an action as a key would. It has no use for the many styles of Textual's button."""

    def __init__(
        self,
        label: str,
        action: str,
        *,
        id: str | None = None,
        classes: str | None = None,
        focus: bool = True,
    ) -> None:
        super().__init__(Content(say(label)), action=action, id=id, classes=classes, compact=True)
        self._words = label
        self.can_focus = focus
        self.active_effect_duration = 0  # a button ignores clicks while it flashes

    def relabel(self, label: str) -> None:
        if label != self._words:
            self._words = label
            self.translate()

    def translate(self) -> None:
        self.label = Content(say(self._words))
        self.refresh(layout=True)


class TickBox(Checkbox, Translated):
    """A checkbox whose mark comes and goes, where Textual's only changes colour."""

    def __init__(self, label: str, value: bool = False, *, id: str) -> None:
        super().__init__(Content(say(label)), value, id=id, compact=True)
        self._words = label

    def show(self, value: bool) -> None:
        """Tick it without that counting as the user's doing."""
        with self.prevent(Checkbox.Changed):
            self.value = value

    def translate(self) -> None:
        self.label = Content(say(self._words))

    def render(self) -> Content:
        self.BUTTON_INNER = "✔" if self.value else " "
        return super().render()


class _Option(RadioButton, Translated):
    def __init__(self, label: str, value: bool) -> None:
        super().__init__(Content(say(label)), value)
        self._words = label

    def translate(self) -> None:
        self.label = Content(say(self._words))

    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else " "
        return super().render()


class OptionRow(RadioSet):
    """A row of options in which the arrow keys choose at once."""

    # An action of its own: RadioSet also calls its `next_button` on mounting, which would undo `chosen`.
    BINDINGS = [
        Binding("down,right,space,enter", "step(1)", show=False),
        Binding("up,left", "step(-1)", show=False),
    ]

    def __init__(self, labels: Sequence[str], chosen: int, *, id: str) -> None:
        self._options = [_Option(label, index == chosen) for index, label in enumerate(labels)]
        super().__init__(*self._options, id=id, compact=True)

    def choose(self, index: int) -> None:
        self._options[index % len(self._options)].value = True

    def action_step(self, by: int) -> None:
        self.choose(self.pressed_index + by)
