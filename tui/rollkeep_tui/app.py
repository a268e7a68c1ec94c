"""The app: its two modes and the keys that work everywhere."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette
from textual.screen import Screen

from rollkeep import Pool
from rollkeep.game import Match, Rules
from rollkeep_tui.frame import Page
from rollkeep_tui.storage.home import Home, locate
from rollkeep_tui.storage.matches import Matches
from rollkeep_tui.storage.settings import Settings

_WARNING_SECONDS = 15


class RollkeepApp(App[None]):
    TITLE = "rollkeep"
    CSS_PATH = ["app.tcss", "dice/dice.tcss", "game/game.tcss"]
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

    # Each screen is imported when it is first opened, which keeps the other out of the start-up time.
    def _dice_screen(self, pool: Pool | None) -> Screen[None]:
        from rollkeep_tui.dice.screen import DiceScreen

        return DiceScreen(pool or self._settings.pool, self._settings)

    def _game_screen(self, match: Match | None, rules: Rules, seed: int | None) -> Screen[None]:
        from rollkeep_tui.game.screen import GameScreen

        return GameScreen(match, rules, seed, self._settings, Matches(self._home))

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda theme: self._settings.remember(theme=theme.name))
        self.switch_mode(self._first_mode)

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
