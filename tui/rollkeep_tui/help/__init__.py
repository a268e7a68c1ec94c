"""F1: the rules and the keys of the screen that is open."""

from importlib.resources import files

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Markdown

from rollkeep_tui.widgets import Key


class HelpScreen(ModalScreen[None]):
    BINDINGS = [Binding("escape", "dismiss")]

    def __init__(self, mode: str) -> None:
        super().__init__(id="help", classes="dialog")
        self._text = files(__name__).joinpath(f"{mode}.md").read_text(encoding="utf-8")

    def compose(self) -> ComposeResult:
        with Vertical():
            with VerticalScroll():
                yield Markdown(self._text)
            with Horizontal(classes="buttons"):
                yield Key("Close (Esc)", "screen.dismiss", id="close")
