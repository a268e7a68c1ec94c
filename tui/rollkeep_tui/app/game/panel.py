"""Everything beside the board: the turn or the result, the scores, the buttons and the story."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from rollkeep.base import Phrase
from rollkeep.game import Match
from rollkeep_tui.app.game.result import ResultPanel
from rollkeep_tui.app.game.turn import TurnPanel
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.match import scores_table
from rollkeep_tui.sessions.match import MOVES_TOLD, MatchSession

_BUTTONS = {
    "abandon": Phrase("Abandon"),
    "bank": Phrase("Bank"),
    "hint": Phrase("Hint"),
    "next_game": Phrase("Next game"),
    "review": Phrase("Review"),
    "try_daring": Phrase("Try Daring"),
    "replay": Phrase("Replay"),  # last, out of the way of a double click that ends the match
}
"""The label of each action."""

STOPPING_ACTIONS = ("abandon", "bank")


def stopping_action(match: Match) -> str:
    return "bank" if match.solo else "abandon"


class MatchPanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.turn = TurnPanel()
        self.result = ResultPanel()
        self._scores = FigureTable[None](id="scores")
        self._titles_on_show = ("", "")
        self._buttons = {
            action: ActionButton(label, f"screen.{action}", id=action) for action, label in _BUTTONS.items()
        }
        self._story = Text(id="story", classes="note")

    def compose(self) -> ComposeResult:
        yield self.turn
        yield self.result
        yield self._scores
        yield Horizontal(*self._buttons.values(), classes="buttons")
        yield self._story

    def show(self, session: MatchSession, actions: set[str]) -> None:
        """`actions` are those that apply now."""
        match = session.match
        self.set_class(match.over, "-over")
        if match.over:
            self.result.show(match)
        else:
            self.turn.show(session)
        self._show_scores(session)
        self._show_buttons(session, actions)
        if self._story.display:
            self._story.show(lines(reversed(session.story[-MOVES_TOLD:])))

    def _show_scores(self, session: MatchSession) -> None:
        """At the end, the title gives the seed that would bring the same luck again."""
        match = session.match
        if match.over and not session.was_resumed:
            title = tr("Scores, seed {seed}", seed=str(session.seed))
        else:
            title = tr("Scores")
        rules = narration.rules_in_words(match.rules, match.solo)
        if (title, rules) != self._titles_on_show:  # setting one repaints the whole frame
            self._titles_on_show = (title, rules)
            self._scores.border_title = Content(title)
            self._scores.border_subtitle = Content(rules)
        self._scores.show(scores_table(match))

    def _show_buttons(self, session: MatchSession, actions: set[str]) -> None:
        """Those of a turn stay in view, disabled, while the computer thinks."""
        shown = set(actions)
        if not session.waiting:
            shown |= {stopping_action(session.match), "hint"}
        for action, button in self._buttons.items():
            button.display = action in shown
            is_too_early = action in STOPPING_ACTIONS and not session.match.can_abandon
            button.disabled = action not in actions or is_too_early
