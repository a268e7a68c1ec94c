"""The first tab: the simulation beside the exact odds."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep import Simulation, odds, simulate_in_steps
from rollkeep.base import Phrase
from rollkeep.dice import USUAL_ROLLS
from rollkeep_tui import system
from rollkeep_tui.app.dice.question import Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import SteppedSelect
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.dice import of_simulation
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import percent
from rollkeep_tui.sessions.export import Export

_SIZES = [10**power for power in range(3, 9)]
_OTHER_ROWS = 12  # of the tab, beside those of the usual TNs


class Sample(NamedTuple):
    so_far: Simulation
    size: int


class ChartView(ChartedView[Sample]):
    TITLE = Phrase("Chart")

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._at_least, self._rolls = False, USUAL_ROLLS
        self._sizes = SteppedSelect(_SIZES, self._rolls, lambda size: say(size, ","), id="sample-size")
        self._stop = ActionButton(Phrase("Stop"), "screen.stop", id="stop", focus=False)
        self._stop.disabled = True
        self._progress = QuietProgressBar()

    def side(self) -> ComposeResult:
        yield self.table
        yield Horizontal(Label(Phrase("Sample size")), self._sizes, classes="row")
        yield Horizontal(
            ActionButton(Phrase("Run"), "screen.run", id="run"), self._stop, self._progress, classes="row"
        )
        yield self.notes

    def solve(self, question: Question) -> Iterator[Sample]:
        odds(question.pool)  # so that drawing finds them in the cache
        size, threads = self._rolls, max(1, system.cores() - 1)  # one core is for the keys and the drawing
        for step in simulate_in_steps(question.pool, size, seed=system.draw_seed(), threads=threads):
            yield Sample(step, size)

    def report(self, question: Question, answer: Sample) -> Report:
        simulation, running = answer.so_far, self.job.busy
        rows = max(1, self.size.height - _OTHER_ROWS)
        report = of_simulation(
            simulation, question.tn, rows, self._at_least, answer.size if running else None
        )
        if simulation.rolls == answer.size:
            state = tr("Done: {rolls:,} rolls", rolls=simulation.rolls)
        elif running:
            state = tr("{done}, Esc stops", done=percent(simulation.rolls / answer.size, 0))
        else:
            state = tr("Stopped at {rolls:,} rolls", rolls=simulation.rolls)
        seed = tr("Seed {seed}.", seed=simulation.seed)
        return report._replace(parts=[*report.tables, f"{state}\n{seed}"])

    def draw(self, question: Question, answer: Sample) -> None:
        super().draw(question, answer)
        self._progress.show(answer.so_far.rolls / answer.size)
        self._stop.disabled = not self.job.busy

    def export(self, question: Question, answer: Sample) -> Export:
        simulation = answer.so_far
        report = of_simulation(simulation, question.tn, at_least=self._at_least)
        both = data.simulation_json(simulation) | {
            "exact": data.odds_json(odds(question.pool), [question.target])
        }
        return Export(
            str(question.pool.thrown),
            report,
            both,
            data.simulation_and_exact_rows(simulation, odds(question.pool)),
        )

    def do_at_least(self) -> None:
        self._at_least = not self._at_least
        self.redraw()

    @on(Select.Changed)
    def _resize_sample(self) -> None:
        if self._sizes.chosen != self._rolls:
            self._rolls = self._sizes.chosen
            self.solve_again()

    @on(FigureTable.Picked)
    def _meet_row(self, event: FigureTable.Picked) -> None:
        self.meet(event.key)
