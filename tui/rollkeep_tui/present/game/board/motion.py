"""How the board goes from one state to the next: the bar jumps, the view closes in, and the gain rises."""

from typing import NamedTuple

from rollkeep.game.game import Game
from rollkeep_tui.present.game.board.geometry import Gaps
from rollkeep_tui.present.game.board.picture import ROWS_THAT_A_GAIN_RISES, RisingGain
from rollkeep_tui.present.game.match import tone_of_seat

SECONDS = 0.8
FRAMES = 24

_FRAMES_OF_THE_JUMP = range(5)
_FRAMES_OF_THE_ZOOM = range(5, 16)
_FRAMES_OF_THE_GAIN = range(3, FRAMES)


class Instant(NamedTuple):
    """An instant is where the bars are drawn, what the view is framed on, and the gain in the air."""

    gaps: Gaps
    framed: Gaps
    gain: RisingGain | None = None

    @classmethod
    def at_rest(cls, game: Game) -> "Instant":
        return cls(_gaps_of(game), _gaps_of(game))


class Motion(NamedTuple):
    """A motion goes from its `first` instant to rest on `game`, at the frame `FRAMES`."""

    game: Game
    first: Instant
    frames_of_the_bars: range = _FRAMES_OF_THE_JUMP

    @classmethod
    def between(cls, before: Game, now: Instant, game: Game) -> "Motion":
        """It starts from wherever the motion toward `before` has got to.

        In a new game, the bars go back as the view opens, so that none is ever out of sight.
        """
        if game.board.bars != before.board.bars:
            return cls(game, Instant.at_rest(game))
        if game == Game.fresh(game.number, game.solo, game.pot):
            return cls(game, now._replace(gain=None), frames_of_the_bars=_FRAMES_OF_THE_ZOOM)
        return cls(game, now._replace(gain=_gain_between(before, game)))

    def at(self, frame: int) -> Instant:
        gain = self.first.gain if frame in _FRAMES_OF_THE_GAIN else None
        if gain:
            gain = gain._replace(
                rows_risen=round(ROWS_THAT_A_GAIN_RISES * _eased(frame, _FRAMES_OF_THE_GAIN))
            )
        return Instant(
            gaps=self._toward_the_game(self.first.gaps, _eased(frame, self.frames_of_the_bars)),
            framed=self._toward_the_game(self.first.framed, _eased(frame, _FRAMES_OF_THE_ZOOM)),
            gain=gain,
        )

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
    return RisingGain(moved[0], points, tone_of_seat(before.turn), rows_risen=0)


def _eased(frame: int, frames: range) -> float:
    """This goes from 0 to 1 over these frames, fast at first and then slowly."""
    share = min(1, max(0, (frame - frames.start) / len(frames)))
    return 1 - (1 - share) ** 2
