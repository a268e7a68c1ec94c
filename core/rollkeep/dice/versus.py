"""Contested rolls: the higher total wins, if it is ahead by 5 for each raise that was called."""

from dataclasses import dataclass, field

from rollkeep.base import Phrase, checked_between, checked_whole
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.exact import odds
from rollkeep.dice.notation import Request, read_request
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import MOST_RAISES, RAISE, Target
from rollkeep.probability import beats, ties

MARGINS = (5, 10)
"""Players ask about these margins of victory."""

_A_MARGIN = Phrase("a margin")


@dataclass(frozen=True)
class Contest:
    """A contest is seen by whoever throws `first` and calls `raises`. `versus` makes it."""

    first: Pool
    second: Pool
    _first_odds: Distribution = field(repr=False, compare=False)
    _second_odds: Distribution = field(repr=False, compare=False)
    raises: int = field(default=0, repr=False)
    their_raises: int = field(default=0, repr=False)

    @property
    def win(self) -> float:
        """This is the chance that the first total is higher, by enough for its raises."""
        return self.win_by(1)

    @property
    def lose(self) -> float:
        """This is the chance that the second total is higher, by enough for its raises."""
        return self.lose_by(1)

    @property
    def tie(self) -> float:
        """With this chance neither wins: the totals are equal, or the higher falls short of its raises."""
        if self.raises or self.their_raises:
            return max(0.0, 1 - self.win - self.lose)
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
        return beats(self._first_odds, self._second_odds, _with_raises(margin, self.raises))

    def lose_by(self, margin: int) -> float:
        """The chance of a clear loss.

        Args:
            margin: How far the second total must pass the first.

        Returns:
            The chance to lose by that much or more.

        Raises:
            RollkeepError: `margin` is not a whole number.
        """
        return beats(self._second_odds, self._first_odds, _with_raises(margin, self.their_raises))


def versus(
    first: Pool | str, second: Pool | str, *, raises: int | None = None, their_raises: int | None = None
) -> Contest:
    """The exact odds of one pool against another.

    Args:
        first: A `Pool`, or its notation.
        second: The pool that it is thrown against.
        raises: Those that the first side calls; by default those in its notation, as in `8k4 r:2`.
        their_raises: Those that the second side calls.

    Returns:
        The contest, as the first side sees it.

    Raises:
        NotationError: A text is not a pool.
        RollkeepError: A number of raises is out of range.
    """
    first_odds = odds(first)
    second_odds = odds(second)
    return Contest(
        first_odds.pool,
        second_odds.pool,
        first_odds,
        second_odds,
        raises=_raises_called(first, raises),
        their_raises=_raises_called(second, their_raises),
    )


def winner_of(contest: Contest, first_total: int, second_total: int) -> int | None:
    """The winner is 0 for the first side, 1 for the second, and None if neither wins."""
    if first_total - second_total >= _with_raises(1, contest.raises):
        return 0
    if second_total - first_total >= _with_raises(1, contest.their_raises):
        return 1
    return None


def _with_raises(margin: int, raises: int) -> int:
    """This gives the margin that counts as a win by so much, for a side that has called these raises."""
    margin = checked_whole(_A_MARGIN, margin)
    if not raises:
        return margin
    return max(margin, RAISE * raises)


def _raises_called(pool: Pool | str, given: int | None) -> int:
    if given is not None:
        return checked_between(Phrase("the raises"), given, 0, MOST_RAISES)
    if isinstance(pool, str):
        return raises_in_a_contest(read_request(pool))
    return 0


def raises_in_a_contest(request: Request) -> int:
    """This gives the raises that came along with a pool, if the rules allow it any."""
    return _called_in(request).usable_raises(request.pool)


def notes_for_a_contest(request: Request) -> tuple[str, ...]:
    """These are the request's own notes, and one for each part of it that a contest leaves out."""
    notes = request.notes + _called_in(request).notes(request.pool)
    if request.tn is not None:
        notes += (Phrase("A contested roll has no TN: it is left out."),)
    return notes


def _called_in(request: Request) -> Target:
    return Target(tn=0, raises=request.raises or 0)
