"""Starting a match: the names and three choices, or a match to resume."""

import asyncio

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, RadioSet

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.game.game import GAMES
from rollkeep.game.players import default_name
from rollkeep_tui.app.game.canvas import PictureCanvas
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.game.rules import RulesDialog
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text, Translated, lines
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import date_and_time, sentence
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.board.picture import Picture, emblem
from rollkeep_tui.present.game.match import tone_of_seat
from rollkeep_tui.sessions.game.matches import MatchArchive, OpenMatch, Unfinished
from rollkeep_tui.sessions.game.setup import MatchKind, MatchSetup
from rollkeep_tui.storage.settings import Settings

_PITCH = Phrase(
    "Push a bar, and it jumps a random way toward the circle. The closer it stops, the larger the gain. "
    "But touch the circle, and you lose the pot! A match is five games."
)
_KINDS = {
    MatchKind.SOLO: Phrase("Solo"),
    MatchKind.TWO_PLAYERS: Phrase("Two players"),
    MatchKind.COMPUTER: Phrase("Against the computer"),
}


class _Emblem(PictureCanvas):
    def picture(self) -> Picture:
        return emblem(self.size.width, self.size.height)


class SetupScreen(Page[OpenMatch | None], Translated):
    """This form gives the match to play, or None to go back to the one on the board."""

    AUTO_FOCUS = "#resume, #kind"
    BINDINGS = [
        Binding("enter", "start_by_key", Phrase("Start"), priority=True),
        Binding("escape", "back", Phrase("Back to the match")),
        Binding("tab", "app.focus_next", Phrase("Next field"), priority=True),
        Binding("down,right", "app.focus_next", show=False),
        Binding("up,left", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        setup: MatchSetup,
        settings: Settings,
        archive: MatchArchive,
        *,
        offer: Unfinished | None = None,
        can_go_back: bool = False,
    ) -> None:
        super().__init__()
        self._setup = setup
        self._settings = settings
        self._archive = archive
        self._offer = offer
        self._can_go_back = can_go_back
        self._error: RollkeepError | None = None

        self._about_the_offer = Text()
        self._kind = OptionRow(_KINDS, setup.kind, id="kind")
        self._rules_of_each_kind = Text(id="rules-of-each", classes="note")
        self._names = [
            Field(name, id=f"name-{seat}", placeholder=default_name(seat))
            for seat, name in enumerate(setup.names)
        ]
        self._computers = [Text(classes="computer") for _ in self._names]
        self._seat_rows = [self._row_of(seat) for seat in range(len(self._names))]
        self._problem = Text(classes="problem")

    def body(self) -> ComposeResult:
        with Horizontal(id="welcome"):
            yield Panel(_Emblem(), Text(_PITCH, id="pitch"), title=Phrase("Circle"), id="about")
            with Vertical(id="choices"):
                if self._offer:
                    resume = ActionButton(Phrase("Resume"), "screen.resume", id="resume")
                    yield Panel(self._about_the_offer, resume, title=Phrase("Unfinished match"), id="offer")
                with Panel(title=Phrase("New match"), id="form"):
                    yield Horizontal(self._kind, self._rules_of_each_kind, id="kinds")
                    yield from self._seat_rows
                    yield self._problem
                    with Horizontal(classes="buttons"):
                        yield ActionButton(Phrase("Start"), "screen.start", id="start", main=True)
                        yield ActionButton(Phrase("Other rules"), "screen.rules", id="rules")
                        yield ActionButton(Phrase("History"), "screen.history", id="history")

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        self._problem.show(sentence(self._error) if self._error else "")
        if self._offer:
            self._about_the_offer.show(_in_words(self._offer))
        self._take(self._setup)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "start_by_key":  # Enter starts, unless it is pressing a button
            return not isinstance(self.focused, Button)
        if action == "back":
            return self._can_go_back
        return True

    def action_start(self) -> None:
        try:
            match = self._setup.start(tuple(field.value for field in self._names))
        except RollkeepError as error:
            self._error = error
            self.translate()
            return
        self._setup.like(match).remember(self._settings)
        self.dismiss(self._archive.open_new(match))

    def action_start_by_key(self) -> None:
        self.action_start()

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog(self._setup, self._take))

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

    def _row_of(self, seat: int) -> Horizontal:
        label = Label(default_name(seat), classes=f"-{tone_of_seat(seat)}")
        return Horizontal(label, self._names[seat], self._computers[seat], classes="row seat")

    @on(RadioSet.Changed)
    def _follow_the_kind(self) -> None:
        self._take(self._setup._replace(kind=self._kind.chosen))

    def _take(self, setup: MatchSetup) -> None:
        self._setup = setup
        by_kind = setup.rules_by_kind.items()
        in_brief = [
            narration.rules_of_a_choice(rules, solo=kind is MatchKind.SOLO) for kind, rules in by_kind
        ]
        self._rules_of_each_kind.show(lines(in_brief))
        for seat, row in enumerate(self._seat_rows):
            row.visible = seat < len(setup.levels)
        for seat, level in enumerate(setup.levels):
            self._names[seat].display = level is None
            self._computers[seat].display = level is not None
            self._computers[seat].show(say(default_name(seat, level)))


def _in_words(offer: Unfinished) -> str:
    where = tr(
        "Game {game} of {games}, left on {when}",
        game=offer.match.game.number,
        games=GAMES,
        when=date_and_time(offer.file.when),
    )
    return f"{narration.scores(offer.match)}\n{where}"
