"""The tab that lists the characters, and makes, changes and deletes them."""

import asyncio
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.message import Message

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable
from rollkeep.combat import Character
from rollkeep_tui.app.fight.form import CharacterForm
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.characters import derived, of_characters
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.wording import cause, file_problem
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.roster import Roster
from rollkeep_tui.storage.characters import Sheet, SheetListing


class CharactersView(View[Question, SheetListing]):
    TITLE = Phrase("Characters")
    FOCUS = "#roster"

    @dataclass
    class Changed(Message):
        """The folder is to be read again."""

    def __init__(self, question: Question, roster: Roster) -> None:
        super().__init__(question)
        self._roster = roster
        self._just_saved: Sheet | None = None
        self._list, self._details = FigureTable(id="roster", cursor="browse"), Text(id="details")

    def body(self) -> ComposeResult:
        yield self._list
        yield VerticalScroll(self._details, can_focus=False)
        actions = {
            "new": Phrase("New"),
            "edit": Phrase("Edit"),
            "duplicate": Phrase("Copy"),
            "delete": Phrase("Delete"),
        }
        yield Horizontal(
            *(ActionButton(text, f"screen.view('{name}')", id=name) for name, text in actions.items()),
            classes="buttons",
        )

    def problem(self, question: Question) -> Hashable:
        return id(question.shelf)

    def solve(self, question: Question) -> Iterator[SheetListing]:
        yield question.shelf

    def draw(self, question: Question, answer: SheetListing) -> None:
        count = sum(not sheet.is_sample for sheet in answer.sheets)
        saved = tr_counted("{count} character is saved.", "{count} characters are saved.", count)
        self.headline.show(
            saved if count else tr("These are samples. Make your own, or edit one to save it.")
        )
        self._show_list(answer.sheets)
        rows: list[Content | str] = [
            Content.styled(say(file_problem(*each)), "$text-error") for each in answer.problems.items()
        ]
        if sheet := self._list.key:
            rows += [
                *derived(sheet.character)[1:],
                tr("A sample.") if sheet.is_sample else printable(str(sheet.path)),
            ]
        self._details.show(lines(rows))

    def _show_list(self, sheets: list[Sheet]) -> None:
        """The cursor goes to a sheet that was just saved. Else it stays with its file, wherever that is."""
        chosen = self._list.key
        if self._just_saved in sheets:
            chosen = self._just_saved
            self._just_saved = None
        table = of_characters([sheet.character for sheet in sheets]).tables[0]
        self._list.show(table._replace(keys=sheets))
        for row, sheet in enumerate(sheets):
            if chosen and sheet.path == chosen.path and row != self._list.cursor:
                self._list.move_to(row)

    def export(self, question: Question, answer: SheetListing) -> Export:
        everyone = [sheet.character for sheet in answer.sheets]
        whole, rows = (list(map(form, everyone)) for form in (data.character_json, data.character_row))
        return Export("characters", of_characters(everyone), whole, rows)

    def do_new(self) -> None:
        self._open_form(Character("?"), "", over=None)

    @on(FigureTable.Picked)
    def do_edit(self) -> None:
        if sheet := self._list.key:
            self._open_form(sheet.character, sheet.character.name, over=sheet)

    def do_duplicate(self) -> None:
        if sheet := self._list.key:
            self._open_form(sheet.character, f"{sheet.character.name[:21].rstrip()} 2", over=None)

    def do_delete(self) -> None:
        if sheet := self._list.key:
            question = Confirm(
                Phrase("Delete {name}?", name=sheet.character.name), Phrase("Delete"), Phrase("Keep it")
            )
            self.app.push_screen(question, partial(self._delete, sheet))

    def _open_form(self, character: Character, name: str, over: Sheet | None) -> None:
        async def save(edited: Character) -> None:
            self._just_saved = await asyncio.wrap_future(self._roster.save(edited, over))

        self.app.push_screen(CharacterForm(character, name, save))

    async def _delete(self, sheet: Sheet, sure: bool | None) -> None:
        if not sure:
            return
        try:
            if sheet.is_sample:
                self._roster.hide(sheet)
            else:
                await asyncio.wrap_future(self._roster.delete(sheet))
        except (OSError, RollkeepError) as error:
            message = tr("{name} is not deleted: {cause}.", name=sheet.character.name, cause=cause(error))
            self.notify(message, severity="warning", timeout=10, markup=False)
        self.post_message(self.Changed())
