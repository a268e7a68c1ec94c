"""Choosing the players and the options, or resuming a match."""

import asyncio

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, RadioSet

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.game import GAMES, Level, Match, Rules, default_name
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow, TickBox
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label, Text, Translated
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import sentence
from rollkeep_tui.sessions.matches import MatchArchive, OpenMatch, Unfinished
from rollkeep_tui.sessions.setup import remember_setup, remembered_setup
from rollkeep_tui.storage.settings import Settings

_PITCH = Phrase(
    "You pick a bar; it jumps a random distance toward the circle. The closer it stops, "
    "the more the pot grows. "
    "Cut the circle, and you keep only 20% of the pot in a duel, or none in solo. A match is five games."
)
_WHY_LATE = Phrase("Without it, whoever leads can lock the match by abandoning.")


class SetupScreen(Page[OpenMatch | None], Translated):
    """Gives the match to play and its slot, or None to go back to the one on the board."""

    AUTO_FOCUS = "#resume, Field"
    BINDINGS = [
        Binding("enter", "start", Phrase("Start"), priority=True),
        Binding("escape", "back", Phrase("Back to the match")),
        Binding("down", "app.focus_next", Phrase("Move"), key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("right", "app.focus_next", show=False),
        Binding("left", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        settings: Settings,
        matches: MatchArchive,
        rules: Rules | None,
        offer: Unfinished | None,
        in_match: bool,
    ) -> None:
        super().__init__()
        self._settings, self._matches, self._offer, self._in_match = settings, matches, offer, in_match
        now = remembered_setup(settings)
        rules, self._met_computer = rules or now.rules, now.has_met_the_computer
        self._kind = OptionRow([Phrase("Duel"), Phrase("Solo")], now.solo, id="kind")
        self._names = [
            Field(name, id=f"name-{n}", placeholder=default_name(n)) for n, name in enumerate(now.names)
        ]
        labels = [Phrase("Person"), *(default_name(0, level) for level in Level)]
        self._seats = [
            OptionRow(labels, [None, *Level].index(who), id=f"seat-{n}") for n, who in enumerate(now.levels)
        ]
        self._players = [Vertical(classes="player") for _ in range(2)]
        self._retreat = TickBox(
            Phrase("Retreat: one push in ten moves the bar away"), rules.retreat, id="retreat"
        )
        self._late = TickBox(
            Phrase("Late abandon: only once every bar can cut"), rules.late_abandon, id="late"
        )
        self._why, self._problem, self._offered = Text(classes="note"), Text(classes="problem"), Text()
        self._error: RollkeepError | None = None

    def body(self) -> ComposeResult:
        with Vertical(id="form"):
            yield Text(_PITCH, id="pitch")
            if self._offer:
                yield Horizontal(
                    ActionButton(Phrase("Resume"), "screen.resume", id="resume"), self._offered, id="offer"
                )
            yield Horizontal(Label(Phrase("Match")), self._kind, classes="row")
            for seat in range(2):
                with self._players[seat]:
                    yield Horizontal(Label(default_name(seat)), self._names[seat], classes="row")
                    yield Horizontal(Label(), self._seats[seat], classes="row")
            yield Horizontal(Label(Phrase("Options")), self._retreat, classes="row options")
            yield Horizontal(Label(), self._late, classes="row")
            yield Horizontal(Label(), self._why, classes="row")
            with Horizontal(classes="buttons"):
                yield Label()
                yield ActionButton(Phrase("Start"), "screen.start(True)", id="start")
                yield ActionButton(Phrase("History"), "screen.history", id="history")
            yield self._problem

    def on_mount(self) -> None:
        self._arrange()
        self.translate()

    def translate(self) -> None:
        self._problem.show(sentence(self._error) if self._error else "")
        if self._offer:
            stored, match = self._offer
            when = f"{stored.when:%Y-%m-%d %H:%M}"
            left = tr(
                "Game {game} of {games}, left on {when}", game=match.game.number, games=GAMES, when=when
            )
            self._offered.show(f"{', '.join(narration.scores(match.players, match.totals))}\n{left}")

    @property
    def _levels(self) -> list[Level | None]:
        """Who sits in each seat of the match as it is set up; None is a person."""
        if self._kind.pressed_index == 1:
            return [None]
        return [[None, *Level][seat.pressed_index] for seat in self._seats]

    @on(RadioSet.Changed)
    def _arrange(self) -> None:
        levels = self._levels
        self._players[1].visible = self._seats[0].visible = len(levels) == 2
        for field, level in zip(self._names, levels, strict=False):
            field.disabled = level is not None  # the computer plays under its own name
        self._why.show(_WHY_LATE if any(levels) else "")
        if any(levels) and not self._met_computer:
            self._met_computer = self._late.value = True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "start":  # Enter starts, unless it is pressing another button
            return bool(parameters) or not isinstance(self.focused, Button)
        return self._in_match if action == "back" else True

    def action_start(self, _by_button: bool = False) -> None:
        levels = self._levels
        names = ["" if level else field.value for field, level in zip(self._names, levels, strict=False)]
        try:
            match = Match.start(names, Rules(self._retreat.value, self._late.value), levels)
        except RollkeepError as error:
            self._error = error
            self.translate()
            return
        remember_setup(self._settings, match)
        self.dismiss(self._matches.open_new(match))

    async def action_resume(self) -> None:
        if self._offer:
            self._go_on(await asyncio.wrap_future(self._matches.resume(self._offer[0])))

    def action_history(self) -> None:
        self.app.push_screen(HistoryScreen(self._matches), self._go_on)

    def action_back(self) -> None:
        self.dismiss(None)

    def _go_on(self, resumed: OpenMatch | None) -> None:
        if resumed:
            self.dismiss(resumed)
