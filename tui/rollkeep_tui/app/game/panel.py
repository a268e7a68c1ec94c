"""Everything beside the board: the turn, the gaps, the scores and stakes, and the buttons."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from rollkeep.base import Phrase
from rollkeep.game import GAMES, REACH, Bar, Match, in_units
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.match import gaps_table, scores_table
from rollkeep_tui.present.wording import clip, width_of
from rollkeep_tui.sessions.match import MatchSession

_STORY_LINES = 30
_LONGEST_NAME_IN_THE_TURN = 20
_DIGITS_OF_THE_POT = 4

_BUTTONS = {
    "abandon": Phrase("Abandon"),
    "bank": Phrase("Bank"),
    "hint": Phrase("Hint"),
    "next_game": Phrase("Next game"),
    "replay": Phrase("Replay"),
    "review": Phrase("Review"),
    "give_up": Phrase("Give up"),
}
"""The label of each action."""

STOPPING_ACTIONS = ("abandon", "bank")


def stopping_action(match: Match) -> str:
    return "bank" if match.solo else "abandon"


class MatchPanel(Vertical):
    """Once the match is over, its result takes the place of the gaps."""

    def __init__(self) -> None:
        super().__init__()
        self._heading = Text(id="heading")
        self._pot = Digits()
        self._turn = Text(id="turn")
        self.gaps = FigureTable[Bar](id="gaps")
        self._result = Text(id="result")
        self.record = Text(id="record")
        self._scores = FigureTable[None](id="scores")
        self._buttons = {
            action: ActionButton(label, f"screen.{action}", id=action) for action, label in _BUTTONS.items()
        }
        self._why_not = Text(id="why-not", classes="note")
        self._story = Text(id="story", classes="note")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._pot
        yield self._turn
        yield self.gaps
        yield self._result
        yield self.record
        yield self._scores
        yield Horizontal(*self._buttons.values(), classes="buttons")
        yield self._why_not
        yield self._story

    def show(self, session: MatchSession, actions: set[str]) -> None:
        """`actions` are those that apply now."""
        match = session.match
        self.set_class(match.over, "-over")
        self._show_heading(session)
        self._turn.show(_whose_turn(session))
        self._result.show(_result(match) if match.over else "")
        self._scores.show(scores_table(match, session.shown))
        self._show_buttons(session, actions)
        self._why_not.show(_why_buttons_are_disabled(session))
        if self._story.display:
            self._story.show(lines(reversed(session.story[-_STORY_LINES:])))

    def show_gaps(self, session: MatchSession, aimed: Bar | None) -> None:
        self.gaps.show(gaps_table(session.shown.board, session.match.rules, aimed))

    def _show_heading(self, session: MatchSession) -> None:
        game = session.shown
        which_game = tr("Game {game} of {games}", game=game.number, games=GAMES)
        pot = tr("Pot {pot}", pot=game.pot).rjust(self._heading.size.width - width_of(which_game))
        options = narration.options_in_words(session.match.rules)
        self._heading.show(lines([Content.styled(which_game + pot, "bold"), options]))
        self._pot.update(str(game.pot).rjust(_DIGITS_OF_THE_POT))  # a new width would lay the screen out

    def _show_buttons(self, session: MatchSession, actions: set[str]) -> None:
        """Those of a turn stay in view, disabled, while the computer thinks."""
        shown = set(actions)
        if not session.waiting:
            shown |= {stopping_action(session.match), "hint"}
        for action, button in self._buttons.items():
            button.display = action in shown
            is_too_early = action in STOPPING_ACTIONS and not session.match.can_abandon
            button.disabled = action not in actions or is_too_early


def _whose_turn(session: MatchSession) -> str:
    game = session.match.game
    name = clip(say(narration.player(session.match.players[game.turn])), _LONGEST_NAME_IN_THE_TURN)
    if session.waiting:
        return tr("{name} opens game {game}", name=name, game=game.number)
    if session.computer:
        return tr("▶ {name} is thinking", name=name)
    return tr("▶ {name} to play", name=name)


def _result(match: Match) -> Content:
    verdict = say(narration.verdict(match))
    if match.winner is None or all(match.computers):
        return Content.styled(verdict, "bold")
    if match.computers[match.winner]:
        return Content.styled(verdict, "bold $text-error")
    return Content.styled(f"★ {verdict}", "bold $text-success")


def _why_buttons_are_disabled(session: MatchSession) -> str:
    if session.computer:
        return tr("Wait for the computer's move.")
    if session.person_to_move and not session.match.can_abandon:
        return tr("Allowed once every gap is {reach:.1f} or less.", reach=in_units(REACH))
    return ""
