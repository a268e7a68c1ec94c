"""One game of a match: the turn, the pot, and how the pot is shared when the game ends."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from rollkeep.base import Phrase
from rollkeep.errors import IllegalMoveError
from rollkeep.game.board import BAR_NAMES, REACH, Board, gain
from rollkeep.game.moves import Abandon, Move, Push, Rules

GAMES = 5
LATE_ABANDON_RULE = Phrase("with Late abandon, every gap must first be {reach:.1f} or less", reach=REACH / 10)
MATCH_OVER = Phrase("the match is over")


class Ending(StrEnum):
    CUT = "cut"
    ABANDON = "abandon"


_OTHER_PLAYERS_PERCENT = {Ending.CUT: 80, Ending.ABANDON: 50}


def others_share(pot: Any, ending: Ending) -> Any:
    """What the other player takes of a duel's pot, or of each in an array, rounded up."""
    return -(-pot * _OTHER_PLAYERS_PERCENT[ending] // 100)


@dataclass(frozen=True)
class Game:
    """A game in play or ended. `turn` is the seat that is to move, or that ended the game."""

    number: int
    board: Board
    pot: int
    turn: int
    ending: Ending | None = None

    @classmethod
    def fresh(cls, number: int, solo: bool, pot: int = 0) -> "Game":
        return cls(number, Board.fresh(solo), pot, turn=0 if solo else (number - 1) % 2)

    @property
    def solo(self) -> bool:
        return len(self.board.bars) == 1

    @property
    def last(self) -> bool:
        return self.number == GAMES

    @property
    def other(self) -> int:
        """The seat that moves after `turn`."""
        return 0 if self.solo else 1 - self.turn

    @property
    def gains(self) -> tuple[int, ...]:
        """What each seat takes from this game."""
        if self.solo:
            return (self.pot if self.ending is Ending.ABANDON else 0,)
        gains = [0, 0]
        if self.ending:
            gains[self.other] = others_share(self.pot, self.ending)
        if self.ending is Ending.CUT:
            gains[self.turn] = self.pot - gains[self.other]
        return tuple(gains)

    @property
    def carried(self) -> int:
        """What opens the next game's pot."""
        return 0 if self.solo or self.last else self._unshared

    @property
    def lost(self) -> int:
        """What goes to nobody: a solo pot that is cut, or the rest of an abandon in the last game."""
        return self._unshared - self.carried

    @property
    def _unshared(self) -> int:
        return self.pot - sum(self.gains) if self.ending else 0

    def allows_abandon(self, rules: Rules) -> bool:
        return not self.ending and (self.board.all_within_reach or not rules.late_abandon)

    def ended(self, ending: Ending) -> "Game":
        """The game, were the player to move to end it this way now."""
        return replace(self, ending=ending)

    def next(self) -> "Game":
        """The game in which the next move falls: a fresh one, if this has ended and is not the last."""
        return Game.fresh(self.number + 1, self.solo, self.carried) if self.ending and not self.last else self

    def play(self, move: Move, rules: Rules) -> "Game":
        self._check(move, rules)
        if isinstance(move, Abandon):
            return self.ended(Ending.ABANDON)
        board = self.board.pushed(move.bar, move.tenths)
        if board.is_cut(move.bar):
            return Game(self.number, board, self.pot, self.turn, Ending.CUT)
        return Game(self.number, board, self.pot + gain(board.gap(move.bar)), self.other)

    def _check(self, move: Move, rules: Rules) -> None:
        if self.ending:
            raise IllegalMoveError(MATCH_OVER)
        match move:
            case Abandon() if not self.allows_abandon(rules):
                raise IllegalMoveError(LATE_ABANDON_RULE)
            case Push(bar) if bar not in self.board.bars:
                raise IllegalMoveError(Phrase("there is no {bar} bar in this game", bar=BAR_NAMES[bar]))
            case Push(_, tenths) if tenths < 0 and not rules.retreat:
                raise IllegalMoveError(Phrase("a bar moves backward only with the Retreat option"))
            case _ if not isinstance(move, Move):
                raise IllegalMoveError(Phrase("a move is a Push or an Abandon"))
