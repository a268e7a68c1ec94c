"""From two characters, a situation and a plan to the rolls that are made, and the wounds that those deal.

Abilities end here: what reads a `Swing` knows nothing of them.
"""

import math
from typing import NamedTuple

import numpy as np

from rollkeep.base import Phrase
from rollkeep.combat import defences
from rollkeep.combat.character import Character
from rollkeep.combat.effects import InForce, Source
from rollkeep.combat.entries import Skill
from rollkeep.combat.fear import dice_lost_to
from rollkeep.combat.plans import Plan, free_raises, raises_for
from rollkeep.combat.protection import Protection
from rollkeep.combat.recipes import Recipe, recipe, spell_damage
from rollkeep.combat.situation import Situation, Stance
from rollkeep.combat.wounds import rank_index
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import VOID_POINT, Pool
from rollkeep.dice.raises import Target
from rollkeep.probability import Odds

_FULL_ATTACK_DICE = Source(Phrase("Full Attack"), rolled=2, kept=1)
_VOID_POINT_DICE = Source(Phrase("Void point"), *VOID_POINT)
_FULL_ATTACK_ARMOR_TN_COST = 10
_ARMOR_TN_FOR_A_VOID_POINT = 10
_MOST_FEINT_FOR_EACH_RANK = 5


class Swing(NamedTuple):
    """One attack roll, and what it deals if it hits. `most_feint` is 0 without a Feint."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    protection: Protection

    @property
    def hit_chance(self) -> float:
        return odds(self.pool).at_least(self.tn)

    def feint_bonus(self, total: int) -> int:
        """A Feint adds to the damage half of what the attack roll passes its TN by, up to a limit."""
        return min((total - self.tn) // 2, self.most_feint)


class Dice(NamedTuple):
    """Where each die of a swing comes from."""

    attack: Recipe
    damage: Recipe


def swings(
    attacker: Character, target: Character, plan: Plan, situation: Situation, is_first_attack: bool = True
) -> list[Swing]:
    """The attack roll of a plan, then that of its Extra Attack."""
    in_force = situation.for_the_attacker(attacker, plan.stance)
    penalty = penalty_of(in_force, situation.wounds)
    raises = raises_for(plan, attacker, situation)
    dice = dice_of(attacker, plan, situation, is_first_attack)
    pool = dice.attack.pool

    if spell := situation.spell_of(attacker):
        protection = Protection.of(situation.for_the_target(target), against_jade=True)
        tn = Target(spell.tn, raises, penalty=penalty).to_meet(pool)
        return [Swing(pool, tn, dice.damage.pool, most_feint=0, protection=protection)]

    armor_tn = armor_tn_of(target, situation, counts_armor=not in_force.has("ignore_armor"))
    protection = Protection.of(
        situation.for_the_target(target),
        against_jade=in_force.weapon.jade or in_force.has("jade"),
        ignored_reduction=in_force.total("ignore_reduction"),
    )
    first = Swing(
        pool,
        tn=Target(armor_tn, raises, free_raises(in_force), penalty).to_meet(pool),
        damage=dice.damage.pool,
        most_feint=_MOST_FEINT_FOR_EACH_RANK * attacker.rank if plan.feint else 0,
        protection=protection,
    )
    if not plan.extra_attack:
        return [first]
    plain = dice_of(attacker, Plan(plan.stance), situation, is_first_attack=False)
    second = Swing(
        plain.attack.pool, armor_tn + penalty, plain.damage.pool, most_feint=0, protection=protection
    )
    return [first, second]


def swings_of_a_turn(
    attacker: Character, target: Character, plan: Plan, situation: Situation
) -> list[list[Swing]]:
    """The `swings` of each attack. All follow one plan, but a Void point goes only on the first."""
    first = swings(attacker, target, plan, situation)
    later_attacks = attacks_in_a_turn(attacker, plan.stance, situation) - 1
    if not later_attacks:
        return [first]
    later = swings(attacker, target, plan._replace(void=False), situation, is_first_attack=False)
    return [first] + [later] * later_attacks


def attacks_in_a_turn(attacker: Character, stance: Stance, situation: Situation) -> int:
    if situation.spell_of(attacker):
        return 1
    return situation.for_the_attacker(attacker, stance).attacks


def dice_of(attacker: Character, plan: Plan, situation: Situation, is_first_attack: bool = True) -> Dice:
    in_force = situation.for_the_attacker(attacker, plan.stance, is_first_attack)
    if spell := situation.spell_of(attacker):
        attack = recipe(in_force, spell.name)
        damage = spell_damage(in_force, spell)
    else:
        attack = recipe(in_force, "attack")
        damage = recipe(in_force, "damage")

    from_the_moment = [dice_lost_to(situation.fear)]
    if plan.stance is Stance.FULL_ATTACK:
        from_the_moment.append(_FULL_ATTACK_DICE)
    if plan.void:
        from_the_moment.append(_VOID_POINT_DICE)
    from_raises = Source(Phrase("Raises"), rolled=plan.increased_damage)
    return Dice(attack.plus(from_the_moment), damage.plus([from_raises]))


def penalty_of(in_force: InForce, wounds: int) -> int:
    """As `Character.penalty`, with the abilities of the moment."""
    in_force.character.penalty(wounds)  # which checks them
    ranks = defences.wound_ranks(in_force)
    _, penalty = ranks[rank_index(ranks, wounds)]
    return penalty


def armor_tn_of(target: Character, situation: Situation, counts_armor: bool = True) -> int:
    """The TN to hit the target of this situation."""
    tn = defences.armor_tn(situation.for_the_target(target), counts_armor)
    if situation.target_void:
        tn += _ARMOR_TN_FOR_A_VOID_POINT
    if situation.full_defense is not None:
        return tn + math.ceil(situation.full_defense / 2)
    if situation.target_stance is Stance.DEFENSE:
        return tn + target.trait("air") + target.skills.get("defense", Skill()).rank
    if situation.target_stance is Stance.FULL_ATTACK:
        return tn - _FULL_ATTACK_ARMOR_TN_COST
    return tn


def wounds_of_a_turn(attacker: Character, target: Character, plan: Plan, situation: Situation) -> Odds:
    attacks = swings_of_a_turn(attacker, target, plan, situation)
    return sum((wounds_of(*attack) for attack in attacks), start=Odds.exactly(0))


def wounds_of(swing: Swing, after_a_hit: Swing | None = None) -> Odds:
    """The wounds dealt, a miss being 0. The second swing is made only if the first hits."""
    dealt = wounds_of_a_hit(swing)
    if after_a_hit:
        dealt += wounds_of(after_a_hit)
    hit = swing.hit_chance
    return Odds.mix([(hit, dealt), (1 - hit, Odds.exactly(0))])


def wounds_of_a_hit(swing: Swing) -> Odds:
    damage = odds(swing.damage) + _feint_bonuses(swing)
    return swing.protection.odds_of_wounds(damage)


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
