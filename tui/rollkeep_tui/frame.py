"""What every full screen shares: the bar on top, the footer, and the message for a small terminal."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Static

from rollkeep_tui.widgets import Key

SMALLEST = (80, 22)

Result = TypeVar("Result")


class Page(Screen[Result]):
    """A subclass names its `MODE` and composes its `body`."""

    MODE: ClassVar[str]
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-low"), (32, "-tall")]

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Horizontal(id="top-bar"):
            for mode, label in (("dice", "F2 Dice"), ("game", "F3 Circle")):
                here = "-here" if mode == self.MODE else None
                yield Key(label, f"app.open('{mode}')", id=f"to-{mode}", classes=here, focus=False)
            yield Key("^p Commands", "app.command_palette", id="to-commands", focus=False)
        with Vertical(id="body"):
            yield from self.body()
        yield Footer(compact=True, show_command_palette=False)
        yield Static(id="too-small")

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    def on_resize(self, event: events.Resize) -> None:
        notice = self.query_one("#too-small", Static)
        notice.display = self.too_small
        if self.too_small:
            has, needs = "{}x{}".format(*event.size), "{}x{}".format(*SMALLEST)
            notice.update(f"The terminal is too small.\nIt is {has}; rollkeep needs {needs}.\nCtrl+Q quits.")

    def commands(self) -> Iterator[SystemCommand]:
        """For the command palette: the keys that have a tooltip and apply now."""
        for _, binding, enabled, _ in self.active_bindings.values():
            if enabled and binding.tooltip and binding in list(Binding.make_bindings(self.BINDINGS)):
                yield SystemCommand(
                    binding.description, binding.tooltip, partial(self.run_action, binding.action)
                )
