"""What the keys of the Party tab do to the party."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual import on

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.analysis.experience import after_buying
from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.dice.notation import Request
from rollkeep.encounter.camp.member import Member
from rollkeep_tui.app.encounter.page import EncounterPage
from rollkeep_tui.app.encounter.party import forms
from rollkeep_tui.app.encounter.party.view import Listed, PartyView
from rollkeep_tui.app.encounter.pickers import FighterPicker
from rollkeep_tui.app.shell.page import OpenMode, ShowRoll
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.form import Form
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.encounter.camp import bought
from rollkeep_tui.sessions.character.party_choice import PartyChoice
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.sessions.encounter.camp import Camp
from rollkeep_tui.storage.characters import Sheet


class PartyActions(EncounterPage):
    party: PartyView
    camp: Camp
    choice: PartyChoice
    roster: Roster

    def read_again(self) -> None:
        """The sheets are to be read again."""
        raise NotImplementedError

    @property
    def chosen(self) -> Listed:
        assert self.party.chosen, "the keys of the Party tab work only while somebody is listed"
        return self.party.chosen

    def can_tend(self, action: str) -> bool:
        if action == "undo_care":
            return self.camp.can_undo
        return action == "add_member" or self.party.chosen is not None

    def action_rest(self) -> None:
        self.camp.rest([each.member for each in self.party.listed])

    def action_medicine(self) -> None:
        self._open(forms.medicine)

    def action_meditation(self) -> None:
        self._open(forms.meditation)

    def action_tea(self) -> None:
        self._open(forms.tea)

    def action_healing_spell(self) -> None:
        self._open(forms.healing_spell)

    def _open(self, form: Callable[[Camp, Sequence[Member], Member], Form]) -> None:
        try:
            self.app.push_screen(
                form(self.camp, [each.member for each in self.party.listed], self.chosen.member)
            )
        except RollkeepError as error:
            self.warn(error)

    @on(FigureTable.Picked, "#members")
    def action_edit_member(self) -> None:
        self.app.push_screen(forms.by_hand(self.camp, self.chosen.member))

    @on(FigureTable.Stepped)
    def _step_the_wounds(self, event: FigureTable.Stepped) -> None:
        self.action_wound_member(event.by)

    def action_wound_member(self, by: int) -> None:
        member = self.chosen.member
        self.camp.set_by_hand(member.with_toll(wounds=max(0, min(member.toll.wounds + by, MOST_WOUNDS))))

    def action_undo_care(self) -> None:
        self.camp.undo()

    @on(FigureTable.Ticked)
    def action_toggle_member(self) -> None:
        self._toggle(self.chosen.candidate.sheet)

    def action_add_member(self) -> None:
        ticked = {each.sheet.path for each in self.question.candidates if each.is_in}
        others = [sheet for sheet in self.sheets if sheet.path not in ticked]
        picker = FighterPicker(
            others, Side.PARTY, lambda sheet, *_: self._take_in(sheet), asks_how_many=False
        )
        self.app.push_screen(picker)

    def _take_in(self, sheet: Sheet) -> None:
        self.choice.take_in(sheet)
        self.ask_with(candidates=self.choice.candidates(self.sheets))

    def _toggle(self, sheet: Sheet) -> None:
        self.choice.toggle(sheet)
        self.ask_with(candidates=self.choice.candidates(self.sheets))

    def action_throw_for_all(self) -> None:
        roll = self.party.problem(self.question).roll
        try:
            self.party.show_throws(
                roll, self.camp.throw_for_all(name_of_key(roll.roll), roll.members, roll.checks())
            )
        except RollkeepError as error:
            self.warn(error)

    def action_open_roll(self) -> None:
        roll = self.party.problem(self.question).roll
        member = self.question.tolls_counted.member(self.chosen.member.character)
        try:
            (check,) = roll._replace(members=(member,)).checks()
        except RollkeepError as error:
            self.warn(error)
        else:
            self.post_message(OpenMode("dice", ShowRoll(Request(*check))))

    @on(FigureTable.Picked, "#purchases")
    def action_buy(self) -> None:
        purchase = self.party.experience.purchases.key
        if purchase is None or self.party.answer is None:
            return
        sheet = self.chosen.candidate.sheet
        try:
            improved = after_buying(sheet.character, purchase)
        except RollkeepError as error:
            self.warn(error)
            return
        values = {"name": improved.name, "purchase": bought(sheet.character, purchase), "cost": purchase.cost}
        question = Phrase("{name} buys {purchase}, for {cost} XP. Write that on the sheet?", **values)
        self.app.push_screen(
            Confirm(question, Phrase("Buy"), Phrase("Cancel")), partial(self._save_if, improved, sheet)
        )

    async def _save_if(self, improved: Character, over: Sheet, is_sure: bool | None) -> None:
        if not is_sure:
            return
        try:
            await asyncio.wrap_future(self.roster.save(improved, over))
        except RollkeepError as error:
            self.warn(error)
        else:
            self.party.state.news.show(tr("The sheet is saved for {name}.", name=improved.name))
        self.read_again()
