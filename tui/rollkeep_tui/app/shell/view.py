"""A view: it is asked a question, works out the answer in a thread, and draws it.

It does so in three steps, each a method of a subclass:

- `problem` runs on the UI thread. It gathers into one value all that the answer depends on, from the screen's
  question and from the view's own controls.
- `solve` runs in a thread. It is a static method, so it has the problem and can reach no widget.
- `draw` runs on the UI thread. It only reads the answer: it computes no odds, throws no die and touches no
  file. When the question changes and the problem does not, as for another TN, drawing again is enough.
"""

from collections.abc import Callable, Iterator
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual.app import ComposeResult

from rollkeep import RollkeepError
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.report import Report, for_chat
from rollkeep_tui.present.common.wording import sentence
from rollkeep_tui.sessions.common.export import Export

Question = TypeVar("Question")
Problem = TypeVar("Problem")
Answer = TypeVar("Answer")


class Shown(NamedTuple, Generic[Question, Answer]):
    question: Question
    answer: Answer


class Solved(NamedTuple, Generic[Question, Problem, Answer]):
    question: Question
    problem: Problem
    answer: Answer | RollkeepError


class View(Panel, Generic[Question, Problem, Answer]):
    """A view is a panel that opens with its answer in words, over its `body`."""

    TITLE: ClassVar[str] = ""
    FOCUS: ClassVar[str | None] = None
    """This takes the focus when the view is opened."""

    def __init__(self, question: Question) -> None:
        super().__init__(title=self.TITLE)
        self.question = question
        self.headline = Text(classes="answer")
        self.job = NewestJob(self, self._take_answer)
        self._problem_in_hand: Problem | None = None  # solved, or being solved
        self._solved: Solved[Question, Problem, Answer] | None = None

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def problem(self, question: Question) -> Problem:
        raise NotImplementedError

    @staticmethod
    def solve(problem: Problem) -> Iterator[Answer]:
        """Long work yields its answer so far, often. A `RollkeepError` is shown in place of the answer."""
        raise NotImplementedError

    def draw(self, question: Question, answer: Answer) -> None:
        raise NotImplementedError

    def follow_the_cursor(self) -> None:
        """Only the cursor of a table has moved. A view with a long table draws less than all."""
        self.redraw()

    def export(self, question: Question, answer: Answer) -> Export | None:
        return None

    def text_for_chat(self, question: Question, answer: Answer) -> str | None:
        export = self.export(question, answer)
        return for_chat(export.report) if export else None

    def details(self, question: Question, answer: Answer) -> Report[object] | None:
        """The details are what the first screen leaves out, and `i` shows."""
        return None

    def compose(self) -> ComposeResult:
        yield self.headline
        yield from self.body()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.redraw())
        self.solve_again()

    def on_resize(self) -> None:
        self.redraw()

    def on_figure_table_moved(self) -> None:
        self.follow_the_cursor()

    def translate(self) -> None:
        super().translate()
        self.redraw()

    @property
    def lit(self) -> "View[Question, Problem, Answer]":
        """A view that has a tab to itself is the one that Copy and Export take."""
        return self

    @property
    def shown(self) -> Shown[Question, Answer] | None:
        """This is the answer on show, with the newest question that it fits."""
        if self._solved is None:
            return None
        question, problem, answer = self._solved
        if isinstance(answer, RollkeepError):
            return None
        if problem == self.problem(self.question):
            question = self.question
        return Shown(question, answer)

    @property
    def refusal(self) -> RollkeepError | None:
        """This is why the present question has no answer, if it was refused."""
        if self._solved is None or self._solved.problem != self.problem(self.question):
            return None
        return self._solved.answer if isinstance(self._solved.answer, RollkeepError) else None

    def ask(self, question: Question) -> None:
        self.question = question
        if self.is_mounted:
            self.catch_up()

    def catch_up(self) -> None:
        """After a change of question or control, the view solves again, or only draws if that is enough."""
        if self.problem(self.question) == self._problem_in_hand:
            self.redraw()
        else:
            self.solve_again()

    def drop_unless_for(self, question: Question) -> None:
        """This is for a hidden view: nobody will look at the answer to an older question."""
        if self.job.busy and self.problem(question) != self._problem_in_hand:
            self.drop_the_work()

    def drop_the_work(self) -> None:
        """Work that is not finished starts again when the view is next asked."""
        if self.job.busy:
            self.job.drop()
            self._problem_in_hand = None

    def solve_again(self) -> None:
        self.solve_with(self.solve)

    def solve_with(self, solve: Callable[[Problem], Iterator[Answer]]) -> None:
        """Answer the present question in another way than `solve`, this once."""
        question = self.question
        problem = self.problem(question)
        self._problem_in_hand = problem

        def steps() -> Iterator[Solved[Question, Problem, Answer]]:
            try:
                for answer in solve(problem):
                    yield Solved(question, problem, answer)
            except RollkeepError as error:
                yield Solved(question, problem, error)

        self.job.start(steps)

    def redraw(self) -> None:
        if self._solved is None:
            return
        shown = self.shown
        self.set_class(shown is None, "-refused")
        if shown:
            self.draw(shown.question, shown.answer)
        else:
            self.headline.show(sentence(self._solved.answer))

    def _take_answer(self, solved: Solved[Question, Problem, Answer]) -> None:
        self._solved = solved
        self.redraw()
