"""The command palette. Textual's has sentences that cannot be translated, and timers that outlive it."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.fuzzy import Matcher
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from rollkeep.base import Phrase, fold
from rollkeep_tui.app.shell.page import Command
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import MUTED
from rollkeep_tui.present.language import say, tr

_TITLE_WIDTH = 22


class Palette(Overlay[Command]):
    AUTO_FOCUS = "Field"
    BINDINGS = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(self, commands: list[Command]) -> None:
        super().__init__()
        self._commands = self._found = commands
        self._list = OptionList(compact=True)
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        yield Vertical(Field(placeholder=Phrase("Search for a command"), longest=60), self._list)

    def on_mount(self) -> None:
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(fold(event.value).strip())

    def _search(self, query: str) -> None:
        def score(command: Command) -> float:
            title = fold(say(command.title))
            return (
                100 * title.startswith(query)
                or Matcher(query).match(title)
                or (query in fold(say(command.about))) / 10
            )

        self._found = sorted(filter(score, self._commands), key=score, reverse=True)
        rows = [
            Content.assemble(f"{say(each.title):{_TITLE_WIDTH}} ", (say(each.about), MUTED))
            for each in self._found
        ]
        self._list.set_options(rows or [Option(tr("No command matches."), disabled=True)])
        self._list.highlighted = 0 if rows else None

    def action_move(self, by: int) -> None:
        if self._found:
            self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._found)

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        if self._found:
            self.dismiss(self._found[self._list.highlighted or 0])
