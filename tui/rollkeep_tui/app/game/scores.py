"""Beside the board: a list of gains for each player, and the story of the match."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Digits

from rollkeep.base import Phrase
from rollkeep.game import Match
from rollkeep_tui.app.shell.page import terminal_is_tall
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import width_of
from rollkeep_tui.present.game.match import GameScore, scores_of, tone_of_seat
from rollkeep_tui.present.game.narration import player
from rollkeep_tui.sessions.game.match import MOVES_TOLD, MatchSession, Told

_WIDTH_OF_A_GAIN = 6


class Scores(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._lists = [PlayerList(seat) for seat in (0, 1)]
        self._story_panel = StoryPanel()

    def compose(self) -> ComposeResult:
        yield from self._lists
        yield self._story_panel

    def show(self, session: MatchSession) -> None:
        match = session.match
        self.set_class(match.solo, "-solo")
        for player_list in self._lists[: len(match.players)]:
            player_list.show(match, is_to_play=not session.waiting and match.turn == player_list.seat)
        if match.solo or terminal_is_tall(self):
            self._story_panel.show(session.story)


class StoryPanel(Panel):
    def __init__(self) -> None:
        self._text = Text(id="story")
        super().__init__(self._text, title=Phrase("Last moves"), id="story-panel")
        self._story: list[Told] = []

    def show(self, story: list[Told]) -> None:
        self._story = story
        nothing_yet = Content.styled(tr("Nobody has played yet."), Role.MUTED)
        self._text.show(lines(self._moves_that_fit()) if story else nothing_yet)

    def on_resize(self) -> None:
        """Quick keys may make their moves before the panel has its size."""
        self.show(self._story)

    def _moves_that_fit(self) -> Iterator[Content]:
        """These come whole or not at all, the newest first."""
        width, room = self.size
        for seat, sentence in reversed(self._story[-MOVES_TOLD:]):
            move = Content.styled(say(sentence), Role.of_seat(seat))
            room -= move.get_height({}, max(1, width))
            if room < 0:
                return
            yield move


class PlayerList(Panel):
    """A player's list has each game's gain, and the total. With Bait, it shows the two parts of a gain."""

    def __init__(self, seat: int) -> None:
        super().__init__(id=f"player-{seat}", classes=f"-{tone_of_seat(seat)}")
        self.seat = seat
        self._games = Text(classes="games")
        self._total = Text(classes="total")
        self._large_total = Digits()

    def compose(self) -> ComposeResult:
        yield self._games
        yield self._total
        yield self._large_total

    def show(self, match: Match, is_to_play: bool) -> None:
        name = say(player(match.players[self.seat]))
        if match.winner == self.seat:
            name = f"★ {name}"
        self.show_title(f"▶ {name}" if is_to_play else name)
        self.show_remark(Phrase("pushes + pot") if match.rules.bait else "")
        self._games.show(lines(map(self._line_of, scores_of(match, self.seat))))
        total = str(match.totals[self.seat])
        if terminal_is_tall(self):
            self._total.show(tr("Total"))
            if total != self._large_total.value:
                self._large_total.update(total)
        else:
            self._total.show(self._spread(tr("Total"), total))

    def _line_of(self, score: GameScore) -> Content:
        name = tr("game {number}", number=score.number)
        line = self._spread(name, score.parts + score.gain.rjust(_WIDTH_OF_A_GAIN))
        if not score.is_over:
            return Content.styled(line, Role.MUTED)
        muted_length = len(line) - len(score.gain)
        return Content(line).stylize(Role.MUTED, end=muted_length)

    def _spread(self, left: str, right: str) -> str:
        return left + right.rjust(self.size.width - width_of(left))
