"""The dialog behind "Other rules": a game by its name, the single options, and the computer's seat."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Checkbox, RadioButton, RadioSet

from rollkeep.base import Phrase
from rollkeep.game import Rules
from rollkeep.game.players import Level, default_name
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow, RadioOption, TickBox
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.sessions.game.setup import MatchKind, MatchSetup

_CLASSIC = Phrase("Classic: every gain goes to a pot that both players share")
_DARING = Phrase("Daring: your own pushes score, so a near bar is worth a risk")

_RETREAT = Phrase("Retreat: one push in ten moves the bar away")
_LATE_ABANDON = Phrase("Late abandon: only once every bar can cut")
_BAIT = Phrase("Bait: the pusher scores three quarters of each gain")

_WHO_PLAYS: dict[Level | None, str] = {
    None: Phrase("Person"),
    **{level: default_name(0, level) for level in Level},
}


class RulesDialog(Dialog[None]):
    """Each change takes effect at once. Picking a game ticks its options, and the options light their game.

    Bait alone lights none, and solo has only Retreat.
    """

    BINDINGS = [
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]

    def __init__(self, setup: MatchSetup, take: Callable[[MatchSetup], None]) -> None:
        super().__init__()
        self._setup = setup
        self._take = take
        rules = setup.rules
        self._classic = RadioOption(_CLASSIC, not rules.bait, id="classic")
        self._daring = RadioOption(_DARING, rules.bait and rules.late_abandon, id="daring")
        self._retreat = TickBox(_RETREAT, rules.retreat, id="retreat")
        self._late_abandon = TickBox(_LATE_ABANDON, rules.late_abandon, id="late")
        self._bait = TickBox(_BAIT, rules.bait, id="bait")
        self._seats = [
            OptionRow(_WHO_PLAYS, level, id=f"seat-{seat}") for seat, level in enumerate(setup.computer_seats)
        ]

        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        kind = self._setup.kind
        with Panel(title=Phrase("Other rules")):
            if kind is MatchKind.SOLO:
                yield self._retreat
            else:
                yield from (self._classic, self._daring, self._retreat, self._late_abandon, self._bait)
            if kind is MatchKind.COMPUTER:
                for seat, who_plays in enumerate(self._seats):
                    yield Horizontal(Label(default_name(seat)), who_plays, classes=f"row seat-{seat}")
                yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.dismiss", id="done", main=True)

    @on(RadioButton.Changed, "#classic")
    def _pick_classic(self) -> None:
        if self._bait.value:
            self._bait.show(False)
            has_a_computer = self._setup.kind is MatchKind.COMPUTER
            self._late_abandon.show(has_a_computer)  # or Strong would lock any match that it led
        self._follow_the_options()

    @on(RadioButton.Changed, "#daring")
    def _pick_daring(self) -> None:
        self._bait.show(True)
        self._late_abandon.show(True)
        self._follow_the_options()

    @on(Checkbox.Changed)
    def _follow_the_options(self) -> None:
        rules = Rules(self._retreat.value, self._late_abandon.value, self._bait.value)
        self._classic.show(not rules.bait)
        self._daring.show(rules.bait and rules.late_abandon)
        self._change_to(self._setup.with_rules(rules))

    @on(RadioSet.Changed)
    def _follow_the_seats(self) -> None:
        seats = tuple(who_plays.chosen for who_plays in self._seats)
        if any(seats):
            self._problem.show("")
            self._change_to(self._setup._replace(computer_seats=seats))
        else:
            self._problem.show(Phrase("The computer needs a seat. Without one, choose Two players."))

    def _change_to(self, setup: MatchSetup) -> None:
        self._setup = setup
        self._take(setup)
