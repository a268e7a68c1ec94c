"""One game of a match: the turn, the pot, and how the pot is shared when the game ends."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from rollkeep.base import Phrase
from rollkeep.errors import IllegalMoveError
from rollkeep.game.board import BAR_NAMES, REACH, Board, in_units
from rollkeep.game.moves import Abandon, Move, Push, Rules, may_abandon, reward
from rollkeep.probability import Wholes

GAMES = 5
SEATS = (0, 1)
"""A duel has these seats."""

WORTH_OF_A_DRAW = 0.5
"""A draw is worth this share of a win."""

LATE_ABANDON_RULE = Phrase(
    "with Late abandon, every gap must first be {reach:.1f} or less", reach=in_units(REACH)
)
MATCH_OVER = Phrase("the match is over")

Points = TypeVar("Points", int, Wholes)


class Ending(StrEnum):
    CUT = "cut"
    ABANDON = "abandon"


_PERCENT_FOR_THE_OTHER_PLAYER = {Ending.CUT: 80, Ending.ABANDON: 50}


class Shares(NamedTuple, Generic[Points]):
    """A pot is shared between the player who ended the game, the other player, and neither."""

    ender: Points
    other: Points
    left_over: Points


def share_pot(pot: Points, ending: Ending) -> Shares[Points]:
    """Share a duel's pot, or each pot in an array. The other player's part is rounded up."""
    other = (pot * _PERCENT_FOR_THE_OTHER_PLAYER[ending] + 99) // 100
    rest = pot - other
    nothing = pot * 0  # in the pot's own type
    if ending is Ending.CUT:
        return Shares(ender=rest, other=other, left_over=nothing)
    return Shares(ender=nothing, other=other, left_over=rest)


def opener(number: int) -> int:
    """This seat moves first in this game of a duel."""
    return (number - 1) % 2


@dataclass(frozen=True)
class Game:
    """A game is in play, or has ended.

    `turn` is the seat that is to move, or that ended the game. `scored` is what each seat's pushes have
    scored in this game, which is nothing without Bait.
    """

    number: int
    board: Board
    pot: int
    turn: int
    ending: Ending | None = None
    scored: tuple[int, ...] = (0, 0)

    @classmethod
    def fresh(cls, number: int, solo: bool, pot: int = 0) -> "Game":
        return cls(number, Board.fresh(solo), pot, turn=0 if solo else opener(number))

    @property
    def solo(self) -> bool:
        return len(self.board.bars) == 1

    @property
    def last(self) -> bool:
        return self.number == GAMES

    @property
    def other(self) -> int:
        """This seat moves after `turn`."""
        return 0 if self.solo else 1 - self.turn

    @property
    def gains(self) -> tuple[int, ...]:
        """Each seat takes this from the game: by its pushes so far, and from the pot at the end."""
        return tuple(self.scored[seat] + share for seat, share in enumerate(self.pot_shares))

    @property
    def pot_shares(self) -> tuple[int, ...]:
        """Each seat takes this from the pot, which is nothing until the game has ended."""
        if self.solo:
            banked = self.pot if self.ending is Ending.ABANDON else 0
            return (banked,)
        by_seat = [0, 0]
        if self.ending:
            shares = share_pot(self.pot, self.ending)
            by_seat[self.turn] = shares.ender
            by_seat[self.other] = shares.other
        return tuple(by_seat)

    @property
    def cost_of_a_cut(self) -> int:
        """In a duel, a cut gives the other player so much more of the pot than the one who cuts."""
        shares = share_pot(self.pot, Ending.CUT)
        return shares.other - shares.ender

    @property
    def carried(self) -> int:
        """This opens the next game's pot."""
        if self.solo or self.last:
            return 0
        return self._left_over

    @property
    def lost(self) -> int:
        """This goes to nobody: it is a solo pot that is cut, or the rest of an abandon in the last game."""
        return self._left_over - self.carried

    @property
    def _left_over(self) -> int:
        if not self.ending:
            return 0
        return self.pot - sum(self.pot_shares)

    def allows_abandon(self, rules: Rules) -> bool:
        return not self.ending and may_abandon(self.board, rules)

    def ended(self, ending: Ending) -> "Game":
        """This would be the game, were the player to move to end it this way now."""
        return replace(self, ending=ending)

    def next(self) -> "Game":
        """The next move falls in this game, or in a fresh one if this has ended and is not the last."""
        if self.ending and not self.last:
            return Game.fresh(self.number + 1, self.solo, self.carried)
        return self

    def play(self, move: Move, rules: Rules) -> "Game":
        """This gives the game after this move. It raises `IllegalMoveError`."""
        self._require_legal(move, rules)
        if isinstance(move, Abandon):
            return self.ended(Ending.ABANDON)
        board = self.board.pushed(move.bar, move.tenths)
        if board.is_cut(move.bar):
            return Game(self.number, board, self.pot, self.turn, Ending.CUT, self.scored)
        to_the_pot, to_the_pusher = reward(board.gap(move.bar), rules)
        scored = list(self.scored)
        scored[self.turn] += to_the_pusher
        return Game(self.number, board, self.pot + to_the_pot, self.other, scored=tuple(scored))

    def _require_legal(self, move: Move, rules: Rules) -> None:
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
