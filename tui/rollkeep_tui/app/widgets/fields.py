"""One-line fields, selects and steppers. What code sets with `show` does not count as the user's doing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.text import Text as RichText
from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.validation import Function
from textual.widgets import Input, Select, Static
from textual.widgets.select import NoSelection

from rollkeep.base import printable, read_whole
from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.common.language import say, tr

Value = TypeVar("Value")


class Field(Input, Translated):
    """A field's cursor does not blink, so a screen at rest draws nothing. A `longest` of 0 is no limit."""

    def __init__(
        self, value: str = "", *, id: str | None = None, placeholder: str = "", longest: int = 0
    ) -> None:
        super().__init__(id=id, placeholder=say(placeholder), max_length=longest, compact=True)
        self._placeholder_phrase = placeholder
        self.cursor_blink = False
        self.show(value)

    def show(self, value: str) -> None:
        with self.prevent(Input.Changed):
            self.value = value
        self.cursor_position = len(value)

    def show_placeholder(self, placeholder: str) -> None:
        self._placeholder_phrase = placeholder
        self.translate()

    def translate(self) -> None:
        self.placeholder = say(self._placeholder_phrase)

    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep the first line of a paste, and drop the others in silence."""
        event.text = " ".join(line for line in event.text.splitlines() if line)

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(printable(text), start, end)  # a paste may hold what would command the terminal


class NumberField(Field):
    """A whole number is typed, or moved by the up and down keys. `number` is the last that was valid."""

    BINDINGS = [Binding("down", "step(-1)", show=False), Binding("up", "step(1)", show=False)]

    @dataclass
    class Moved(Message):
        """The user has changed `number`."""

        field: "NumberField"

        @property
        def control(self) -> "NumberField":
            return self.field

    def __init__(self, number: int, *, least: int, most: int, id: str) -> None:
        super().__init__(str(number), id=id)
        self.number = number
        self.least = least
        self.most = most
        self.validators = [Function(self._is_in_range)]

    def show_number(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.show(self._as_text)

    def action_step(self, by: int) -> None:
        self._take(max(self.least, min(self.number + by, self.most)))
        self.show(self._as_text)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        number = self._read(self.value)
        if number is not None:
            self._take(number)

    def on_input_blurred(self) -> None:
        if self.value.strip() and not self._is_in_range(self.value):
            warning = tr(
                "That is not a whole number from {least:,} to {most:,}, so {number} stays.",
                least=self.least,
                most=self.most,
                number=self.number,
            )
            self.notify(warning, severity="warning")
        self.show(self._as_text)

    @property
    def _as_text(self) -> str:
        return str(self.number)

    def _read(self, typed: str) -> int | None:
        number = read_whole(typed)
        if number is None or not self.least <= number <= self.most:
            return None
        return number

    def _is_in_range(self, typed: str) -> bool:
        return self._read(typed) is not None

    def _take(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.post_message(self.Moved(self))


class OptionalNumberField(NumberField):
    """This field may be left blank. It keeps its last number, which an arrow brings back."""

    is_blank = False

    def show_blank(self, is_blank: bool) -> None:
        if is_blank != self.is_blank:
            self.is_blank = is_blank
            self.show(self._as_text)

    def action_step(self, by: int) -> None:
        super().action_step(0 if self.is_blank else by)

    def on_input_changed(self, event: Input.Changed) -> None:
        if not self.value.strip() and not self.is_blank:
            self.is_blank = True
            self.post_message(self.Moved(self))

    @property
    def _as_text(self) -> str:
        return "" if self.is_blank else super()._as_text

    def _take(self, number: int) -> None:
        if self.is_blank or number != self.number:
            self.is_blank = False
            self.number = number
            self.post_message(self.Moved(self))


class Stepper(Horizontal):
    """A stepper is a number's field between two arrows to click."""

    def __init__(self, field: NumberField) -> None:
        less = _Arrow("◂", field, by=-1, classes="arrow less")
        more = _Arrow("▸", field, by=1, classes="arrow more")
        super().__init__(less, field, more)


class _Arrow(Static):
    def __init__(self, sign: str, field: NumberField, by: int, classes: str) -> None:
        super().__init__(sign, classes=classes)
        self._field = field
        self._by = by

    def on_click(self) -> None:
        self._field.action_step(self._by)


class SteppedSelect(Select[Value], Translated, Generic[Value]):
    """The left and right keys step this select without opening it. `label_of` gives each value's text."""

    BINDINGS = [Binding("left", "step(-1)", show=False), Binding("right", "step(1)", show=False)]

    def __init__(
        self, values: Iterable[Value], value: Value, label_of: Callable[[Value], str] = say, *, id: str | None
    ) -> None:
        self._values = list(values)
        self._first_value = value
        self._label_of = label_of
        super().__init__(self._labelled_values(), value=value, allow_blank=False, compact=True, id=id)

    @property
    def chosen(self) -> Value:
        if isinstance(self.value, NoSelection):  # as it is until the select is mounted
            return self._first_value
        return self.value

    def show(self, value: Value) -> None:
        with self.prevent(Select.Changed):
            self.value = value

    def show_values(self, values: Iterable[Value], chosen: Value) -> None:
        self._values = list(values)
        with self.prevent(Select.Changed):
            self.set_options(self._labelled_values())
            # Its label may be new, even if its value is not.
            self.mutate_reactive(Select.value)  # type: ignore[misc]
        self.show(chosen)

    def translate(self) -> None:
        self.show_values(self._values, self.chosen)

    def action_step(self, by: int) -> None:
        index = self._values.index(self.chosen) + by
        if 0 <= index < len(self._values):
            self.value = self._values[index]

    def _labelled_values(self) -> list[tuple[RichText, Value]]:
        """Textual reads a string as markup, and finds what is typed only in strings and Rich's texts."""
        return [(RichText(self._label_of(value)), value) for value in self._values]
