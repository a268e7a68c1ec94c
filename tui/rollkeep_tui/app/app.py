"""The app: its modes, and the keys that work everywhere."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events, on
from textual.binding import Binding
from textual.command import CommandPalette
from textual.theme import Theme

from rollkeep.base import Phrase
from rollkeep_tui.app.hooks import HookedApp
from rollkeep_tui.app.modes import MODES, Launch
from rollkeep_tui.app.shell import themes
from rollkeep_tui.app.shell.inputs import InputQueue
from rollkeep_tui.app.shell.page import OpenMode, Page, PaletteEntry
from rollkeep_tui.app.shell.signals import exit_on_signals
from rollkeep_tui.app.widgets.dialogs import ClosingScreen, Confirm, Overlay
from rollkeep_tui.app.widgets.roles import role_variables
from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import Language, tr
from rollkeep_tui.present.common.wording import cannot_open, file_problem, labelled
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.place import home_folder
from rollkeep_tui.storage.settings import Settings

if TYPE_CHECKING:
    from rollkeep_tui.sessions.character.party_book import PartyBook

_WARNING_SECONDS = 15
_CRASHED = 1  # an exit status


class _QuitQuestion(Confirm):
    def __init__(self) -> None:
        question = Phrase("A form is filled in and not saved. Quit all the same?")
        super().__init__(question, Phrase("Quit"), Phrase("Stay"))


class RollkeepApp(HookedApp):
    TITLE = "rollkeep"
    ALLOW_SELECT = False
    # VS Code's terminal keeps F1, F3, F5, Ctrl+P and Ctrl+Q for itself, so each has a second key.
    BINDINGS = [
        Binding("f1", "help", priority=True),
        Binding("question_mark", "help", show=False),
        *(Binding(",".join(mode.keys), f"open('{mode.name}')", priority=True, show=False) for mode in MODES),
        Binding("ctrl+p,f8", "command_palette", priority=True, show=False),
        Binding("ctrl+z", "bring_back", show=False),
        Binding("ctrl+q,f9", "quit", priority=True),
    ]

    def __init__(self, launch: Launch) -> None:
        self.DEFAULT_MODE = launch.mode  # type: ignore[misc]  # Textual reads it as it starts
        super().__init__()
        self._launch = launch
        self._warnings_after_closing: list[str] = []
        self._opened_modes: set[str] = set()
        self._inputs = InputQueue(self, route=super().on_event)
        self.home = Home(home_folder(), self._warn)
        self.settings = Settings(self.home)
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        remembered = self.settings.now.theme
        self.theme = remembered if remembered in self.available_themes else themes.DARK.name
        for mode in MODES:
            self.add_mode(mode.name, partial(self._make_screen, mode.name))

    def get_css_variables(self) -> dict[str, str]:
        of_the_theme = super().get_css_variables()
        self.theme_variables = of_the_theme | role_variables(self, of_the_theme)
        return self.theme_variables

    def run_to_exit(self) -> int:
        """This gives the exit status, once every pending save is done."""
        try:
            with exit_on_signals(self._quit_with):
                self.run()
        finally:
            self.home.close()
        for warning in self._warnings_after_closing:
            print(labelled("rollkeep", warning), file=sys.stderr)
        if self.return_code is None:  # Textual sets none if its input thread dies
            return _CRASHED
        return self.return_code

    def _quit_with(self, status: int) -> None:
        self._inputs.end_with(partial(self.exit, return_code=status))

    def _make_screen(self, mode: str) -> Page[None]:
        """Each is imported only when it is first opened, so that the app starts sooner."""
        self._opened_modes.add(mode)
        match mode:
            case "dice":
                from rollkeep_tui.app.dice.screen import DiceScreen

                return DiceScreen(self.home, self.settings, self._launch.request)
            case "game":
                from rollkeep_tui.app.game.screen import GameScreen

                return GameScreen(self.home, self.settings, self._launch)
            case "fight":
                from rollkeep_tui.app.fight.screen import FightScreen

                return FightScreen(self.home, self.settings, self._party_book)
            case "encounter":
                from rollkeep_tui.app.encounter.screen import EncounterScreen

                return EncounterScreen(self.home, self.settings, self._party_book)
        raise LookupError(f"the mode {mode} has no screen")

    @cached_property
    def _party_book(self) -> "PartyBook":
        from rollkeep_tui.sessions.character.party_book import PartyBook

        return PartyBook(self.home)

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._remember_theme)
        self.run_worker(self._inputs.serve())

    async def on_event(self, event: events.Event) -> None:
        if self._inputs.is_for_the_queue(event):
            self._inputs.put(event)
        else:
            await super().on_event(event)

    def _warn(self, path: Path, error: Exception) -> None:
        if path == self.home.path:
            message = tr("Cannot save in {problem}. Play goes on unsaved.", problem=file_problem(path, error))
        else:
            message = cannot_open(path, error)
        if self.return_code is None:
            self.notify(message, severity="warning", timeout=_WARNING_SECONDS, markup=False)
        else:  # the app is closing, and a notice would go unseen
            self._warnings_after_closing.append(message)

    async def action_open(self, mode: str) -> None:
        await self._close_overlay()
        await self.switch_mode(mode)

    @on(OpenMode)
    async def _open_with(self, message: OpenMode) -> None:
        await self.action_open(message.mode)
        main_screen = self.get_screen_stack(message.mode)[0]
        main_screen.post_message(message.then)

    async def action_help(self) -> None:
        """Open the help, or close it if it is open."""
        from rollkeep_tui.app.shell.help import HelpScreen

        was_open = isinstance(self.screen, HelpScreen)
        await self._close_overlay()
        if not was_open:
            page = await asyncio.to_thread(language.current().help_page, self.current_mode)
            await self.push_screen(HelpScreen(page))

    async def action_quit(self) -> None:
        """Quit asks first if a form is filled in, even on another screen."""
        if isinstance(self.screen, _QuitQuestion):
            return
        if any(screen.has_unsaved_input for screen in self._open_screens()):
            await self.push_screen(_QuitQuestion(), self._quit_if)
        else:
            self.exit()

    def _quit_if(self, is_sure: bool | None) -> None:
        if is_sure:
            self.exit()

    def on_paste(self) -> None:
        """A paste comes here if no field and no screen has taken it."""
        self.notify(tr("Nothing here takes pasted text, so nothing has changed."))

    def action_help_quit(self) -> None:
        """Textual runs this for Ctrl+C."""
        self.notify(tr("Ctrl+Q or F9 quits."))

    async def action_bring_back(self) -> None:
        from rollkeep_tui.app.shell.deleted import DeletedDialog
        from rollkeep_tui.sessions.common.deleted import DeletedThings

        await self._close_overlay()
        keeper = DeletedThings(self.home, self.settings)
        if things := await asyncio.wrap_future(keeper.read()):
            await self.push_screen(DeletedDialog(things, keeper))
        else:
            self.notify(tr("You have deleted nothing, so there is nothing to bring back."))

    async def action_command_palette(self) -> None:  # type: ignore[override]  # Textual's cannot wait
        await self._close_overlay()
        languages = await asyncio.to_thread(_read_every_language)
        await self._offer(self._commands(languages))

    async def _offer(self, commands: Iterable[PaletteEntry]) -> None:
        from rollkeep_tui.app.shell.palette import Palette

        await self.push_screen(Palette(list(commands)))

    async def _close_overlay(self) -> None:
        if isinstance(self.screen, Overlay | CommandPalette):
            await self.pop_screen()

    def _commands(self, languages: list[Language]) -> Iterator[PaletteEntry]:
        if isinstance(self.screen, Page):
            yield from self.screen.commands()
        for mode in MODES:
            yield PaletteEntry(mode.title, mode.about, partial(self.action_open, mode.name))
        for each in languages:
            yield PaletteEntry(each.name, Phrase("Change the language"), partial(self._speak, each))
        yield PaletteEntry(
            Phrase("Bring back"), Phrase("A deleted character, encounter or match"), self.action_bring_back
        )
        yield PaletteEntry(Phrase("Help"), Phrase("The rules and the keys"), self.action_help)
        yield PaletteEntry(Phrase("Theme"), Phrase("Choose dark or light colours"), self._offer_themes)
        yield PaletteEntry(Phrase("Quit"), Phrase("Leave rollkeep"), self.action_quit)

    async def _offer_themes(self) -> None:
        await self._offer(themes.theme_commands(self.available_themes.values(), self.theme, self._take_theme))

    def _take_theme(self, name: str) -> None:
        self.theme = name

    def _remember_theme(self, theme: Theme) -> None:
        self.settings.remember(theme=theme.name)

    def _speak(self, chosen: Language) -> None:
        language.use(chosen)
        self.settings.remember(language=chosen.code)
        for screen in self._open_screens():
            for widget in screen.walk_children(with_self=True):
                if isinstance(widget, Translated):
                    widget.translate()

    def _open_screens(self) -> list[ClosingScreen[object]]:
        """These are the screens of every mode, on top or not."""
        screens = [screen for mode in self._opened_modes for screen in self.get_screen_stack(mode)]
        return [screen for screen in screens if isinstance(screen, ClosingScreen)]


def _read_every_language() -> list[Language]:
    return [Language(code) for code in language.available()]
