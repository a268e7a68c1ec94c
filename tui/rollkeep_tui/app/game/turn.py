"""The top of the panel during a match: the pot, whose turn it is, the bars, and the stakes."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from rollkeep.game import GAMES, Bar, Match
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.match import gaps_table, stakes
from rollkeep_tui.present.wording import clip
from rollkeep_tui.sessions.match import MatchSession

_LONGEST_NAME_IN_THE_TURN = 20
_DIGITS_OF_THE_POT = 4


class TurnPanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._which_game = Text()
        self._pot = Text(id="pot")
        self._large_pot = Digits()
        self._turn = Text(id="turn")
        self.gaps = FigureTable[Bar](id="gaps")
        self._stakes = Text(id="stakes")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._which_game, self._pot, id="heading")
        yield self._large_pot
        yield self._turn
        yield self.gaps
        yield self._stakes

    def show(self, session: MatchSession) -> None:
        game = session.shown
        self._which_game.show(tr("Game {game} of {games}", game=game.number, games=GAMES))
        self._pot.show(tr("Pot {pot}", pot=game.pot))
        self._large_pot.update(str(game.pot).rjust(_DIGITS_OF_THE_POT))  # a new width would lay all out again
        self._turn.show(_whose_turn(session))
        self._stakes.show("" if session.waiting else _stakes(session.match))

    def show_gaps(self, session: MatchSession, aimed: Bar | None) -> None:
        self.gaps.show(gaps_table(session.shown, session.match.rules, aimed))


def _stakes(match: Match) -> Content:
    header, *rows = stakes(match)
    return lines([Content.styled(header, Role.MUTED), *rows])


def _whose_turn(session: MatchSession) -> str:
    game = session.match.game
    name = clip(say(narration.player(session.match.players[game.turn])), _LONGEST_NAME_IN_THE_TURN)
    if session.waiting:
        return tr("{name} opens game {game}", name=name, game=game.number)
    if session.is_playing_the_opening:
        return tr("▶ Playing the opening")
    if session.computer:
        return tr("▶ {name} is thinking", name=name)
    return tr("▶ {name} to play", name=name)
