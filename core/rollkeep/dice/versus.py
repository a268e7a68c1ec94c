"""Contested rolls: the higher total wins."""

from dataclasses import dataclass, field

from rollkeep.dice.distribution import Distribution
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.probability import beats, ties

MARGINS = (5, 10)
"""The margins of victory that players ask about."""


@dataclass(frozen=True)
class Contest:
    """A contested roll, seen by whoever throws `first`. Made by `versus`."""

    first: Pool
    second: Pool
    _first_odds: Distribution = field(repr=False, compare=False)
    _second_odds: Distribution = field(repr=False, compare=False)

    @property
    def win(self) -> float:
        return self.win_by(1)

    @property
    def lose(self) -> float:
        return self.lose_by(1)

    @property
    def tie(self) -> float:
        return ties(self._first_odds, self._second_odds)

    def win_by(self, margin: int) -> float:
        """The chance to win by this much or more."""
        return beats(self._first_odds, self._second_odds, margin)

    def lose_by(self, margin: int) -> float:
        """The chance to lose by this much or more."""
        return beats(self._second_odds, self._first_odds, margin)


def versus(first: Pool | str, second: Pool | str) -> Contest:
    """The exact odds of one pool against another."""
    mine, theirs = odds(first), odds(second)
    return Contest(mine.pool, theirs.pool, mine, theirs)
