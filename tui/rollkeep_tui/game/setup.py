"""Choosing the players and the options, or resuming a match."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Label, RadioSet, Static

from rollkeep import RollkeepError
from rollkeep.game import Match, Rules
from rollkeep.game.game import GAMES
from rollkeep.game.players import Level, default_name
from rollkeep_tui.frame import Page
from rollkeep_tui.game.history import HistoryScreen
from rollkeep_tui.game.session import clip
from rollkeep_tui.storage.matches import Matches, Slot, Stored
from rollkeep_tui.storage.settings import PERSON, Settings
from rollkeep_tui.widgets import MUTED, Choice, Field, Key, Tick
from rollkeep_tui.wording import sentence

_SEATS = [PERSON, *Level]
_PITCH = (
    "Push a bar toward the circle: the closer it stops, the larger the gain.\n"
    "Touch the circle and you lose. A match is five games."
)


class SetupScreen(Page[tuple[Slot, Match] | None]):
    """Gives the match to play and its slot, or None to go back to the one on the board."""

    MODE = "game"
    AUTO_FOCUS = "#resume, Field"
    BINDINGS = [
        Binding("enter", "start", "Start", priority=True),
        Binding("escape", "back", "Back to the match"),
    ]

    def __init__(self, settings: Settings, matches: Matches, rules: Rules, in_match: bool) -> None:
        super().__init__()
        self._settings, self._matches, self._in_match = settings, matches, in_match
        self._offer = None if in_match else matches.last_unfinished()
        self._kind = Choice(["Duel", "Solo"], int(settings.solo), id="kind")
        self._names = [
            Field(name, id=f"name-{seat}", placeholder=default_name(seat))
            for seat, name in enumerate(settings.names)
        ]
        labels = ["Person", *(default_name(0, level) for level in Level)]
        self._seats = [
            Choice(labels, _SEATS.index(who), id=f"seat-{seat}") for seat, who in enumerate(settings.seats)
        ]
        self._retreat = Tick("Retreat: one push in ten moves the bar away", rules.retreat, id="retreat")
        self._late = Tick("Late abandon: only once every bar is within reach", rules.late_abandon, id="late")
        self._problem = Static(id="setup-problem")

    def body(self) -> ComposeResult:
        with Vertical(id="form"):
            yield Static(_PITCH, id="pitch")
            if self._offer:
                with Horizontal(id="offer"):
                    yield Key("Resume", "screen.resume", id="resume")
                    yield Static(_summary(*self._offer))
            yield Horizontal(Label("Match"), self._kind, classes="row")
            for seat in range(2):
                with Vertical(id=f"player-{seat}", classes="player"):
                    yield Horizontal(Label(f"Player {seat + 1}"), self._names[seat], classes="row")
                    yield Horizontal(Label(""), self._seats[seat], classes="row")
            yield Horizontal(Label("Options"), self._retreat, classes="row options")
            yield Horizontal(Label(""), self._late, classes="row")
            with Horizontal(classes="buttons"):
                yield Label("")
                yield Key("Start", "screen.start(True)", id="start")
                yield Key("History", "screen.history", id="history")
            yield self._problem

    def on_mount(self) -> None:
        self._arrange()

    @property
    def _levels(self) -> list[Level | None]:
        """Who sits in each seat of the match as it is set up; None is a person."""
        if self._kind.pressed_index == 1:
            return [None]
        return [[None, *Level][seat.pressed_index] for seat in self._seats]

    @on(RadioSet.Changed)
    def _arrange(self) -> None:
        levels = self._levels
        self.query_one("#player-1").visible = self._seats[0].visible = len(levels) == 2
        for field, level in zip(self._names, levels, strict=False):
            field.disabled = level is not None  # the computer plays under its own name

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
            self._problem.update(Content(sentence(error)))
            return
        self._settings.remember_players(match)
        self.dismiss((self._matches.new_slot(), match))

    def action_resume(self) -> None:
        self._resume(self._offer[0] if self._offer else None)

    def action_history(self) -> None:
        self.app.push_screen(HistoryScreen(self._matches), self._resume)

    def action_back(self) -> None:
        self.dismiss(None)

    def _resume(self, stored: Stored | None) -> None:
        if stored and (resumed := self._matches.resume(stored)):
            self.dismiss(resumed)


def _summary(stored: Stored, match: Match) -> Content:
    scores = ", ".join(
        f"{clip(name, 20)} {total}" for name, total in zip(match.players, match.totals, strict=True)
    )
    left = f"Game {match.game.number} of {GAMES}, left on {stored.when:%Y-%m-%d at %H:%M}"
    return Content.assemble(scores, "\n", (left, MUTED))
