"""Everything beside the board: the turn, the gaps, the scores and stakes, and the buttons."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from rollkeep.base import Phrase
from rollkeep.game import GAMES, REACH, Bar, Match, cut_chance
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines, set_display
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.match import gaps_table, scores_table
from rollkeep_tui.present.wording import cells, clip
from rollkeep_tui.sessions.match import MatchSession

_STORY_LINES = 30


class MatchPanel(Vertical):
    """Once the match is over, its result takes the place of the gaps."""

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._turn, self._pot = Text(id="heading"), Text(id="turn"), Digits()
        self._gaps, self._scores = FigureTable(id="gaps"), FigureTable(id="scores")
        self._result, self.record = Text(id="result"), Text(id="record")
        self._why_not, self._story = Text(id="why-not", classes="note"), Text(id="story", classes="note")
        self._buttons = {
            action: ActionButton(label, f"screen.{action}", id=action)
            for action, label in (
                ("abandon", Phrase("Abandon")),
                ("bank", Phrase("Bank")),
                ("hint", Phrase("Hint")),
                ("next_game", Phrase("Next game")),
                ("replay", Phrase("Replay")),
                ("review", Phrase("Review")),
                ("give_up", Phrase("Give up")),
            )
        }

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._pot, self._turn, self._gaps, self._result, self.record, self._scores)
        yield Horizontal(*self._buttons.values(), classes="buttons")
        yield from (self._why_not, self._story)

    def show(self, session: MatchSession, actions: set[str]) -> None:
        """`actions` are those that apply now."""
        match, game = session.match, session.shown
        which = tr("Game {game} of {games}", game=game.number, games=GAMES)
        pot = tr("Pot {pot}", pot=game.pot).rjust(self._heading.size.width - cells(which))
        self._heading.show(lines([Content.styled(which + pot, "bold"), narration.options(match.rules)]))
        self._pot.update(f"{game.pot:4}")  # of one width, or the screen is laid out again
        self.set_class(match.over, "-over")
        self._turn.show(_turn(session))
        self._result.show(_result(match) if match.over else "")
        self._scores.show(scores_table(match, game))

        in_play = {"bank" if match.solo else "abandon", "hint", "give_up"} if not session.waiting else set()
        for action, button in self._buttons.items():
            set_display(button, action in actions | in_play)
            button.disabled = action not in actions or (
                action in ("abandon", "bank") and not match.can_abandon
            )
        self._why_not.show(_why_not(session))
        if self._story.display:
            self._story.show(lines(reversed(session.story[-_STORY_LINES:])))

    def show_gaps(self, session: MatchSession, aimed: Bar | None) -> None:
        board, rules = session.shown.board, session.match.rules
        table = gaps_table(board, rules)._replace(marked=board.bars.index(aimed) if aimed else None)
        self._gaps.show(table, [cut_chance(max(0, gap), rules) for gap in board.gaps])


def _turn(session: MatchSession) -> str:
    match = session.match
    values = {
        "name": clip(say(narration.player(match.players[match.game.turn])), 20),
        "game": match.game.number,
    }
    if session.waiting:
        return tr("{name} opens game {game}", **values)
    return tr("▶ {name} is thinking", **values) if session.computer else tr("▶ {name} to play", **values)


def _result(match: Match) -> Content:
    verdict = say(narration.verdict(match))
    if match.winner is None:
        return Content.styled(verdict, "bold")
    if not match.computers[match.winner]:
        return Content.styled(f"★ {verdict}", "bold $text-success")
    return Content.styled(verdict, "bold" if all(match.computers) else "bold $text-error")


def _why_not(session: MatchSession) -> str:
    """Why buttons are disabled."""
    if session.computer:
        return tr("Wait for the computer's move.")
    if session.person_to_move and not session.match.can_abandon:
        return tr("Not until all gaps are ≤ {reach:.1f}.", reach=REACH / 10)
    return ""
