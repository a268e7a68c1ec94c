"""What the keys of the Prepare tab do to the line-up, and to its files."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import on

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Side
from rollkeep.encounter.tracker.encounter import LONGEST_TITLE
from rollkeep_tui.app.encounter.page import EncounterPage
from rollkeep_tui.app.encounter.pickers import FighterPicker, SavedPicker
from rollkeep_tui.app.encounter.prepare import forms
from rollkeep_tui.app.encounter.prepare.view import PrepareView
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.sessions.encounter.line_up import group_with, with_changed, with_more, with_todays_sheets
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.line_ups import Group, LineUp, LineUps, SavedLineUp

_OF_A_GROUP = ("adjust", "remove", "count", "mark")


class PrepareActions(EncounterPage):
    prepare: PrepareView
    line_up_as_stored: LineUp | None = None  # as this copy last opened or saved it
    earlier_line_ups: Sequence[LineUp] = ()  # for undo

    @property
    def line_ups(self) -> LineUps:
        return LineUps(self.home)

    def can_prepare(self, action: str) -> bool:
        if action == "undo_line_up":
            return bool(self.earlier_line_ups)
        return action not in _OF_A_GROUP or self.prepare.chosen_group is not None

    @on(PrepareView.ConductChosen)
    def _take_conduct(self, event: PrepareView.ConductChosen) -> None:
        self._take(self.question.line_up._replace(conduct=event.conduct))

    def action_add(self, side: str) -> None:
        self.app.push_screen(FighterPicker(self.sheets, Side(side), self._add))

    @on(PrepareView.NumberChosen)
    def _take_number(self, event: PrepareView.NumberChosen) -> None:
        """The last of a group goes only with the key that removes it."""
        if foe := self.prepare.chosen_on(Side.FOE):
            try:
                self._change(foe, foe._replace(number=max(1, event.number)))
            except RollkeepError as error:
                self.warn(error)

    def action_count(self, by: int) -> None:
        if foe := self.prepare.chosen_on(Side.FOE):
            self._take_number(PrepareView.NumberChosen(foe.number + by))

    def action_remove(self, side: str = "") -> None:
        if group := self._group_for(side):
            self._change(group, group._replace(number=0))

    def action_adjust(self, side: str = "") -> None:
        if group := self._group_for(side):
            self.app.push_screen(forms.adjustment(group, partial(self._change, group)))

    def action_mark(self, mark: str) -> None:
        if group := self.prepare.chosen_group:
            self._change(group, group._replace(**{mark: not getattr(group, mark)}))  # type: ignore[arg-type]

    def action_undo_line_up(self) -> None:
        *self.earlier_line_ups, last = self.earlier_line_ups
        self._show_line_up(with_todays_sheets(last, self.sheets))

    def _group_for(self, side: str) -> Group | None:
        """A button names its side, and a key acts on the side that has the focus."""
        return self.prepare.chosen_on(Side(side)) if side else self.prepare.chosen_group

    def action_save(self) -> None:
        line_up = self.question.line_up

        def save_as(name: str) -> None:
            self.call_later(self._save, line_up._replace(name=name), may_replace=False)

        self.app.push_screen(forms.naming(line_up.name, save_as))

    async def action_open_saved(self) -> None:
        saved = await asyncio.wrap_future(self.home.submit(self.line_ups.saved))
        if not saved:
            self.notify(tr("No encounter is saved yet: s saves this one."))
            return
        self.app.push_screen(SavedPicker(saved, self._delete_saved), self._open_saved)

    def _delete_saved(self, saved: SavedLineUp) -> None:
        self.home.submit_and_forget(self.line_ups.delete, saved)
        self.notify(tr("Deleted. Ctrl+Z brings it back."))

    def _open_saved(self, saved: SavedLineUp | None) -> None:
        if saved:
            self.line_up_as_stored = saved.line_up
            self._take(with_todays_sheets(saved.line_up, self.sheets))

    async def _save(self, line_up: LineUp, may_replace: bool) -> None:
        name = quote(line_up.name, LONGEST_TITLE)
        saving = self.home.submit(self.line_ups.save, line_up, may_replace, self.line_up_as_stored)
        try:
            await asyncio.wrap_future(saving)
        except FileExistsError:

            async def replace_if(is_sure: bool | None) -> None:
                if is_sure:
                    await self._save(line_up, may_replace=True)

            question = Phrase("An encounter is already saved as {name}. Replace it?", name=name)
            self.app.push_screen(Confirm(question, Phrase("Replace"), Phrase("Keep it")), replace_if)
        except (OSError, RollkeepError) as error:
            reason = file_problem(self.line_ups.folder, error) if isinstance(error, OSError) else error
            problem = tr("The encounter is not saved: {cause}.", cause=reason)
            self.notify(problem, severity="warning", timeout=NOTICE_SECONDS, markup=False)
        else:
            self.line_up_as_stored = line_up
            self._take(line_up)
            self.notify(tr("Saved as {name}.", name=name), markup=False)

    def _add(self, sheet: Sheet, side: Side, number: int) -> None:
        line_up = with_more(self.question.line_up, sheet, side, number)
        self._take(line_up)
        if added := group_with(line_up, sheet, side):
            self.prepare.choose_group(added)

    def _change(self, before: Group, after: Group) -> None:
        self._take(with_changed(self.question.line_up, before, after))

    def _take(self, line_up: LineUp) -> None:
        if line_up != self.question.line_up:
            self.earlier_line_ups = [*self.earlier_line_ups, self.question.line_up]
            self._show_line_up(line_up)

    def _show_line_up(self, line_up: LineUp) -> None:
        self.ask_with(line_up=line_up)
        self.home.submit_and_forget(self.line_ups.remember, line_up)
        self.refresh_bindings()
