"""The chart of the first tab: a simulation beside the exact odds."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep import Distribution, Pool, Simulation, odds, simulate_in_steps
from rollkeep.base import Phrase
from rollkeep.dice.simulation import USUAL_ROLLS
from rollkeep_tui import system
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.fields import SteppedSelect
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.formats.dice import odds_json, simulation_and_exact_rows, simulation_json
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.dice.odds import simulation_report
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.dice.rolls import RollBook

_SAMPLE_SIZES = [10**power for power in range(3, 9)]


class SampleRequest(NamedTuple):
    pool: Pool
    rolls: int


class Sample(NamedTuple):
    so_far: Simulation
    exact: Distribution
    rolls_wanted: int

    @property
    def share_done(self) -> float:
        return self.so_far.rolls / self.rolls_wanted


class SimulationView(View[DiceQuestion, SampleRequest, Sample]):
    """A click on the chart sets the TN."""

    TITLE = Phrase("Simulation")

    def __init__(self, question: DiceQuestion, book: RollBook) -> None:
        super().__init__(question)
        self._book = book
        self._at_least = False
        self._curve_alone = False
        self._plot = ChartPlot()
        self._plot.tells_what_is_beyond = False  # the details do
        self._size_select = SteppedSelect(
            _SAMPLE_SIZES, USUAL_ROLLS, lambda size: say(size, ","), id="sample-size"
        )
        self._stop = ActionButton(Phrase("Stop"), "screen.stop", id="stop", can_focus=False)
        self._stop.disabled = True
        self._progress = QuietProgressBar()

    def compose(self) -> ComposeResult:
        run = ActionButton(Phrase("Simulate"), "screen.run", id="run")
        yield self._plot
        yield Horizontal(run, self._size_select, self._progress, self._stop, classes="row")

    def problem(self, question: DiceQuestion) -> SampleRequest:
        return SampleRequest(question.pool, self._size_select.chosen)

    @staticmethod
    def solve(problem: SampleRequest) -> Iterator[Sample]:
        exact = odds(problem.pool)
        threads = max(1, system.cores() - 1)  # one core is for the keys and the drawing
        for step in simulate_in_steps(problem.pool, problem.rolls, seed=system.draw_seed(), threads=threads):
            yield Sample(step, exact, problem.rolls)

    def draw(self, question: DiceQuestion, answer: Sample) -> None:
        chart = self._chart(question, answer)._replace(
            rolls=answer.rolls_wanted if self.job.busy else None,
            curve_alone=self._curve_alone,
            pointer=self._pointer_at_the_latest_throw(question),
        )
        self._plot.show(chart)
        self.show_title(self._title_for(answer))
        self.show_remark(self._state_of(answer))
        self._progress.show(answer.share_done)
        self._stop.disabled = not self.job.busy

    def details(self, question: DiceQuestion, answer: Sample) -> Report[object]:
        report = simulation_report(answer.so_far, answer.exact, question.tn)
        figure = self._plot.figure
        return report._replace(answer="", notes=[figure.beyond] if figure else [], chart=None)

    def export(self, question: DiceQuestion, answer: Sample) -> Export:
        report = simulation_report(answer.so_far, answer.exact, question.tn)
        return Export(
            str(question.pool.thrown),
            report=report._replace(chart=self._chart(question, answer)),
            json=simulation_json(answer.so_far) | {"exact": odds_json(answer.exact, question.targets)},
            rows=simulation_and_exact_rows(answer.so_far, answer.exact),
        )

    def on_chart_plot_picked(self, event: ChartPlot.Picked) -> None:
        self.post_message(Asked(self.question.aimed_at(event.total)))

    def toggle_at_least(self) -> None:
        self._at_least = not self._at_least
        self.redraw()

    def toggle_curve_alone(self) -> None:
        self._curve_alone = not self._curve_alone
        self.redraw()

    def _chart(self, question: DiceQuestion, sample: Sample) -> ColumnChart:
        return ColumnChart(sample.so_far, question.tn, self._at_least, exact=sample.exact)

    def _pointer_at_the_latest_throw(self, question: DiceQuestion) -> Mark | None:
        latest = self._book.latest
        if latest is None or latest.roll.pool != question.pool:
            return None
        return Mark(latest.roll.total, tr("this roll"))

    def _title_for(self, sample: Sample) -> str:
        if self._curve_alone:
            return Phrase("The exact odds")
        rolls = sample.rolls_wanted if self.job.busy else sample.so_far.rolls
        return Phrase("The totals of {rolls:,} rolls", rolls=rolls)

    def _state_of(self, sample: Sample) -> str:
        if sample.so_far.rolls == sample.rolls_wanted:
            return Phrase("done")
        if self.job.busy:
            return tr("{done}, Esc stops", done=percent(sample.share_done, 0))
        return Phrase("stopped")

    @on(Select.Changed)
    def _follow_sample_size(self) -> None:
        self.catch_up()
