"""The fight screen: two fighters, over a tab for each kind of question."""

from pathlib import Path
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Paste, ScreenResume
from textual.widgets import Input

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep_tui.app.fight.attack_view import AttackView
from rollkeep_tui.app.fight.character.view import CharactersView
from rollkeep_tui.app.fight.conditions import conditions_form
from rollkeep_tui.app.fight.fight_view import FightView
from rollkeep_tui.app.fight.fighters_bar import FightersBar
from rollkeep_tui.app.fight.iaijutsu_view import IaijutsuView
from rollkeep_tui.app.fight.one_on_one import OneOnOneTab
from rollkeep_tui.app.fight.question import ChosenFighter, FightQuestion
from rollkeep_tui.app.fight.switches import AbilitiesBar, AbilitiesDialog
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import DETAILS, FRESH
from rollkeep_tui.app.shell.tabs import TabbedPage, TabOf, tab_bindings
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS
from rollkeep_tui.present.common.wording import cannot_open_sheets
from rollkeep_tui.sessions.character.party_book import PartyBook, PartyReading
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.characters import Sheet, SheetListing
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

_NOBODY = Sheet(Path(), Character("…"))  # stands in until the folder is read
_TABS_OF_A_PAIR = (OneOnOneTab, IaijutsuView)


class FightScreen(TabbedPage[FightQuestion]):
    STYLESHEET = "fight/fight.tcss"
    AUTO_FOCUS = ""  # the first view takes it
    RESTING_FOCUS = "#first"
    BINDINGS = [
        Binding(
            "t",
            "throw",
            Phrase("Throw"),
            tooltip=Phrase("Throw this attack and its damage into the roll log"),
        ),
        Binding(
            "w",
            "dice",
            Phrase("Why these dice"),
            show=False,
            tooltip=Phrase("Where each die of this attack comes from"),
        ),
        Binding(
            "v",
            "spend_void",
            Phrase("Void"),
            show=False,
            tooltip=Phrase("List the plans that spend a Void point, or the others"),
        ),
        Binding(
            "s", "sort", Phrase("Sort"), tooltip=Phrase("By mean wounds, or by the chance to drop the target")
        ),
        Binding(
            "g",
            "work_out",
            Phrase("Work it out"),
            show=False,
            tooltip=Phrase("Work out the tactics that are left"),
        ),
        Binding("escape", "stop", Phrase("Stop"), show=False, tooltip=Phrase("Stop working out this fight")),
        Binding("plus,equals_sign", "wound(1)", Phrase("Wounds"), key_display="+-"),
        Binding("minus", "wound(-1)", show=False),
        Binding("x", "swap", Phrase("Swap"), tooltip=Phrase("Swap the two sides")),
        Binding(
            "a", "abilities", Phrase("Abilities"), tooltip=Phrase("Switch the fighters' abilities on and off")
        ),
        Binding(
            "k",
            "conditions",
            Phrase("Conditions"),
            show=False,
            tooltip=Phrase("Prone, Dazed and the others; Knockdown and Disarm"),
        ),
        Binding("n", "new", Phrase("New"), tooltip=Phrase("Make a character")),
        Binding("f", "new_enemy", Phrase("New enemy"), tooltip=Phrase("Make a foe, with no Void")),
        Binding("i", "import", Phrase("Import"), tooltip=Phrase("Make a foe from a stat block")),
        Binding("m", "edit", Phrase("Edit"), tooltip=Phrase("Change this character")),
        Binding("u", "duplicate", Phrase("Duplicate"), tooltip=Phrase("Make a character like this one")),
        Binding("d,delete", "delete", Phrase("Delete"), tooltip=Phrase("Delete this character")),
        Binding(
            "slash",
            "find",
            Phrase("Find"),
            key_display="/",
            tooltip=Phrase("Go to a character by a few letters"),
        ),
        FRESH,
        DETAILS,
        *tab_bindings((OneOnOneTab, IaijutsuView, CharactersView)),
    ]
    ONLY_ON = {
        "throw": (OneOnOneTab,),
        "sort": (OneOnOneTab,),
        "conditions": (OneOnOneTab,),
        "dice": (OneOnOneTab,),
        "spend_void": (OneOnOneTab,),
        "wound": _TABS_OF_A_PAIR,
        "swap": _TABS_OF_A_PAIR,
        "fresh": _TABS_OF_A_PAIR,
        "details": _TABS_OF_A_PAIR,
        "find": (CharactersView,),
        "new": (CharactersView,),
        "new_enemy": (CharactersView,),
        "import": (CharactersView,),
        "edit": (CharactersView,),
        "duplicate": (CharactersView,),
        "delete": (CharactersView,),
    }

    def __init__(self, home: Home, settings: Settings, book: PartyBook) -> None:
        self._book = book
        question = FightQuestion(SheetListing([], {}), ChosenFighter(_NOBODY), ChosenFighter(_NOBODY))
        self._roster = Roster(home, settings)
        self._attack = AttackView(question, RollBook(home))
        self._fight = FightView(question)
        self._one_on_one = OneOnOneTab(self._fight, self._attack)
        self._characters = CharactersView(question, self._roster)
        views: list[TabOf[FightQuestion]] = [self._one_on_one, IaijutsuView(question), self._characters]
        super().__init__(views, has_its_question=False)
        self._fighters = FightersBar()
        self._abilities = AbilitiesBar()
        self._reading = NewestJob[tuple[SheetListing, PartyReading]](self, self._take_listing)

    def controls_of_some_tabs(self) -> ComposeResult:
        yield self._fighters
        yield self._abilities

    def ask(self, question: FightQuestion) -> None:
        question = question.as_the_party_is()
        super().ask(question)
        self._fighters.show(question.first, question.second)
        self._show_abilities()
        self._roster.remember_fighters([question.first.sheet, question.second.sheet])

    def opened(self, view: TabOf[FightQuestion]) -> None:
        self._fighters.display = isinstance(view, _TABS_OF_A_PAIR)
        self._show_abilities()

    def _show_abilities(self) -> None:
        was_shown = self._abilities.display
        self._abilities.show(self.question.pair if isinstance(self.view, _TABS_OF_A_PAIR) else None)
        if self._abilities.display != was_shown:
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "work_out":
            return self.view is self._one_on_one and self._fight.was_stopped
        if action == "stop":
            return self.view is self._one_on_one and self._fight.job.busy
        if action == "abilities":
            return self._abilities.display
        return super().check_action(action, parameters)

    @on(ScreenResume)
    @on(CharactersView.Changed)
    def _read_the_folder(self) -> None:
        self._reading.start_in_one_step(self._read)

    def _read(self) -> tuple[SheetListing, PartyReading]:
        """This must not run on the UI thread."""
        listing = self._roster.read()
        return listing, self._book.read(listing.sheets)

    def _take_listing(self, stored: tuple[SheetListing, PartyReading]) -> None:
        listing, party = stored
        self._book.take(party)
        before = self.question
        for notice in cannot_open_sheets(listing.problems_since(before.listing)):
            self.notify(notice, severity="warning", timeout=NOTICE_SECONDS, markup=False)
        first_sheet, second_sheet = self._roster.fighters(listing.sheets)
        self._fighters.offer(listing.sheets)
        first = self._fighters.fighter_for(first_sheet, in_place_of=before.first)
        second = self._fighters.fighter_for(second_sheet, in_place_of=before.second)
        self.ask(before._replace(listing=listing, first=first, second=second, tolls=self._book.tolls))
        self.call_next(self.open_first_view)

    @on(FightersBar.Changed)
    def _follow_the_bar(self, event: FightersBar.Changed) -> None:
        self.ask(self.question._replace(first=event.first, second=event.second))

    @on(Input.Submitted)
    def _leave_field(self) -> None:
        self.action_leave_field()

    async def on_paste(self, event: Paste) -> None:
        if self.view is self._characters:
            event.stop()
            await self._characters.read_pasted(event.text)

    def action_abilities(self) -> None:
        self.app.push_screen(AbilitiesDialog(self.question.pair, self._switch))

    def _switch(self, side: int, ability: str, is_on: bool) -> None:
        question = self.question
        if side == 0:
            self.ask(question._replace(first=question.first.with_switch(ability, is_on)))
        else:
            self.ask(question._replace(second=question.second.with_switch(ability, is_on)))

    def action_conditions(self) -> None:
        self.app.push_screen(conditions_form(self.question, self.ask))

    def action_dice(self) -> None:
        self._attack.explain_the_dice()

    def action_wound(self, by: int) -> None:
        target = self.question.second
        self.ask(self.question._replace(second=target.with_wounds(target.wounds + by)))

    def action_swap(self) -> None:
        self.ask(self.question._replace(first=self.question.second, second=self.question.first))

    def action_throw(self) -> None:
        self._attack.throw()

    def action_sort(self) -> None:
        self._attack.toggle_order()

    def action_work_out(self) -> None:
        self._fight.work_out_the_rest()

    def action_stop(self) -> None:
        self._fight.job.stop()

    def action_spend_void(self) -> None:
        self._attack.toggle_void()

    def action_fresh(self) -> None:
        self.ask(self.question._replace(asks_if_fresh=not self.question.asks_if_fresh))

    @property
    def detailed_view(self) -> View[FightQuestion, Any, Any]:
        return self._fight if self.view is self._one_on_one else self.lit_view

    def action_find(self) -> None:
        self._characters.find()

    def action_new(self) -> None:
        self._characters.make_new()

    def action_new_enemy(self) -> None:
        self._characters.make_new_enemy()

    def action_import(self) -> None:
        self._characters.import_a_file()

    def action_edit(self) -> None:
        self._characters.edit_chosen()

    def action_duplicate(self) -> None:
        self._characters.duplicate_chosen()

    def action_delete(self) -> None:
        self._characters.delete_chosen()
