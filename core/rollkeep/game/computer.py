"""Advice, and the computer that follows it.

It sees the match as a player does, and has no say in the distance.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from rollkeep.base import checked_instance
from rollkeep.errors import IllegalMoveError
from rollkeep.game.board import Bar
from rollkeep.game.game import MATCH_OVER
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, cut_chance
from rollkeep.game.solo import worth_of_pushing

CLEARLY_BETTER = 0.003
"""Closer than this, the solution cannot tell two choices apart, and the safest push is preferred."""

_EASY_NERVE = 0.5


@dataclass(frozen=True)
class Advice:
    """The best bar to push, and whether to abandon instead.

    `chances` has the chance of winning the match for each legal choice: each `Bar`, and `Abandon()`.
    A draw counts half. In solo there is nobody to beat: it is empty, and the advice is for the best mean.
    """

    bar: Bar
    abandon: bool
    chances: Mapping[Choice, float]

    @property
    def choice(self) -> Choice:
        return Abandon() if self.abandon else self.bar


def advise(match: Match) -> Advice:
    """What the strong computer would do. Raises `IllegalMoveError` if the match is over."""
    if checked_instance("match", match, Match).over:
        raise IllegalMoveError(MATCH_OVER)
    board = match.game.board
    if match.solo:
        pushing = worth_of_pushing(board.gap(board.widest), match.pot, match.rules)
        return Advice(board.widest, match.can_abandon and pushing <= match.pot, {})

    from rollkeep.game.solver import chances_of_winning  # its grids take a moment to build

    chances = chances_of_winning(match)
    bar = max(board.bars, key=lambda bar: chances[bar] + CLEARLY_BETTER * (bar is board.widest))
    abandoning = chances.get(Abandon(), 0)
    # Near certainty, a small gain is a large part of what is left to lose.
    return Advice(bar, abandoning > chances[bar] + CLEARLY_BETTER * min(1, 10 * (1 - abandoning)), chances)


def careless_choice(match: Match, random: Random) -> Bar:
    """The easy level: any bar that is more likely to stay clear than to cut, even if another is safer."""
    board = match.game.board
    fair = [bar for bar in board.bars if cut_chance(board.gap(bar), match.rules) < _EASY_NERVE]
    return random.choice(fair or [board.widest])
