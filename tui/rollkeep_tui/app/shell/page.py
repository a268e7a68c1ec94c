"""What every full screen shares: the bar on top, the footer, and the message for a small terminal."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from textual import actions, events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Vertical
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from rollkeep.base import Phrase
from rollkeep.dice import Request
from rollkeep_tui.app.modes import MODES
from rollkeep_tui.app.widgets.dialogs import ClosingScreen
from rollkeep_tui.app.widgets.key_bar import KeyBar, KeyHint
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.language import tr

_SMALLEST = Size(80, 22)
_WIDE = 110
_USUAL_HEIGHT = 24
_TALL = 32
_BY_WIDTH = [(_WIDE, "-wide")]
_BY_HEIGHT = [(0, "-short"), (_USUAL_HEIGHT, "-usual"), (_TALL, "-tall")]

_KEY_NAMES = {"space": Phrase("Space"), "enter": Phrase("Enter"), "escape": Phrase("Esc")}
_ACTIONS_OF_THE_APP = ("help", "quit")
_ACTIONS_IN_THE_TOP_BAR = ("copy", "export")  # every tab has them, and the footer is short of room

COPY = Binding("c", "copy", Phrase("Copy"), tooltip=Phrase("Copy the answer and its table, for chat"))
"""For a page that has a `text_for_chat`."""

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


def terminal_is_wide(widget: Widget) -> bool:
    return widget.app.size.width >= _WIDE


def terminal_is_tall(widget: Widget) -> bool:
    return widget.app.size.height >= _TALL


class Page(ClosingScreen[Result]):
    """A subclass composes its `body`."""

    HORIZONTAL_BREAKPOINTS = _BY_WIDTH
    VERTICAL_BREAKPOINTS = _BY_HEIGHT

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def in_footer(self, action: str) -> bool:
        """Whether a key that works is worth its room in the footer now."""
        return True

    def text_for_chat(self) -> str | None:
        """None while there is nothing to copy."""
        return None

    async def action_copy(self) -> None:
        from rollkeep_tui.app.shell.clipboard import TextToSelect, copy_to_the_system

        text = self.text_for_chat()
        if text is None:
            self.notify(tr("There is nothing to copy here yet."))
            return
        self.app.copy_to_clipboard(text)
        if await asyncio.to_thread(copy_to_the_system, text):
            self.notify(tr("Copied for chat."))
        else:
            await self.app.push_screen(TextToSelect(text))

    def compose(self) -> ComposeResult:
        self._take_the_classes_of_its_size()
        top_bar = KeyBar(self._mode_hints, self._page_hints, id="top-bar")
        footer = KeyBar(self._footer_hints, self._app_hints, id="footer")
        yield top_bar
        with Vertical(id="body"):
            yield from self.body()
        yield footer
        yield Text(id="too-small")
        self.bindings_updated_signal.subscribe(self, lambda _: top_bar.refresh(), immediate=True)
        self.bindings_updated_signal.subscribe(self, lambda _: footer.refresh(), immediate=True)

    def _take_the_classes_of_its_size(self) -> None:
        """Textual sets them only after the first layout, and then styles and lays out every widget again."""
        width, height = self.app.size
        for length, breakpoints in ((width, _BY_WIDTH), (height, _BY_HEIGHT)):
            reached = [name for least, name in breakpoints if length >= least]
            if reached:
                self.add_class(reached[-1])

    @property
    def too_small(self) -> bool:
        return self.app.size.width < _SMALLEST.width or self.app.size.height < _SMALLEST.height

    @property
    def typing(self) -> bool:
        """Whether letters and digits go into a field."""
        return isinstance(self.focused, Input)

    def on_resize(self, event: events.Resize) -> None:
        for notice in self.query("#too-small").results(Text):  # there is none until the page is composed
            notice.display = self.too_small
            if self.too_small:
                notice.show(_too_small_notice(event.size))

    def commands(self) -> Iterator[Command]:
        """For the palette: the actions that have a tooltip and apply now, each once."""
        bindings = Binding.make_bindings(self.BINDINGS)
        by_action = {binding.action: binding for binding in bindings if binding.tooltip}
        for action, binding in by_action.items():
            _, name, parameters = actions.parse(action)
            if self.check_action(name, parameters):
                yield Command(binding.description, binding.tooltip, partial(self.run_action, action))

    def _mode_hints(self) -> Iterator[KeyHint]:
        for mode in MODES:
            key = mode.keys[0]
            yield KeyHint(key, key.upper(), mode.title, is_current=mode.name == self.app.current_mode)

    def _page_hints(self) -> list[KeyHint]:
        return [*self._hints_of(_ACTIONS_IN_THE_TOP_BAR), KeyHint("ctrl+p", "^p", Phrase("Commands"))]

    def _footer_hints(self) -> list[KeyHint]:
        elsewhere = (*_ACTIONS_IN_THE_TOP_BAR, *_ACTIONS_OF_THE_APP)
        return [hint for action, hint in self._hints_by_action().items() if action not in elsewhere]

    def _app_hints(self) -> list[KeyHint]:
        return self._hints_of(_ACTIONS_OF_THE_APP)

    def _hints_of(self, wanted_actions: tuple[str, ...]) -> list[KeyHint]:
        by_action = self._hints_by_action()
        return [by_action[action] for action in wanted_actions if action in by_action]

    def _hints_by_action(self) -> dict[str, KeyHint]:
        """The first key of each action that applies now."""
        by_action: dict[str, KeyHint] = {}
        for active in self.active_bindings.values():
            if self._is_worth_a_hint(active):
                binding = active.binding
                name = binding.key_display or _KEY_NAMES.get(binding.key) or self.app.get_key_display(binding)
                by_action.setdefault(binding.action, KeyHint(binding.key, name, binding.description))
        return by_action

    def _is_worth_a_hint(self, active: ActiveBinding) -> bool:
        binding = active.binding
        if not binding.show or not active.enabled or active.node not in (self, self.app):
            return False
        would_be_typed = self.typing and not binding.priority and binding.key not in ("enter", "escape")
        return not would_be_typed and self.in_footer(binding.action)


def _too_small_notice(size: Size) -> Phrase:
    has = f"{size.width}x{size.height}"
    needs = f"{_SMALLEST.width}x{_SMALLEST.height}"
    return Phrase(
        "The terminal is too small.\nIt is {has}; rollkeep needs {needs}.\nCtrl+Q quits.",
        has=has,
        needs=needs,
    )
