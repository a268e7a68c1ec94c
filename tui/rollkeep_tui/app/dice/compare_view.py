"""The tab that lays pinned pools over each other."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep.dice import as_the_rules_allow, read_stored_pool
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.dice.view import ChartedView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.table import Cursor
from rollkeep_tui.formats.dice import comparison_rows, odds_json
from rollkeep_tui.present.comparisons import comparison_report
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.storage.settings import Settings

_MOST_PINS = 4

Pools = tuple[Pool, ...]


class CompareView(ChartedView[Pools, list[Distribution], Pool]):
    """The pinned pools, then the one in the controls if it is not pinned. Picking a row takes its pool."""

    TITLE = Phrase("Compare")
    CURSOR = Cursor.PICK

    def __init__(self, question: Question, settings: Settings) -> None:
        super().__init__(question)
        self._settings = settings
        self._at_least = False
        each_once = dict.fromkeys(as_the_rules_allow(read_stored_pool(pin)) for pin in settings.now.pins)
        self._pins = tuple(each_once)[:_MOST_PINS]
        self._pin_button = ActionButton(Phrase("Pin"), "screen.pin", id="pin")

    def side(self) -> ComposeResult:
        yield from super().side()
        unpin_all = ActionButton(Phrase("Unpin all"), "screen.unpin_all")
        yield Horizontal(self._pin_button, unpin_all, classes="buttons")

    def problem(self, question: Question) -> Pools:
        if question.pool in self._pins:
            return self._pins
        return (*self._pins, question.pool)

    @staticmethod
    def solve(problem: Pools) -> Iterator[list[Distribution]]:
        yield [odds(pool) for pool in problem]

    def report(self, question: Question, answer: list[Distribution]) -> Report[Pool]:
        report = comparison_report(answer, question.target, self._at_least)
        if len(answer) > 1:
            return report
        if question.pool in self._pins:
            next_step = tr("This pool is pinned. Choose another to compare with it.")
        else:
            next_step = tr("Pin this pool, then choose another.")
        return report._replace(notes=[*report.notes, next_step])

    def draw(self, question: Question, answer: list[Distribution]) -> None:
        super().draw(question, answer)
        self._pin_button.relabel(Phrase("Unpin") if question.pool in self._pins else Phrase("Pin"))

    def export(self, question: Question, answer: list[Distribution]) -> Export:
        return Export(
            "compare",
            report=comparison_report(answer, question.target, self._at_least),
            json=[odds_json(exact, [question.target]) for exact in answer],
            rows=comparison_rows(answer, question.target),
        )

    def row_picked(self, key: Pool) -> None:
        self.post_message(Asked(self.question.with_pool(key)))

    def toggle_at_least(self) -> None:
        self._at_least = not self._at_least
        self.redraw()

    def toggle_pin(self) -> None:
        pool = self.question.pool
        if pool in self._pins:
            self._set_pins(tuple(pin for pin in self._pins if pin != pool))
        elif len(self._pins) < _MOST_PINS:
            self._set_pins((*self._pins, pool))
        else:
            warning = tr("{most} pools are pinned already. Unpin one first.", most=_MOST_PINS)
            self.notify(warning, severity="warning")

    def unpin_all(self) -> None:
        self._set_pins(())

    def _set_pins(self, pins: Pools) -> None:
        self._pins = pins
        self._settings.remember(pins=tuple(map(str, pins)))
        self.catch_up()
