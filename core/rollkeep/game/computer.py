"""Advice, and the computer that follows it.

It sees the match as a player does, and has no say in the distance.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from rollkeep.base import checked_instance
from rollkeep.errors import IllegalMoveError
from rollkeep.game.board import Bar, Board
from rollkeep.game.game import MATCH_OVER
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, cut_chance
from rollkeep.game.solo import worth_of_pushing

CLEARLY_BETTER = 0.003
"""The solution cannot tell apart two choices closer than this, so the safest push is preferred."""

_NEAR_CERTAINTY = 0.1  # what is left to lose
_MOST_RISK_FOR_EASY = 0.5
_BARS_FOR_EASY_WITH_BAIT = 2


@dataclass(frozen=True)
class Advice:
    """Advice names the best bar to push, and says whether to abandon instead.

    `chances` has the chance of winning the match for each legal choice: each `Bar`, and `Abandon()`.
    A draw counts half. In solo there is nobody to beat: it is empty, and the advice is for the best mean.
    """

    bar: Bar
    abandon: bool
    chances: Mapping[Choice, float]

    @property
    def choice(self) -> Choice:
        """The choice is `Abandon()` if that is advised, and else the bar."""
        return Abandon() if self.abandon else self.bar


def advise(match: Match) -> Advice:
    """What the strong computer would do.

    Args:
        match: A match that is not over.

    Returns:
        The advice for the player to move.

    Raises:
        IllegalMoveError: The match is over.
        RollkeepError: `match` is not a `Match`.
    """
    if checked_instance("match", match, Match).over:
        raise IllegalMoveError(MATCH_OVER)
    board = match.game.board
    if match.solo:
        pushing = worth_of_pushing(board.gap(board.widest), match.pot, match.rules)
        return Advice(board.widest, abandon=match.can_abandon and pushing <= match.pot, chances={})

    from rollkeep.game.solver import chances_of_winning  # its grids take a moment to build

    chances = chances_of_winning(match)
    bar = _best_bar(board, chances)
    abandon = match.can_abandon and _is_clearly_better(chances[Abandon()], than=chances[bar])
    return Advice(bar, abandon, chances)


def careless_choice(match: Match, random: Random) -> Bar:
    """The easy level takes any bar that is more likely to stay clear than to cut, even if another is safer.

    Bait rewards near bars, however carelessly they are picked, so there it keeps to the widest gaps.
    """
    board = match.game.board
    bars = list(board.bars)
    if match.rules.bait:
        bars = sorted(bars, key=board.gap, reverse=True)[:_BARS_FOR_EASY_WITH_BAIT]
    fair = [bar for bar in bars if cut_chance(board.gap(bar), match.rules) < _MOST_RISK_FOR_EASY]
    return random.choice(fair or [board.widest])


def _best_bar(board: Board, chances: Mapping[Choice, float]) -> Bar:
    scores = {bar: chances[bar] for bar in board.bars}
    scores[board.widest] += CLEARLY_BETTER
    return max(scores, key=lambda bar: scores[bar])


def _is_clearly_better(chance: float, than: float) -> bool:
    """Near certainty the margin shrinks, as a small gain is then a large part of what is left to lose."""
    margin = CLEARLY_BETTER * min(1, (1 - chance) / _NEAR_CERTAINTY)
    return chance > than + margin
