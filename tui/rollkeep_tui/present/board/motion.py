"""How the board goes from one state to the next: the bar jumps, the view closes in, and the gain rises."""

from typing import NamedTuple

from rollkeep.game import Game
from rollkeep_tui.present.board.geometry import Gaps
from rollkeep_tui.present.board.picture import RisingGain
from rollkeep_tui.present.match import tone_of_seat

SECONDS = 0.8
FRAMES = 24

_FRAMES_OF_THE_JUMP = range(5)
_FRAMES_OF_THE_ZOOM = range(5, 16)
_FRAMES_OF_THE_GAIN = range(3, FRAMES)


class Motion(NamedTuple):
    """A motion ends on `game`, at the frame `FRAMES`. It starts from wherever the one before had got to."""

    game: Game
    first_gaps: Gaps
    first_framed: Gaps
    gain: RisingGain | None = None
    frames_of_the_bars: range = _FRAMES_OF_THE_JUMP

    @classmethod
    def at_rest(cls, game: Game) -> "Motion":
        return cls(game, _gaps_of(game), _gaps_of(game))

    def on_to(self, game: Game, frame: int) -> "Motion":
        """In a new game, the bars go back as the view opens, so that none is ever out of sight."""
        if game.board.bars != self.game.board.bars:
            return Motion.at_rest(game)
        motion = Motion(game, self.gaps_at(frame), self.framed_at(frame))
        if game == Game.fresh(game.number, game.solo, game.pot):
            return motion._replace(frames_of_the_bars=_FRAMES_OF_THE_ZOOM)
        return motion._replace(gain=_gain_between(self.game, game))

    def gaps_at(self, frame: int) -> Gaps:
        return self._toward_the_game(self.first_gaps, _eased(frame, self.frames_of_the_bars))

    def framed_at(self, frame: int) -> Gaps:
        return self._toward_the_game(self.first_framed, _eased(frame, _FRAMES_OF_THE_ZOOM))

    def gain_at(self, frame: int) -> RisingGain | None:
        if self.gain is None or frame not in _FRAMES_OF_THE_GAIN:
            return None
        return self.gain._replace(share_risen=_eased(frame, _FRAMES_OF_THE_GAIN))

    def _toward_the_game(self, first: Gaps, share: float) -> Gaps:
        return {bar: last + (first[bar] - last) * (1 - share) for bar, last in _gaps_of(self.game).items()}


def _gaps_of(game: Game) -> Gaps:
    return dict(zip(game.board.bars, game.board.gaps, strict=True))


def _gain_between(before: Game, after: Game) -> RisingGain | None:
    """The gain is all that the push has added, to the pot and to a score. Nothing rises from a cut."""
    moved = [bar for bar in after.board.bars if after.board.gap(bar) != before.board.gap(bar)]
    points = after.pot + sum(after.scored) - before.pot - sum(before.scored)
    if len(moved) != 1 or points <= 0:
        return None
    return RisingGain(moved[0], points, tone_of_seat(before.turn), share_risen=0)


def _eased(frame: int, frames: range) -> float:
    """This goes from 0 to 1 over these frames, fast at first and then slowly."""
    share = min(1, max(0, (frame - frames.start) / len(frames)))
    return 1 - (1 - share) ** 2
