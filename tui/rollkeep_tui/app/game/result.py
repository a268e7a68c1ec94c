"""The top of the panel once a match is over: its result, and how it stands among the others."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Digits

from rollkeep.base import Phrase
from rollkeep.game import Match
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present import narration
from rollkeep_tui.present.history import Ranking
from rollkeep_tui.present.language import say

_OFFER_OF_DARING = Phrase("Try Daring: your own pushes score.")


def offers_daring(match: Match) -> bool:
    return match.over and not match.solo and not match.rules.bait


class ResultPanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._totals = Digits(id="totals")
        self._verdict = Text(id="result")
        self._new_best = Text(id="new-best")
        self._standing = Text(id="record")
        self._offer = Text(_OFFER_OF_DARING, id="daring-offer", classes="note")

    def compose(self) -> ComposeResult:
        yield self._totals
        yield self._verdict
        yield self._new_best
        yield self._standing
        yield self._offer

    def show(self, match: Match) -> None:
        """The totals stand in the order of the score lists below them."""
        self._totals.update(" - ".join(map(str, match.totals)))
        winner = match.winner
        a_person_won = winner is not None and match.computers[winner] is None
        a_person_lost_to_the_computer = winner is not None and not a_person_won and not all(match.computers)
        self.set_class(a_person_won, "-won")
        self.set_class(a_person_lost_to_the_computer, "-lost")
        verdict = say(narration.verdict(match))
        self._verdict.show(f"★ {verdict}" if a_person_won else verdict)
        self._offer.display = offers_daring(match)

    def show_ranking(self, ranking: Ranking) -> None:
        self.set_class(bool(ranking.new_best), "-new-best")
        self._new_best.show(ranking.new_best)
        self._standing.show(ranking.standing)
