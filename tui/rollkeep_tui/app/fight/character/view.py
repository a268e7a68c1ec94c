"""The tab that lists the characters, and makes, changes and deletes them."""

import asyncio
from collections.abc import Iterator
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.widgets import Input

from rollkeep import RollkeepError
from rollkeep.base import LONGEST_NAME, Phrase, printable
from rollkeep.combat import Character, StatBlock, read_stat_block
from rollkeep.combat.character.character import Side, side_of
from rollkeep.combat.importing.stat_block.block import NAMELESS
from rollkeep_tui.app.fight.character.form import CharacterForm
from rollkeep_tui.app.fight.character.import_dialog import ImportDialog, pasted_text_problem
from rollkeep_tui.app.fight.character.review_dialog import ReviewDialog
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.sheet_panel import SheetPanel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats.combat import character_json, character_row
from rollkeep_tui.present.character.roster import character_cells, characters_header, characters_report
from rollkeep_tui.present.character.sheet import full_sheet
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.report import for_chat
from rollkeep_tui.present.common.table import Table, TableRow, Tone, TonedText, toned
from rollkeep_tui.present.common.wording import cause, file_problem
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.storage.characters import Sheet, SheetListing

_WIDTH_FOR_THE_FIGURES = 140
_LONGEST_NAME_OF_AN_ORIGINAL = LONGEST_NAME - len(" 10")  # which leaves a copy room for its number


class CharactersView(View[FightQuestion, SheetListing, SheetListing]):
    """The screen has read the sheets, so there is nothing left to solve."""

    TITLE = Phrase("Characters")
    FOCUS = "#roster"

    class Changed(Message):
        """The folder is to be read again."""

    def __init__(self, question: FightQuestion, roster: Roster) -> None:
        super().__init__(question)
        self._roster = roster
        self._just_saved: Sheet | None = None
        self.add_class("-bare")
        self._list = FigureTable[Sheet](id="roster", cursor=Cursor.BROWSE)
        self._wanted = Field(id="find", placeholder=Phrase("/ to find"), longest=LONGEST_NAME)
        self._list_box = Panel(self._wanted, self._list, title=self.TITLE, id="list")
        self._problems = Text(id="problems", classes="problem")
        self._sheet = SheetPanel()
        self._details = Text(id="details", classes="note")
        self._sheet_box = Panel(VerticalScroll(self._problems, self._sheet, self._details), id="sheet")

    def compose(self) -> ComposeResult:
        yield self.headline
        yield Horizontal(self._list_box, self._sheet_box)
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("New"), "screen.new", id="new", main=True)
            yield ActionButton(Phrase("New enemy"), "screen.new_enemy", id="new-enemy")
            yield ActionButton(Phrase("Import"), "screen.import", id="import")
            yield ActionButton(Phrase("Edit"), "screen.edit", id="edit")
            yield ActionButton(Phrase("Duplicate"), "screen.duplicate", id="duplicate")
            yield ActionButton(Phrase("Delete"), "screen.delete", id="delete")

    def problem(self, question: FightQuestion) -> SheetListing:
        return question.listing

    @staticmethod
    def solve(problem: SheetListing) -> Iterator[SheetListing]:
        yield problem

    def draw(self, question: FightQuestion, answer: SheetListing) -> None:
        hint = toned(tr("Paste a stat block or a write-up here."), Tone.MUTED)
        self.headline.show(TonedText(_headline(answer), " ", hint))
        self._show_list(answer.sheets)
        self._problems.show(lines(file_problem(path, error) for path, error in answer.problems.items()))
        self._problems.display = bool(answer.problems)
        self.follow_the_cursor()

    def follow_the_cursor(self) -> None:
        if sheet := self._list.key:
            drawn = full_sheet(sheet.character, self.question.tolls.member(sheet.character).toll.wounds)
            self._sheet_box.show_title(drawn.title)
            self._sheet.show(drawn)
            where = tr("A sample.") if sheet.is_sample else printable(str(sheet.path))
            self._details.show(lines([*sheet.character.notes, where]))

    def export(self, question: FightQuestion, answer: SheetListing) -> Export:
        everyone = [sheet.character for sheet in answer.sheets]
        return Export(
            "characters",
            report=characters_report(everyone),
            json=[character_json(character) for character in everyone],
            rows=[character_row(character) for character in everyone],
        )

    def text_for_chat(self, question: FightQuestion, answer: SheetListing) -> str:
        everyone = [sheet.character for sheet in answer.sheets]
        return for_chat(characters_report(everyone)._replace(answer=_headline(answer)))

    def find(self) -> None:
        self._wanted.show("")
        self._wanted.focus()

    @on(Input.Changed)
    def _jump(self, event: Input.Changed) -> None:
        self._list.jump_to(event.value)

    def make_new(self) -> None:
        self._open_form(Character(NAMELESS), name="", over=None)

    def make_new_enemy(self) -> None:
        self._open_form(Character(NAMELESS, side=Side.FOE, void=0), name="", over=None)

    def import_a_file(self) -> None:
        self.app.push_screen(ImportDialog(self.question.listing.schools), self._review)

    async def read_pasted(self, text: str) -> None:
        try:
            block = await asyncio.to_thread(read_stat_block, text, self.question.listing.schools)
        except RollkeepError as error:
            self.notify(
                say(pasted_text_problem(error)), severity="warning", timeout=NOTICE_SECONDS, markup=False
            )
        else:
            self._review(block)

    def _review(self, block: StatBlock | None) -> None:
        """A block that lacks its name or a figure goes straight to the form, which asks for it."""
        if block and not block.missing and block.character.name != NAMELESS:
            self.app.push_screen(ReviewDialog(block, self._save_as_read), self._open_stat_block)
        else:
            self._open_stat_block(block)

    async def _save_as_read(self, character: Character) -> None:
        await self._save(character, over=None)
        self.post_message(self.Changed())

    def _open_stat_block(self, block: StatBlock | None) -> None:
        if block:
            name = "" if block.character.name == NAMELESS else block.character.name
            self._open_form(block.character, name, over=None, block=block)

    @on(FigureTable.Picked)
    def edit_chosen(self) -> None:
        if sheet := self._list.key:
            self._open_form(sheet.character, sheet.character.name, over=sheet)

    def duplicate_chosen(self) -> None:
        if sheet := self._list.key:
            stem = sheet.character.name[:_LONGEST_NAME_OF_AN_ORIGINAL].rstrip()
            self._open_form(sheet.character, f"{stem} 2", over=None)

    def delete_chosen(self) -> None:
        if sheet := self._list.key:
            question = Phrase("Delete {name}?", name=sheet.character.name)
            confirm = Confirm(question, Phrase("Delete"), Phrase("Keep it"))
            self.app.push_screen(confirm, partial(self._delete, sheet))

    def _show_list(self, sheets: list[Sheet]) -> None:
        """The cursor goes to a sheet that was just saved. Else it stays with its file, wherever that is."""
        chosen = self._list.key
        if self._just_saved in sheets:
            chosen = self._just_saved
            self._just_saved = None
        self._list.show(self._table_of(sheets))
        for row, sheet in enumerate(sheets):
            if chosen and sheet.path == chosen.path and row != self._list.cursor_row:
                self._list.move_to(row)

    def _table_of(self, sheets: list[Sheet]) -> Table[Sheet]:
        """A wide terminal has room for the main figures of all."""
        tones = [
            Tone.FIRST_SIDE if side_of(each.character) is Side.PARTY else Tone.SECOND_SIDE for each in sheets
        ]
        if self.app.size.width < _WIDTH_FOR_THE_FIGURES:
            rows: list[TableRow] = [(each.character.name, str(each.character.rank)) for each in sheets]
            return Table((tr("name"), tr("rank")), rows, keys=sheets, tones=tones)
        rows = [character_cells(each.character) for each in sheets]
        return Table(characters_header(), rows, keys=sheets, tones=tones)

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= _WIDTH_FOR_THE_FIGURES, "-with-figures")

    def _open_form(
        self, character: Character, name: str, over: Sheet | None, block: StatBlock | None = None
    ) -> None:
        save = partial(self._save, over=over)
        self.app.push_screen(CharacterForm(character, name, save, self.question.listing.schools, block))

    async def _save(self, character: Character, over: Sheet | None) -> None:
        saved = await asyncio.wrap_future(self._roster.save(character, over))
        self._just_saved = saved.sheet
        if saved.lost_its_layout:
            message = tr(
                "The layout of {file} could not take this change, so the sheet was written afresh. "
                "Ctrl+Z has the old file.",
                file=printable(saved.sheet.file_name),
            )
            self.notify(message, severity="warning", timeout=NOTICE_SECONDS, markup=False)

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
            self.notify(message, severity="warning", timeout=NOTICE_SECONDS, markup=False)
        else:
            self.notify(tr("Deleted. Ctrl+Z brings it back."))
        self.post_message(self.Changed())


def _headline(listing: SheetListing) -> str:
    saved = sum(not sheet.is_sample for sheet in listing.sheets)
    if saved:
        return tr_counted("{count} character is saved.", "{count} characters are saved.", saved)
    return tr("These are samples.")
