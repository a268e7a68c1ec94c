"""A small dialog of controls, whose texts do something."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Checkbox, Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import Control, Rows, texts_in
from rollkeep_tui.app.widgets.dialogs import FormDialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.table import Tone, toned
from rollkeep_tui.present.common.wording import sentence, width_of


class FormRow(NamedTuple):
    label: str
    controls: Mapping[str, Control]
    remark: Text | None = None  # between the label and the controls


class Form(FormDialog[None]):
    """Done gives each control's text to `apply`. If that raises `RollkeepError`, the form shows it.

    `follow` gets the same texts at every change, and gives a sentence on what they would come to.
    """

    BINDINGS = [Binding("down", "move(1)", priority=True), Binding("up", "move(-1)", priority=True)]

    def __init__(
        self,
        heading: str,
        rows: Sequence[FormRow],
        apply: Callable[[dict[str, str]], object],
        hint: str = "",
        follow: Callable[[dict[str, str]], str] | None = None,
    ) -> None:
        super().__init__()
        self._heading = heading
        self._rows = rows
        self._apply = apply
        self._hint = hint
        self._follow = follow
        self._preview = Text(classes="preview")
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        widest_label = max((width_of(say(row.label)) for row in self._rows), default=0)
        with Panel(title=self._heading):
            if self._hint:
                yield Text(self._hint, classes="hint")
            with Rows():
                for index, (label, controls, remark) in enumerate(self._rows):
                    with Horizontal(classes="row second-row" if index % 2 else "row"):
                        if label:
                            yield _label(label, widest_label)
                        if remark:
                            yield remark
                        yield from controls.values()
            if self._follow:
                yield self._preview
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.done", id="done", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._follow_the_controls()

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _follow_the_controls(self) -> None:
        if self._follow:
            self._problem.show("")
            try:
                self._preview.show(self._follow(self._texts))
            except RollkeepError as error:
                self._preview.show(toned(sentence(error), Tone.WARNING))

    @property
    def _texts(self) -> dict[str, str]:
        return texts_in({key: control for row in self._rows for key, control in row.controls.items()})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The arrows are left to a select whose list is open."""
        return not self.has_an_open_list if action == "move" else super().check_action(action, parameters)

    def action_move(self, by: int) -> None:
        if by > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_done(self) -> None:
        try:
            self._apply(self._texts)
        except RollkeepError as error:
            self._preview.show("")
            self._problem.show(sentence(error))
        else:
            self.dismiss()


def one_field(
    heading: str,
    label: str,
    apply: Callable[[str], object],
    *,
    hint: str = "",
    text: str = "",
    example: str = "",
) -> Form:
    row = FormRow(
        label,
        {"text": Field(text, placeholder=example)},
    )
    return Form(heading, [row], lambda texts: apply(texts["text"]), hint)


def _label(text: str, least_width: int) -> Label:
    label = Label(text)
    label.styles.min_width = least_width
    return label


def is_ticked(texts: Mapping[str, str], key: str) -> bool:
    return texts.get(key) == str(True)
