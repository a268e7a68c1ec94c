"""The board in its panel, and the banner that holds it when a game ends."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from rollkeep.base import Phrase
from rollkeep.game import Bar, Match
from rollkeep.game.game import GAMES, Game
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel
from rollkeep_tui.app.widgets.roles import take_tone
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.match import tone_of_seat, tone_of_the_ending
from rollkeep_tui.sessions.game.match import MatchSession


class BoardPanel(Panel):
    """The border has the colour of whoever is to play, and at the end of a game that of whoever gains."""

    def __init__(self, session: MatchSession) -> None:
        super().__init__()
        self.canvas = BoardCanvas(session.shown, session.match.rules)
        self._banner = Banner()
        self.show_offer(DETAILS_OFFER)

    def compose(self) -> ComposeResult:
        yield self.canvas
        yield self._banner

    def show(self, session: MatchSession) -> None:
        game = session.shown
        match = session.match
        self.canvas.show(game, match.rules)
        self.show_title(_title_of(session))
        self.show_remark(narration.rules_in_words(match.rules, match.solo))
        self.show_tone(tone_of_the_ending(game) if game.ending else tone_of_seat(game.turn))
        self._banner.display = session.waiting
        if session.waiting:
            self._banner.show(match, game)


class Banner(Vertical):
    """The banner stands at the top of the board, unless it would hide the bar that has cut."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._gain = Text(id="gain")
        self._cause = Text(id="cause")
        self._go_on = ActionButton(
            Phrase("Next game (Enter)"), "screen.next_game", id="next_game", can_focus=False
        )

    def compose(self) -> ComposeResult:
        yield self._gain
        yield self._cause
        yield Center(self._go_on)

    def show(self, match: Match, game: Game) -> None:
        take_tone(self, tone_of_the_ending(game))
        self.set_class(not game.solo and game.board.is_cut(Bar.TOP), "-low")
        self._gain.show(narration.who_gains(match, game))
        self._cause.show(narration.what_ended(match, game))
        self._go_on.display = not game.last


def _title_of(session: MatchSession) -> str:
    game = session.shown
    which_game = Phrase("Game {game} of {games}", game=game.number, games=GAMES)
    if session.waiting:
        return which_game
    if session.is_playing_the_opening:
        turn = Phrase("the opening plays itself")
    else:
        turn = narration.whose_turn(session.match)
    return Phrase("{game} · {turn}", game=which_game, turn=turn)
