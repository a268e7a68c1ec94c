"""The view for a contested roll."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from rollkeep import Contest, Distribution, NotationError, Pool, odds, versus
from rollkeep.base import Phrase
from rollkeep.dice.notation import read_request
from rollkeep.dice.versus import notes_for_a_contest, raises_in_a_contest
from rollkeep_tui.app.dice.controls import mistake
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.view import ReportView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import NOTICE_SECONDS
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.table import Cursor
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats.dice import contest_json, contest_row
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.dice.contests import contest_report, contest_thrown
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.settings import Settings

_CHARACTERS_AROUND_A_MISTAKE = 12


class Rivals(NamedTuple):
    mine: Pool
    rival: Pool
    my_raises: int
    rivals_raises: int


class ContestAndCurves(NamedTuple):
    contest: Contest
    curves: tuple[Distribution, Distribution]


class VersusView(ReportView[Rivals, ContestAndCurves, None]):
    TITLE = Phrase("Versus")
    CURSOR = Cursor.NONE
    HAS_A_TN = False

    def __init__(self, question: DiceQuestion, settings: Settings, book: RollBook) -> None:
        super().__init__(question)
        self._settings = settings
        self._book = book
        self._rival = read_request(settings.now.rival)
        self._error: NotationError | None = None
        self.field = Field(_with_raises(say(self._rival.pool), self._rival.raises), id="rival")
        self._notes = Text(id="notes", classes="-warning")

    def compose(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Label(Phrase("Against"))
            yield self.field
            yield ActionButton("⇄", "screen.swap", id="swap")
            yield ActionButton(Phrase("Throw"), "screen.throw_both_sides", id="throw-both")
        yield self.headline
        yield self.table
        yield self._notes

    def problem(self, question: DiceQuestion) -> Rivals:
        target = question.target
        mine = target.in_a_contest(question.pool)
        return Rivals(mine, self._rival.pool, target.raises, raises_in_a_contest(self._rival))

    @staticmethod
    def solve(problem: Rivals) -> Iterator[ContestAndCurves]:
        mine, rival, my_raises, rivals_raises = problem
        contest = versus(mine, rival, raises=my_raises, their_raises=rivals_raises)
        yield ContestAndCurves(contest, curves=(odds(mine), odds(rival)))

    def report(self, question: DiceQuestion, answer: ContestAndCurves) -> Report[None]:
        report = contest_report(answer.contest, answer.curves)
        return report._replace(notes=[*report.notes, *_note_on_my_side(question, answer)])

    def draw(self, question: DiceQuestion, answer: ContestAndCurves) -> None:
        super().draw(question, answer)
        if self._error:
            self.headline.show(mistake(self._error, _CHARACTERS_AROUND_A_MISTAKE))
        rival = self._rival
        notes = [*_note_on_my_side(question, answer), *rival.pool.notes, *notes_for_a_contest(rival)]
        self._notes.show(" ".join(map(say, notes)))
        self._notes.display = bool(notes) and not self._error

    def details(self, question: DiceQuestion, answer: ContestAndCurves) -> Report[object]:
        return self.report(question, answer)._replace(chart=None)

    def export(self, question: DiceQuestion, answer: ContestAndCurves) -> Export:
        contest = answer.contest
        return Export(
            f"{contest.first.thrown} vs {contest.second.thrown}",
            report=self.report(question, answer),
            json=contest_json(contest),
            rows=[contest_row(contest)],
        )

    def swap(self) -> None:
        """Each side's raises go with its pool."""
        question = self.question
        swapped = question.with_pool(self._rival.pool).with_raises(self._rival.raises or 0)
        self.post_message(Asked(swapped))
        self.field.value = _with_raises(say(question.pool), question.target.raises)

    def throw(self) -> None:
        if shown := self.shown:
            contest = shown.answer.contest
            rolls = self._book.throw_both_sides(contest)
            self.notify(contest_thrown(contest, *rolls), markup=False, timeout=NOTICE_SECONDS)

    @on(Input.Changed)
    def _follow_the_field(self) -> None:
        try:
            self._rival = read_request(self.field.value)
        except NotationError as error:
            self._error = error
        else:
            self._error = None
            self._settings.remember(rival=_with_raises(str(self._rival.pool), self._rival.raises))
        self.catch_up()

    @on(Input.Submitted)
    def _stay_on_a_mistake(self, event: Input.Submitted) -> None:
        if self._error:
            event.stop()


def _note_on_my_side(question: DiceQuestion, answer: ContestAndCurves) -> list[str]:
    mine = answer.contest.first
    if mine == question.pool:
        return []
    return [tr("Free raises and wounds turn {asked} into {pool}.", asked=question.pool, pool=mine)]


def _with_raises(notation: str, raises: int | None) -> str:
    return f"{notation} r:{raises}" if raises else notation
