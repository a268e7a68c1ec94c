"""The app: its modes, and the keys that work everywhere."""

import asyncio
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from textual import events, on
from textual.app import App
from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep_tui import system
from rollkeep_tui.app.modes import MODES, Mode
from rollkeep_tui.app.shell import terminal
from rollkeep_tui.app.shell.inputs import InputQueue
from rollkeep_tui.app.shell.page import Command, OpenMode, Page
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.text import Translated
from rollkeep_tui.present import language
from rollkeep_tui.present.language import Language, tr
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.place import home_folder
from rollkeep_tui.storage.settings import Settings

_WARNING_SECONDS = 15
_START_UP_SECONDS = 1


class RollkeepApp(App[None]):
    """`opening` goes to the screen of the first mode."""

    TITLE = "rollkeep"
    CSS_PATH = ["app.tcss", "dice/dice.tcss"]  # the other screens bring their own, when they are first opened
    ENABLE_COMMAND_PALETTE = False  # Textual's own speaks only English; see shell/palette.py
    ALLOW_SELECT = False
    # VS Code's terminal keeps F1, F3, Ctrl+P and Ctrl+Q for itself, so each has a second key.
    BINDINGS = [
        Binding("f1", "help", Phrase("Help"), key_display="F1", priority=True),
        Binding("question_mark", "help", show=False),
        *(Binding(mode.keys, f"open('{mode.name}')", priority=True, show=False) for mode in MODES),
        Binding("ctrl+p,f8", "palette", priority=True, show=False),
        Binding("ctrl+q,f9", "quit", Phrase("Quit"), priority=True),
    ]

    def __init__(self, mode: str = "dice", **opening: Any) -> None:
        self.DEFAULT_MODE = mode  # type: ignore[misc]
        super().__init__(driver_class=terminal.driver())
        self._last_warnings: list[str] = []
        self.home = Home(home_folder(), self._warn)
        self.settings = Settings(self.home)
        self._inputs = InputQueue(self, super().on_event)
        self._opened: set[str] = set()
        if self.settings.now.theme in self.available_themes:
            self.theme = self.settings.now.theme
        for each in MODES:
            self.add_mode(each.name, partial(self._make_screen, each, opening if each.name == mode else {}))

    def run_to_exit(self) -> int:
        """Gives the exit status, once every pending save is done."""
        try:
            with terminal.exit_on_signals(
                lambda status: self._inputs.end_with(partial(self.exit, return_code=status))
            ):
                self.run()
        finally:
            self.home.close()
        for warning in self._last_warnings:
            print(f"rollkeep: {warning}", file=sys.stderr)
        return (
            1 if self.return_code is None else self.return_code
        )  # Textual sets none if its input thread dies

    def _make_screen(self, mode: Mode, opening: dict[str, Any]) -> Page[None]:
        self._opened.add(mode.name)
        module = import_module(f"rollkeep_tui.app.{mode.name}.screen")
        screen: Page[None] = getattr(module, mode.screen)(self.home, self.settings, **opening)
        return screen

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda theme: self.settings.remember(theme=theme.name))
        self.run_worker(self._inputs.serve())
        self.set_timer(_START_UP_SECONDS, system.end_start_up)

    async def on_event(self, event: events.Event) -> None:
        if not self._inputs.takes(event):
            await super().on_event(event)

    def clear_selection(self) -> None:
        """Do nothing, as no text on a screen can be selected.

        Textual's own method asks for the current screen, and each field calls it as it takes its value.
        From Python 3.12, a screen's fields mount before it is the current one (Textual's issue 6444).
        """

    def _warn(self, path: Path, error: Exception) -> None:
        problem = file_problem(path, error)
        if path == self.home.path:
            message = tr("Cannot save in {problem}. Play goes on unsaved.", problem=problem)
        else:
            message = tr("Cannot open {problem}. The file is left as it is.", problem=problem)
        if self.return_code is None:
            self.notify(message, severity="warning", timeout=_WARNING_SECONDS, markup=False)
        else:  # the app is closing, and a notice would go unseen
            self._last_warnings.append(message)

    async def action_open(self, mode: str) -> None:
        await self._close_overlay()
        await self.switch_mode(mode)

    @on(OpenMode)
    async def _open_with(self, message: OpenMode) -> None:
        await self.action_open(message.mode)
        self.get_screen_stack(message.mode)[0].post_message(message.then)

    async def action_help(self) -> None:
        from rollkeep_tui.app.shell.help import HelpScreen

        if not isinstance(await self._close_overlay(), HelpScreen):
            page = await asyncio.to_thread(language.current().help_page, self.current_mode)
            await self.push_screen(HelpScreen(page))

    def action_help_quit(self) -> None:
        self.notify(tr("Ctrl+Q or F9 quits."))

    async def action_palette(self) -> None:
        await self._close_overlay()
        languages = await asyncio.to_thread(lambda: list(map(Language, language.available())))
        await self._offer(self._commands(languages))

    async def _offer(self, commands: Iterator[Command]) -> None:
        from rollkeep_tui.app.shell.palette import Palette

        await self.push_screen(Palette(list(commands)), lambda chosen: chosen and chosen.run())

    async def _close_overlay(self) -> Overlay[Any] | None:
        if not isinstance(overlay := self.screen, Overlay):
            return None
        await self.pop_screen()
        return overlay

    def _commands(self, languages: list[Language]) -> Iterator[Command]:
        if isinstance(self.screen, Page):
            yield from self.screen.commands()
        for mode in MODES:
            yield Command(mode.title, mode.about, partial(self.action_open, mode.name))
        for each in languages:
            # Also in English, so that someone who cannot read the current language finds the way out.
            yield Command(
                f"{each.name} (language)", Phrase("Change the language"), partial(self._speak, each)
            )
        yield Command(Phrase("Help"), Phrase("The rules and the keys"), self.action_help)
        themes = (
            Command(name, "", partial(setattr, self, "theme", name)) for name in sorted(self.available_themes)
        )
        yield Command(Phrase("Theme"), Phrase("Choose dark or light colours"), partial(self._offer, themes))
        yield Command(Phrase("Quit"), Phrase("Leave rollkeep"), self.action_quit)

    def _speak(self, chosen: Language) -> None:
        language.use(chosen)
        self.settings.remember(language=chosen.code)
        for screen in (screen for mode in self._opened for screen in self.get_screen_stack(mode)):
            for widget in screen.walk_children(with_self=True):
                if isinstance(widget, Translated):
                    widget.translate()
