"""The two lines that frame every page: the screens on top, and the keys at the foot."""

from collections.abc import Iterable
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Footer

from rollkeep.base import Phrase
from rollkeep_tui.app.modes import MODES, Mode
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Translated, clickable, key_and_label
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.wording import width_of

ACTIONS_IN_THE_TOP_BAR = ("copy", "export")
"""Nearly every page has these, and the footer is short of room."""

_WIDTH_FOR_THE_BRAND = 90
_BRAND = Content.styled(" rollkeep ", f"bold {Role.MAIN}")
_SPACES_IN_A_KEY = 3  # before the key, before its label, and after that
_KEY_NAMES = {
    "tab": Phrase("Tab"),
    "space": Phrase("Space"),
    "enter": Phrase("Enter"),
    "escape": Phrase("Esc"),
}


class TopBar(Widget, Translated):
    """The top bar opens each screen, and has those of a page's `bindings` that are not for the footer."""

    def __init__(self, bindings: Iterable[Binding]) -> None:
        super().__init__(id="top-bar")
        self.auto_links = False  # the keys keep their own colours
        self._page_bindings = [each for each in bindings if each.action in ACTIONS_IN_THE_TOP_BAR]

    def render(self) -> Content:
        screens = Content("").join(map(self._link_to, MODES))
        tools = [_link(each.key, each.description, f"screen.{each.action}") for each in self._page_bindings]
        right = Content("").join([*tools, _link("^p", Phrase("Commands"), "app.command_palette")])
        left = _BRAND + screens if self.size.width >= _WIDTH_FOR_THE_BRAND else screens
        return left.pad_right(self.size.width - left.cell_length - right.cell_length) + right

    def translate(self) -> None:
        self.refresh()

    def _link_to(self, mode: Mode) -> Content:
        link = _link(mode.keys[0].upper(), mode.title, f"app.open('{mode.name}')")
        is_open = mode.name == self.app.current_mode
        return link.stylize("bold underline on $panel") if is_open else link


class BottomBar(Horizontal):
    """The bottom bar has the page's keys in Textual's footer, then the two that work everywhere."""

    def __init__(self) -> None:
        super().__init__(_SteadyFooter(), _HelpAndQuit(id="app-keys"), id="footer")


class _HelpAndQuit(Widget, Translated):
    def on_mount(self) -> None:
        self.auto_links = False

    def render(self) -> Content:
        return _help_and_quit()

    def translate(self) -> None:
        self.refresh(layout=True)


class _SteadyFooter(Footer, Translated):
    """This footer has its keys from the first frame, and is made anew only when they change.

    Textual's starts empty and is made anew at every move of the focus, and each time lays the screen out.
    """

    def __init__(self) -> None:
        super().__init__(show_command_palette=False)
        self._keys_on_show: list[Binding] = []

    def compose(self) -> ComposeResult:
        if self.screen not in self.app.screen_stack:  # with eager tasks; its keys cannot be asked for yet
            return
        self.bindings_changed(self.screen)  # until it has heard that, it composes nothing
        self._keys_on_show = self._keys_to_show()
        yield from super().compose()

    async def recompose(self) -> None:
        if self.is_attached and self._keys_to_show() != self._keys_on_show:
            await super().recompose()

    def _keys_to_show(self) -> list[Binding]:
        return [active.binding for active in self.screen.active_bindings.values()]

    def translate(self) -> None:
        self.screen.refresh_bindings()

    def on_resize(self) -> None:
        self.screen.refresh_bindings()


def for_the_footer(candidates: Iterable[ActiveBinding], width: int) -> dict[str, ActiveBinding]:
    """This gives the first key of each action, in the language, as far as they fit in a terminal's width."""
    room = width - _help_and_quit().cell_length
    by_action: dict[str, ActiveBinding] = {}
    for active in candidates:
        by_action.setdefault(active.binding.action, _translated(active))
    shown = {}
    for active in by_action.values():
        room -= _width_of_a_key(active.binding.key_display or "", active.binding.description)
        if room < 0:
            break
        shown[active.binding.key] = active
    return shown


def _help_and_quit() -> Content:
    return _link("F1", Phrase("Help"), "app.help") + _link("^q", Phrase("Quit"), "app.quit")


def _link(key: str, label: str, action: str) -> Content:
    return clickable(key_and_label(key, label).pad(1, 1), action)


def _translated(active: ActiveBinding) -> ActiveBinding:
    binding = active.binding
    key = binding.key_display or _KEY_NAMES.get(binding.key) or active.node.app.get_key_display(binding)
    said = replace(binding, key_display=say(key), description=say(binding.description))
    return active._replace(binding=said, tooltip=say(binding.tooltip))


def _width_of_a_key(key: str, label: str) -> int:
    return width_of(key) + width_of(say(label)) + _SPACES_IN_A_KEY
