"""From the damage of a hit to the wounds that it deals."""

import math
from typing import NamedTuple

from rollkeep.combat.character import defences
from rollkeep.combat.character.in_force import InForce
from rollkeep.probability import Odds


class Protection(NamedTuple):
    """The reduction comes off first. A spirit takes half of the rest, and the invulnerable 1 at most."""

    reduction: int
    spirit: bool = False
    invulnerable: bool = False

    @classmethod
    def of(cls, target: InForce, against_jade: bool, ignored_reduction: int = 0) -> "Protection":
        reduction = max(0, defences.reduction(target, against_jade) - max(0, ignored_reduction))
        if against_jade:
            return cls(reduction)
        return cls(reduction, target.character.spirit, target.character.invulnerable)

    def wounds(self, damage: int) -> int:
        return wounds_from(damage, self.reduction, self.spirit, self.invulnerable)

    def odds_of_wounds(self, damage: Odds) -> Odds:
        """This is `wounds` for every total at once."""
        wounds = (damage + -self.reduction).floored(0)
        if self.spirit:
            wounds = _halved(wounds)
        if self.invulnerable:
            wounds = Odds([wounds.chance(0), wounds.at_least(1)])
        return wounds


def wounds_from(damage: int, reduction: int, is_a_spirit: bool, is_invulnerable: bool) -> int:
    wounds = max(0, damage - reduction)
    if is_a_spirit:
        wounds //= 2
    if is_invulnerable:
        wounds = min(wounds, 1)
    return wounds


def _halved(wounds: Odds) -> Odds:
    most_after = wounds.totals[-1] // 2
    in_pairs = wounds.chances(0, 2 * (most_after + 1)).reshape(-1, 2)
    return Odds(in_pairs.sum(axis=1), endless=math.isinf(wounds.highest))
