"""The encounter screen. It reads what is stored, and gives each key to the tab that is open."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual import on
from textual.binding import Binding
from textual.events import ScreenResume
from textual.widgets import Input

from rollkeep import RollkeepError
from rollkeep.combat.character.character import Side
from rollkeep.encounter.camp.member import Member
from rollkeep_tui import system
from rollkeep_tui.app.encounter import keys
from rollkeep_tui.app.encounter.party.actions import PartyActions
from rollkeep_tui.app.encounter.party.view import PartyView
from rollkeep_tui.app.encounter.play.actions import PlayActions
from rollkeep_tui.app.encounter.play.view import PlayView
from rollkeep_tui.app.encounter.prepare.actions import PrepareActions
from rollkeep_tui.app.encounter.prepare.view import PrepareView
from rollkeep_tui.app.encounter.question import EncounterQuestion
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import DETAILS, FRESH
from rollkeep_tui.app.shell.tabs import TabOf, tab_bindings
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS
from rollkeep_tui.present.common.wording import cannot_open_sheets
from rollkeep_tui.sessions.character.party_book import PartyBook, PartyReading
from rollkeep_tui.sessions.character.party_choice import PartyChoice
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.camp import Camp
from rollkeep_tui.sessions.encounter.line_up import first_line_up, with_todays_sheets
from rollkeep_tui.storage.characters import SheetListing
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import LineUp
from rollkeep_tui.storage.played import OpenEncounter, resume_newest
from rollkeep_tui.storage.settings import Settings

_OF_THE_PREPARE_TAB = keys.names_of_actions(keys.PREPARING)
_PLACES = {
    each.action: place
    for place, each in enumerate([keys.START, *keys.PREPARING, *keys.PLAYING, *keys.TENDING])
}
_OF_THE_PLAY_TAB = keys.names_of_actions(keys.PLAYING)
_OF_THE_PARTY_TAB = keys.names_of_actions(keys.TENDING)


class _Stored(NamedTuple):
    listing: SheetListing
    party: PartyReading
    last: LineUp | None = None
    resumed: OpenEncounter | None = None


class EncounterScreen(PrepareActions, PlayActions, PartyActions):
    STYLESHEET = "encounter/encounter.tcss"
    AUTO_FOCUS = ""  # the first view takes it
    RESTING_FOCUS = "#foe-squads"
    BINDINGS = [
        keys.START,
        *keys.PREPARING,
        *keys.PLAYING,
        *keys.TENDING,
        *keys.SIDEWAYS,
        keys.PAST,
        FRESH,
        DETAILS,
        *tab_bindings((PrepareView, PlayView, PartyView)),
    ]
    ONLY_ON = {"fresh": (PrepareView, PartyView), "start": (PrepareView, PlayView)}

    def __init__(self, home: Home, settings: Settings, book: PartyBook) -> None:
        question = EncounterQuestion(seed=system.draw_seed())
        self.prepare = PrepareView(question)
        self.play = PlayView(question)
        self.party = PartyView(question)
        super().__init__([self.prepare, self.play, self.party], home, book)
        self.roster = Roster(home, settings)
        self.choice = PartyChoice(settings)
        self.camp = Camp(book, RollBook(home), on_change=self._follow_the_camp)
        self._listing = SheetListing([], {})
        self._has_the_default_line_up = False
        self._reading = NewestJob[_Stored](self, self._take_what_is_stored)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        if action in _OF_THE_PREPARE_TAB:
            return self.view is self.prepare and self.can_prepare(action)
        if action in _OF_THE_PLAY_TAB:
            return self.view is self.play and self.can_play(action)
        if action in _OF_THE_PARTY_TAB:
            return self.view is self.party and self.can_tend(action)
        return True

    def opened(self, view: TabOf[EncounterQuestion]) -> None:
        """Prepare's chart may take many seconds, in which the open tab needs the processor."""
        if view is not self.prepare:
            self.prepare.drop_the_work()

    def in_footer(self, action: str) -> bool:
        return action != "start" or not (self.view is self.play and self.is_fighting)

    def place_in_the_footer(self, binding: Binding) -> int:
        return _PLACES.get(binding.action, len(_PLACES))

    def action_sideways(self, by: int) -> None:
        if self.view is self.prepare:
            self.prepare.choose_side(Side.FOE if by > 0 else Side.PARTY)
        elif self.view is self.play and self.is_fighting:
            self.play.step_sideways(by)
            self.refresh_bindings()

    def action_fresh(self) -> None:
        self.ask_with(asks_if_fresh=not self.question.asks_if_fresh)

    @on(Input.Submitted)
    def action_leave_field(self) -> None:
        if self.view is self.play and self.session_if_any and not self.is_fighting:
            self.set_focus(self.query_one("#deeds"))
        else:
            super().action_leave_field()

    def _follow_the_camp(self, as_they_were: Sequence[Member]) -> None:
        if self.session_if_any:
            try:
                self.session.follow_the_party(as_they_were)
            except RollkeepError as error:  # the record is full
                self.warn(error)
        self.show_the_encounter()
        self.ask_with()
        self.party.state.news.show(self.camp.news)
        self.refresh_bindings()

    @on(ScreenResume)
    def read_again(self) -> None:
        """A dialog may have played events, and another screen may have changed a sheet."""
        self.show_the_encounter()
        self._reading.start_in_one_step(partial(self._read, is_the_first_time=not self.sheets))

    def _read(self, is_the_first_time: bool) -> _Stored:
        """This must not run on the UI thread."""
        listing = self.roster.read()
        party = self.book.read(listing.sheets)
        if not is_the_first_time:
            return _Stored(listing, party)
        return _Stored(listing, party, self.line_ups.last(), resume_newest(self.home))

    def _take_what_is_stored(self, stored: _Stored) -> None:
        for notice in cannot_open_sheets(stored.listing.problems_since(self._listing)):
            self.notify(notice, severity="warning", timeout=NOTICE_SECONDS, markup=False)
        line_up = self._line_up_after(stored)
        self._listing = stored.listing
        self.sheets = stored.listing.sheets
        self.book.take(stored.party)
        if stored.resumed:
            self.take_up(stored.resumed)
            self.session.bring_the_party_up_to_date(stored.party.has_a_file)
        self.ask_with(
            line_up=with_todays_sheets(line_up, self.sheets),
            candidates=self.choice.candidates(self.sheets),
            unreadable=stored.listing.unreadable,
        )
        self.show_the_encounter()
        if stored.resumed and self.is_fighting:
            self.call_next(self.open, self.play)
        self.call_next(self.open_first_view)

    def _line_up_after(self, stored: _Stored) -> LineUp:
        """The default line-up takes in a sheet that has been mended, until the user changes it."""
        if not self.sheets:
            self.line_up_as_stored = stored.last
            self._has_the_default_line_up = stored.last is None
            return stored.last or first_line_up(stored.listing.sheets, self.choice)
        is_untouched = self._has_the_default_line_up and not self.earlier_line_ups
        if is_untouched and set(self._listing.unreadable) - set(stored.listing.unreadable):
            return first_line_up(stored.listing.sheets, self.choice)
        return self.question.line_up
