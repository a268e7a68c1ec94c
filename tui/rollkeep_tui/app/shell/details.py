"""`i`: what a screen leaves out at first sight."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.report import Report, as_text

_WIDTH = 75


class DetailsDialog(Overlay[None]):
    BINDINGS = [Binding("i", "dismiss", show=False)]

    def __init__(self, subject: str, details: Report[object]) -> None:
        super().__init__()
        self._subject = subject
        self._details = details

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("{subject}, in detail", subject=self._subject)):
            with VerticalScroll():
                yield Text(as_text(self._details, _WIDTH).rstrip(), id="details")
                if self._details.chart:
                    yield ChartPlot(self._details.chart)
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close")
