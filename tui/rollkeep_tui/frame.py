"""What every full screen shares: the bar on top, the footer, and the message for a small terminal."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, TypeVar

from textual import actions, events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from rollkeep_tui.widgets import Key

SMALLEST = (80, 22)
_WIDE, _TALL = 110, 32

Result = TypeVar("Result")


class Page(Screen[Result]):
    """A subclass names its `MODE` and composes its `body`."""

    MODE: ClassVar[str]
    ALLOW_SELECT = False

    _opened = False

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def defer(self, widget: Widget) -> Widget:
        """A screen that is in a hurry to show its body may wrap the rest in `Lazy`."""
        return widget

    def compose(self) -> ComposeResult:
        self._class_by_size()
        keys = [
            Key(
                label,
                f"app.open('{mode}')",
                id=f"to-{mode}",
                classes="-here" * (mode == self.MODE),
                focus=False,
            )
            for mode, label in (("dice", "F2 Dice"), ("game", "F3 Circle"))
        ]
        keys.append(Key("^p Commands", "app.command_palette", id="to-commands", focus=False))
        yield Vertical(self.defer(Horizontal(*keys)), id="top-bar")
        with Vertical(id="body"):
            yield from self.body()
        yield Vertical(self.defer(Footer(compact=True, show_command_palette=False)), classes="row")
        yield Static(id="too-small")

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    def _class_by_size(self) -> None:
        """Textual's breakpoints come after the first layout, and so style every widget twice."""
        self.set_class(self.app.size.width >= _WIDE, "-wide")
        self.set_class(self.app.size.height >= _TALL, "-tall")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self._opened  # the first time, every widget has just been styled
        self._opened = True

    def on_resize(self, event: events.Resize) -> None:
        self._class_by_size()
        notice = self.query_one("#too-small", Static)
        notice.display = self.too_small
        if self.too_small:
            has, needs = "{}x{}".format(*event.size), "{}x{}".format(*SMALLEST)
            notice.update(f"The terminal is too small.\nIt is {has}; rollkeep needs {needs}.\nCtrl+Q quits.")

    def commands(self) -> Iterator[SystemCommand]:
        """For the command palette: the keys that have a tooltip and apply now."""
        for binding in Binding.make_bindings(self.BINDINGS):
            _, name, parameters = actions.parse(binding.action)
            if binding.tooltip and self.check_action(name, parameters):
                yield SystemCommand(
                    binding.description, binding.tooltip, partial(self.run_action, binding.action)
                )
