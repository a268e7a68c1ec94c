"""The tab that shows an encounter in play, and at its end the summary."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from rollkeep.base import Phrase
from rollkeep.combat.character.warnings import all_notes
from rollkeep.encounter import Action, Encounter, Estimate, write_encounter
from rollkeep.encounter.analysis.shortlist import plain_action_on
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats.encounter import fighter_rows
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.encounter import play, summary
from rollkeep_tui.present.encounter.narration import last_news, latest_told
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.prospects import Outlook, outlook_in_steps, plain_actions

_EVENTS_IN_THE_STORY = 30


class Position(NamedTuple):
    encounter: Encounter | None
    target: str | None
    seed: int


class PlayView(EagerView[Position, Outlook]):
    """The cursor among the fighters rests on whoever is to act. On another, it picks the target."""

    TITLE = Phrase("Play")
    FOCUS = "#plans"

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        self._picked: str | None = None  # a fighter that the user has moved to
        self._picked_plan: Action | None = None
        self._last_estimate: Estimate | None = None
        self._fighters = FigureTable[str](id="fighters", cursor=Cursor.BROWSE)
        self._story = Text(classes="note")
        self._story_box = VerticalScroll(self._story, id="story", can_focus=False)
        self._latest = Text(id="latest")
        self._offer = Text(classes="-warning")
        spend = ActionButton(Phrase("Spend it (v)"), "screen.void_on_wounds", id="spend", can_focus=False)
        self._offer_row = Horizontal(spend, self._offer, id="offer", classes="row")
        self._turn = Text(id="turn")
        self._plans = FigureTable[Action](id="plans", cursor=Cursor.BROWSE)
        self._deeds = FigureTable[str](id="deeds", cursor=Cursor.BROWSE)
        self._plot = ChartPlot()

    def body(self) -> ComposeResult:
        yield Horizontal(self._fighters, self._story_box, id="field")
        yield Vertical(self._deeds, self._plot, id="aftermath")
        yield self._latest
        yield self._offer_row
        yield self._turn
        yield self._plans

    @property
    def chosen_action(self) -> Action | None:
        return self._plans.key

    @property
    def chosen_fighter(self) -> Fighter | None:
        encounter = self.question.in_play
        name = self._fighters.key
        return encounter.fighter(name) if encounter and name else None

    def ask(self, question: EncounterQuestion) -> None:
        """After any event, the cursors go back to whoever is to act, and to the best plan."""
        if question.in_play is not self.question.in_play:
            self._picked = None
            self._picked_plan = None
        super().ask(question)

    def translate(self) -> None:
        """The rows of the plans are worded in the thread."""
        self.write_on_the_border()
        self.solve_again()

    def step_fighter(self, by: int) -> None:
        """The cursor steps through the targets and the actor; with no action left, through everyone."""
        encounter = self.question.in_play
        if encounter is None or encounter.over:
            return
        scene = scene_of(encounter)
        table = play.fighters_table(scene)
        targets = {each.name for each in scene.line_up if plain_action_on(each, scene)}
        for steps in range(1, len(table.rows)):
            row = (self._fighters.cursor_row + by * steps) % len(table.rows)
            if not targets or table.keys[row] in targets or row == table.marked:
                self._fighters.move_to(row)
                return

    def problem(self, question: EncounterQuestion) -> Position:
        encounter = question.in_play
        acting = encounter.turn if encounter else None
        target = self._picked if acting and self._picked != acting.name else None
        return Position(encounter, target, question.seed)

    @staticmethod
    def solve(problem: Position) -> Iterator[Outlook]:
        if problem.encounter:
            yield from outlook_in_steps(problem.encounter, problem.target, problem.seed)

    def draw_so_far(self, answer: Outlook | None) -> None:
        encounter, target, _ = self.problem(self.question)
        self.set_class(encounter is None, "-empty")
        if encounter is None:
            self.headline.show(tr("No encounter is in play. Press p to start the one that is prepared."))
            return
        outlook = answer or Outlook()
        scene = scene_of(encounter)
        self.set_class(encounter.over, "-over")
        self.set_class(target is not None, "-picking")
        self._draw_the_fighters(scene)
        self._draw_the_story(encounter)
        self._draw_the_plans(scene, target, outlook)
        if encounter.over:
            self._last_estimate = None
            self.headline.show(summary.ending(encounter, outlook.course))
            self._deeds.show(summary.deeds_table(encounter))
            self._plot.show(summary.course_chart(outlook.course))
        else:
            if outlook.advice:
                self._last_estimate = outlook.advice.now
            self.headline.show(play.chances_now(scene, self._last_estimate))
        self.headline.set_class(not encounter.over and outlook.advice is None, "note")

    def export(self, question: EncounterQuestion, answer: Outlook) -> Export | None:
        encounter = question.in_play
        if encounter is None:
            return None
        report: Report[object] = summary.summary_report(encounter, answer.course)
        if not encounter.over:
            scene = scene_of(encounter)
            chances = play.chances_now(scene, answer.advice.now if answer.advice else None)
            report = report._replace(answer=chances, table=play.fighters_table(scene))
        return Export(
            f"played {encounter.name}",
            report.with_notes(all_notes(each.sheet for each in encounter.fighters)),
            json=json.loads(write_encounter(encounter)),
            rows=fighter_rows(encounter),
        )

    def _draw_the_fighters(self, scene: Scene) -> None:
        table = play.fighters_table(scene, self._picked)
        self._fighters.show(table)
        self._fighters.show_cursor(table.keys.index(self._picked) if self._picked else table.marked or 0)

    def _draw_the_story(self, encounter: Encounter) -> None:
        self._story.show(lines(latest_told(encounter, _EVENTS_IN_THE_STORY)))
        self._story_box.scroll_end(animate=False)
        self._latest.show(last_news(encounter))
        self._offer.show(play.void_offer_in_words(scene_of(encounter)))
        self._offer_row.display = scene_of(encounter).void_offer is not None

    def _draw_the_plans(self, scene: Scene, target: str | None, outlook: Outlook) -> None:
        """The cursor stays on a plan that the user has moved it to, wherever its chances put that."""
        others = outlook.others
        if others is None:
            others = {action: play.action_row(action, scene) for action in plain_actions(scene, target)}
        table = play.plans_table(scene, outlook.advice, others)
        self._plans.show(table if table.rows else Table())
        self._plans.show_cursor(table.keys.index(self._picked_plan) if self._picked_plan in table.keys else 0)
        self._turn.show(play.turn_in_words(scene, table, target))

    @on(FigureTable.Moved)
    def _follow_a_cursor(self, event: FigureTable.Moved) -> None:
        event.prevent_default()
        if event.control is self._plans:
            self._picked_plan = self._plans.key
        elif event.control is self._fighters:
            self._picked = self._fighters.key
            self._picked_plan = None
            self.catch_up()
            self.refresh_bindings()
