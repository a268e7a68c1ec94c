"""One attack: the plans that the rules allow, and what each deals."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from rollkeep.base import checked_instance
from rollkeep.combat.character import Character
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import Target
from rollkeep.probability import Odds

FULL_ATTACK_TN_COST = 10
_FEINT_RAISES, _EXTRA_ATTACK_RAISES = 2, 5
_FEINT_PER_RANK = 5


class Stance(StrEnum):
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
        return self.increased_damage + _FEINT_RAISES * self.feint + _EXTRA_ATTACK_RAISES * self.extra_attack


class Swing(NamedTuple):
    """One attack roll, and what it deals if it hits."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    reduction: int

    def feint_bonus(self, total: int) -> int:
        return min((total - self.tn) // 2, self.most_feint)

    def wounds(self, damage: int) -> int:
        return max(0, damage - self.reduction)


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
    """Every legal plan, most mean wounds first. Raises `RollkeepError` if either is already Down."""
    penalty = checked_instance("attacker", attacker, Character).penalty(wounds)
    checked_instance("target", target, Character).penalty(target_wounds)
    to_drop = target.most_wounds + 1 - int(target_wounds)
    return [
        Attack(plan, tn, hit, dealt.mean, dealt.at_least(to_drop), dealt)
        for plan, tn, hit, dealt in _outcomes(attacker, target, penalty)
    ]


@lru_cache(maxsize=32)
def _outcomes(attacker: Character, target: Character, penalty: int) -> list[tuple[Plan, int, float, Odds]]:
    found = []
    for plan in legal_plans(attacker):
        first, *second = swings(attacker, target, plan, penalty)
        found.append((plan, first.tn, odds(first.pool).at_least(first.tn), wounds_of(first, *second)))
    return sorted(found, key=lambda each: -round(each[-1].mean, 9))  # on a tie, the plainer plan


def legal_plans(attacker: Character) -> Iterator[Plan]:
    """The plainest first."""
    most = 0 if attacker.pool("attack").unskilled else attacker.void + attacker.free_raises
    stances = [Stance.ATTACK] if attacker.profile.ranged else list(Stance)
    voids = (False, True) if attacker.profile.void_points else (False,)
    for void, extra, stance, feint, more in product(
        voids, (False, True), stances, (False, True), range(most + 1)
    ):
        if (plan := Plan(stance, more, feint, extra, void)).raises <= most:
            yield plan


def swings(
    attacker: Character, target: Character, plan: Plan, penalty: int, against: Stance = Stance.ATTACK
) -> list[Swing]:
    """The attack roll of a plan, then that of its Extra Attack. `against` is the target's stance."""
    pool, damage = attacker.pool("attack"), attacker.pool("damage")
    pool = pool.plus(2, 1) if plan.stance is Stance.FULL_ATTACK else pool
    armor_tn = target.profile.armor_tn - FULL_ATTACK_TN_COST * (against is Stance.FULL_ATTACK)
    first = Swing(
        pool.plus(1, 1) if plan.void else pool,
        Target(armor_tn, plan.raises, attacker.free_raises, penalty).to_meet(pool),
        damage.plus(plan.increased_damage),
        _FEINT_PER_RANK * attacker.rank * plan.feint,
        target.profile.reduction,
    )
    return [first, Swing(pool, armor_tn + penalty, damage, 0, first.reduction)][: 1 + plan.extra_attack]


def wounds_of(swing: Swing, after_a_hit: Swing | None = None) -> Odds:
    """The wounds dealt, a miss being 0."""
    hit, dealt = odds(swing.pool).at_least(swing.tn), wounds_of_a_hit(swing)
    return Odds.mix(
        [(hit, dealt + wounds_of(after_a_hit) if after_a_hit else dealt), (1 - hit, Odds.exactly(0))]
    )


def wounds_of_a_hit(swing: Swing) -> Odds:
    # Two totals give each bonus of a Feint, and all the higher ones give the last.
    totals = odds(swing.pool)
    reaching = np.array(
        [totals.at_least(swing.tn + 2 * bonus) for bonus in range(swing.most_feint + 1)] + [0]
    )
    bonuses = np.maximum(0, -np.diff(reaching)) / reaching[0] if reaching[0] else [1]
    return (odds(swing.damage) + Odds(bonuses, -swing.reduction)).floored(0)
