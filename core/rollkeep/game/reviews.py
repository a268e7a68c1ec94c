"""A match looked at again: what each decision cost, and what luck gave.

The worth of a position or a choice is the chance to win or, in solo, the final score to expect.
"""

from dataclasses import dataclass
from typing import NamedTuple

from rollkeep.game.computer import advise
from rollkeep.game.game import GAMES, WORTH_OF_A_DRAW, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Push
from rollkeep.game.solo import best_solo_mean, worth_of_pushing


class Decision(NamedTuple):
    """One move and the best choice there, with the worth of each to the player who moved."""

    number: int
    game: Game  # before the move
    chosen: Choice
    best: Choice
    worth: float
    best_worth: float

    @property
    def cost(self) -> float:
        return max(0.0, self.best_worth - self.worth)


@dataclass(frozen=True)
class Review:
    """`prospects` holds the first player's worth before each move, and at the end."""

    match: Match
    decisions: tuple[Decision, ...]
    prospects: tuple[float, ...]

    def cost(self, seat: int) -> float:
        """What this seat's decisions gave up, in all."""
        return sum(decision.cost for decision in self.decisions if decision.game.turn == seat)

    @property
    def luck(self) -> float:
        """What the distances gave the first player: all of the change that no decision explains."""
        change = self.prospects[-1] - self.prospects[0]
        return change + self.cost(0) - self.cost(1)


def review(match: Match) -> Review:
    """Weigh every move of a match, which need not be over."""
    decisions = []
    prospects = []
    position = match.again()
    for number, move in enumerate(match.moves, start=1):
        best, worths = _weigh_choices(position)
        chosen = move.bar if isinstance(move, Push) else move
        decisions.append(Decision(number, position.game, chosen, best, worths[chosen], worths[best]))
        prospects.append(_for_the_first_player(position, worths[best]))
        position = position.play(move)
    prospects.append(_final_worth(match))
    return Review(match, tuple(decisions), tuple(prospects))


def _weigh_choices(match: Match) -> tuple[Choice, dict[Choice, float]]:
    """The best choice, and the worth of each to the player who is to move."""
    advice = advise(match)
    if not match.solo:
        return advice.choice, dict(advice.chances)
    game = match.game
    games_to_come = GAMES - game.number
    in_other_games = match.totals[0] + best_solo_mean(match.rules) * games_to_come / GAMES
    pushing = worth_of_pushing(game.board.gap(advice.bar), game.pot, match.rules)
    return advice.choice, {advice.bar: in_other_games + pushing, Abandon(): in_other_games + game.pot}


def _final_worth(match: Match) -> float:
    """To the first player, after the last move that was played."""
    if not match.over:
        best, worths = _weigh_choices(match)
        return _for_the_first_player(match, worths[best])
    if match.solo:
        return match.totals[0]
    if match.winner is None:
        return WORTH_OF_A_DRAW
    return 1.0 if match.winner == 0 else 0.0


def _for_the_first_player(match: Match, worth_to_the_mover: float) -> float:
    if match.turn == 0:
        return worth_to_the_mover
    return 1 - worth_to_the_mover
