"""One attack: what each legal plan deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rollkeep.base import checked_instance
from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, legal_plans
from rollkeep.combat.swings import swings, wounds_of
from rollkeep.probability import Odds

DECIMALS_COMPARED = 9  # plans that differ only by rounding keep their order, the plainer first


@dataclass(frozen=True)
class Attack:
    """A plan and its outcome. Made by `attack`.

    `hit` is the first attack's chance to meet `tn`. The mean `wounds`, their `odds` and `drop`, the chance
    that the target ends Down if it spends no Void, count an Extra Attack too.
    """

    plan: Plan
    tn: int
    hit: float
    wounds: float
    drop: float
    odds: Odds = field(repr=False, compare=False)


def attack(attacker: Character, target: Character, wounds: int = 0, target_wounds: int = 0) -> list[Attack]:
    """Weigh every legal plan of one attack, on a target in the Attack stance.

    Args:
        attacker: Who attacks.
        target: Who is attacked.
        wounds: Those that the attacker has taken.
        target_wounds: Those that the target has taken.

    Returns:
        One `Attack` for each plan, most mean wounds first.

    Raises:
        RollkeepError: Either is not a `Character`, or is already Down.
    """
    penalty = checked_instance("attacker", attacker, Character).penalty(wounds)
    checked_instance("target", target, Character)
    to_drop = wounds_to_drop(target, target_wounds)
    return with_chances_to_drop(_attacks_on_the_unhurt(attacker, target, penalty), to_drop)


def wounds_to_drop(character: Character, wounds: int) -> int:
    """How many more put the character Down. Raises `RollkeepError` if these already do."""
    character.penalty(wounds)  # which checks them
    return character.most_wounds + 1 - int(wounds)


def with_chances_to_drop(attacks: Sequence[Attack], to_drop: int) -> list[Attack]:
    """The same attacks, on a target whom so many more wounds put Down."""
    return [replace(each, drop=each.odds.at_least(to_drop)) for each in attacks]


def by_chance_to_drop(attacks: Sequence[Attack]) -> list[Attack]:
    """The likeliest first."""
    return sorted(attacks, key=lambda each: round(each.drop, DECIMALS_COMPARED), reverse=True)


@lru_cache(maxsize=32)
def _attacks_on_the_unhurt(attacker: Character, target: Character, penalty: int) -> list[Attack]:
    to_drop = wounds_to_drop(target, 0)
    attacks = []
    for plan in legal_plans(attacker):
        first, *extra = swings(attacker, target, plan, penalty)
        dealt = wounds_of(first, *extra)
        attacks.append(Attack(plan, first.tn, first.hit_chance, dealt.mean, dealt.at_least(to_drop), dealt))
    return sorted(attacks, key=lambda each: round(each.wounds, DECIMALS_COMPARED), reverse=True)
