"""One-line buttons, tick boxes and rows of options."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button, Checkbox, RadioButton, RadioSet
from textual.widgets.button import ButtonVariant

from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.wording import tick_box

Value = TypeVar("Value")


class ActionButton(Button, Translated, inherit_css=False):
    """This button runs an action as a key would. One button of a tab may be its `main` one, in colour.

    It has no use for the many styles of Textual's button.
    """

    def __init__(
        self, label: str, action: str, *, id: str | None = None, can_focus: bool = True, main: bool = False
    ) -> None:
        variant: ButtonVariant = "primary" if main else "default"
        super().__init__(Content(say(label)), variant, action=action, id=id)
        self._phrase = label
        self.can_focus = can_focus
        self.active_effect_duration = 0  # a button ignores clicks while it flashes

    def relabel(self, label: str) -> None:
        if label != self._phrase:
            self._phrase = label
            self.translate()

    def translate(self) -> None:
        self.label = Content(say(self._phrase))
        width_follows_the_label = self.styles.width is not None and self.styles.width.is_auto
        self.refresh(layout=width_follows_the_label)


class TickBox(Checkbox, Translated):
    def __init__(self, label: str, value: bool = False, *, id: str | None = None) -> None:
        super().__init__(Content(say(label)), value, id=id, compact=True)
        self._phrase = label

    def show(self, value: bool) -> None:
        """Tick it without that counting as the user's doing."""
        with self.prevent(Checkbox.Changed):
            self.value = value

    def translate(self) -> None:
        self.label = Content(say(self._phrase))

    def render(self) -> Content:
        return _with_its_mark(self, tick_box(self.value))


class RadioOption(RadioButton, Translated):
    """An option stands in an `OptionRow`, or alone on a line, where it takes the focus like a tick box."""

    def __init__(self, label: str, value: bool = False, *, id: str | None = None) -> None:
        super().__init__(Content(say(label)), value, id=id, compact=True)
        self._phrase = label

    def show(self, value: bool) -> None:
        """Light it without that counting as the user's doing."""
        with self.prevent(RadioButton.Changed):
            self.value = value

    def translate(self) -> None:
        self.label = Content(say(self._phrase))

    def render(self) -> Content:
        return _with_its_mark(self, "(●)" if self.value else "( )")


def _with_its_mark(toggle: Checkbox | RadioButton, mark: str) -> Content:
    """Textual's own mark is a block that only changes colour, and merges with the block above it."""
    return Content.assemble(
        (mark, toggle.get_visual_style("toggle--button")),
        toggle.label.pad(1, 1).stylize_before(toggle.get_visual_style("toggle--label")),
    )


class OptionRow(RadioSet, Generic[Value]):
    """In this row of options, the arrow keys choose at once. `labels` has the label of each value."""

    # An action of its own: RadioSet also calls its `next_button` on mounting, which would undo `chosen`.
    BINDINGS = [
        Binding("down,right,space,enter", "step(1)", show=False),
        Binding("up,left", "step(-1)", show=False),
    ]

    def __init__(self, labels: Mapping[Value, str], chosen: Value, *, id: str) -> None:
        self._values = list(labels)
        self._options = [RadioOption(label, value == chosen) for value, label in labels.items()]
        super().__init__(*self._options, id=id, compact=True)

    @property
    def chosen(self) -> Value:
        return self._values[self.pressed_index]

    def choose(self, value: Value) -> None:
        self._options[self._values.index(value)].value = True

    def action_step(self, by: int) -> None:
        index = (self.pressed_index + by) % len(self._values)
        self.choose(self._values[index])
