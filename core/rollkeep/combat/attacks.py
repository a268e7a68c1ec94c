"""One attack: what each legal plan deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, legal_plans
from rollkeep.combat.situation import Situation, checked_situation
from rollkeep.combat.swings import swings, wounds_of
from rollkeep.combat.wounds import rank_index, rank_starts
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


def attack(
    attacker: Character,
    target: Character,
    wounds: int = 0,
    target_wounds: int = 0,
    *,
    weapon: str | None = None,
    faster: bool | None = None,
    target_stance: str = "attack",
    afraid: bool = False,
    full_defense: int | None = None,
    target_void: bool = False,
) -> list[Attack]:
    """Weigh every legal plan of one attack, the first of the attacker's turn.

    Args:
        attacker: Who attacks.
        target: Who is attacked.
        wounds: Those that the attacker has taken.
        target_wounds: Those that the target has taken.
        weapon: One of the attacker's weapons or spells, or a weapon of the game; by default that in hand.
        faster: Whether the attacker comes before the target in initiative. With None, neither is faster.
        target_stance: `attack`, `full_attack` or `defense`.
        afraid: Whether the attacker has failed the test against the target's Fear.
        full_defense: For a target in Full Defense, the total of its Defense roll.
        target_void: Whether the target has spent a Void point on its Armor TN.

    Returns:
        One `Attack` for each plan, most mean wounds first.

    Raises:
        RollkeepError: Either is not a `Character` or is already Down, or the situation cannot be.
    """
    situation = checked_situation(
        attacker,
        target,
        wounds,
        weapon=weapon,
        faster=faster,
        target_stance=target_stance,
        afraid=afraid,
        full_defense=full_defense,
        target_void=target_void,
    )
    to_drop = wounds_to_drop(target, target_wounds)
    return with_chances_to_drop(attacks_on_the_unhurt(attacker, target, situation), to_drop)


def attacks_on_the_unhurt(attacker: Character, target: Character, situation: Situation) -> list[Attack]:
    """As `attack`, in a situation that has been checked."""
    fewest_alike = fewest_wounds_alike(situation.armed(attacker), situation.wounds)
    return _attacks_on_the_unhurt(attacker, target, situation._replace(wounds=fewest_alike))


def fewest_wounds_alike(character: Character, wounds: int) -> int:
    """Where their wound rank starts. What is worked out for those holds for the whole rank."""
    character.penalty(wounds)  # which checks them
    ranks = character.profile.wound_ranks
    return rank_starts(ranks)[rank_index(ranks, wounds)]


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
def _attacks_on_the_unhurt(attacker: Character, target: Character, situation: Situation) -> list[Attack]:
    to_drop = wounds_to_drop(target, 0)
    attacks = []
    for plan in legal_plans(attacker, situation):
        first, *extra = swings(attacker, target, plan, situation)
        dealt = wounds_of(first, *extra)
        attacks.append(Attack(plan, first.tn, first.hit_chance, dealt.mean, dealt.at_least(to_drop), dealt))
    return sorted(attacks, key=lambda each: round(each.wounds, DECIMALS_COMPARED), reverse=True)
