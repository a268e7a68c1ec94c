"""The tab for a contested roll."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from rollkeep import Contest, Distribution, NotationError, Pool, odds, parse, versus
from rollkeep.base import Phrase
from rollkeep.dice import Request, read_request
from rollkeep_tui.app.dice.controls import mistake
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label, Text, lines
from rollkeep_tui.formats.dice import contest_json, contest_row
from rollkeep_tui.present.comparisons import contest_report
from rollkeep_tui.present.language import say
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.storage.settings import Settings

_CHARACTERS_AROUND_A_MISTAKE = 12


class Sides(NamedTuple):
    mine: Pool
    rival: Pool


class ContestAndCurves(NamedTuple):
    contest: Contest
    curves: tuple[Distribution, Distribution]


class VersusView(ChartedView[Sides, ContestAndCurves, None]):
    TITLE = Phrase("Versus")

    def __init__(self, question: Question, settings: Settings) -> None:
        super().__init__(question)
        self._settings = settings
        self._rival = Request(parse(settings.now.rival))
        self._error: NotationError | None = None
        self.field = Field(say(self._rival.pool), id="rival")
        self._paste_notes = Text(classes="note")  # too long for the side

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._paste_notes

    def side(self) -> ComposeResult:
        swap = ActionButton("⇄", "screen.swap", id="swap")
        yield Horizontal(Label(Phrase("Against")), self.field, swap, classes="row")
        yield from super().side()

    def problem(self, question: Question) -> Sides:
        return Sides(question.pool, self._rival.pool)

    @staticmethod
    def solve(problem: Sides) -> Iterator[ContestAndCurves]:
        mine, rival = problem
        yield ContestAndCurves(versus(mine, rival), curves=(odds(mine), odds(rival)))

    def report(self, question: Question, answer: ContestAndCurves) -> Report[None]:
        return contest_report(answer.contest, answer.curves)

    def draw(self, question: Question, answer: ContestAndCurves) -> None:
        super().draw(question, answer)
        rival = self._rival
        if self._error:
            self.notes.show(mistake(self._error, _CHARACTERS_AROUND_A_MISTAKE))
        else:
            self.notes.show(lines([rival.pool.words, *rival.pool.notes]))
        self._paste_notes.show(" ".join(map(say, rival.notes)))
        self._paste_notes.display = bool(rival.notes) and not self._error

    def export(self, question: Question, answer: ContestAndCurves) -> Export:
        contest = answer.contest
        return Export(
            f"{contest.first.thrown} vs {contest.second.thrown}",
            report=self.report(question, answer),
            json=contest_json(contest),
            rows=[contest_row(contest)],
        )

    def aim_at(self, total: int) -> None:
        """A contest has no TN."""

    def swap(self) -> None:
        self.post_message(Asked(self.question.with_pool(self._rival.pool)))
        self.field.value = say(self.question.pool)

    @on(Input.Changed)
    def _follow_the_field(self) -> None:
        try:
            self._rival = read_request(self.field.value)
        except NotationError as error:
            self._error = error
        else:
            self._error = None
            self._settings.remember(rival=str(self._rival.pool))
        self.catch_up()

    @on(Input.Submitted)
    def _stay_on_a_mistake(self, event: Input.Submitted) -> None:
        if self._error:
            event.stop()
