"""The tab with all 55 pools."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep.dice import pools_like
from rollkeep_tui.app.dice.pool_grid import PoolGrid
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.dice import of_all_pools
from rollkeep_tui.sessions.export import Export


class TableView(View[Question, list[Distribution]]):
    """Every pool takes all but its numbers of dice from the pool in the controls."""

    TITLE = Phrase("Table")
    FOCUS = "PoolGrid"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._grid, self._means = PoolGrid(question.pool.thrown), TickBox(Phrase("Means"), id="means")
        self._followed: Pool | None = None

    def body(self) -> ComposeResult:
        yield self._grid
        yield Horizontal(
            Text(Phrase("Pick a cell to chart its pool."), classes="note"), self._means, classes="row"
        )

    def problem(self, question: Question) -> Hashable:
        return replace(question.pool, rolled=1, kept=1)

    def solve(self, question: Question) -> Iterator[list[Distribution]]:
        found: list[Distribution] = []
        for pool in pools_like(question.pool):
            found = [*found, odds(pool)]
            yield found

    def draw(self, question: Question, answer: list[Distribution]) -> None:
        report = of_all_pools(answer, self._tn(question))
        least, most = min(each.mean for each in answer), max(each.mean for each in answer)
        warmths = [
            (each.mean - least) / (most - least or 1) if self._means.value else each.at_least(question.tn)
            for each in answer
        ]
        texts = [text for row in report.tables[0].rows for text in row[1:]]
        places = [(each.pool.rolled, each.pool.kept) for each in answer]
        self._grid.cells = dict(zip(places, zip(texts, warmths, strict=True), strict=True))
        if question.pool != self._followed:
            self._followed, self._grid.cursor = (
                question.pool,
                replace(question.pool.thrown, bonus=question.pool.bonus),
            )
        self._grid.refresh()
        self.headline.show("…" if self.job.busy else report.answer)

    def export(self, question: Question, answer: list[Distribution]) -> Export | None:
        rows = data.all_pools_rows(answer, self._tn(question))
        return (
            None if self.job.busy else Export("table", of_all_pools(answer, self._tn(question)), rows, rows)
        )

    def _tn(self, question: Question) -> int | None:
        return None if self._means.value else question.tn

    def on_checkbox_changed(self) -> None:
        self.redraw()

    @on(PoolGrid.Picked)
    def _chart(self, event: PoolGrid.Picked) -> None:
        pool = replace(self.question.pool, rolled=event.pool.rolled, kept=event.pool.kept)
        self.post_message(Asked(self.question._replace(pool=pool), chart_it=True))
