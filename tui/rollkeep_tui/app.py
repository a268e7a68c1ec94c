"""The app: its two modes and the keys that work everywhere."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette
from textual.screen import Screen

from rollkeep import Pool
from rollkeep.game import Match, Rules
from rollkeep_tui import process
from rollkeep_tui.frame import Page
from rollkeep_tui.storage.home import Home, locate
from rollkeep_tui.storage.settings import Settings

_WARNING_SECONDS = 15
_START_UP_SECONDS = 1


class RollkeepApp(App[None]):
    TITLE = "rollkeep"
    BINDINGS = [
        Binding("f1", "help", "Help", priority=True),
        Binding("f2", "open('dice')", "Dice", priority=True, show=False),
        Binding("f3", "open('game')", "Circle", priority=True, show=False),
        Binding("ctrl+q", "quit", "Quit", priority=True),
    ]

    def __init__(
        self,
        mode: str = "dice",
        *,
        pool: Pool | None = None,
        match: Match | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__()
        self._first_mode = mode
        self._home = Home(locate(), self._warn)
        self._settings = Settings(self._home)
        if self._settings.theme in self.available_themes:
            self.theme = self._settings.theme
        self.add_mode("dice", partial(self._dice_screen, pool))
        self.add_mode("game", partial(self._game_screen, match, rules or Rules(), seed))

    def run_to_exit(self) -> NoReturn:
        self.run()
        raise SystemExit(self.return_code)

    def _add_styles(self, name: str) -> None:
        """Each screen is imported and styled when it is first opened. `CSS_PATH` would parse it all twice."""
        self.stylesheet.read_all([Path(__file__).parent / each for each in ("app.tcss", name)])

    def _dice_screen(self, pool: Pool | None) -> Screen[None]:
        from rollkeep_tui.dice.screen import DiceScreen

        self._add_styles("dice/dice.tcss")
        return DiceScreen(pool or self._settings.pool, self._settings)

    def _game_screen(self, match: Match | None, rules: Rules, seed: int | None) -> Screen[None]:
        from rollkeep_tui.game.screen import GameScreen
        from rollkeep_tui.storage.matches import Matches

        self._add_styles("game/game.tcss")
        return GameScreen(match, rules, seed, self._settings, Matches(self._home))

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda theme: self._settings.remember(theme=theme.name))
        self.call_later(
            self.switch_mode, self._first_mode
        )  # once the theme is applied, to style widgets once
        self.set_timer(_START_UP_SECONDS, process.end_start_up)

    def delay_update(self, delay: float = 0.05) -> None:
        """Textual holds back drawing for a moment to mask a change of mode. At the start there is none."""
        if self.current_mode != self.DEFAULT_MODE:
            super().delay_update(delay)

    def _warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=_WARNING_SECONDS, markup=False)

    async def action_open(self, mode: str) -> None:
        await self._close_overlays()
        await self.switch_mode(mode)

    async def action_help(self) -> None:
        from rollkeep_tui.help import HelpScreen

        was_open = self.screen.id == "help"
        await self._close_overlays()
        if not was_open:
            await self.push_screen(HelpScreen(self.current_mode))

    async def _close_overlays(self) -> None:
        while self.screen.id == "help" or isinstance(self.screen, CommandPalette):
            await self.pop_screen()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, Page):
            yield from screen.commands()
        yield SystemCommand("Dice", "The odds of Roll & Keep rolls", partial(self.action_open, "dice"))
        yield SystemCommand("Circle", "The push-your-luck game", partial(self.action_open, "game"))
        yield SystemCommand("Help", "The rules and the keys", self.action_help)
        yield SystemCommand("Theme", "Choose dark or light colours", self.action_change_theme)
        yield SystemCommand("Quit", "Leave rollkeep", self.action_quit)
