"""The answer of the dice screen: the chance, in large figures."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.widgets import Digits

from rollkeep import Distribution, Pool, odds
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER
from rollkeep_tui.app.widgets.roles import take_tone
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import tone_of_a_chance
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.dice.odds import chance_or_mean_sentence, ladder_of_tns


class ChanceView(View[DiceQuestion, Pool, Distribution]):
    """Without a TN, the answer is the mean. A click on one of the other TNs takes it."""

    def __init__(self, question: DiceQuestion) -> None:
        super().__init__(question)
        self._figure = Digits(id="chance")
        self._middle = Text(id="middle", classes="note")
        self._ladder = FigureTable[int](id="ladder", shows_its_header=False)
        self.show_offer(DETAILS_OFFER)

    def compose(self) -> ComposeResult:
        yield self._figure
        yield self.headline
        yield self._middle
        yield self._ladder

    def problem(self, question: DiceQuestion) -> Pool:
        return question.pool

    @staticmethod
    def solve(problem: Pool) -> Iterator[Distribution]:
        yield odds(problem)

    def draw(self, question: DiceQuestion, answer: Distribution) -> None:
        tn = question.tn
        if tn is None:
            self.show_title(Phrase("On average"))
            self._figure.update(say(answer.mean, ".1f"))
            take_tone(self._figure, None)
            self._middle.show(tr("median {median}", median=answer.median))
        else:
            chance = answer.at_least(tn)
            self.show_title(Phrase("Reaching {tn}", tn=tn))
            self._figure.update(percent(chance))
            take_tone(self._figure, tone_of_a_chance(chance))
            self._middle.show(tr("mean {mean:.1f}", mean=answer.mean))
        self.headline.show(chance_or_mean_sentence(answer, tn, decimals_of_the_mean=1))
        self._ladder.show(ladder_of_tns(answer, tn, rungs=self._room_for_rungs))

    @property
    def _room_for_rungs(self) -> int:
        """The ladder's own height would be that of the layout before, when the sentence was another."""
        above = (self._figure, self.headline, self._middle)
        margins = sum(each.styles.margin.height for each in above)
        heights = self._figure.size.height + self.headline.lines_needed + self._middle.lines_needed
        return max(0, self.size.height - heights - margins)

    def on_figure_table_picked(self, event: FigureTable.Picked) -> None:
        total = self._ladder.key_at(event.row)
        if total is not None:
            self.post_message(Asked(self.question.aimed_at(total)))
