"""The first tab: the simulation beside the exact odds."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep import Distribution, Pool, Simulation, odds, simulate_in_steps
from rollkeep.base import Phrase
from rollkeep.dice import USUAL_ROLLS
from rollkeep_tui import system
from rollkeep_tui.app.dice.question import Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import SteppedSelect
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.formats.dice import odds_json, simulation_and_exact_rows, simulation_json
from rollkeep_tui.present.chart.column_chart import ColumnChart
from rollkeep_tui.present.dice import simulation_report
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import percent
from rollkeep_tui.sessions.export import Export

_SAMPLE_SIZES = [10**power for power in range(3, 9)]
_LINES_BESIDE_THE_TNS = 12  # of the whole tab


class Run(NamedTuple):
    pool: Pool
    rolls: int


class Sample(NamedTuple):
    so_far: Simulation
    exact: Distribution
    rolls_wanted: int

    @property
    def share_done(self) -> float:
        return self.so_far.rolls / self.rolls_wanted


class ChartView(ChartedView[Run, Sample, int]):
    """Picking a row takes its TN."""

    TITLE = Phrase("Chart")

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._at_least = False
        self._curve_alone = False
        self._size_select = SteppedSelect(
            _SAMPLE_SIZES, USUAL_ROLLS, lambda size: say(size, ","), id="sample-size"
        )
        self._stop = ActionButton(Phrase("Stop"), "screen.stop", id="stop", can_focus=False)
        self._stop.disabled = True
        self._progress = QuietProgressBar()

    def side(self) -> ComposeResult:
        run = ActionButton(Phrase("Run"), "screen.run", id="run")
        yield self.table
        yield Horizontal(Label(Phrase("Sample size")), self._size_select, classes="row")
        yield Horizontal(run, self._stop, self._progress, classes="row")
        yield self.notes

    def problem(self, question: Question) -> Run:
        return Run(question.pool, self._size_select.chosen)

    @staticmethod
    def solve(problem: Run) -> Iterator[Sample]:
        exact = odds(problem.pool)
        threads = max(1, system.cores() - 1)  # one core is for the keys and the drawing
        for step in simulate_in_steps(problem.pool, problem.rolls, seed=system.draw_seed(), threads=threads):
            yield Sample(step, exact, problem.rolls)

    def report(self, question: Question, answer: Sample) -> Report[int]:
        tn_rows = max(1, self.size.height - _LINES_BESIDE_THE_TNS)
        report = simulation_report(answer.so_far, answer.exact, question.to_meet, tn_rows)
        chart = self._chart(question, answer)._replace(
            rolls=answer.rolls_wanted if self.job.busy else None,
            curve_alone=self._curve_alone,
        )
        seed = tr("Seed {seed}.", seed=answer.so_far.seed)
        return report._replace(notes=[f"{self._state_of(answer)}\n{seed}"], chart=chart)

    def draw(self, question: Question, answer: Sample) -> None:
        super().draw(question, answer)
        self._progress.show(answer.share_done)
        self._stop.disabled = not self.job.busy

    def export(self, question: Question, answer: Sample) -> Export:
        report = simulation_report(answer.so_far, answer.exact, question.to_meet)
        return Export(
            str(question.pool.thrown),
            report=report._replace(chart=self._chart(question, answer)),
            json=simulation_json(answer.so_far) | {"exact": odds_json(answer.exact, [question.target])},
            rows=simulation_and_exact_rows(answer.so_far, answer.exact),
        )

    def row_picked(self, key: int) -> None:
        self.aim_at(key)

    def toggle_at_least(self) -> None:
        self._at_least = not self._at_least
        self.redraw()

    def toggle_curve_alone(self) -> None:
        self._curve_alone = not self._curve_alone
        self.redraw()

    def _chart(self, question: Question, sample: Sample) -> ColumnChart:
        return ColumnChart(sample.so_far, question.to_meet, self._at_least, exact=sample.exact)

    def _state_of(self, sample: Sample) -> str:
        rolls = sample.so_far.rolls
        if rolls == sample.rolls_wanted:
            return tr("Done: {rolls:,} rolls", rolls=rolls)
        if self.job.busy:
            return tr("{done}, Esc stops", done=percent(sample.share_done, 0))
        return tr("Stopped at {rolls:,} rolls", rolls=rolls)

    @on(Select.Changed)
    def _follow_sample_size(self) -> None:
        self.catch_up()
