"""Saving what a tab shows to a file."""

import asyncio
import os
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, RadioSet

from rollkeep.base import Phrase, printable
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow
from rollkeep_tui.app.widgets.dialogs import Confirm, Dialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.storage.files import expand_home

_FORMATS = {".csv": "CSV", ".json": "JSON", ".md": "Markdown", ".html": "HTML"}


class ExportDialog(Dialog[None]):
    """The file's ending and the chosen format follow each other."""

    AUTO_FOCUS = "#format"
    BINDINGS = [Binding("enter", "save", priority=True)]

    def __init__(self, tab: str, export: Export) -> None:
        super().__init__()
        self._tab, self._export, self._endings = tab, export, list(export.writers)
        self._choice = OptionRow([_FORMATS[ending] for ending in self._endings], 0, id="format")
        self._field = Field(export.file_name + self._endings[0], id="path")
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Text(Phrase("Export the tab {tab}", tab=self._tab), classes="title")
            yield Horizontal(Label(Phrase("Format")), self._choice, classes="row")
            yield Horizontal(Label(Phrase("File")), self._field, classes="row")
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Save (Enter)"), "screen.save", id="save")
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "save" and self.focused and self.focused.id == "cancel")

    @property
    def _ending(self) -> str:
        return self._endings[self._choice.pressed_index]

    def _split_name(self) -> tuple[str, str]:
        """The name's stem, and its ending if we know it. A pasted path may come in quotes."""
        name = self._field.value.strip().strip("\"'")
        ending = Path(name).suffix
        return (name.removesuffix(ending), ending) if ending.lower() in self._endings else (name, "")

    @on(RadioSet.Changed)
    def _follow_format(self) -> None:
        stem, ending = self._split_name()
        if ending and ending.lower() != self._ending:
            self._field.show(stem + self._ending)

    @on(Input.Changed)
    def _follow_name(self) -> None:
        if ending := self._split_name()[1].lower():
            self._choice.choose(self._endings.index(ending))

    async def action_save(self, replace: bool | None = None) -> None:
        stem, ending = self._split_name()
        if not stem or stem.endswith(("/", os.sep)):
            self._problem.show(Phrase("Give the file a name."))
            return
        path = expand_home(stem + (ending or self._ending))
        try:
            path = path.absolute()
            await asyncio.to_thread(self._export.save, path, bool(replace))
        except FileExistsError:
            question = Phrase("{path} exists. Replace it?", path=printable(str(path)))
            self.app.push_screen(Confirm(question, Phrase("Replace"), Phrase("Keep it")), self._replace)
        except (OSError, ValueError) as error:
            self._problem.show(Phrase("Cannot write {problem}.", problem=file_problem(path, error)))
        else:
            self.notify(tr("Saved to {path}", path=printable(str(path))), markup=False, timeout=10)
            self.dismiss()

    async def _replace(self, sure: bool | None) -> None:
        if sure:
            await self.action_save(replace=True)
