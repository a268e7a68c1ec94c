"""The dialog that brings back what was deleted."""

import asyncio
from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.long_list import LongList
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import cause, date_and_time, sentence
from rollkeep_tui.sessions.common.deleted import DeletedThing, DeletedThings


class DeletedDialog(Overlay[None]):
    def __init__(self, things: Sequence[DeletedThing], keeper: DeletedThings) -> None:
        super().__init__()
        self._things = things
        self._keeper = keeper
        self._list = LongList[DeletedThing](id="deleted", cursor=Cursor.BROWSE)
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("What you have deleted or replaced")):
            yield self._list
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(
                    Phrase("Bring back (Enter)"), "screen.bring_back", id="bring-back", main=True
                )
                yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close")

    def on_mount(self) -> None:
        rows = [
            (each.name, say(each.kind), date_and_time(each.when) if each.when else "")
            for each in self._things
        ]
        self._list.styles.height = len(rows) + 1  # as far as the stylesheet allows
        self._list.show(Table((tr("name"), "", tr("when")), rows, labels=3, keys=self._things))

    @on(FigureTable.Picked)
    async def action_bring_back(self) -> None:
        thing = self._list.key
        if thing is None:
            return
        try:
            await asyncio.wrap_future(self._keeper.bring_back(thing))
        except OSError as error:
            self._problem.show(sentence(cause(error)))
        else:
            self.notify(tr("Brought back: {name}.", name=thing.name), markup=False)
            self.dismiss()
