"""What a panel shows while it has nothing else."""

from textual.containers import Center, Vertical

from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.text import Text


class Invitation(Vertical):
    """An invitation is a centred line that says what to do, over the button that does it."""

    def __init__(self, line: str, button: ActionButton) -> None:
        super().__init__(Text(line, classes="note"), Center(button))
