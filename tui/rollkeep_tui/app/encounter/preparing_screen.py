"""The half of the encounter screen that prepares: the line-up, its files, and the keys that change it."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import on

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Side
from rollkeep.encounter.tracker.encounter import LONGEST_TITLE
from rollkeep_tui.app.encounter import prepare_forms
from rollkeep_tui.app.encounter.crowd_view import CrowdView
from rollkeep_tui.app.encounter.pickers import FighterPicker, SavedPicker
from rollkeep_tui.app.encounter.play_view import PlayView
from rollkeep_tui.app.encounter.prepare_view import PrepareView
from rollkeep_tui.app.encounter.question import EncounterQuestion
from rollkeep_tui.app.shell.tabs import TabbedPage, TabOf
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import cause, file_problem, sentence
from rollkeep_tui.sessions.encounter.line_up import group_with, with_changed, with_more, with_todays_sheets
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import Group, LineUp, LineUps, SavedLineUp


class PreparingScreen(TabbedPage[EncounterQuestion]):
    def __init__(self, home: Home, seed: int) -> None:
        question = EncounterQuestion(LineUp(), in_play=None, seed=seed)
        self.prepare = PrepareView(question)
        self.play = PlayView(question)
        self.crowd = CrowdView(question)
        views: list[TabOf[EncounterQuestion]] = [self.prepare, self.play, self.crowd]
        super().__init__(views, has_its_question=False)
        self.home = home
        self.line_ups = LineUps(home)
        self.sheets: Sequence[Sheet] = ()
        self.line_up_as_stored: LineUp | None = None  # as this copy last opened or saved it
        self.earlier_line_ups: list[LineUp] = []  # for undo

    def warn(self, error: Exception) -> None:
        self.notify(sentence(cause(error)), severity="warning", markup=False)

    @on(PrepareView.ConductChosen)
    def _take_conduct(self, event: PrepareView.ConductChosen) -> None:
        self._take(self.question.line_up._replace(conduct=event.conduct))

    def action_add(self, side: str) -> None:
        self.app.push_screen(FighterPicker(self.sheets, Side(side), self._add))

    def action_count(self, by: int) -> None:
        """The last of a group goes only with the key that removes it."""
        if foe := self.prepare.chosen_foe:
            self.prepare.choose_group(foe)
            try:
                self._change(foe, foe._replace(number=max(1, foe.number + by)))
            except RollkeepError as error:
                self.warn(error)

    def action_remove(self) -> None:
        if group := self.prepare.chosen_group:
            self._change(group, group._replace(number=0))

    def action_undo_line_up(self) -> None:
        self._show(with_todays_sheets(self.earlier_line_ups.pop(), self.sheets))

    def action_adjust(self) -> None:
        if group := self.prepare.chosen_group:
            self.app.push_screen(prepare_forms.adjustment(group, partial(self._change, group)))

    async def action_how_many(self) -> None:
        if foe := self.prepare.chosen_foe:
            self.crowd.wanted_foe = foe.character()
        await self.open(self.crowd)

    def action_save(self) -> None:
        line_up = self.question.line_up

        def save_as(name: str) -> None:
            self.call_later(self._save, line_up._replace(name=name), may_replace=False)

        self.app.push_screen(prepare_forms.naming(line_up.name, save_as))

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
            self.earlier_line_ups.append(self.question.line_up)
            self._show(line_up)

    def _show(self, line_up: LineUp) -> None:
        self.ask(self.question._replace(line_up=line_up))
        self.home.submit_and_forget(self.line_ups.remember, line_up)
        self.refresh_bindings()
