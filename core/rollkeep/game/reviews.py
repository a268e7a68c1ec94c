"""A match looked at again: what each decision cost, and what luck gave."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from rollkeep.game.computer import advise
from rollkeep.game.game import GAMES, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Push
from rollkeep.game.solo import best_solo_mean, worth_of_pushing


class Decision(NamedTuple):
    """One move, and the best choice there.

    Worth is the mover's chance to win or, in solo, the score to expect.
    """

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
        return self.prospects[-1] - self.prospects[0] + self.cost(0) - self.cost(1)


def review(match: Match) -> Review:
    *positions, _ = accumulate(match.moves, Match.play, initial=match.again())
    decisions, prospects = [], []
    for number, (position, move) in enumerate(zip(positions, match.moves, strict=True), 1):
        best, worths = _weigh(position)
        chosen = move.bar if isinstance(move, Push) else move
        decisions.append(Decision(number, position.game, chosen, best, worths[chosen], worths[best]))
        prospects.append(_for_first(position, worths[best]))
    if not match.over:
        best, worths = _weigh(match)
        prospects.append(_for_first(match, worths[best]))
    elif match.solo:
        prospects.append(match.totals[0])
    else:
        prospects.append({0: 1.0, 1: 0.0, None: 0.5}[match.winner])
    return Review(match, tuple(decisions), tuple(prospects))


def _weigh(match: Match) -> tuple[Choice, dict[Choice, float]]:
    advice, game = advise(match), match.game
    if not match.solo:
        return advice.choice, dict(advice.chances)
    elsewhere = match.totals[0] + best_solo_mean(match.rules) * (GAMES - game.number) / GAMES
    pushing = worth_of_pushing(game.board.gap(advice.bar), game.pot, match.rules)
    return advice.choice, {advice.bar: elsewhere + pushing, Abandon(): elsewhere + game.pot}


def _for_first(match: Match, worth: float) -> float:
    return worth if match.turn == 0 else 1 - worth
