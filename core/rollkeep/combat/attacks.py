"""One attack: what each legal plan deals."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from rollkeep.base import checked_instance
from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, legal_plans
from rollkeep.combat.swings import Swing, swings, wounds_of
from rollkeep.probability import Odds

_DECIMALS_COMPARED = 9  # plans that differ only by rounding keep their order, the plainer first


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


class _Outcome(NamedTuple):
    """The part of an `Attack` that does not depend on the target's wounds."""

    plan: Plan
    first_swing: Swing
    hit: float
    dealt: Odds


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
    to_drop = wounds_to_drop(checked_instance("target", target, Character), target_wounds)
    return [
        Attack(
            outcome.plan,
            tn=outcome.first_swing.tn,
            hit=outcome.hit,
            wounds=outcome.dealt.mean,
            drop=outcome.dealt.at_least(to_drop),
            odds=outcome.dealt,
        )
        for outcome in _outcomes(attacker, target, penalty)
    ]


def wounds_to_drop(character: Character, wounds: int) -> int:
    """How many more put the character Down. Raises `RollkeepError` if these already do."""
    character.penalty(wounds)  # which checks them
    return character.most_wounds + 1 - int(wounds)


def by_chance_to_drop(attacks: list[Attack]) -> list[Attack]:
    return sorted(attacks, key=lambda each: round(each.drop, _DECIMALS_COMPARED), reverse=True)


@lru_cache(maxsize=32)
def _outcomes(attacker: Character, target: Character, penalty: int) -> list[_Outcome]:
    outcomes = []
    for plan in legal_plans(attacker):
        first, *extra = swings(attacker, target, plan, penalty)
        outcomes.append(_Outcome(plan, first, first.hit_chance, wounds_of(first, *extra)))
    return sorted(outcomes, key=lambda each: round(each.dealt.mean, _DECIMALS_COMPARED), reverse=True)
