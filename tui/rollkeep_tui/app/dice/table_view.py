"""The tab with all 55 pools."""

from collections.abc import Iterator
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep.dice.pool import pools_like
from rollkeep_tui.app.dice.pool_grid import GridCell, GridPlace, PoolGrid
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.dice import all_pools_rows
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.dice.comparisons import (
    all_pools_answer,
    all_pools_explained,
    all_pools_report,
    chance_or_mean,
)
from rollkeep_tui.sessions.common.export import Export


class TableView(View[DiceQuestion, Pool, list[Distribution]]):
    """Every pool takes all but its numbers of dice from the pool in the controls."""

    TITLE = Phrase("Table")
    FOCUS = "PoolGrid"

    def __init__(self, question: DiceQuestion) -> None:
        super().__init__(question)
        self._grid = PoolGrid(GridPlace.of(question.pool))
        self._means = TickBox(Phrase("Means"), id="means")
        self._pool_followed: Pool | None = None

    def body(self) -> ComposeResult:
        yield self._grid
        with Horizontal(classes="row"):
            yield Text(Phrase("Pick a cell to chart its pool."), classes="note")
            yield self._means

    def problem(self, question: DiceQuestion) -> Pool:
        return replace(question.pool, rolled=1, kept=1)

    @staticmethod
    def solve(problem: Pool) -> Iterator[list[Distribution]]:
        so_far: list[Distribution] = []
        for pool in pools_like(problem):
            so_far = [*so_far, odds(pool)]  # a new list, as the one before may be being drawn
            yield so_far

    def draw(self, question: DiceQuestion, answer: list[Distribution]) -> None:
        tn = self._tn(question)
        self.headline.show("…" if self.job.busy else all_pools_answer(answer, tn))
        if question.pool != self._pool_followed:
            self._pool_followed = question.pool
            self._grid.cursor = GridPlace.of(question.pool)
        cells = {
            GridPlace.of(exact.pool): GridCell(chance_or_mean(exact, tn), warmth)
            for exact, warmth in zip(answer, _warmths(answer, tn), strict=True)
        }
        self._grid.show(cells)
        self._means.display = question.has_tn

    def details(self, question: DiceQuestion, answer: list[Distribution]) -> Report[object]:
        return Report(all_pools_explained(question.pool, self._tn(question)))

    def export(self, question: DiceQuestion, answer: list[Distribution]) -> Export | None:
        if self.job.busy:
            return None
        tn = self._tn(question)
        rows = all_pools_rows(answer, tn)
        return Export("table", report=all_pools_report(answer, tn), json=rows, rows=rows)

    def on_checkbox_changed(self) -> None:
        self.redraw()

    @on(PoolGrid.Picked)
    def _chart_picked_pool(self, event: PoolGrid.Picked) -> None:
        pool = replace(self.question.pool, rolled=event.place.rolled, kept=event.place.kept)
        self.post_message(Asked(self.question.with_pool(pool), opens_the_chart=True))

    def _tn(self, question: DiceQuestion) -> int | None:
        """There is no TN while the means are shown."""
        return None if self._means.value else question.tn


def _warmths(all_odds: list[Distribution], tn: int | None) -> list[float]:
    """A pool's warmth is its chance, or where its mean lies from the least to the most."""
    if tn is not None:
        return [exact.at_least(tn) for exact in all_odds]
    means = [exact.mean for exact in all_odds]
    least = min(means)
    spread = max(means) - least
    if spread == 0:  # only the first pool is solved so far
        return [0.0] * len(means)
    return [(mean - least) / spread for mean in means]
