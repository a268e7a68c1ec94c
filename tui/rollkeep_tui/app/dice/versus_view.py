"""The tab for a contested roll."""

from collections.abc import Iterator

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from rollkeep import Contest, NotationError, parse, versus
from rollkeep.base import Phrase
from rollkeep.dice import Request, read_request
from rollkeep_tui.app.dice.controls import mistake
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label, Text, lines, set_display
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.dice import of_contest
from rollkeep_tui.present.language import say
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.storage.settings import Settings


class VersusView(ChartedView[Contest]):
    TITLE = Phrase("Versus")

    def __init__(self, question: Question, settings: Settings) -> None:
        super().__init__(question)
        self._settings, self._rival = settings, Request(parse(settings.now.rival))
        self._error: NotationError | None = None
        self.field = Field(say(self._rival.pool), id="rival")
        self._paste_notes = Text(classes="note")  # too long for the side

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._paste_notes

    def side(self) -> ComposeResult:
        swap = ActionButton("⇄", "screen.view('swap')", id="swap")
        yield Horizontal(Label(Phrase("Against")), self.field, swap, classes="row")
        yield from super().side()

    def solve(self, question: Question) -> Iterator[Contest]:
        yield versus(question.pool, self._rival.pool)

    def report(self, question: Question, answer: Contest) -> Report:
        return of_contest(answer)

    def draw(self, question: Question, answer: Contest) -> None:
        super().draw(question, answer)
        pool = self._rival.pool
        if self._error:
            self.notes.show(mistake(self._error, 12))
        else:
            self.notes.show(lines([pool.words, *pool.notes]))
        self._paste_notes.show(" ".join(map(say, self._rival.notes)))
        set_display(self._paste_notes, self._rival.notes and not self._error)

    def export(self, question: Question, answer: Contest) -> Export:
        subject = f"{answer.first.thrown} vs {answer.second.thrown}"
        return Export(subject, of_contest(answer), data.contest_json(answer), [data.contest_row(answer)])

    def meet(self, tn: int) -> None:
        """A contest has no TN."""

    def do_swap(self) -> None:
        self.post_message(Asked(self.question._replace(pool=self._rival.pool).allowed()))
        self.field.value = say(self.question.pool)

    @on(Input.Changed)
    def _typed(self) -> None:
        try:
            self._rival, self._error = read_request(self.field.value), None
        except NotationError as error:
            self._error = error
            self.redraw()
        else:
            self._settings.remember(rival=str(self._rival.pool))
            self.solve_again()

    @on(Input.Submitted)
    def _stay_on_a_mistake(self, event: Input.Submitted) -> None:
        if self._error:
            event.stop()
