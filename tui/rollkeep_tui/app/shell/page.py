"""What every full screen shares: the bar on top, the footer, and the message for a small terminal."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from textual import actions, events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Vertical
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from rollkeep.base import Phrase
from rollkeep.dice.notation import Request
from rollkeep_tui.app.shell.bars import ACTIONS_IN_THE_TOP_BAR, BottomBar, TopBar, for_the_footer
from rollkeep_tui.app.widgets.dialogs import ClosingScreen
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import tr

_FOLDER_OF_THE_APP = Path(__file__).parents[1]
_STYLESHEETS_OF_EVERY_PAGE = ("app.tcss", "roles.tcss")

_SMALLEST = Size(80, 22)
_WIDE = 110
_USUAL_HEIGHT = 24
_TALL = 32
_TOWERING = 42  # such a terminal is tall too
_BY_WIDTH = [(_WIDE, "-wide")]
_BY_HEIGHT = [(0, "-short"), (_USUAL_HEIGHT, "-usual"), (_TALL, "-tall")]


COPY = Binding("c", "copy", Phrase("Copy"), tooltip=Phrase("Copy the answer and its table, for chat"))
"""A page that has a `text_for_chat` takes this key."""

DETAILS = Binding("i", "details", Phrase("Details"), tooltip=Phrase("The figures behind this screen"))

FRESH = Binding(
    "0",
    "fresh",
    Phrase("If fresh"),
    show=False,
    tooltip=Phrase("Leave the party's wounds out, or count them again"),
)

Result = TypeVar("Result")


class PaletteEntry(NamedTuple):
    """The palette lists these, and runs the one that is picked."""

    title: str
    about: str
    run: Callable[[], object]


@dataclass
class OpenMode(Message):
    """One screen reaches another so: the app switches to the mode, and gives its screen the message."""

    mode: str
    then: Message


@dataclass
class ShowRoll(Message, bubble=False):
    """The dice screen takes this message."""

    request: Request


def terminal_is_wide(widget: Widget) -> bool:
    return widget.app.size.width >= _WIDE


def terminal_is_tall(widget: Widget) -> bool:
    return widget.app.size.height >= _TALL


class Page(ClosingScreen[Result]):
    """A subclass composes its `body`."""

    STYLESHEET: ClassVar[str | None] = None
    """This lays out the screens of one mode. Its path is from the folder of the app."""

    HORIZONTAL_BREAKPOINTS = _BY_WIDTH
    VERTICAL_BREAKPOINTS = _BY_HEIGHT

    _notice: Text | None = None  # of a terminal that is too small, once it has been

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def in_footer(self, action: str) -> bool:
        """This says whether a key that works is worth its room in the footer now."""
        return True

    def place_in_the_footer(self, binding: Binding) -> int:
        """Unless a page says otherwise, keys come in the order in which each is first bound."""
        return 0

    def text_for_chat(self) -> str | None:
        """There is no text while there is nothing to copy."""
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
        self._read_the_stylesheets()
        self._take_the_classes_of_its_size()
        yield TopBar(Binding.make_bindings(self.BINDINGS))
        with Vertical(id="body"):
            yield from self.body()
        yield BottomBar()

    def _read_the_stylesheets(self) -> None:
        """With `CSS_PATH`, Textual would parse them all four times to start, and twice for each mode."""
        stylesheet = self.app.stylesheet
        for name in filter(None, [*_STYLESHEETS_OF_EVERY_PAGE, self.STYLESHEET]):
            path = _FOLDER_OF_THE_APP / name
            if not stylesheet.has_source(str(path)):
                stylesheet.read(path)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        is_the_first_time = self.stack_updates == 0
        if is_the_first_time:  # every widget has just been styled
            event.refresh_styles = False

    def _take_the_classes_of_its_size(self) -> None:
        """Textual sets them only after the first layout, and then styles and lays out every widget again."""
        width, height = self.app.size
        for length, breakpoints in ((width, _BY_WIDTH), (height, _BY_HEIGHT)):
            reached = [name for least, name in breakpoints if length >= least]
            if reached:
                self.add_class(reached[-1])
        self.set_class(height >= _TOWERING, "-towering")

    @property
    def too_small(self) -> bool:
        return self.app.size.width < _SMALLEST.width or self.app.size.height < _SMALLEST.height

    @property
    def typing(self) -> bool:
        """This says whether letters and digits go into a field."""
        return isinstance(self.focused, Input)

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.height >= _TOWERING, "-towering")
        if self.too_small and self._notice is None:
            self._notice = Text(id="too-small")
            self.mount(self._notice)
        if self._notice:
            self._notice.display = self.too_small
            self._notice.show(_too_small_notice(event.size))

    def commands(self) -> Iterator[PaletteEntry]:
        """The palette gets the actions that have a tooltip and apply now, each once."""
        bindings = Binding.make_bindings(self.BINDINGS)
        by_action = {binding.action: binding for binding in bindings if binding.tooltip}
        for action, binding in by_action.items():
            _, name, parameters = actions.parse(action)
            if self.check_action(name, parameters):
                yield PaletteEntry(binding.description, binding.tooltip, partial(self.run_action, action))

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Only the footer reads these, so they are the page's keys that are worth its room."""
        candidates = filter(self._is_for_the_footer, super().active_bindings.values())
        in_order = sorted(candidates, key=lambda active: self.place_in_the_footer(active.binding))
        return for_the_footer(in_order, self.app.size.width)

    def _is_for_the_footer(self, active: ActiveBinding) -> bool:
        binding = active.binding
        if not binding.show or active.node is not self or binding.action in ACTIONS_IN_THE_TOP_BAR:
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
