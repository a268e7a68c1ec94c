"""The effects of a pool and what moves its TN, for those who do not know the notation."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Checkbox, RadioSet

from rollkeep.base import Phrase
from rollkeep.dice import LARGEST_TN, MOST_ADDED, MOST_RAISES, MOST_VOID
from rollkeep_tui.app.dice.question import Question
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow, TickBox
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.fields import NumberField, Stepper
from rollkeep_tui.app.widgets.text import Label, Text

_EFFECTS = {
    "keep_lowest": Phrase("Keep the lowest dice (pulling a blow)"),
    "once": Phrase("A die explodes at most once"),
    "luck": Phrase("Luck: throw twice, and the higher total stands"),
}
_NUMBERS = {
    "added": (Phrase("Separate dice added (drama dice)"), MOST_ADDED),
    "void": (Phrase("Void Ring (0 if not known)"), MOST_VOID),
    "raises": (Phrase("Raises called"), MOST_RAISES),
    "free_raises": (Phrase("Free raises"), MOST_RAISES),
    "penalty": (Phrase("Wound penalty"), LARGEST_TN),
}


class OptionsDialog(Dialog[None]):
    """Each change takes effect at once."""

    AUTO_FOCUS = "#system"
    BINDINGS = [Binding("enter", "dismiss", priority=True)]

    def __init__(self, question: Question, ask: Callable[[Question], None]) -> None:
        super().__init__()
        self._question, self._ask = question, ask
        values = vars(question.pool) | vars(question.target)
        self._system = OptionRow(
            [Phrase("Legend of the Five Rings"), Phrase("7th Sea")], question.pool.sea, id="system"
        )
        self._effects: dict[str, Any] = {
            name: TickBox(label, values[name], id=name) for name, label in _EFFECTS.items()
        }
        self._numbers = {
            name: NumberField(values[name] or 0, 0, most, id=name) for name, (_, most) in _NUMBERS.items()
        }

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Text(Phrase("More about this roll"), classes="title")
            yield self._system
            yield from self._effects.values()
            for name, (label, _) in _NUMBERS.items():
                yield Horizontal(Label(label), Stepper(self._numbers[name]), classes="row", id=f"{name}-row")
            yield Horizontal(
                ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close"), classes="buttons"
            )

    @on(RadioSet.Changed)
    @on(Checkbox.Changed)
    @on(NumberField.Moved)
    def _changed(self) -> None:
        numbers = {name: field.number for name, field in self._numbers.items()}
        effects: dict[str, Any] = {name: box.value for name, box in self._effects.items()}
        pool = replace(
            self._question.pool, sea=self._system.pressed_index == 1, added=numbers.pop("added"), **effects
        )
        question = (
            self._question._replace(pool=pool).aimed(**numbers | {"void": numbers["void"] or None}).allowed()
        )
        self._numbers["raises"].show_number(question.target.raises)
        self._ask(question)
