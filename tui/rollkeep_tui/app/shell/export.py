"""Saving what a tab shows to a file."""

import asyncio

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, RadioSet

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm, Dialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.sessions.common.export import Export, FileName, Format

_NAMES = {
    Format.XLSX: "XLSX",
    Format.CSV: "CSV",
    Format.JSON: "JSON",
    Format.MARKDOWN: "Markdown",
    Format.HTML: "HTML",
}


class ExportDialog(Dialog[None]):
    """The file's ending and the chosen format follow each other."""

    AUTO_FOCUS = "#format"

    def __init__(self, subject: str, export: Export) -> None:
        super().__init__()
        self._subject = subject
        self._export = export
        self._format = OptionRow(_NAMES, Format.XLSX, id="format")
        self._field = Field(export.file_stem + Format.XLSX.value, id="path")
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Export: {subject}", subject=self._subject)):
            yield Horizontal(Label(Phrase("Format")), self._format, classes="row")
            yield Horizontal(Label(Phrase("File")), self._field, classes="row")
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Save (Enter)"), "screen.save", id="save", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    @on(RadioSet.Changed)
    def _follow_format(self) -> None:
        name = FileName.read(self._field.value)
        if name.format not in (None, self._format.chosen):
            self._field.show(name.stem + self._format.chosen.value)

    @on(Input.Changed)
    def _follow_name(self) -> None:
        if typed_format := FileName.read(self._field.value).format:
            self._format.choose(typed_format)

    async def action_save(self) -> None:
        await self._save(replace=False)

    async def _replace(self, sure: bool | None) -> None:
        if sure:
            await self._save(replace=True)

    async def _save(self, replace: bool) -> None:
        name = FileName.read(self._field.value)
        if name.is_missing:
            self._problem.show(Phrase("Give the file a name."))
            return
        path = name.path(self._format.chosen)
        try:
            path = path.absolute()  # which fails if the current folder is gone
            await asyncio.to_thread(self._export.save, path, replace)
        except FileExistsError:
            question = Phrase("{path} exists. Replace it?", path=printable(str(path)))
            self.app.push_screen(Confirm(question, Phrase("Replace"), Phrase("Keep it")), self._replace)
        except (OSError, ValueError, RollkeepError) as error:
            self._problem.show(Phrase("Cannot write {problem}.", problem=file_problem(path, error)))
        else:
            self.notify(
                tr("Saved to {path}", path=printable(str(path))), markup=False, timeout=NOTICE_SECONDS
            )
            self.dismiss()
