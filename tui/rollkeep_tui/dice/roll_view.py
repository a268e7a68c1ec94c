"""The tab that throws the pool once, or totals dice thrown at a table."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits, Input, Static

from rollkeep import Die, Roll, RollkeepError, read_roll, roll
from rollkeep_tui import machine
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.view import View, lines
from rollkeep_tui.widgets import MUTED, Field, Key
from rollkeep_tui.wording import addition, outcome, sentence


class RollView(View[Roll]):
    TITLE = "Roll"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._field = Field(id="table-dice", placeholder="or type a table's dice: 8 3 10+3", longest=400)
        self._dice, self._problem = Static(id="dice"), Static(id="dice-problem")
        self._total, self._outcome = Digits(), Static(id="outcome")

    def compose(self) -> ComposeResult:
        with Vertical():
            with Horizontal(classes="row"):
                yield Key("Throw", "screen.throw", id="throw")
                yield self._field
            yield self._problem
            yield self._dice
        with Vertical(classes="side"):
            yield self._total
            yield self._outcome

    def throw(self) -> None:
        self._field.show("")
        self.solve_again()

    def on_input_changed(self, event: Input.Changed) -> None:
        self.solve_again()

    def solve_again(self) -> None:
        """Dice that are typed take the place of a throw. While they are wrong, no roll is shown."""
        self._problem.update("")
        if not self._field.value.strip():
            super().solve_again()
            return
        self.job.drop()
        try:
            self.answer = read_roll(self.question.pool, self._field.value)
        except RollkeepError as error:
            self.answer = None
            self._problem.update(Content(sentence(error)))
            for widget in (self._dice, self._total, self._outcome):
                widget.update("")
        self.redraw()

    def solve(self, question: Question) -> Iterator[Roll]:
        yield roll(question.pool, seed=machine.draw_seed())

    def draw(self, answer: Roll) -> None:
        self._dice.update(lines(*map(_row, answer.dice)))
        self._total.update(str(answer.total))
        style = "bold $text-success" if answer.makes(self.question.tn) else "bold $text-error"
        self._outcome.update(
            lines(addition(answer), "", Content.styled(outcome(answer, self.question.tn), style))
        )


def _row(die: Die) -> Content:
    chain = "" if str(die) == str(die.total) else f"  = {die}"
    text = f"{'✔ kept' if die.kept else '':8}{die.total:>4}{chain}"
    return Content.styled(text, "bold" if die.kept else MUTED)
