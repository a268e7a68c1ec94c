"""The encounter screen. It reads what is stored, and runs the encounter in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from textual import on
from textual.events import ScreenResume

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import FirstTarget, HangBack, Leave, NextTurn, SpendVoid
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.events import VoidUse
from rollkeep_tui import system
from rollkeep_tui.app.encounter import keys, play_forms
from rollkeep_tui.app.encounter.crowd_view import CrowdView
from rollkeep_tui.app.encounter.pickers import FighterPicker, RulingsMenu
from rollkeep_tui.app.encounter.play_view import PlayView
from rollkeep_tui.app.encounter.prepare_view import PrepareView
from rollkeep_tui.app.encounter.preparing_screen import PreparingScreen
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.tabs import tab_bindings
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.present.common.wording import cannot_open_sheets
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.line_up import first_line_up, started, with_todays_sheets
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.sessions.fight.party import PartyChoice
from rollkeep_tui.storage.characters import Sheet, SheetListing
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import LineUp
from rollkeep_tui.storage.played import EncounterSlot, OpenEncounter, resume_newest
from rollkeep_tui.storage.settings import Settings

_OF_THE_PLAY_TAB = {binding.action for binding in keys.PLAYING}
_OF_THE_PREPARE_TAB = ("how_many", "save", "open_saved", "add")
_OF_A_GROUP = ("adjust", "remove", "count")


class _Stored(NamedTuple):
    listing: SheetListing
    last: LineUp | None
    resumed: OpenEncounter | None


class EncounterScreen(PreparingScreen):
    STYLESHEET = "encounter/encounter.tcss"
    AUTO_FOCUS = ""  # the first view takes it
    RESTING_FOCUS = "#risks"
    BINDINGS = [
        keys.START,
        *keys.PLAYING,
        *keys.PREPARING,
        *keys.SIDEWAYS,
        *tab_bindings((PrepareView, PlayView, CrowdView)),
    ]
    ONLY_ON = dict.fromkeys(_OF_THE_PREPARE_TAB, (PrepareView,))

    def __init__(self, home: Home, settings: Settings) -> None:
        super().__init__(home, system.draw_seed())
        self._roster = Roster(home, settings)
        self._party = PartyChoice(settings)
        self._listing = SheetListing([], {})
        self._has_the_default_line_up = False
        self._session: PlaySession | None = None
        self._reading = NewestJob[_Stored](self, self._take_what_is_stored)

    @property
    def session(self) -> PlaySession:
        assert self._session, "the keys of the Play tab work only while there is one"
        return self._session

    @property
    def fighter(self) -> Fighter:
        """This fighter is under the cursor."""
        assert self.play.chosen_fighter
        return self.play.chosen_fighter

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        if action == "undo_line_up":
            return self.view is self.prepare and bool(self.earlier_line_ups)
        if action in _OF_A_GROUP:
            return self.view is self.prepare and self.prepare.chosen_group is not None
        if action in _OF_THE_PLAY_TAB:
            return self.view is self.play and self._session is not None and self._can_be_played(action)
        return True

    def _can_be_played(self, action: str) -> bool:
        encounter = self.session.encounter
        scene = scene_of(encounter)
        fighter = self.play.chosen_fighter
        has_a_plan = self.play.chosen_action is not None
        if fighter is None:  # the tab is not drawn yet
            return False
        if encounter.over and action not in ("undo", "redo", "void_on_wounds", "join", "menu"):
            return False
        conditions = {
            "throw": has_a_plan or bool(scene.without_initiative),
            "real_dice": has_a_plan,
            "next_turn": scene.turn is not None,
            "undo": bool(encounter.events),
            "redo": self.session.can_redo,
            "void_on_wounds": scene.void_offer is not None,
            "void_on_armor": fighter.is_standing
            and fighter.void_points > 0
            and not fighter.has_void_on_armor,
            "abilities": bool(fighter.character.abilities),
            "give_turn": fighter.is_standing and scene.turn is not None,
            "stance": fighter.is_standing,
        }
        return conditions.get(action, True)

    def in_footer(self, action: str) -> bool:
        is_fighting = (
            self.view is self.play and self._session is not None and not self._session.encounter.over
        )
        return action != "start" or not is_fighting

    @on(ScreenResume)
    def _catch_up(self) -> None:
        """A dialog may have played events, and another screen may have changed a sheet."""
        self._show_the_encounter()
        self._reading.start_in_one_step(partial(self._read, is_the_first_time=not self.sheets))

    def _read(self, is_the_first_time: bool) -> _Stored:
        """This must not run on the UI thread."""
        listing = self._roster.read()
        if not is_the_first_time:
            return _Stored(listing, last=None, resumed=None)
        return _Stored(listing, self.line_ups.last(), resume_newest(self.home))

    def _take_what_is_stored(self, stored: _Stored) -> None:
        for notice in cannot_open_sheets(stored.listing.problems_since(self._listing)):
            self.notify(notice, severity="warning", timeout=NOTICE_SECONDS, markup=False)
        line_up = self._line_up_after(stored)
        self._listing = stored.listing
        self.sheets = stored.listing.sheets
        self.ask(
            self.question._replace(
                line_up=with_todays_sheets(line_up, self.sheets), unreadable=stored.listing.unreadable
            )
        )
        if stored.resumed:
            self._session = self._session_of(stored.resumed)
            self._show_the_encounter()
            if not stored.resumed.encounter.over:
                self.call_next(self.open, self.play)
        self.call_next(self.open_first_view)

    def _line_up_after(self, stored: _Stored) -> LineUp:
        """The default line-up takes in a sheet that has been mended, until the user changes it."""
        if not self.sheets:
            self.line_up_as_stored = stored.last
            self._has_the_default_line_up = stored.last is None
            return stored.last or first_line_up(stored.listing.sheets, self._party)
        is_untouched = self._has_the_default_line_up and not self.earlier_line_ups
        if is_untouched and set(self._listing.unreadable) - set(stored.listing.unreadable):
            return first_line_up(stored.listing.sheets, self._party)
        return self.question.line_up

    def _session_of(self, opened: OpenEncounter) -> PlaySession:
        return PlaySession(opened, RollBook(self.home), system.draw_seed())

    def _show_the_encounter(self) -> None:
        if self._session and self._session.encounter is not self.question.in_play:
            self.ask(self.question._replace(in_play=self._session.encounter))
            if self.view is self.play and self.play.is_mounted:
                self.action_leave_field()
            self.refresh_bindings()
            self.call_after_refresh(self._offer_flight)

    def _offer_flight(self) -> None:
        """Whoever has just failed a test of Fear badly may flee or cower, as the game master says."""
        if self.is_active and (routed := self.session.newly_routed()):
            question = Phrase.counted(
                "{names} failed against Fear by 15 or more. Does this fighter flee, or stay and cower?",
                "{names} failed against Fear by 15 or more. Do they flee, or stay and cower?",
                len(routed),
                names=tuple(routed),
            )
            self.app.push_screen(
                Confirm(question, Phrase("Flee"), Phrase("Stay")), partial(self._flee_if, routed)
            )

    def _flee_if(self, names: list[str], is_sure: bool | None) -> None:
        if is_sure:
            with self._playing() as session:
                session.play(*map(Leave, names))

    @contextmanager
    def _playing(self) -> Iterator[PlaySession]:
        """What is refused gets a warning."""
        try:
            yield self.session
        except RollkeepError as error:
            self.warn(error)
        self._show_the_encounter()

    async def action_start(self) -> None:
        if self._session is None or self._session.encounter.over:
            await self._start_if(is_sure=True)
            return
        question = Phrase("An encounter is in play. Leave it, and start the one that is prepared?")
        self.app.push_screen(Confirm(question, Phrase("Start"), Phrase("Keep it")), self._start_if)

    async def _start_if(self, is_sure: bool | None) -> None:
        if not is_sure:
            return
        try:
            session = self._session_of(
                OpenEncounter(EncounterSlot(self.home), started(self.question.line_up))
            )
            session.throw_initiative()
        except RollkeepError as error:
            self.warn(error)
            return
        self._session = session
        self._show_the_encounter()
        await self.open(self.play)

    def action_leave_field(self) -> None:
        encounter = self.question.in_play
        if self.view is self.play and encounter and encounter.over:
            self.set_focus(self.query_one("#deeds"))
        else:
            super().action_leave_field()

    def action_sideways(self, by: int) -> None:
        if self.view is self.prepare:
            self.prepare.choose_column(by)
        elif self.view is self.play:
            self.play.step_fighter(by)
        else:
            self.crowd.step_foe(by)

    @on(FigureTable.Picked)
    async def _act_on_the_row(self) -> None:
        """Enter or a double click acts on a row."""
        actions_by_table = {"risks": "adjust", "plans": "throw", "fighters": "menu"}
        if self.focused and self.focused.id in actions_by_table:
            await self.run_action(actions_by_table[self.focused.id])

    def action_throw(self) -> None:
        with self._playing() as session:
            if action := self.play.chosen_action:
                session.throw(action)
            else:
                session.throw_initiative()

    def action_next_turn(self) -> None:
        with self._playing() as session:
            session.play(NextTurn())

    def action_give_turn(self) -> None:
        with self._playing() as session:
            session.play(NextTurn(self.fighter.name))

    def action_undo(self) -> None:
        with self._playing() as session:
            session.undo()

    def action_redo(self) -> None:
        with self._playing() as session:
            session.redo()

    def action_void_on_wounds(self) -> None:
        with self._playing() as session:
            if hit := scene_of(session.encounter).void_offer:
                session.play(SpendVoid(hit.who))

    def action_void_on_armor(self) -> None:
        spend_if = partial(self._spend_void_on_armor_if, self.fighter.name)
        if self.fighter.may_spend_void(self.session.encounter.round):
            spend_if(True)
            return
        question = Phrase(
            "{name} has already spent a Void point this round, and the rules allow one. Spend another?",
            name=self.fighter.name,
        )
        self.app.push_screen(Confirm(question, Phrase("Spend it"), Phrase("Keep it")), spend_if)

    def _spend_void_on_armor_if(self, who: str, is_sure: bool | None) -> None:
        if is_sure:
            with self._playing() as session:
                session.play(SpendVoid(who, VoidUse.ARMOR_TN))

    def action_leave(self) -> None:
        with self._playing() as session:
            session.play(Leave(self.fighter.name))

    def action_real_dice(self) -> None:
        action = self.play.chosen_action
        if action and action.full_defense:
            actor = self.session.encounter.fighter(action.target)
            self.app.push_screen(play_forms.stance(self.session, actor, is_full_defense=True))
        elif action and action.is_a_defence:  # it has no dice
            self.action_throw()
        elif action:
            self.app.push_screen(play_forms.real_dice(self.session, action))

    def action_hang_back(self) -> None:
        with self._playing() as session:
            session.play(HangBack(self.fighter.name, on=not self.fighter.hangs_back))

    def action_first_target(self) -> None:
        with self._playing() as session:
            session.play(FirstTarget(self.fighter.name, on=not self.fighter.is_first_target))

    def action_wounds(self) -> None:
        self.app.push_screen(play_forms.wounds(self.session, self.fighter))

    def action_stance(self) -> None:
        self.app.push_screen(play_forms.stance(self.session, self.fighter))

    def action_bonus(self) -> None:
        self.app.push_screen(play_forms.bonus(self.session, self.fighter))

    def action_abilities(self) -> None:
        self.app.push_screen(play_forms.abilities(self.session, self.fighter))

    def action_void_points(self) -> None:
        self.app.push_screen(play_forms.void_points(self.session, self.fighter))

    def action_initiative(self) -> None:
        self.app.push_screen(play_forms.initiative(self.session))

    def action_join(self) -> None:
        def join(sheet: Sheet, side: Side, number: int) -> None:
            self.session.join(sheet.character, side, number)

        self.app.push_screen(FighterPicker(self.sheets, Side.FOE, join))

    def action_menu(self) -> None:
        rulings = [each for each in keys.RULINGS if self.check_action(each.action, ())]
        name = "" if self.session.encounter.over else self.fighter.name
        self.app.push_screen(RulingsMenu(name, rulings), self._run_if_chosen)

    async def _run_if_chosen(self, action: str | None) -> None:
        if action:
            await self.run_action(action)
