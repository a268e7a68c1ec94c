"""F1: the rules and the keys of the screen that is open."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Markdown

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.panel import Panel


class HelpScreen(Overlay[None]):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._page = page

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Help")):
            yield VerticalScroll(Markdown(self._page))
            yield Horizontal(
                ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close"), classes="buttons"
            )
