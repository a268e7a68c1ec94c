"""What stands in place of the board once a match is over: its winner."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Digits

from rollkeep.base import Phrase
from rollkeep.game import Match
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel
from rollkeep_tui.app.widgets.roles import take_tone
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.table import Tone
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.history import Ranking
from rollkeep_tui.present.game.match import tone_of_seat


def offers_daring(match: Match) -> bool:
    return match.over and not match.solo and not match.rules.bait


class ResultPanel(Panel):
    def __init__(self) -> None:
        super().__init__(title=Phrase("The match is over"))
        self._verdict = Text(id="result")
        self._totals = [Digits(classes=f"-{tone_of_seat(seat)}") for seat in (0, 1)]
        self._dash = Digits("-", id="dash")
        self._new_best = Text(id="new-best", classes="-success")
        self._standing = Text(id="record", classes="note")
        self._daring = ActionButton(
            Phrase("Try Daring (d)"), "screen.try_daring", id="try_daring", can_focus=False
        )
        self._about_daring = Text(Phrase("In Daring, your own pushes score."), classes="note")
        self.show_offer(DETAILS_OFFER)

    def compose(self) -> ComposeResult:
        first, second = self._totals
        yield self._verdict
        yield Horizontal(first, self._dash, second, id="totals")
        yield self._new_best
        yield self._standing
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("Review (v)"), "screen.review", id="review", can_focus=False)
            yield self._daring
        yield self._about_daring

    def show(self, match: Match) -> None:
        seat = 0 if match.solo else match.winner
        tone = Tone.PLAIN if seat is None else tone_of_seat(seat)
        self.show_tone(tone)
        take_tone(self._verdict, tone)
        self._verdict.show(narration.winner_in_brief(match))
        for digits, total in zip(self._totals, match.totals, strict=False):
            digits.update(str(total))
        self._dash.display = self._totals[1].display = not match.solo
        self._daring.display = self._about_daring.display = offers_daring(match)
        self.show_remark(narration.rules_in_words(match.rules, match.solo))

    def show_ranking(self, ranking: Ranking) -> None:
        self._new_best.show(ranking.new_best)
        self._standing.show(ranking.standing)
