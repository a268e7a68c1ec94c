"""The controls of a form, each of which holds a text."""

from collections.abc import Mapping

from textual.containers import VerticalScroll
from textual.widget import Widget

from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.fields import Field, SteppedSelect
from rollkeep_tui.present.common.language import say

Control = Field | SteppedSelect[str] | TickBox


class Rows(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It follows the focus, and leaves the arrow keys to move that."""


def choice(labels: Mapping[str, str], chosen: str, id: str | None = None) -> SteppedSelect[str]:
    return SteppedSelect(labels, chosen, lambda key: say(labels[key]), id=id)


def tick(label: str, text: str, id: str) -> TickBox:
    return TickBox(label, text == str(True), id=id)


def texts_in(controls: Mapping[str, Control]) -> dict[str, str]:
    return {key: _text_in(control) for key, control in controls.items()}


def show_texts(controls: Mapping[str, Control], texts: Mapping[str, str]) -> None:
    """This reverses `texts_in`."""
    for key, control in controls.items():
        if isinstance(control, TickBox):
            control.value = texts[key] == str(True)
        else:
            control.show(texts[key])


def texts_under(widget: Widget) -> list[str]:
    """This gives the text of every control that a widget holds, however deep."""
    return [_text_in(child) for child in widget.query() if isinstance(child, Field | SteppedSelect | TickBox)]


def _text_in(control: Control) -> str:
    """The text of a tick box is `True` or `False`."""
    return control.chosen if isinstance(control, SteppedSelect) else str(control.value)
