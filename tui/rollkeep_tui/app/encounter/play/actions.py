"""What the keys of the Play tab do to the encounter in play."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Character, Plan, Stance
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, FirstTarget, HangBack, Leave, NewSheet, NextTurn, SpendVoid
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.acts import ACTS_WITH_DICE
from rollkeep.encounter.tracker.due import rolls_due
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.events import Act, Event
from rollkeep.encounter.tracker.legality import can_act
from rollkeep_tui import system
from rollkeep_tui.app.encounter import keys
from rollkeep_tui.app.encounter.page import EncounterPage
from rollkeep_tui.app.encounter.pickers import FighterPicker, PastPicker, RowPicker, RulingsMenu
from rollkeep_tui.app.encounter.play import dice_forms, forms
from rollkeep_tui.app.encounter.play.effect_picker import EffectPicker
from rollkeep_tui.app.encounter.play.view import PlayView
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS, Confirm
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.encounter.turn import choices_table
from rollkeep_tui.present.encounter.void_uses import void_uses_table
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.draft import DraftAction
from rollkeep_tui.sessions.encounter.line_up import started, todays_sheet_of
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
        draft = self.play.draft
        conditions: dict[str, Callable[[], object]] = {
            "throw": lambda: draft or scene.without_initiative or rolls_due(scene),
            "real_dice": lambda: draft or scene.without_initiative or rolls_due(scene),
            "next_turn": lambda: scene.turn and not rolls_due(scene),
            "undo": lambda: encounter.events,
            "redo": lambda: self.session.can_redo,
            "pick_the_means": lambda: can_act(scene),
            "other_stance": lambda: draft,
            "more_dice": lambda: draft,
            "toggle_choice": lambda: draft,
            "tick_the_targets": lambda: draft and draft.has_several_targets,
            "change_the_tn": self._has_a_tn_to_change,
            "new_sheet": lambda: self._todays_sheet,
            "challenge": lambda: self.fighter.is_standing and not scene.duel,
            "void_on_wounds": lambda: scene.void_offer,
            "spend_void": lambda: self.fighter.is_standing and self.fighter.void_points,
            "abilities": lambda: self.fighter.character.switchable,
            "give_turn": lambda: self.fighter.is_standing and scene.turn,
            "stance": lambda: self.fighter.is_standing,
        }
        return action not in conditions or bool(conditions[action]())

    def _has_a_tn_to_change(self) -> bool:
        draft = self.play.draft
        if draft:
            return draft.has_a_plan or draft.action.act is Act.GRAPPLE
        return any(each.tn is not None for each in self.session.encounter.rolls_due())

    @property
    def _todays_sheet(self) -> Character | None:
        return todays_sheet_of(self.fighter, self.question.line_up, self.sheets)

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
        self.call_after_refresh(self._offer_to_yield)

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

    def _offer_to_yield(self) -> None:
        if self.is_active and (duel := self.session.newly_won_duel()):
            (loser,) = (name for name in duel.names if name != duel.winner)
            question = Phrase(
                "{winner} draws first blood. Does {loser} yield, or does a fight follow?",
                winner=duel.winner,
                loser=loser,
            )
            self._play_if_sure(Confirm(question, Phrase("Yield"), Phrase("Fight on")), Leave(loser))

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
            elif session.encounter.rolls_due():
                session.throw_what_is_due()
            else:
                session.throw_initiative()

    def action_real_dice(self) -> None:
        draft = self.play.draft
        if self.session.encounter.rolls_due():
            self.app.push_screen(dice_forms.rolls_that_are_due(self.session))
        elif draft is None:
            self.action_initiative()
        elif draft.has_a_plan or draft.action.full_defense or draft.action.act in ACTS_WITH_DICE:
            self.app.push_screen(dice_forms.real_dice(self.session, draft.action))
        else:  # it has no dice
            self.action_throw()

    def action_next_turn(self) -> None:
        self._play(NextTurn())

    def action_undo(self) -> None:
        with self._playing() as session:
            session.undo()

    def action_redo(self) -> None:
        with self._playing() as session:
            session.redo()

    def action_pick_the_means(self) -> None:
        """One who can do nothing has no draft, but the game master may still have them act."""
        scene = scene_of(self.session.encounter)
        draft = self.play.draft or DraftAction(scene, Action(scene.require_turn().who, Plan(Stance.DEFENSE)))

        def take(action: Action | None) -> None:
            if action:
                self.play.take_draft(draft._replace(action=action))

        heading = Phrase("What does {name} do?", name=draft.actor.name)
        table = choices_table(scene, draft.means(), self.play.weighed, self.play.fights)
        self.app.push_screen(RowPicker(heading, table), take)

    def action_tick_the_targets(self) -> None:
        self.app.push_screen(dice_forms.targets_of_a_spell(self.draft, self.play.take_draft))

    def action_change_the_tn(self) -> None:
        if draft := self.play.draft:
            self.app.push_screen(dice_forms.tn_of_a_draft(self.session, draft, self.play.take_draft))
        else:
            self.app.push_screen(dice_forms.tns_of_due_rolls(self.session))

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

    def action_spend_void(self) -> None:
        heading = Phrase("A Void point for {name}", name=self.fighter.name)
        uses = void_uses_table(self.fighter, scene_of(self.session.encounter))
        self.app.push_screen(RowPicker(heading, uses), self._spend_void)

    def _spend_void(self, spending: SpendVoid | None) -> None:
        if spending is None:
            return
        if self.session.encounter.fighter(spending.who).may_spend_void(self.session.encounter.round):
            self._play(spending)
            return
        question = Phrase(
            "{name} has already spent a Void point this round, and the rules allow one. Spend another?",
            name=spending.who,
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

    def action_effect(self) -> None:
        self.app.push_screen(EffectPicker(self.session, self.fighter))

    def action_damage(self) -> None:
        self.app.push_screen(forms.damage(self.session, self.fighter))

    def action_challenge(self) -> None:
        self.app.push_screen(forms.challenge(self.session, self.fighter))

    def action_new_sheet(self) -> None:
        """All the fighters of one kind take it."""
        kind = self.fighter.kind
        alike = [each.name for each in scene_of(self.session.encounter).line_up if each.kind == kind]
        if sheet := self._todays_sheet:
            self._play(*(NewSheet(name, sheet) for name in alike))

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
