"""How far the solver has come."""

import math

from rollkeep.combat.gamedata.tables import MOST_ROUNDS

SETTLED = 1e-9
"""A chance, or a change in one, is not followed further once it is below this."""


class Passes:
    """The solver passes over the rounds a known number of times. A pass ends once it has settled."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._ended = 0
        self._share_of_this_pass = 0.0

    @property
    def share_done(self) -> float:
        """This never goes down. Passes count alike, though some take longer than others."""
        return (self._ended + self._share_of_this_pass) / self._count

    def reach(self, rounds: int, unsettled: float) -> None:
        """What is `unsettled` shrinks by about one factor a round, so its logarithm measures the way."""
        by_the_rounds = rounds / MOST_ROUNDS
        by_what_is_left = math.log(max(unsettled, SETTLED)) / math.log(SETTLED)
        self._share_of_this_pass = max(self._share_of_this_pass, by_the_rounds, by_what_is_left)

    def end_one(self) -> None:
        self._ended += 1
        self._share_of_this_pass = 0.0
