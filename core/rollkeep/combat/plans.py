"""What a fighter may choose in a turn."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from rollkeep.base import Phrase, checked_member
from rollkeep.combat.character import Character
from rollkeep.dice.raises import Target

_RAISES_FOR_A_FEINT = 2
_RAISES_FOR_AN_EXTRA_ATTACK = 5


class Stance(StrEnum):
    """Full Attack gives more dice, and a lower Armor TN."""

    ATTACK = "attack"
    FULL_ATTACK = "full_attack"


class Plan(NamedTuple):
    """A stance, the manoeuvres called, and whether a Void point is spent on the attack roll."""

    stance: Stance = Stance.ATTACK
    increased_damage: int = 0
    feint: bool = False
    extra_attack: bool = False
    void: bool = False

    @property
    def raises(self) -> int:
        """What the manoeuvres take, called or free."""
        raises = self.increased_damage
        if self.feint:
            raises += _RAISES_FOR_A_FEINT
        if self.extra_attack:
            raises += _RAISES_FOR_AN_EXTRA_ATTACK
        return raises


class Tactics(StrEnum):
    """Plain tactics always attack with no manoeuvre. The best choose whatever wins most often."""

    PLAIN = "plain"
    BEST = "best"


class Matchup(NamedTuple):
    """The tactics of the first fighter, and of the second."""

    mine: Tactics
    theirs: Tactics


def legal_plans(attacker: Character) -> Iterator[Plan]:
    """Every plan that the rules allow, the plainest first."""
    most_raises = _most_raises(attacker)
    no_or_yes = (False, True)
    voids = no_or_yes if attacker.profile.void_points else (False,)
    stances = [Stance.ATTACK] if attacker.profile.ranged else list(Stance)
    for void, extra_attack, stance, feint in product(voids, no_or_yes, stances, no_or_yes):
        for increased_damage in range(most_raises + 1):
            plan = Plan(stance, increased_damage, feint, extra_attack, void)
            if plan.raises <= most_raises:
                yield plan


def plans_under(tactics: str, fighter: Character) -> list[Plan]:
    """What a fighter chooses from in a whole fight, where Void is kept for wounds and no attack is extra."""
    if checked_member(Phrase("tactics"), tactics, Tactics) is Tactics.PLAIN:
        return [Plan()]
    return [plan for plan in legal_plans(fighter) if not plan.extra_attack and not plan.void]


def stances_of(plans: list[Plan]) -> list[Stance]:
    """Each once, in the order of the plans."""
    return list(dict.fromkeys(plan.stance for plan in plans))


def _most_raises(attacker: Character) -> int:
    """Called and free together."""
    pool = attacker.pool("attack")
    target = Target(tn=0, free_raises=attacker.free_raises, void=attacker.void)
    called = target.raise_limit(pool)
    if called is None:  # a pool of 7th Sea has no limit of its own, but the plans must end somewhere
        called = attacker.void
    return called + target.usable_free_raises(pool)
