"""The tab that says how many raises can be called."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from rollkeep import Distribution, odds
from rollkeep.dice.pool import raised
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.choices import CONFIDENCES
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.plot import ChartPane
from rollkeep_tui.dice.view import View, line, lines
from rollkeep_tui.widgets import MUTED
from rollkeep_tui.wording import percent, raises_advice

_WIDTHS = (8, 8, 12)
_OTHER_ROWS = 10


class RaisesView(View[Distribution]):
    TITLE = "Raises"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._pane, self._text = ChartPane(), Static(id="raises", classes="side")

    def compose(self) -> ComposeResult:
        yield self._pane
        yield self._text

    def solve(self, question: Question) -> Iterator[Distribution]:
        yield odds(question.pool)

    def draw(self, answer: Distribution) -> None:
        tn = self.question.tn
        most = answer.most_raises(tn)
        rows = [line(("raises", "TN", "chance"), _WIDTHS, MUTED)]
        for raises in range(max(1, self.size.height - _OTHER_ROWS)):
            chance = answer.at_least(tn, raises)
            cells = (str(raises), str(raised(tn, raises)), percent(chance))
            rows.append(line(cells, _WIDTHS, "bold $text-success" if raises == most else ""))
            if chance < 0.001:
                break
        made = [f"{share:.0%} of rolls make TN {answer.tn_for(share)}" for share in CONFIDENCES]
        self._text.update(lines(*rows, "", Content.styled(raises_advice(most), "bold"), "", *made))
        self._pane.show(
            Chart(columns=answer, tn=tn, at_least=True), "The exact chance of each TN. Click to set it."
        )
