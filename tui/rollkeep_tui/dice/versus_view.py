"""The tab for a contested roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Label, Static

from rollkeep import Distribution, NotationError, Pool, odds, parse, versus
from rollkeep.dice.contest import MARGINS
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.dice.controls import Question, mistake, reading
from rollkeep_tui.dice.plot import ChartPane
from rollkeep_tui.dice.view import PoolChosen, View, curve_mark, line, lines
from rollkeep_tui.widgets import MUTED, Field, Key
from rollkeep_tui.wording import Row, contest_rows

_WIDTHS = (5, 7, 8, 8)


@dataclass(frozen=True)
class Duel:
    mine: Distribution
    theirs: Distribution
    rows: list[Row]


class VersusView(View[Duel]):
    TITLE = "Versus"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._rival = Pool(5, 3)
        self._field = Field(str(self._rival), id="rival")
        self._pane, self._odds, self._reading = (
            ChartPane(),
            Static(id="contest"),
            Static(reading(self._rival)),
        )

    def compose(self) -> ComposeResult:
        yield self._pane
        with Vertical(classes="side"):
            with Horizontal(classes="row"):
                yield Label("Against")
                yield self._field
                yield Key("Swap", id="swap")
            yield self._odds
            yield self._reading

    def on_input_changed(self, event: Input.Changed) -> None:
        try:
            self._rival = parse(self._field.value)
        except NotationError as error:
            self._reading.update(mistake(error, reach=12))
        else:
            self._reading.update(reading(self._rival))
            self.solve_again()

    @on(Key.Pressed, "#swap")
    def _swap(self) -> None:
        self.post_message(PoolChosen(self._rival))
        self._field.value = str(self.question.pool)

    def solve(self, question: Question) -> Iterator[Duel]:
        contest = versus(question.pool, self._rival)
        yield Duel(odds(contest.first), odds(contest.second), contest_rows(contest))

    def draw(self, answer: Duel) -> None:
        heading = line(("you", "", *(f"by {by}+" for by in MARGINS)), _WIDTHS, MUTED)
        self._odds.update(lines(heading, *(line(row, _WIDTHS) for row in answer.rows)))
        mine, theirs = answer.mine.pool.thrown, answer.theirs.pool.thrown
        legend = Content.assemble(
            curve_mark(self, 0), f"you, {mine}  ", curve_mark(self, 1), f"they, {theirs}"
        )
        self._pane.show(Chart((answer.mine, answer.theirs)), legend)
