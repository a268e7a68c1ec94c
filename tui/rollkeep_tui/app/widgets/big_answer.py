"""An answer in large figures, with its sentences beside it."""

from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Digits

from rollkeep_tui.app.widgets.roles import take_tone
from rollkeep_tui.present.common.table import Tone


class BigAnswer(Horizontal):
    def __init__(self, *beside: Widget) -> None:
        self._figure = Digits()
        super().__init__(self._figure, Vertical(*beside))

    def show(self, figure: str, tone: Tone | None) -> None:
        if figure != self._figure.value:
            self._figure.update(figure)
        self.show_tone(tone)

    def show_tone(self, tone: Tone | None) -> None:
        take_tone(self._figure, tone)
