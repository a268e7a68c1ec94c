"""The tab that shows an encounter in play, and at its end the summary."""

import json
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.warnings import all_notes
from rollkeep.encounter import Action, Encounter, Estimate, Option, write_encounter
from rollkeep.encounter.analysis.advice import can_be_weighed
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep_tui.app.encounter.play.panels import LogPanel, RanksPanel, SummaryPanel
from rollkeep_tui.app.encounter.play.turn_panel import TurnPanel
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.invitation import Invitation
from rollkeep_tui.app.widgets.sheet_panel import SheetBox
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.encounter import fighter_rows
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.encounter import due, field, summary, turn
from rollkeep_tui.present.encounter.estimates import orders_in
from rollkeep_tui.present.encounter.wording import precision
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.draft import DraftAction, carried_over
from rollkeep_tui.sessions.encounter.prospects import (
    Outlook,
    outlook_in_steps,
    plain_actions,
    weighed_in_steps,
)

_WIDTH_FOR_THE_SHEET = 130


class Position(NamedTuple):
    encounter: Encounter | None
    seed: int


class PlayView(EagerView[Position, Outlook]):
    """Until the game master chooses, the cursor is on whoever is to act, and the draft is the best plan."""

    TITLE = Phrase("Play")
    FOCUS = "#plans"

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        self.add_class("-bare")
        self._picked: str | None = None  # the fighter on whom the game master has put the cursor
        self._own_draft: DraftAction | None = None
        self._own_options: dict[Action, Option] = {}  # for drafts that were not advised
        self._weighing = NewestJob[Option | None](self, self._take_own_option)
        self._plain_actions: list[Action] = []
        self._last_estimate: Estimate | None = None
        self._order = Text(id="order")
        self._ranks = {side: RanksPanel(side) for side in Side}
        self._turn = TurnPanel()
        self._summary = SummaryPanel()
        self._log = LogPanel()
        self._sheet_box = SheetBox()

    def compose(self) -> ComposeResult:
        yield self.headline
        yield self._order
        with Horizontal(id="table-top"):
            with Vertical(id="battle"):
                yield Horizontal(*self._ranks.values(), id="ranks")
                yield from (self._turn, self._summary, self._log)
            yield self._sheet_box
        start = ActionButton(Phrase("Play"), "screen.start", id="start-here", can_focus=False, main=True)
        yield Invitation(Phrase("No encounter is in play. Press p to start the one that is prepared."), start)

    @property
    def draft(self) -> DraftAction | None:
        """This is what a throw would play."""
        encounter = self.question.in_play
        if self._own_draft or encounter is None:
            return self._own_draft
        actions = [each.action for each in self._options] or self._plain_actions
        return DraftAction(scene_of(encounter), actions[0]) if actions else None

    @property
    def chosen_fighter(self) -> Fighter | None:
        """Rulings are for this fighter."""
        encounter = self.question.in_play
        if encounter is None:
            return None
        present = {each.name: each for each in scene_of(encounter).line_up}
        acting = encounter.turn.name if encounter.turn else ""
        return present.get(self._picked or "") or present.get(acting) or next(iter(present.values()))

    @property
    def _options(self) -> list[Option]:
        answer = self.answer
        return answer.advice.options if answer and answer.advice else []

    @property
    def weighed(self) -> dict[Action, Option]:
        """These actions have their chances, whether or not they are among the best."""
        advice = self.answer.advice if self.answer else None
        return self._own_options | {
            each.action: each for each in (*self._options, *(advice.others if advice else ()))
        }

    @property
    def fights(self) -> int:
        return self._last_estimate.fights if self._last_estimate else 0

    def forget_the_choices(self) -> None:
        """Another encounter is coming."""
        self._picked = None
        self._own_draft = None
        self._last_estimate = None

    def ask(self, question: EncounterQuestion) -> None:
        if question.in_play and question.in_play is not self.question.in_play:
            self._weighing.drop()
            self._own_options = {}
            self._plain_actions = plain_actions(scene_of(question.in_play))
            self._own_draft = self._own_draft and carried_over(self._own_draft, scene_of(question.in_play))
        super().ask(question)

    def take_draft(self, draft: DraftAction) -> None:
        self._own_draft = draft
        self._draw_the_choices()

    def step_sideways(self, by: int) -> None:
        """The cursor steps through the targets. Where there is no choice of those, it takes in everyone."""
        draft = self.draft
        if draft and draft.is_on_another:
            draft = draft.aimed_further(by)
            self._picked = draft.action.target
            self._own_draft = draft
        elif (fighter := self.chosen_fighter) and self.question.in_play:
            everyone = [
                each.name for side in Side for each in field.listed(scene_of(self.question.in_play), side)
            ]
            self._picked = everyone[(everyone.index(fighter.name) + by) % len(everyone)]
        self._draw_the_choices()

    def problem(self, question: EncounterQuestion) -> Position:
        return Position(question.in_play, question.seed)

    @staticmethod
    def solve(problem: Position) -> Iterator[Outlook]:
        if problem.encounter:
            yield from outlook_in_steps(problem.encounter, problem.seed)

    def on_resize(self) -> None:
        self.set_class(self.size.width >= _WIDTH_FOR_THE_SHEET, "-with-the-sheet")

    def draw_so_far(self, answer: Outlook | None) -> None:
        encounter = self.question.in_play
        self.set_class(encounter is None, "-empty")
        if encounter is None:
            return
        outlook = answer or Outlook()
        scene = scene_of(encounter)
        self.set_class(encounter.over, "-over")
        self._log.show(encounter)
        if encounter.over:
            self._last_estimate = None
            self._summary.show(encounter, outlook.course)
            return
        if outlook.advice:
            self._last_estimate = outlook.advice.now
        duel = scene.duel
        self.headline.show(
            due.stakes_in_words(duel) if duel else field.status_line(scene, self._last_estimate)
        )
        self._order.show(field.order_of_turns(scene))
        self._draw_the_choices()
        if fighter := encounter.turn:
            self._sheet_box.show(fighter.character, fighter.wounds)

    def export(self, question: EncounterQuestion, answer: Outlook) -> Export | None:
        encounter = question.in_play
        report = self.details(question, answer)
        if encounter is None or report is None:
            return None
        return Export(
            f"played {encounter.name}",
            report,
            json=json.loads(write_encounter(encounter)),
            rows=fighter_rows(encounter),
        )

    def details(self, question: EncounterQuestion, answer: Outlook) -> Report[object] | None:
        encounter = question.in_play
        if encounter is None:
            return None
        scene = scene_of(encounter)
        report: Report[object] = summary.summary_report(encounter, answer.course)
        if not encounter.over:
            now = answer.advice.now if answer.advice and self.answer else None
            assumptions, story = report.notes
            notes = [assumptions, *((orders_in(scene, now), precision(now)) if now else ()), story]
            report = Report(field.chances_now(scene, now), table=field.fighters_table(scene), notes=notes)
        return report.with_notes(all_notes(each.sheet for each in encounter.fighters))

    def _draw_the_choices(self) -> None:
        """This draws all that follows the cursor and the draft."""
        encounter = self.question.in_play
        fighter = self.chosen_fighter
        if encounter is None or fighter is None or encounter.over:
            return
        scene = scene_of(encounter)
        draft = self.draft
        for ranks in self._ranks.values():
            ranks.show(scene, (draft.action.target, *draft.action.others) if draft else (), fighter.name)
        self._draw_the_turn(scene, draft)

    def _draw_the_turn(self, scene: Scene, draft: DraftAction | None) -> None:
        options = self._options
        fights = self.fights
        is_pending = self.answer is None or self.answer.advice is None
        plans = (
            turn.plans_table(scene, options, fights)
            if options
            else turn.plain_plans_table(scene, self._plain_actions, is_pending)
        )
        dice = ""
        if draft:
            weighed = self.weighed
            dice = turn.what_it_throws(draft.action, scene, weighed.get(draft.action), fights)
            if draft.action not in weighed and can_be_weighed(draft.action):
                self._weigh(draft.action)
        self._turn.show(scene, plans, draft, dice)
        self._turn.plans.show_cursor_on(draft.action if draft else None)

    def _weigh(self, action: Action) -> None:
        """This waits for the advice, which brings the orders."""
        answer = self.answer
        encounter = self.question.in_play
        if encounter and answer and answer.orders is not None and not self.job.busy:
            self._weighing.start(
                partial(weighed_in_steps, action, encounter, answer.orders, self.question.seed)
            )

    def _take_own_option(self, option: Option | None) -> None:
        if option:
            self._own_options[option.action] = option
            self._draw_the_choices()

    @on(FigureTable.Moved)
    def _follow_a_cursor(self, event: FigureTable.Moved) -> None:
        event.prevent_default()
        draft = self.draft
        key = event.control.key
        if key is None:
            return
        if event.control is self._turn.plans:
            self._own_draft = draft and draft._replace(action=key)
        elif event.control is not self._summary.fighters:
            self._picked = key
            aimed = draft and draft.aimed_at(key)
            self._own_draft = self._own_draft if aimed is draft else aimed
        self._draw_the_choices()
        self.refresh_bindings()

    @on(FigureTable.Picked)
    async def _act_on_the_row(self, event: FigureTable.Picked) -> None:
        """Enter or a double click throws a plan, and lists the rulings for a fighter."""
        event.stop()
        await self.screen.run_action("throw" if event.control is self._turn.plans else "menu")
