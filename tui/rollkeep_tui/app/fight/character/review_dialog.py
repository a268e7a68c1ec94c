"""What was read from a stat block or a write-up, beside the text that it came from."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Character, StatBlock
from rollkeep.combat.character.character import Side
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.character.stat_blocks import ReadFigure, figures_read, remarks_on
from rollkeep_tui.present.common.wording import sentence

_WAYS_TO_SAVE = {Side.PARTY: Phrase("Into the party (p)"), Side.FOE: Phrase("As a foe (f)")}


class ReviewDialog(Dialog[StatBlock]):
    """It gives the block back if the user wants to edit it. `save` raises `RollkeepError`."""

    AUTO_FOCUS = "#figures-read"
    BINDINGS = [
        Binding("enter", "save_as_usual", show=False),
        Binding("f", f"save('{Side.FOE}')", show=False),
        Binding("p", f"save('{Side.PARTY}')", show=False),
        Binding("m", "edit", show=False),
    ]

    def __init__(self, block: StatBlock, save: Callable[[Character], Awaitable[None]]) -> None:
        super().__init__()
        self._block = block
        self._save = save
        self._usual_side = Side.PARTY if block.is_a_person else Side.FOE
        self._problem = Text(classes="problem")
        self._problem.display = False

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("{name}: what was read, and from where", name=self._block.character.name)):
            with VerticalScroll(id="figures-read"):
                yield from map(_row, figures_read(self._block))
                yield Text(lines(remarks_on(self._block)), id="remarks", classes="-warning")
            yield self._problem
            with Horizontal(classes="buttons"):
                for side, label in _WAYS_TO_SAVE.items():
                    yield ActionButton(
                        label, f"screen.save('{side}')", id=side, main=side is self._usual_side
                    )
                yield ActionButton(Phrase("Edit (m)"), "screen.edit", id="edit")
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    async def action_save(self, side: str) -> None:
        try:
            await self._save(replace(self._block.character, side=side))
        except RollkeepError as error:
            self._problem.show(sentence(error))
            self._problem.display = True
        else:
            self.dismiss()

    async def action_save_as_usual(self) -> None:
        await self.action_save(self._usual_side)

    def action_edit(self) -> None:
        self.dismiss(replace(self._block, character=replace(self._block.character, side=self._usual_side)))


def _row(figure: ReadFigure) -> Horizontal:
    return Horizontal(
        Text(figure.name, classes="name note"),
        Text(figure.value, classes="value"),
        Text(figure.source, classes="source -warning" if figure.is_assumed else "source"),
    )
