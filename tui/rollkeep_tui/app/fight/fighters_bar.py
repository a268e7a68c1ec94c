"""The controls that say who fights whom, and with what wounds."""

from dataclasses import dataclass
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep_tui.app.fight.question import ChosenFighter
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.present.common.wording import width_of
from rollkeep_tui.sessions.character.roster import labels
from rollkeep_tui.storage.characters import Sheet

_CELLS_AROUND_A_NAME = 3
_NARROWEST_SELECT = 11
_WIDEST_SELECT = 42
_WIDTH_OF_ALL_BUT_THE_SELECTS = 56


class _FighterControls:
    """Each fighter has a select of the sheets, and a field for the wounds."""

    def __init__(self, *, select_id: str, wounds_id: str) -> None:
        self._labels = ["…"]
        self.select = SteppedSelect([0], 0, lambda index: self._labels[index], id=select_id)
        self.wounds = NumberField(0, least=0, most=0, id=wounds_id)
        self.widgets_for_wounds: list[Widget] = [Label(Phrase("wounds")), Stepper(self.wounds)]

    def offer(self, names: list[str], width: int) -> None:
        self._labels = names
        self.select.show_values(range(len(names)), chosen=0)
        self.select.styles.width = width


class FightersBar(Container):
    """Wounds and switches belong to a character: one who is chosen again has those that they had."""

    @dataclass
    class Changed(Message):
        first: ChosenFighter
        second: ChosenFighter

    def __init__(self) -> None:
        super().__init__()
        self._sides = (
            _FighterControls(select_id="first", wounds_id="wounds"),
            _FighterControls(select_id="second", wounds_id="target-wounds"),
        )
        second = self._sides[1]
        self._second_row = Horizontal(second.select, *second.widgets_for_wounds)
        self._sheets: list[Sheet] = []
        self._select_width = _NARROWEST_SELECT
        self._fighters: tuple[ChosenFighter, ...] = ()
        self._last_seen: dict[Path, ChosenFighter] = {}

    def compose(self) -> ComposeResult:
        first = self._sides[0]
        swap = ActionButton(Phrase("⇄ against"), "screen.swap", id="swap")
        yield Horizontal(first.select, *first.widgets_for_wounds, swap)
        yield self._second_row

    def offer(self, sheets: list[Sheet]) -> None:
        """The selects are as wide as the longest name."""
        names = labels(sheets)
        is_the_same_list = names == labels(self._sheets)
        self._sheets = sheets
        if is_the_same_list:
            return
        wanted_width = max(map(width_of, names)) + _CELLS_AROUND_A_NAME
        self._select_width = max(_NARROWEST_SELECT, min(wanted_width, _WIDEST_SELECT))
        for side in self._sides:
            side.offer(names, self._select_width)
        self._stack_if_too_wide()

    def show(self, first: ChosenFighter, second: ChosenFighter) -> None:
        self._fighters = (first, second)
        for side, fighter in zip(self._sides, self._fighters, strict=True):
            side.select.show(self._sheets.index(fighter.sheet))
            side.wounds.most = fighter.character.most_wounds
            side.wounds.show_number(fighter.wounds)

    def fighter_for(self, sheet: Sheet, in_place_of: ChosenFighter) -> ChosenFighter:
        """The character of this sheet takes a side."""
        self._last_seen[in_place_of.sheet.path] = in_place_of
        before = self._last_seen.get(sheet.path, ChosenFighter(sheet))
        return before._replace(sheet=sheet).with_wounds(before.wounds)

    def on_resize(self) -> None:
        self._stack_if_too_wide()

    def _stack_if_too_wide(self) -> None:
        in_one_row = len(self._sides) * self._select_width + _WIDTH_OF_ALL_BUT_THE_SELECTS
        is_stacked = 0 < self.size.width < in_one_row
        self.set_class(is_stacked, "-stacked")
        self._second_row.set_class(is_stacked, "second-row")

    @on(Select.Changed)
    @on(NumberField.Moved)
    def _follow_the_controls(self, event: Message) -> None:
        event.stop()
        fighters = []
        for side, before in zip(self._sides, self._fighters, strict=False):
            as_set = before.with_wounds(side.wounds.number)
            fighters.append(self.fighter_for(self._sheets[side.select.chosen], in_place_of=as_set))
        if fighters:  # a select also reports its first value, before there is anyone to show
            self.post_message(self.Changed(*fighters))
