"""What one die does. The exact odds, the simulation and a single roll all read it here."""

import math
from typing import NamedTuple

SIDES = 10
FACES = range(1, SIDES + 1)
THRESHOLDS = range(3, SIDES + 1)
USUAL_THRESHOLD = 10


class DieRule(NamedTuple):
    """From the face `threshold` up, the die explodes: it is thrown again and the new face is added.

    With `once`, its second face never explodes. With `emphasis`, a first face of 1 is thrown again, once.
    """

    threshold: int | None
    once: bool = False
    emphasis: bool = False

    def explodes(self, face: int, thrown_before: int = 0) -> bool:
        """This says whether another face follows this one, which comes after `thrown_before` others."""
        if self.threshold is None:
            return False
        if self.once and thrown_before > 0:
            return False
        return face >= self.threshold

    @property
    def highest(self) -> float:
        """This is the most that the die can be worth."""
        if self.threshold is None:
            return SIDES
        if self.once:
            return 2 * SIDES
        return math.inf

    @property
    def without_emphasis(self) -> "DieRule":
        return DieRule(self.threshold, self.once)
