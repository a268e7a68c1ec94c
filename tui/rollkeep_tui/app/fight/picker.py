"""The controls for one side of a fight."""

from textual.app import ComposeResult

from rollkeep.base import Phrase
from rollkeep_tui.app.fight.question import Fighter
from rollkeep_tui.app.widgets.fields import NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.sessions.roster import labels
from rollkeep_tui.storage.characters import Sheet


class FighterPicker:
    """A select of the sheets, and a field for the wounds. They stand in a row of the screen's own."""

    def __init__(self, sheet: Sheet, *, select_id: str, wounds_id: str) -> None:
        self._sheets = [sheet]
        self._labels = labels(self._sheets)
        self._select = SteppedSelect([0], 0, lambda index: self._labels[index], id=select_id)
        self._wounds = NumberField(0, least=0, most=0, id=wounds_id)
        self._stepper = Stepper(self._wounds)

    def widgets(self) -> ComposeResult:
        yield self._select
        yield Label(Phrase("wounds"))
        yield self._stepper

    @property
    def fighter(self) -> Fighter:
        return Fighter(self._sheets[self._select.chosen]).with_wounds(self._wounds.number)

    def offer(self, sheets: list[Sheet]) -> None:
        self._sheets = sheets
        self._labels = labels(sheets)
        self._select.show_values(range(len(sheets)), chosen=0)

    def show(self, fighter: Fighter) -> None:
        self._select.show(self._sheets.index(fighter.sheet))
        self._wounds.most = fighter.sheet.character.most_wounds
        self._wounds.show_number(fighter.wounds)

    def enable_wounds(self, enabled: bool) -> None:
        self._stepper.disabled = not enabled
