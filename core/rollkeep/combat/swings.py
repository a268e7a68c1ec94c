"""From two characters and a plan to the rolls that are made, and the wounds that those deal."""

from typing import NamedTuple

import numpy as np

from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, Stance
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import VOID_POINT, ExtraDice, Pool
from rollkeep.dice.raises import Target
from rollkeep.probability import Odds

_FULL_ATTACK_DICE = ExtraDice(rolled=2, kept=1)
_FULL_ATTACK_ARMOR_TN_COST = 10
_MOST_FEINT_FOR_EACH_RANK = 5


class Swing(NamedTuple):
    """One attack roll, and what it deals if it hits. `most_feint` is 0 without a Feint."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    reduction: int

    @property
    def hit_chance(self) -> float:
        return odds(self.pool).at_least(self.tn)

    def feint_bonus(self, total: int) -> int:
        """A Feint adds to the damage half of what the attack roll passes its TN by, up to a limit."""
        return min((total - self.tn) // 2, self.most_feint)

    def wounds(self, damage: int) -> int:
        return max(0, damage - self.reduction)


def armor_tn_in(stance: Stance, character: Character) -> int:
    """The TN to hit a character who has taken this stance."""
    if stance is Stance.FULL_ATTACK:
        return character.profile.armor_tn - _FULL_ATTACK_ARMOR_TN_COST
    return character.profile.armor_tn


def swings(
    attacker: Character, target: Character, plan: Plan, penalty: int, target_stance: Stance = Stance.ATTACK
) -> list[Swing]:
    """The attack roll of a plan, then that of its Extra Attack. `penalty` is for the attacker's wounds."""
    pool = attacker.pool("attack")
    if plan.stance is Stance.FULL_ATTACK:
        pool = pool.plus(*_FULL_ATTACK_DICE)
    damage = attacker.pool("damage")
    armor_tn = armor_tn_in(target_stance, target)
    reduction = target.profile.reduction

    first = Swing(
        pool.plus(*VOID_POINT) if plan.void else pool,
        tn=Target(armor_tn, plan.raises, attacker.free_raises, penalty).to_meet(pool),
        damage=damage.plus(rolled=plan.increased_damage),
        most_feint=_MOST_FEINT_FOR_EACH_RANK * attacker.rank if plan.feint else 0,
        reduction=reduction,
    )
    if not plan.extra_attack:
        return [first]
    second = Swing(pool, tn=armor_tn + penalty, damage=damage, most_feint=0, reduction=reduction)
    return [first, second]


def wounds_of(swing: Swing, after_a_hit: Swing | None = None) -> Odds:
    """The wounds dealt, a miss being 0. The second swing is made only if the first hits."""
    dealt = wounds_of_a_hit(swing)
    if after_a_hit:
        dealt += wounds_of(after_a_hit)
    hit = swing.hit_chance
    return Odds.mix([(hit, dealt), (1 - hit, Odds.exactly(0))])


def wounds_of_a_hit(swing: Swing) -> Odds:
    damage = odds(swing.damage) + _feint_bonuses(swing)
    return (damage + -swing.reduction).floored(0)


def _feint_bonuses(swing: Swing) -> Odds:
    """What a Feint adds, given that the attack roll hits."""
    totals = odds(swing.pool)
    chances = np.zeros(swing.most_feint + 1)
    total = swing.tn
    while swing.feint_bonus(total) < swing.most_feint:
        chances[swing.feint_bonus(total)] += totals.chance(total)
        total += 1
    chances[swing.most_feint] = totals.at_least(total)
    if not chances.any():  # it never hits
        return Odds.exactly(0)
    return Odds(chances / chances.sum())
