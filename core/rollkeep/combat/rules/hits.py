"""Resolving a hit: what the dice of an attack roll do, and whether an Extra Attack follows."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.rules.attack_rolls import AttackRoll, feint_bonus
from rollkeep.dice.roll import Roll
from rollkeep.errors import IllegalMoveError

Dice = Roll | int
"""Dice are a `Roll`, or the total of real ones."""


def total_of(dice: Dice) -> int:
    return dice.total if isinstance(dice, Roll) else dice


class AttackResult(NamedTuple):
    """This is what came of one attack roll. `feint` adds to the damage, and wounds below 0 are healed."""

    tn: int
    attack: Dice
    damage: Dice | None = None
    feint: int = 0
    wounds: int = 0

    @property
    def is_a_hit(self) -> bool:
        return is_a_hit(total_of(self.attack), self.tn)


def is_a_hit(total: int, tn: int) -> bool:
    return total >= tn


def wounds_healed(total: int, tn: int, wounds: int) -> int:
    """A healing spell that is cast takes off as many of the wounds as its total passes its TN by."""
    return min(total - tn, wounds)


def resolve_attack(attack_roll: AttackRoll, attack: Dice, damage: Dice | None) -> AttackResult:
    """A miss ignores the damage. A hit needs it, and raises `IllegalMoveError` without it."""
    tn = attack_roll.tn
    if not is_a_hit(total_of(attack), tn):
        return AttackResult(tn, attack)
    if damage is None:
        raise IllegalMoveError(
            Phrase("{total} makes TN {tn}, so give the damage too", total=total_of(attack), tn=tn)
        )
    feint = feint_bonus(total_of(attack) - tn, attack_roll.most_feint)
    wounds = attack_roll.protection.wounds(total_of(damage) + feint)
    return AttackResult(tn, attack, damage, feint, wounds)


def earns_an_extra_attack(first: AttackResult, wounds_to_drop: int) -> bool:
    """An Extra Attack follows a hit that leaves the target standing."""
    return first.is_a_hit and first.wounds < wounds_to_drop


def next_roll(
    rolls: Sequence[AttackRoll], results: Sequence[AttackResult], wounds_to_drop: int
) -> AttackRoll | None:
    """Of a plan's rolls, this one is due after these results. None is, once the attack is over."""
    if len(results) == len(rolls):
        return None
    if results and not earns_an_extra_attack(results[0], wounds_to_drop):
        return None
    return rolls[len(results)]
