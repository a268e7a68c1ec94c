"""A match looked at again: what each decision cost, and what luck gave.

The worth of a position or a choice is the chance to win or, in solo, the final score to expect.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollkeep.game.computer import CLEARLY_BETTER, advise
from rollkeep.game.game import GAMES, WORTH_OF_A_DRAW, Ending, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Push
from rollkeep.game.solo import best_solo_mean, worth_of_pushing

_CLEAR_FAVOURITE = 2 / 3
_LEAST_NOTABLE_LUCK = 0.02
_LEAST_NOTABLE_SOLO_LUCK = 2  # points, as is the next
_LEAST_SOLO_MISTAKE = 0.05


class Decision(NamedTuple):
    """A decision is one move and the best choice there, with the worth of each to the player who moved."""

    number: int
    game: Game  # before the move
    chosen: Choice
    best: Choice
    worth: float
    best_worth: float

    @property
    def cost(self) -> float:
        return max(0.0, self.best_worth - self.worth)


class LuckyPush(NamedTuple):
    """This push has its worth to the player who made it, once its distance was known."""

    decision: Decision
    move: Push
    worth_after: float
    was_a_cut: bool

    @property
    def luck(self) -> float:
        """Bad luck is below 0."""
        return self.worth_after - self.decision.worth


class TurningPoint(NamedTuple):
    """After this move, the winner was always the clear favourite."""

    decision: Decision
    least_chance_after: float


@dataclass(frozen=True)
class Review:
    """`prospects` holds the first player's worth before each move, and at the end."""

    match: Match
    decisions: tuple[Decision, ...]
    prospects: tuple[float, ...]

    @classmethod
    def of(cls, match: Match, decisions: Sequence[Decision]) -> "Review":
        """The decisions are all that `weigh_moves` gave."""
        before_each = [_seen_from(decision.game.turn, decision.best_worth) for decision in decisions]
        return cls(match, tuple(decisions), prospects=(*before_each, _final_worth(match)))

    def cost(self, seat: int) -> float:
        """This seat's decisions gave up so much in all."""
        return sum(decision.cost for decision in self.decisions if decision.game.turn == seat)

    @property
    def luck(self) -> float:
        """The first player's luck is all of the change that no decision explains."""
        change = self.prospects[-1] - self.prospects[0]
        return change + self.cost(0) - self.cost(1)

    @property
    def mistakes(self) -> list[Decision]:
        """A mistake is clearly worse than the best choice. The costliest comes first."""
        least = _LEAST_SOLO_MISTAKE if self.match.solo else CLEARLY_BETTER
        costly = [decision for decision in self.decisions if decision.cost > least]
        return sorted(costly, key=lambda decision: decision.cost, reverse=True)

    @property
    def luckiest(self) -> LuckyPush | None:
        lucky = [push for push in self._notable_pushes() if push.luck > 0]
        return max(lucky, key=lambda push: push.luck, default=None)

    @property
    def unluckiest(self) -> LuckyPush | None:
        unlucky = [push for push in self._notable_pushes() if push.luck < 0]
        return min(unlucky, key=lambda push: push.luck, default=None)

    @property
    def turning_point(self) -> TurningPoint | None:
        """Only a duel that has been won has a turning point."""
        winner = self.match.winner
        if winner is None:
            return None
        chances = [_seen_from(winner, prospect) for prospect in self.prospects]
        for decision in reversed(self.decisions):
            chance_before = chances[decision.number - 1]
            if chance_before < _CLEAR_FAVOURITE:
                return TurningPoint(decision, least_chance_after=min(chances[decision.number :]))
        return None

    def _notable_pushes(self) -> Iterator[LuckyPush]:
        least = _LEAST_NOTABLE_SOLO_LUCK if self.match.solo else _LEAST_NOTABLE_LUCK
        for decision, move in zip(self.decisions, self.match.moves, strict=True):
            if isinstance(move, Push):
                worth_after = _seen_from(decision.game.turn, self.prospects[decision.number])
                was_a_cut = decision.game.play(move, self.match.rules).ending is Ending.CUT
                push = LuckyPush(decision, move, worth_after, was_a_cut)
                if abs(push.luck) >= least:
                    yield push


def review(match: Match) -> Review:
    """Weigh every move of a match, which need not be over."""
    return Review.of(match, list(weigh_moves(match)))


def weigh_moves(match: Match) -> Iterator[Decision]:
    """This weighs one move at a time, each in a fraction of a second."""
    position = match.again()
    for number, move in enumerate(match.moves, start=1):
        best, worths = _weigh_choices(position)
        chosen = move.bar if isinstance(move, Push) else move
        yield Decision(number, position.game, chosen, best, worths[chosen], worths[best])
        position = position.play(move)


def _weigh_choices(match: Match) -> tuple[Choice, dict[Choice, float]]:
    """This gives the best choice, and the worth of each to the player who is to move."""
    advice = advise(match)
    if not match.solo:
        return advice.choice, dict(advice.chances)
    game = match.game
    games_to_come = GAMES - game.number
    in_other_games = match.totals[0] + best_solo_mean(match.rules) * games_to_come / GAMES
    pushing = worth_of_pushing(game.board.gap(advice.bar), game.pot, match.rules)
    return advice.choice, {advice.bar: in_other_games + pushing, Abandon(): in_other_games + game.pot}


def _final_worth(match: Match) -> float:
    """This is the worth to the first player, after the last move that was played."""
    if not match.over:
        best, worths = _weigh_choices(match)
        return _seen_from(match.game.turn, worths[best])
    if match.solo:
        return match.totals[0]
    if match.winner is None:
        return WORTH_OF_A_DRAW
    return 1.0 if match.winner == 0 else 0.0


def _seen_from(seat: int, worth: float) -> float:
    """The first player's worth becomes that of this seat, or the reverse."""
    return worth if seat == 0 else 1 - worth
