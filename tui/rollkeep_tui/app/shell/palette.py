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
_LONGEST_QUERY = 60

_SCORE_IF_THE_TITLE_STARTS_SO = 1000
_SCORE_IF_THE_TITLE_HAS_IT = 500
# A fuzzy match of the title scores between these two.
_SCORE_IF_ONLY_DESCRIBED_SO = 0.1


class Palette(Overlay[Command]):
    AUTO_FOCUS = "Field"
    BINDINGS = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(self, commands: list[Command]) -> None:
        super().__init__()
        self._commands = commands
        self._found = commands
        self._list = OptionList(compact=True)
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        yield Vertical(Field(placeholder=Phrase("Search for a command"), longest=_LONGEST_QUERY), self._list)

    def on_mount(self) -> None:
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(fold(event.value).strip())

    def _search(self, query: str) -> None:
        matching = [command for command in self._commands if _score(command, query)]
        self._found = sorted(matching, key=lambda command: _score(command, query), reverse=True)
        if self._found:
            self._list.set_options([_row(command) for command in self._found])
            self._list.highlighted = 0
        else:
            self._list.set_options([Option(tr("No command matches."), disabled=True)])
            self._list.highlighted = None

    def action_move(self, by: int) -> None:
        if self._list.highlighted is not None:
            self._list.highlighted = (self._list.highlighted + by) % len(self._found)

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        if self._list.highlighted is not None:
            self.dismiss(self._found[self._list.highlighted])


def _score(command: Command, query: str) -> float:
    """0 for a command that does not match."""
    title = fold(say(command.title))
    if title.startswith(query):
        return _SCORE_IF_THE_TITLE_STARTS_SO
    if query in title:
        return _SCORE_IF_THE_TITLE_HAS_IT
    if fuzzy_score := Matcher(query).match(title):
        return fuzzy_score
    # A phrase is its own English, which lets someone who cannot read the language find the way out.
    if any(query in fold(text) for text in (say(command.about), command.title, command.about)):
        return _SCORE_IF_ONLY_DESCRIBED_SO
    return 0


def _row(command: Command) -> Content:
    title = say(command.title).ljust(_TITLE_WIDTH)
    return Content.assemble(f"{title} ", (say(command.about), MUTED))
