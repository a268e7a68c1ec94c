"""The panels of the Prepare tab: each side, and the chart of "how many?"."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult, RenderResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter.state.conduct import GroupTactics, Targets
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import choice
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.encounter.crowd_columns import CrowdColumns
from rollkeep_tui.present.encounter.wording import ATTACKS, NAMES_OF_SIDES, TACTICS, TONES_OF_SIDES

_FEWEST_LINES = 2


class SquadsPanel(Panel):
    """The panel lists one side, over how it fights. The ids of its selects are a `Conduct`'s fields."""

    def __init__(self, side: Side) -> None:
        super().__init__(
            title=NAMES_OF_SIDES[side], id=f"{side}-side", classes=f"side -of-the-{TONES_OF_SIDES[side]}"
        )
        self._side = side
        prefix = "" if side is Side.PARTY else "their-"
        self.squads = FigureTable[int](
            id=f"{side}-squads", cursor=Cursor.BROWSE, shows_its_header=side is Side.PARTY
        )
        self.targets = choice(ATTACKS, Targets.FOCUS, id=f"{prefix}targets")
        self.tactics = choice(TACTICS, GroupTactics.PLAIN, id=f"{prefix}tactics")

    def compose(self) -> ComposeResult:
        side = self._side
        yield self.squads
        yield Horizontal(self.targets, self.tactics, classes="row second-row")
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("Add"), f"screen.add('{side}')", id=f"add-{side}", can_focus=False)
            yield ActionButton(Phrase("Edit"), f"screen.adjust('{side}')", id=f"edit-{side}", can_focus=False)
            yield ActionButton(
                Phrase("Remove"), f"screen.remove('{side}')", id=f"remove-{side}", can_focus=False
            )


class CrowdChart(Widget):
    @dataclass
    class Picked(Message):
        count: int

    columns: CrowdColumns | None = None

    def show(self, columns: CrowdColumns | None) -> None:
        if columns != self.columns:
            self.columns = columns
            self.refresh()

    def render(self) -> RenderResult:
        if self.columns is None or self.size.height < _FEWEST_LINES:
            return ""
        return lines(self.columns.lines(*self.size))

    def on_click(self, event: events.Click) -> None:
        if self.columns and (count := self.columns.count_at(event.x, self.size.width)):
            self.post_message(self.Picked(count))
