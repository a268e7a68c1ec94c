"""The part of the form that sets the rules: a game by its name, and the single options."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Checkbox, RadioButton

from rollkeep.base import Phrase
from rollkeep.game import Rules
from rollkeep_tui.app.widgets.buttons import Option, TickBox
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.narration import LOCK_WARNING

_CLASSIC = Phrase("Classic: every gain goes to a pot that both players share")
_DARING = Phrase("Daring: your own pushes score, so a near bar is worth a risk")

_RETREAT = Phrase("Retreat: one push in ten moves the bar away")
_LATE_ABANDON = Phrase("Late abandon: only once every bar can cut")
_BAIT = Phrase("Bait: the pusher scores three quarters of each gain")


class RulesControls(Vertical):
    """Picking a game ticks its options, and the options light their game: none, for Bait alone.

    Solo has only Retreat.
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._solo = False
        self._has_a_computer = False
        self._classic = Option(_CLASSIC, id="classic")
        self._daring = Option(_DARING, id="daring")
        self._retreat = TickBox(_RETREAT, rules.retreat, id="retreat")
        self._late_abandon = TickBox(_LATE_ABANDON, rules.late_abandon, id="late")
        self._bait = TickBox(_BAIT, rules.bait, id="bait")
        self._warning = Text(id="lock-warning", classes="note")

    def compose(self) -> ComposeResult:
        yield Horizontal(Label(Phrase("Rules")), self._classic, classes="row for-duels")
        yield Horizontal(Label(), self._daring, classes="row for-duels")
        yield Horizontal(Label(Phrase("Options")), self._retreat, classes="row")
        yield Horizontal(Label(), self._late_abandon, classes="row for-duels")
        yield Horizontal(Label(), self._bait, classes="row for-duels")
        yield self._warning

    @property
    def rules(self) -> Rules:
        if self._solo:
            return Rules(self._retreat.value)
        return Rules(self._retreat.value, self._late_abandon.value, self._bait.value)

    def arrange_for(self, solo: bool, has_a_computer: bool) -> None:
        self._solo = solo
        self._has_a_computer = has_a_computer
        self.set_class(solo, "-solo")
        self._follow_the_options()

    def tick_late_abandon(self) -> None:
        self._late_abandon.value = True

    @on(RadioButton.Changed, "#classic")
    def _pick_classic(self) -> None:
        if self._bait.value:
            self._bait.show(False)
            self._late_abandon.show(self._has_a_computer)  # or Strong would lock any match that it led
        self._follow_the_options()

    @on(RadioButton.Changed, "#daring")
    def _pick_daring(self) -> None:
        self._bait.show(True)
        self._late_abandon.show(True)
        self._follow_the_options()

    @on(Checkbox.Changed)
    def _follow_the_options(self) -> None:
        self._classic.show(not self._bait.value)
        self._daring.show(self._bait.value and self._late_abandon.value)
        can_be_locked = not self._solo and not self._late_abandon.value
        self._warning.show(LOCK_WARNING if can_be_locked else "")
