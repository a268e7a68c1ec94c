"""The tab that sets an encounter up, and says how it is likely to end."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.message import Message
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.warnings import all_notes
from rollkeep.encounter import Estimate
from rollkeep.encounter.camp.member import Member
from rollkeep.encounter.state.conduct import Conduct
from rollkeep_tui.app.encounter.prepare.panels import CrowdChart, SquadsPanel
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.widgets.big_answer import BigAnswer
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel, offer_of_freshness
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats.encounter import estimate_json, estimate_rows
from rollkeep_tui.present.character.tolls import what_is_counted
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Tone, toned
from rollkeep_tui.present.common.wording import labelled, with_who_is_missing
from rollkeep_tui.present.encounter import forecast
from rollkeep_tui.present.encounter.crowd_columns import CrowdColumns
from rollkeep_tui.present.encounter.crowds import crowd_report, how_many_all_survive
from rollkeep_tui.present.encounter.estimates import comparison_report, how_they_start, side_by_side
from rollkeep_tui.present.encounter.squads import Sides
from rollkeep_tui.present.encounter.wording import share, working
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.line_up import is_a_member
from rollkeep_tui.sessions.encounter.prospects import Forecast, forecast_in_steps, most_charted
from rollkeep_tui.storage.line_ups import Group

_NOTHING_YET = Forecast({}, {})
_NARROWEST_BAR = 15
_WIDEST_BAR = 30
_CELLS_BESIDE_A_BAR = 28


class Prepared(NamedTuple):
    sides: Sides
    conduct: Conduct
    charted: int | None  # the place among the squads of the foes under the cursor
    seed: int


class PrepareView(EagerView[Prepared, Forecast]):
    """One way of fighting shows at a time. The chart is of the foe under the cursor of its side."""

    TITLE = Phrase("Prepare")
    FOCUS = "#foe-squads"

    @dataclass
    class ConductChosen(Message):
        conduct: Conduct

    @dataclass
    class NumberChosen(Message):
        """This is for the foe under the cursor."""

        number: int

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        self.add_class("-bare")
        self._side_in_focus = Side.FOE
        self._last_forecast: tuple[Prepared, Forecast] | None = None
        self._sentences = Text(id="sentences")
        self._big_answer = BigAnswer(self.headline, self._sentences)
        self._verdict = Panel(self._big_answer, id="verdict")
        self._panels = {side: SquadsPanel(side) for side in Side}
        self._other_ways = FigureTable[None](id="ways", shows_its_header=False)
        self._chart = CrowdChart()
        self._crowd = Panel(self._chart, id="crowd")
        self._notes = NotesBox()

    def compose(self) -> ComposeResult:
        other_ways = Panel(self._other_ways, title=Phrase("A member dies, if…"), id="other-ways")
        yield self._verdict
        yield Container(
            Container(*self._panels.values(), other_ways, id="sides"), self._crowd, id="sides-and-crowd"
        )
        yield self._notes
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("Play"), "screen.start", id="start", can_focus=False, main=True)
            yield ActionButton(Phrase("Save"), "screen.save", id="save", can_focus=False)
            yield ActionButton(Phrase("Open"), "screen.open_saved", id="open", can_focus=False)
            yield ActionButton(Phrase("Past fights"), "screen.open_past", id="past-fights", can_focus=False)

    @property
    def chosen_group(self) -> Group | None:
        """This group is under the cursor of the side that last had the focus."""
        return self.chosen_on(self._side_in_focus)

    def chosen_on(self, side: Side) -> Group | None:
        place = self._place_under_the_cursor(side, self.question)
        return None if place is None else self.question.line_up.groups[place]

    def choose_group(self, group: Group) -> None:
        squads = self._panels[group.side].squads
        squads.move_to(squads.keys.index(self.question.line_up.groups.index(group)))
        self.choose_side(group.side)

    def choose_side(self, side: Side) -> None:
        self._side_in_focus = side
        self._panels[side].squads.focus()

    def _place_under_the_cursor(self, side: Side, question: EncounterQuestion) -> int | None:
        places = [place for place, group in enumerate(question.line_up.groups) if group.side is side]
        return places[min(self._panels[side].squads.cursor_row, len(places) - 1)] if places else None

    def problem(self, question: EncounterQuestion) -> Prepared:
        charted = self._place_under_the_cursor(Side.FOE, question)
        return Prepared(question.sides, question.line_up.conduct, charted, question.seed)

    @staticmethod
    def solve(problem: Prepared) -> Iterator[Forecast]:
        sides, conduct, charted, seed = problem
        if sides.can_fight and charted is not None:
            yield from forecast_in_steps(sides, conduct, charted, seed)

    def follow_the_cursor(self) -> None:
        self.catch_up()

    def draw_so_far(self, answer: Forecast | None) -> None:
        problem = self.problem(self.question)
        known = self._known_of(problem, answer)
        estimate = known.estimates.get(problem.conduct)
        self._draw_the_verdict(problem, known)
        self._draw_the_sides(problem, estimate)
        self._draw_the_crowd(problem, known)
        self._other_ways.show(forecast.ways_table(side_by_side(problem.conduct), known.estimates))
        self._notes.show(squad.character for squad in problem.sides.present)

    def export(self, question: EncounterQuestion, answer: Forecast) -> Export | None:
        report = self.details(question, answer)
        if report is None:
            return None
        estimates = list(filter(None, map(answer.estimates.get, side_by_side(question.line_up.conduct))))
        name = question.line_up.name
        return Export(
            f"encounter {name}",
            report=report._replace(answer=labelled(name, report.answer)) if name else report,
            json=[estimate_json(each) for each in estimates],
            rows=[row for each in estimates for row in estimate_rows(each)],
        )

    def details(self, question: EncounterQuestion, answer: Forecast) -> Report[object] | None:
        sides, conduct, charted, _ = self.problem(question)
        if self.answer is None or conduct not in answer.estimates or charted is None:
            return None
        report = comparison_report(sides, conduct, answer.estimates)
        report = report.with_notes(all_notes(squad.character for squad in sides.present))
        in_words = "\n".join([report.answer, *how_they_start(sides.scene())])
        report = report._replace(answer=with_who_is_missing(in_words, question.missing))
        if not answer.by_count:
            return report
        crowd = crowd_report(sides, sides.squads[charted], conduct, answer.by_count)
        return report._replace(appendix=crowd, chart=crowd.chart)

    def _known_of(self, problem: Prepared, answer: Forecast | None) -> Forecast:
        """When only the cursor has moved, the estimates still hold."""
        known = answer or _NOTHING_YET
        if self._last_forecast:
            last_problem, last = self._last_forecast
            if last_problem._replace(charted=problem.charted) == problem:
                known = known._replace(estimates={**last.estimates, **known.estimates})
        self._last_forecast = (problem, known)
        return known

    def _draw_the_verdict(self, problem: Prepared, known: Forecast) -> None:
        question = self.question
        members = self._members()
        estimate = known.estimates.get(problem.conduct)
        sentences: list[str] = []
        if estimate:
            tone = forecast.tone_of_the_danger(estimate.any_dead)
            self._big_answer.show(share(estimate.any_dead, estimate.fights, 0), tone)
            self.headline.show(forecast.headline(estimate))
            sentences = [
                forecast.how_it_ends(estimate),
                forecast.what_would_change_it(problem.conduct, known.estimates),
            ]
        elif problem.sides.can_fight and not self.refusal:
            self._big_answer.show_tone(Tone.MUTED)
            self.headline.show(working(tr("Working it out…")))
        else:
            self._big_answer.show("", None)
            self.headline.show(self._what_is_lacking(problem.sides))
        counted = what_is_counted(members, is_counted=not question.asks_if_fresh)
        caveats = with_who_is_missing(counted, question.missing).strip()
        self._sentences.show(lines(filter(None, [*sentences, toned(caveats, Tone.WARNING)])))
        self._verdict.show_title(question.line_up.name or Phrase("How dangerous is it?"))
        self._verdict.show_offer(
            offer_of_freshness(question.asks_if_fresh) if counted else None, DETAILS_OFFER
        )

    def _members(self) -> list[Member]:
        groups = filter(is_a_member, self.question.line_up.groups)
        return [self.question.tolls.member(group.sheet) for group in groups]

    def _what_is_lacking(self, sides: Sides) -> str:
        if not sides.entrants(Side.PARTY):
            return tr("Nobody is in the party yet: a adds a member.")
        return tr("There is no foe yet: f adds one, or several.")

    def _draw_the_sides(self, problem: Prepared, estimate: Estimate | None) -> None:
        party, foes = self._panels.values()
        selects = (party.targets, foes.targets, party.tactics, foes.tactics)
        for select, value in zip(selects, problem.conduct, strict=True):
            select.show(value)
        bar_width = max(_NARROWEST_BAR, min(party.squads.size.width - _CELLS_BESIDE_A_BAR, _WIDEST_BAR))
        party.squads.show(forecast.party_table(problem.sides, estimate, bar_width))
        foes.squads.show(forecast.foes_table(problem.sides))
        party.squads.styles.height = len(party.squads.keys) + 1  # as far as the stylesheet allows
        foes.squads.styles.height = max(1, len(foes.squads.keys))

    def _draw_the_crowd(self, problem: Prepared, known: Forecast) -> None:
        sides, _, charted, _ = problem
        if charted is None or not sides.can_fight or self.refusal:
            self._crowd.show_title(Phrase("How many?"))
            self._crowd.show_remark("")
            self._chart.show(None)
            return
        foes = sides.squads[charted]
        name = foes.character.name
        most = most_charted(sides, charted)
        any_dead = {count: estimate.any_dead for count, estimate in known.by_count.items()}
        self._crowd.show_title(Phrase("{name}: the risk of a death, by their number", name=name))
        self._crowd.show_remark(how_many_all_survive(name, known.by_count) if len(any_dead) == most else "")
        self._chart.show(CrowdColumns(any_dead, foes.number, most))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for side, panel in self._panels.items():
            if panel in event.widget.ancestors:
                self._side_in_focus = side

    @on(FigureTable.Stepped)
    def _step_the_number(self, event: FigureTable.Stepped) -> None:
        event.stop()
        if foes := self.chosen_on(Side.FOE):
            self.post_message(self.NumberChosen(foes.number + event.by))

    @on(CrowdChart.Picked)
    def _take_the_number(self, event: CrowdChart.Picked) -> None:
        self.post_message(self.NumberChosen(event.count))

    @on(FigureTable.Picked)
    async def _edit_the_group(self, event: FigureTable.Picked) -> None:
        event.stop()
        await self.screen.run_action("adjust")

    @on(Select.Changed)
    def _follow_the_selects(self, event: Select.Changed) -> None:
        event.stop()
        conduct = self.question.line_up.conduct
        key = str(event.select.id).replace("-", "_")
        if event.value == event.select.value:
            self.post_message(self.ConductChosen(Conduct.of(**conduct._asdict() | {key: event.value})))
