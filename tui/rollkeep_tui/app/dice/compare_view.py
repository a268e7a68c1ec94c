"""The tab that lays pinned pools over each other."""

from collections.abc import Iterator

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep import Distribution, Pool, odds, parse
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present.dice import of_comparison
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.storage.settings import Settings

MOST_PINS = 4


class CompareView(ChartedView[list[Distribution]]):
    """The pinned pools, then the pool in the controls if it is not one of them.

    Picking a row takes its pool.
    """

    TITLE = Phrase("Compare")

    def __init__(self, question: Question, settings: Settings) -> None:
        super().__init__(question)
        self._settings, self._at_least = settings, False
        self._pins = list(dict.fromkeys(map(parse, settings.now.pins)))[:MOST_PINS]
        self._pin = ActionButton(Phrase("Pin"), "screen.pin", id="pin")
        self.table.can_focus = True

    def side(self) -> ComposeResult:
        yield from super().side()
        yield Horizontal(
            self._pin, ActionButton(Phrase("Unpin all"), "screen.view('unpin_all')"), classes="buttons"
        )

    def solve(self, question: Question) -> Iterator[list[Distribution]]:
        yield [odds(pool) for pool in dict.fromkeys((*self._pins, question.pool))]

    def report(self, question: Question, answer: list[Distribution]) -> Report:
        report = of_comparison(answer, question.target, self._at_least)
        return (
            report
            if answer[1:]
            else report._replace(parts=[*report.parts, tr("Pin this pool, then choose another.")])
        )

    def draw(self, question: Question, answer: list[Distribution]) -> None:
        super().draw(question, answer)
        self._pin.relabel(Phrase("Unpin") if question.pool in self._pins else Phrase("Pin"))

    def export(self, question: Question, answer: list[Distribution]) -> Export:
        rows = data.comparison_rows(answer, question.target)
        whole = [data.odds_json(each, [question.target]) for each in answer]
        return Export("compare", of_comparison(answer, question.target, self._at_least), whole, rows)

    def toggle_pin(self) -> None:
        pool = self.question.pool
        if pool in self._pins:
            self._set_pins([pin for pin in self._pins if pin != pool])
        elif len(self._pins) < MOST_PINS:
            self._set_pins([*self._pins, pool])
        else:
            self.notify(
                tr("{most} pools are pinned already. Unpin one first.", most=MOST_PINS), severity="warning"
            )

    def do_unpin_all(self) -> None:
        self._set_pins([])

    def do_at_least(self) -> None:
        self._at_least = not self._at_least
        self.redraw()

    def _set_pins(self, pins: list[Pool]) -> None:
        self._pins = pins
        self._settings.remember(pins=tuple(map(str, pins)))
        self.solve_again()

    @on(FigureTable.Picked)
    def _take(self, event: FigureTable.Picked) -> None:
        self.post_message(Asked(self.question._replace(pool=event.key).allowed()))
