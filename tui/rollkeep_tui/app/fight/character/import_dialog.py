"""Asking for the file of a stat block."""

import asyncio
import re
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.events import Paste

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import School, StatBlock, read_stat_block
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.sessions.character.importing import stat_block_in
from rollkeep_tui.storage.files import expand_home

_IN_NO_PATH = r"[\r\n]|:\s"
_QUOTES = "\"'"  # a terminal puts them around the path of a file that is dropped on it


def pasted_text_problem(error: RollkeepError) -> Phrase:
    return Phrase("Cannot read the pasted text: {cause}.", cause=error)


class _PathField(Field):
    def on_paste(self, event: Paste) -> None:
        """A pasted stat block goes on to the dialog."""
        if re.search(_IN_NO_PATH, event.text.strip()):
            event.prevent_default()


class ImportDialog(Dialog[StatBlock]):
    def __init__(self, own_schools: Sequence[School]) -> None:
        super().__init__()
        self._own_schools = own_schools
        self._path = _PathField(id="path")
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Paste a stat block or a write-up, or give its file")):
            yield Horizontal(Label(Phrase("File")), self._path, classes="row")
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Open (Enter)"), "screen.open", id="open", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    async def on_paste(self, event: Paste) -> None:
        event.stop()
        try:
            self.dismiss(await asyncio.to_thread(read_stat_block, event.text, self._own_schools))
        except RollkeepError as error:
            self._problem.show(pasted_text_problem(error))

    async def action_open(self) -> None:
        typed = self._path.value.strip().strip(_QUOTES)
        if not typed:
            self._problem.show(Phrase("Type the path of a file."))
            return
        try:
            self.dismiss(await asyncio.to_thread(stat_block_in, expand_home(typed), self._own_schools))
        except (OSError, ValueError, RollkeepError) as error:
            self._problem.show(Phrase("Cannot read {problem}.", problem=file_problem(typed, error)))
