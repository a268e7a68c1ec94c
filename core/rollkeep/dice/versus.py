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
        """The chance that the first total is higher."""
        return self.win_by(1)

    @property
    def lose(self) -> float:
        """The chance that the second total is higher."""
        return self.lose_by(1)

    @property
    def tie(self) -> float:
        """The chance that both totals are the same."""
        return ties(self._first_odds, self._second_odds)

    def win_by(self, margin: int) -> float:
        """The chance of a clear win.

        Args:
            margin: How far the first total must pass the second.

        Returns:
            The chance to win by that much or more.

        Raises:
            RollkeepError: `margin` is not a whole number.
        """
        return beats(self._first_odds, self._second_odds, margin)

    def lose_by(self, margin: int) -> float:
        """The chance of a clear loss.

        Args:
            margin: How far the second total must pass the first.

        Returns:
            The chance to lose by that much or more.

        Raises:
            RollkeepError: `margin` is not a whole number.
        """
        return beats(self._second_odds, self._first_odds, margin)


def versus(first: Pool | str, second: Pool | str) -> Contest:
    """The exact odds of one pool against another.

    Args:
        first: A `Pool`, or its notation.
        second: The pool that it is thrown against.

    Returns:
        The contest, as the first side sees it.

    Raises:
        NotationError: A text is not a pool.
    """
    first_odds = odds(first)
    second_odds = odds(second)
    return Contest(first_odds.pool, second_odds.pool, first_odds, second_odds)
