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
from rollkeep_tui.app.game.rules import RulesControls
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label, Text, Translated
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import date_and_time, sentence
from rollkeep_tui.sessions.matches import MatchArchive, OpenMatch, Unfinished
from rollkeep_tui.sessions.setup import remember_setup, remembered_setup
from rollkeep_tui.storage.settings import Settings

_PITCH = Phrase(
    "You pick a bar; it jumps a random distance toward the circle. The closer it stops, "
    "the larger the gain. "
    "Cut the circle, and you keep only 20% of the pot in a duel, or none in solo. A match is five games."
)
_KIND_IF_SOLO = {False: Phrase("Duel"), True: Phrase("Solo")}
_WHO_PLAYS: dict[Level | None, str] = {
    None: Phrase("Person"),
    **{level: default_name(0, level) for level in Level},
}


class _SeatControls(Vertical):
    def __init__(self, seat: int, name: str, level: Level | None) -> None:
        super().__init__(classes="player")
        self._seat = seat
        self.name_field = Field(name, id=f"name-{seat}", placeholder=default_name(seat))
        self.who_plays = OptionRow(_WHO_PLAYS, level, id=f"seat-{seat}")

    def compose(self) -> ComposeResult:
        yield Horizontal(Label(default_name(self._seat)), self.name_field, classes="row")
        yield Horizontal(Label(), self.who_plays, classes="row")


class SetupScreen(Page[OpenMatch | None], Translated):
    """Gives the match to play, or None to go back to the one on the board.

    Without `rules`, it offers those that it remembers.
    """

    AUTO_FOCUS = "#resume, Field"
    BINDINGS = [
        Binding("enter", "start_by_key", Phrase("Start"), priority=True),
        Binding("escape", "back", Phrase("Back to the match")),
        Binding("down", "app.focus_next", Phrase("Move"), key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("right", "app.focus_next", show=False),
        Binding("left", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        settings: Settings,
        archive: MatchArchive,
        rules: Rules | None,
        *,
        offer: Unfinished | None = None,
        can_go_back: bool = False,
    ) -> None:
        super().__init__()
        self._settings = settings
        self._archive = archive
        self._offer = offer
        self._can_go_back = can_go_back
        self._error: RollkeepError | None = None

        setup = remembered_setup(settings)
        asks_for_a_duel = rules is not None and (rules.bait or rules.late_abandon)
        self._has_met_the_computer = setup.has_met_the_computer
        self._about_the_offer = Text()
        self._solo = OptionRow(_KIND_IF_SOLO, setup.solo and not asks_for_a_duel, id="kind")
        self._first = _SeatControls(0, setup.names[0], setup.levels[0])
        self._second = _SeatControls(1, setup.names[1], setup.levels[1])
        self._rules = RulesControls(rules or setup.rules)
        self._problem = Text(classes="problem")

    def body(self) -> ComposeResult:
        with Vertical(id="form", classes="-has-an-offer" if self._offer else ""):
            yield Text(_PITCH, id="pitch")
            if self._offer:
                resume = ActionButton(Phrase("Resume"), "screen.resume", id="resume")
                yield Horizontal(resume, self._about_the_offer, id="offer")
            yield Horizontal(Label(Phrase("Match")), self._solo, classes="row")
            yield self._first
            yield self._second
            yield self._rules
            with Horizontal(classes="buttons"):
                yield Label()
                yield ActionButton(Phrase("Start"), "screen.start", id="start")
                yield ActionButton(Phrase("History"), "screen.history", id="history")
            yield self._problem

    def on_mount(self) -> None:
        self._arrange()
        self.translate()

    def translate(self) -> None:
        self._problem.show(sentence(self._error) if self._error else "")
        if self._offer:
            self._about_the_offer.show(_in_words(self._offer))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "start_by_key":  # Enter starts, unless it is pressing a button
            return not isinstance(self.focused, Button)
        if action == "back":
            return self._can_go_back
        return True

    def action_start(self) -> None:
        levels = self._levels()
        names = ["" if level else seat.name_field.value for seat, level in levels.items()]
        try:
            match = Match.start(names, self._rules.rules, list(levels.values()))
        except RollkeepError as error:
            self._error = error
            self.translate()
            return
        remember_setup(self._settings, match)
        self.dismiss(self._archive.open_new(match))

    def action_start_by_key(self) -> None:
        self.action_start()

    async def action_resume(self) -> None:
        if self._offer:
            resumed = await asyncio.wrap_future(self._archive.resume(self._offer.file))
            self._go_on(resumed)

    def action_history(self) -> None:
        self.app.push_screen(HistoryScreen(self._archive), self._go_on)

    def action_back(self) -> None:
        self.dismiss(None)

    def _go_on(self, resumed: OpenMatch | None) -> None:
        if resumed:
            self.dismiss(resumed)

    def _levels(self) -> dict[_SeatControls, Level | None]:
        """Who sits in each seat of the match as it is set up; None is a person."""
        if self._solo.chosen:
            return {self._first: None}
        return {seat: seat.who_plays.chosen for seat in (self._first, self._second)}

    @on(RadioSet.Changed)
    def _arrange(self) -> None:
        is_a_duel = not self._solo.chosen
        self._first.who_plays.visible = is_a_duel
        self._second.visible = is_a_duel
        levels = self._levels()
        for seat, level in levels.items():
            seat.name_field.disabled = level is not None  # the computer plays under its own name

        has_a_computer = any(levels.values())
        self._rules.arrange_for(self._solo.chosen, has_a_computer)
        if has_a_computer and not self._has_met_the_computer:
            self._has_met_the_computer = True
            self._rules.tick_late_abandon()


def _in_words(offer: Unfinished) -> str:
    where = tr(
        "Game {game} of {games}, left on {when}",
        game=offer.match.game.number,
        games=GAMES,
        when=date_and_time(offer.file.when),
    )
    return f"{narration.scores(offer.match)}\n{where}"
