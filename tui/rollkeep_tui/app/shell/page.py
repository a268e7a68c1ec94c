"""What every full screen shares: the bar on top, the footer, and the message for a small terminal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from textual import actions, events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Input

from rollkeep.base import Phrase
from rollkeep.dice import Request
from rollkeep_tui.app.modes import MODES
from rollkeep_tui.app.widgets.dialogs import ClosingScreen
from rollkeep_tui.app.widgets.key_bar import KeyBar, KeyHint
from rollkeep_tui.app.widgets.text import Text, set_display

SMALLEST = (80, 22)

_KEY_NAMES = {"space": Phrase("Space"), "enter": Phrase("Enter"), "escape": Phrase("Esc")}

Result = TypeVar("Result")


class Command(NamedTuple):
    """An entry of the palette."""

    title: str
    about: str
    run: Callable[[], object]


@dataclass
class OpenMode(Message):
    """How one screen reaches another: the app switches to the mode, and gives its screen the message."""

    mode: str
    then: Message


@dataclass
class ShowRoll(Message, bubble=False):
    """For the dice screen."""

    request: Request


class Page(ClosingScreen[Result]):
    """A subclass composes its `body`."""

    HORIZONTAL_BREAKPOINTS = [(110, "-wide")]
    VERTICAL_BREAKPOINTS = [(32, "-tall")]

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield KeyBar(self._mode_hints, 1, id="top-bar")
        with Vertical(id="body"):
            yield from self.body()
        yield (footer := KeyBar(self._footer_hints, 2, id="footer"))
        yield Text(id="too-small")
        self.bindings_updated_signal.subscribe(self, lambda _: footer.refresh(), immediate=True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self.stack_updates > 0  # the first time, every widget has just been styled

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    @property
    def typing(self) -> bool:
        """Whether letters and digits go into a field."""
        return isinstance(self.focused, Input)

    def on_resize(self, event: events.Resize) -> None:
        for notice in self.query("#too-small").results(Text):
            set_display(notice, self.too_small)
            if self.too_small:
                has, needs = "{}x{}".format(*event.size), "{}x{}".format(*SMALLEST)
                notice.show(
                    Phrase(
                        "The terminal is too small.\nIt is {has}; rollkeep needs {needs}.\nCtrl+Q quits.",
                        has=has,
                        needs=needs,
                    )
                )

    def commands(self) -> Iterator[Command]:
        """For the palette: the keys that have a tooltip and apply now."""
        for binding in {
            each.action: each for each in Binding.make_bindings(self.BINDINGS) if each.tooltip
        }.values():
            _, name, parameters = actions.parse(binding.action)
            if self.check_action(name, parameters):
                yield Command(binding.description, binding.tooltip, partial(self.run_action, binding.action))

    def in_footer(self, action: str) -> bool:
        """Whether a key that works is worth its room in the footer now."""
        return True

    def _mode_hints(self) -> Iterator[KeyHint]:
        for mode in MODES:
            key = mode.keys.split(",")[0]
            yield KeyHint(key, key.upper(), mode.title, mode.name == self.app.current_mode)
        yield KeyHint("ctrl+p", "^p", Phrase("Commands"))

    def _footer_hints(self) -> Iterator[KeyHint]:
        """The keys that apply now, the app's last. In a field, those that would be typed do not."""
        shown: dict[str, KeyHint] = {}
        for node, binding, enabled, _ in self.active_bindings.values():
            typed = self.typing and not binding.priority and binding.key not in ("enter", "escape")
            if (
                binding.show
                and enabled
                and not typed
                and node in (self, self.app)
                and self.in_footer(binding.action)
            ):
                name = binding.key_display or _KEY_NAMES.get(binding.key) or self.app.get_key_display(binding)
                shown.setdefault(binding.action, KeyHint(binding.key, name, binding.description))
        app_keys = [shown.pop(action) for action in ("help", "quit") if action in shown]
        yield from (*shown.values(), *app_keys)
