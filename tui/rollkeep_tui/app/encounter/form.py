"""A small dialog of controls, whose texts do something."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep_tui.app.widgets.buttons import ActionButton, TickBox
from rollkeep_tui.app.widgets.controls import Control, Rows, texts_in
from rollkeep_tui.app.widgets.dialogs import FormDialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.wording import sentence, width_of


class FormRow(NamedTuple):
    label: str
    controls: Mapping[str, Control]


class Form(FormDialog[None]):
    """Enter gives each control's text to `apply`. If that raises `RollkeepError`, the form shows it."""

    BINDINGS = [
        Binding("enter", "done", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
    ]

    def __init__(
        self, heading: str, rows: Sequence[FormRow], apply: Callable[[dict[str, str]], object], hint: str = ""
    ) -> None:
        super().__init__()
        self._heading = heading
        self._rows = rows
        self._apply = apply
        self._hint = hint
        self._problem = Text(classes="problem")
        self._cancel = ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def compose(self) -> ComposeResult:
        widest_label = max((width_of(say(row.label)) for row in self._rows), default=0)
        with Panel(title=self._heading):
            if self._hint:
                yield Text(self._hint, classes="hint")
            with Rows():
                for index, (label, controls) in enumerate(self._rows):
                    with Horizontal(classes="row second-row" if index % 2 else "row"):
                        if label:
                            yield _label(label, widest_label)
                        yield from controls.values()
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.done", id="done", main=True)
                yield self._cancel

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The keys are left to a select whose list is open, and Enter to Cancel."""
        if action in ("done", "move") and any(each.expanded for each in self.query(Select)):
            return False
        return action != "done" or self.focused is not self._cancel

    def action_move(self, by: int) -> None:
        if by > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_done(self) -> None:
        controls = {key: control for row in self._rows for key, control in row.controls.items()}
        try:
            self._apply(texts_in(controls))
        except RollkeepError as error:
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


def ability_rows(character: Character) -> list[FormRow]:
    """Abilities of one name share a tick box."""
    return [
        FormRow("", {f"ability {key}": TickBox(ability.name, ability.on)})
        for key, ability in _by_key(character).items()
    ]


def switches_in(texts: Mapping[str, str], character: Character) -> tuple[tuple[str, bool], ...]:
    """The name of each ability whose tick differs from the character, and whether it is on."""
    ticks = {key: texts[f"ability {key}"] == str(True) for key in _by_key(character)}
    return tuple((each.name, ticks[key]) for key, each in _by_key(character).items() if ticks[key] != each.on)


def _label(text: str, least_width: int) -> Label:
    label = Label(text)
    label.styles.min_width = least_width
    return label


def _by_key(character: Character) -> dict[str, Ability]:
    return {sheet_key(ability.name): ability for ability in character.abilities}
