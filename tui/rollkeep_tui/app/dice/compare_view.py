"""The view that lays pinned pools over each other."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep.dice.notation import read_stored_pool
from rollkeep.dice.pool import as_the_rules_allow
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.view import ReportView
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.dice import comparison_rows, odds_json
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.dice.comparisons import comparison_report
from rollkeep_tui.present.dice.odds import in_words
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.storage.settings import Settings

_MOST_PINS = 4

Pools = tuple[Pool, ...]


class CompareView(ReportView[Pools, list[Distribution], Pool]):
    """This shows the pinned pools, then the one in the controls if it is not pinned. A row can be picked."""

    TITLE = Phrase("Pinned pools")

    def __init__(self, question: DiceQuestion, settings: Settings) -> None:
        super().__init__(question)
        self._settings = settings
        self._at_least = False
        each_once = dict.fromkeys(as_the_rules_allow(read_stored_pool(pin)) for pin in settings.now.pins)
        self._pins = tuple(each_once)[:_MOST_PINS]
        self._pin_button = ActionButton(Phrase("Pin"), "screen.pin", id="pin", main=True)
        self._unpin_all_button = ActionButton(Phrase("Unpin all"), "screen.unpin_all", id="unpin-all")
        self._next_step = Text(id="next-step", classes="note")

    def body(self) -> ComposeResult:
        yield self.table
        yield self._next_step
        yield Horizontal(self._pin_button, self._unpin_all_button, classes="buttons")

    def problem(self, question: DiceQuestion) -> Pools:
        if question.pool in self._pins:
            return self._pins
        return (*self._pins, question.pool)

    @staticmethod
    def solve(problem: Pools) -> Iterator[list[Distribution]]:
        yield [odds(pool) for pool in problem]

    def report(self, question: DiceQuestion, answer: list[Distribution]) -> Report[Pool]:
        return comparison_report(answer, question.target if question.has_tn else None, self._at_least)

    def draw(self, question: DiceQuestion, answer: list[Distribution]) -> None:
        super().draw(question, answer)
        self.table.styles.height = 1 + len(answer)
        is_pinned = question.pool in self._pins
        self._pin_button.relabel(Phrase("Unpin") if is_pinned else Phrase("Pin"))
        self._unpin_all_button.display = bool(self._pins)
        self._next_step.display = len(answer) == 1
        if is_pinned:
            self._next_step.show(Phrase("Now choose another pool, to compare the two."))
        else:
            self._next_step.show(Phrase("Pin this pool, then choose another."))

    def details(self, question: DiceQuestion, answer: list[Distribution]) -> Report[object]:
        pools = in_words(*(exact.pool for exact in answer))
        return self.report(question, answer)._replace(introduction=pools, chart=None)

    def export(self, question: DiceQuestion, answer: list[Distribution]) -> Export:
        return Export(
            "compare",
            report=self.report(question, answer),
            json=[odds_json(exact, question.targets) for exact in answer],
            rows=comparison_rows(answer, question.target if question.has_tn else None),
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
