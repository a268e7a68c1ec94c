"""Copying for chat.

The terminal is asked to copy (OSC 52), but it never says whether it did: tmux and GNOME's terminals do not,
by default. So the system's clipboard is set too, and if that cannot be seen to work, the text is shown.
"""

import os

import pyperclip
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.text import Text


def copy_to_the_system(text: str) -> bool:
    """This says whether the user's clipboard now holds the text. It is too slow for the UI thread."""
    if "SSH_CONNECTION" in os.environ:  # this machine's clipboard is not the user's
        return False
    try:
        pyperclip.copy(text)
        return pyperclip.paste().split() == text.split()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False


class TextToSelect(Dialog[None]):
    """It has no border and no scrollbar, which a selection would take along."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Text(self._text, id="to-select"))
        with Horizontal(id="how-to-select"):
            yield Text(
                Phrase(
                    "This may not have been copied. To copy it yourself, select it while you hold Shift "
                    "(Option or Fn on a Mac)."
                )
            )
            yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close", can_focus=False)
