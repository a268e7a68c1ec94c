"""The tab that lays pinned pools over each other."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from rollkeep import Distribution, Pool, odds
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.plot import ChartPane
from rollkeep_tui.dice.view import View, curve_mark, lines
from rollkeep_tui.widgets import Key
from rollkeep_tui.wording import percent

MOST_PINS = 4


class CompareView(View[list[Distribution]]):
    """The pinned pools, then the pool in the controls if it is not one of them."""

    TITLE = "Compare"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.at_least = False
        self._pins: tuple[Pool, ...] = ()
        self._pane = ChartPane()

    def compose(self) -> ComposeResult:
        yield self._pane
        with Vertical(classes="side"):
            for index in range(MOST_PINS + 1):
                with Horizontal(classes="entry"):
                    yield Static()
                    yield Key("Pin", id=f"pin-{index}")

    def toggle_pin(self, pool: Pool) -> None:
        if pool in self._pins:
            self._pins = tuple(pin for pin in self._pins if pin != pool)
        elif len(self._pins) < MOST_PINS:
            self._pins += (pool,)
        else:
            self.notify(f"{MOST_PINS} pools are pinned already. Unpin one first.", severity="warning")
        self.solve_again()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        index = list(self.query(Button)).index(event.button)
        if self.answer and index < len(self.answer):
            self.toggle_pin(self.answer[index].pool)

    def solve(self, question: Question) -> Iterator[list[Distribution]]:
        yield [odds(pool) for pool in dict.fromkeys((*self._pins, question.pool))]

    def draw(self, answer: list[Distribution]) -> None:
        tn = self.question.tn
        for index, entry in enumerate(self.query(".entry")):
            entry.display = index < len(answer)
            if index < len(answer):
                each = answer[index]
                pool = each.pool
                name = curve_mark(self, index) + Content.styled(str(pool), "bold")
                thrown = Content.styled(f"   thrown as {pool.thrown}", "$text-warning") if pool.notes else ""
                figures = f"   {percent(each.at_least(tn))}, mean {each.mean:.1f}"
                entry.query_one(Static).update(lines(name, figures, thrown))
                entry.query_one(Key).label = "Unpin" if pool in self._pins else "Pin"
        legend = (
            f"Exact odds; the chances listed are at TN {tn}."
            if self._pins
            else "Pin this pool, then choose another."
        )
        self._pane.show(Chart(tuple(answer), tn=tn, at_least=self.at_least), legend)
