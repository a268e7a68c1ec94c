"""The first tab: the simulation beside the exact odds."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import ProgressBar, Static

from rollkeep import Distribution, Simulation, odds, simulate_in_steps
from rollkeep_tui import machine
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.choices import usual_tns
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.plot import ChartPane
from rollkeep_tui.dice.view import View, curve_mark, line, lines
from rollkeep_tui.widgets import MUTED
from rollkeep_tui.wording import percent, summary_rows, tn_row

_WIDTHS = (8, 7, 6, 7)
_OTHER_ROWS = 8  # of the side panel, beside those of the TNs


@dataclass(frozen=True)
class Run:
    exact: Distribution
    simulation: Simulation
    rolls: int  # asked for


class QuietProgressBar(ProgressBar):
    """Without the timer for an estimate that is not shown: it would wake an idle app every second."""

    def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()


class ChartView(View[Run]):
    TITLE = "Chart"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.at_least = False
        self._pane, self._figures, self._status = ChartPane(), Static(id="figures"), Static(id="status")
        self._progress = QuietProgressBar(1, show_eta=False, show_percentage=False)

    def compose(self) -> ComposeResult:
        yield self._pane
        with Vertical(classes="side"):
            yield self._figures
            yield self._progress
            yield self._status

    def needs_solving(self, before: Question, now: Question) -> bool:
        return (before.pool, before.rolls) != (now.pool, now.rolls)

    def solve(self, question: Question) -> Iterator[Run]:
        exact = odds(question.pool)
        threads = max(1, machine.cores() - 1)  # one core is for the keys and the drawing
        for step in simulate_in_steps(
            question.pool, question.rolls, seed=machine.draw_seed(), threads=threads
        ):
            yield Run(exact, step, question.rolls)

    def draw(self, answer: Run) -> None:
        done, running = answer.simulation.rolls, self.job.busy
        chart = Chart(
            (answer.exact,),
            answer.simulation,
            self.question.tn,
            self.at_least,
            answer.rolls if running else done,
        )
        self._pane.show(chart, Content.assemble("▄▆ simulated  ", curve_mark(self, 0), "exact"))
        self._figures.update(self._table(answer), layout=False)
        self._progress.update(total=answer.rolls, progress=done)
        if done == answer.rolls:
            state = f"Done: {done:,} rolls"
        else:
            state = (
                f"{percent(done / answer.rolls, 0)}, Esc stops" if running else f"Stopped at {done:,} rolls"
            )
        self._status.update(f"{state}\nSeed {answer.simulation.seed}", layout=False)

    def _table(self, run: Run) -> Content:
        simulation, exact, chosen = run.simulation, run.exact, self.question.tn
        name = str(exact.pool.thrown)
        rows = [
            Content.assemble((name, "bold"), ("sim.        exact".rjust(sum(_WIDTHS) - len(name)), MUTED)),
            *(line(row, _WIDTHS) for row in summary_rows(simulation, exact)),
        ]
        for tn in sorted({chosen, *usual_tns([exact], max(1, self.size.height - _OTHER_ROWS))}):
            style = "bold reverse $text-success" if tn == chosen else ""
            rows.append(line(tn_row(simulation, exact, tn), _WIDTHS, style))
        return lines(*rows)
