"""What the keys of the Play tab do to the encounter in play."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, FirstTarget, HangBack, Leave, NextTurn, SpendVoid
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.events import Event, VoidUse
from rollkeep_tui import system
from rollkeep_tui.app.encounter import keys
from rollkeep_tui.app.encounter.page import EncounterPage
from rollkeep_tui.app.encounter.pickers import ActionPicker, FighterPicker, PastPicker, RulingsMenu
from rollkeep_tui.app.encounter.play import forms
from rollkeep_tui.app.encounter.play.view import PlayView
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.encounter.turn import choices_table
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.draft import DraftAction
from rollkeep_tui.sessions.encounter.line_up import started
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.played import EncounterSlot, OpenEncounter, resume

_ONCE_IT_IS_OVER = ("undo", "redo", "void_on_wounds", "join", "menu")


class PlayActions(EncounterPage):
    play: PlayView
    session_if_any: PlaySession | None = None

    @property
    def session(self) -> PlaySession:
        assert self.session_if_any, "the keys of the Play tab work only while there is one"
        return self.session_if_any

    @property
    def fighter(self) -> Fighter:
        """This fighter is under the cursor."""
        assert self.play.chosen_fighter
        return self.play.chosen_fighter

    @property
    def draft(self) -> DraftAction:
        draft = self.play.draft
        assert draft, "the keys that change it work only while there is one"
        return draft

    @property
    def is_fighting(self) -> bool:
        return self.session_if_any is not None and not self.session.encounter.over

    def can_play(self, action: str) -> bool:
        if self.session_if_any is None or self.play.question.in_play is not self.session.encounter:
            return False
        encounter = self.session.encounter
        if encounter.over and action not in _ONCE_IT_IS_OVER:
            return False
        scene = scene_of(encounter)
        is_to_act = scene.turn is not None and scene.is_to_act(scene.fighter(scene.turn.who))
        conditions: dict[str, Callable[[], object]] = {
            "throw": lambda: is_to_act or scene.without_initiative,
            "real_dice": lambda: is_to_act or scene.without_initiative,
            "next_turn": lambda: scene.turn,
            "undo": lambda: encounter.events,
            "redo": lambda: self.session.can_redo,
            "pick_the_means": lambda: is_to_act,
            "other_stance": lambda: is_to_act,
            "more_dice": lambda: is_to_act,
            "toggle_choice": lambda: is_to_act,
            "void_on_wounds": lambda: scene.void_offer,
            "void_on_armor": lambda: _can_ward(self.fighter),
            "abilities": lambda: self.fighter.character.abilities,
            "give_turn": lambda: self.fighter.is_standing and scene.turn,
            "stance": lambda: self.fighter.is_standing,
        }
        return action not in conditions or bool(conditions[action]())

    def take_up(self, opened: OpenEncounter) -> None:
        self.session_if_any = PlaySession(opened, self.book, RollBook(self.home), system.draw_seed())
        self.play.forget_the_choices()

    def show_the_encounter(self) -> None:
        if self.session_if_any is None or self.session.encounter is self.question.in_play:
            return
        was_over = self.question.in_play is None or self.question.in_play.over
        self.ask_with(in_play=self.session.encounter)
        if self.view is self.play and self.play.is_mounted and was_over != self.session.encounter.over:
            self.action_leave_field()
        self.refresh_bindings()
        self.call_after_refresh(self._offer_flight)

    @contextmanager
    def _playing(self) -> Iterator[PlaySession]:
        """What is refused gets a warning."""
        try:
            yield self.session
        except RollkeepError as error:
            self.warn(error)
        self.show_the_encounter()

    def _play(self, *events: Event) -> None:
        with self._playing() as session:
            session.play(*events)

    def _play_if_sure(self, question: Confirm, *events: Event) -> None:
        self.app.push_screen(question, lambda is_sure: self._play(*events) if is_sure else None)

    def _offer_flight(self) -> None:
        """Whoever has just failed a test of Fear badly may flee or cower, as the game master says."""
        if self.is_active and (routed := self.session.newly_routed()):
            question = Phrase.counted(
                "{names} failed against Fear by 15 or more. Does this fighter flee, or stay and cower?",
                "{names} failed against Fear by 15 or more. Do they flee, or stay and cower?",
                len(routed),
                names=tuple(routed),
            )
            self._play_if_sure(Confirm(question, Phrase("Flee"), Phrase("Stay")), *map(Leave, routed))

    async def action_start(self) -> None:
        if not self.is_fighting:
            await self._start_if(is_sure=True)
            return
        question = Phrase("An encounter is in play. Leave it, and start the one that is prepared?")
        self.app.push_screen(Confirm(question, Phrase("Start"), Phrase("Keep it")), self._start_if)

    async def _start_if(self, is_sure: bool | None) -> None:
        """A fight starts from the party as it is, even while a tab asks "and if they were fresh?"."""
        if not is_sure:
            return
        try:
            encounter = started(self.question.line_up, self.book.tolls)
        except RollkeepError as error:
            self.warn(error)
            return
        self.ask_with(asks_if_fresh=False)
        self.take_up(OpenEncounter(EncounterSlot(self.home), encounter))
        with self._playing() as session:
            session.throw_initiative()
        await self.open(self.play)

    def action_open_past(self) -> None:
        self.app.push_screen(PastPicker(self.home), self._open_past)

    async def _open_past(self, path: Path | None) -> None:
        opened = await asyncio.wrap_future(self.home.submit(resume, self.home, path)) if path else None
        if not opened:
            return
        self.take_up(opened)
        self.show_the_encounter()
        await self.open(self.play)
        if self.session.is_behind_the_party:
            self.notify(
                tr("The party has moved on since this fight, which no longer changes it."),
                timeout=NOTICE_SECONDS,
            )

    def action_throw(self) -> None:
        with self._playing() as session:
            if draft := self.play.draft:
                session.throw(draft.action)
            else:
                session.throw_initiative()

    def action_real_dice(self) -> None:
        draft = self.play.draft
        if draft is None:
            self.action_initiative()
        elif draft.action.is_a_defence and not draft.action.full_defense:  # it has no dice
            self.action_throw()
        else:
            self.app.push_screen(forms.real_dice(self.session, draft.action))

    def action_next_turn(self) -> None:
        self._play(NextTurn())

    def action_undo(self) -> None:
        with self._playing() as session:
            session.undo()

    def action_redo(self) -> None:
        with self._playing() as session:
            session.redo()

    def action_pick_the_means(self) -> None:
        draft = self.draft

        def take(action: Action | None) -> None:
            if action:
                self.play.take_draft(draft._replace(action=action))

        heading = Phrase("What does {name} do?", name=draft.actor.name)
        self.app.push_screen(ActionPicker(heading, choices_table(draft.scene, draft.means())), take)

    def action_other_stance(self) -> None:
        if self.draft.can_take_full_attack:
            self.play.take_draft(self.draft.in_the_other_stance())

    def action_more_dice(self, by: int) -> None:
        self.play.take_draft(self.draft.with_more_dice(by))

    def action_toggle_choice(self, choice: str) -> None:
        if self.draft.offers(choice):
            self.play.take_draft(self.draft.toggled(choice))

    def action_void_on_wounds(self) -> None:
        if hit := scene_of(self.session.encounter).void_offer:
            self._play(SpendVoid(hit.who))

    def action_void_on_armor(self) -> None:
        spending = SpendVoid(self.fighter.name, VoidUse.ARMOR_TN)
        if self.fighter.may_spend_void(self.session.encounter.round):
            self._play(spending)
            return
        question = Phrase(
            "{name} has already spent a Void point this round, and the rules allow one. Spend another?",
            name=self.fighter.name,
        )
        self._play_if_sure(Confirm(question, Phrase("Spend it"), Phrase("Keep it")), spending)

    def action_give_turn(self) -> None:
        self._play(NextTurn(self.fighter.name))

    def action_leave(self) -> None:
        self._play(Leave(self.fighter.name))

    def action_hang_back(self) -> None:
        self._play(HangBack(self.fighter.name, on=not self.fighter.hangs_back))

    def action_first_target(self) -> None:
        self._play(FirstTarget(self.fighter.name, on=not self.fighter.is_first_target))

    def action_wounds(self) -> None:
        self.app.push_screen(forms.wounds(self.session, self.fighter))

    def action_stance(self) -> None:
        self.app.push_screen(forms.stance(self.session, self.fighter))

    def action_bonus(self) -> None:
        self.app.push_screen(forms.bonus(self.session, self.fighter))

    def action_abilities(self) -> None:
        self.app.push_screen(forms.abilities(self.session, self.fighter))

    def action_void_points(self) -> None:
        self.app.push_screen(forms.void_points(self.session, self.fighter))

    def action_initiative(self) -> None:
        self.app.push_screen(forms.initiative(self.session))

    def action_join(self) -> None:
        def join(sheet: Sheet, side: Side, number: int) -> None:
            self.session.join(sheet.character, side, number)

        self.app.push_screen(FighterPicker(self.sheets, Side.FOE, join))

    def action_menu(self) -> None:
        rulings = [each for each in keys.RULINGS if self.check_action(each.action, ())]
        name = self.fighter.name if self.is_fighting else ""
        self.app.push_screen(RulingsMenu(name, rulings), self._run_if_chosen)

    async def _run_if_chosen(self, action: str | None) -> None:
        if action:
            await self.run_action(action)


def _can_ward(fighter: Fighter) -> bool:
    return fighter.is_standing and fighter.void_points > 0 and not fighter.has_void_on_armor
