"""What one die does. The exact odds, the simulation and a single roll all read it here."""

import math
from typing import NamedTuple

FACES = range(1, 11)
THRESHOLDS = range(3, 11)
USUAL_THRESHOLD = 10


class DieRule(NamedTuple):
    """From the face `threshold` up, the die explodes: it is thrown again and the new face is added.

    With `once`, its second face never explodes. With `emphasis`, a first face of 1 is thrown again, once.
    """

    threshold: int | None
    once: bool = False
    emphasis: bool = False

    def explodes(self, face: int, thrown_before: int = 0) -> bool:
        """Whether another face follows this one, which comes after `thrown_before` others."""
        return self.threshold is not None and face >= self.threshold and not (self.once and thrown_before)

    @property
    def highest(self) -> float:
        if self.threshold is None:
            return FACES[-1]
        return 2 * FACES[-1] if self.once else math.inf

    @property
    def without_emphasis(self) -> "DieRule":
        return DieRule(self.threshold, self.once)
