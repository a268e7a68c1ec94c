"""From two characters, a situation and a plan to the rolls that are made, and the wounds that those deal.

Abilities end here: what reads a `Swing` knows nothing of them. A swing has two halves, the attacker's
`Stroke` and the target's `Guard`, so that many fighters need not be worked out pair by pair.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rollkeep.base import Phrase
from rollkeep.combat.character import defences
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_force import InForce, Source
from rollkeep.combat.character.recipes import Recipe, recipe, spell_damage
from rollkeep.combat.gamedata.wound_ranks import rank_index
from rollkeep.combat.rules.damage import Protection
from rollkeep.combat.rules.fear import dice_lost_to
from rollkeep.combat.rules.plans import Plan, free_raises, raises_for
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import VOID_POINT, Pool
from rollkeep.dice.raises import Target
from rollkeep.probability import Odds, Wholes

_FULL_ATTACK_DICE = Source(Phrase("Full Attack"), rolled=2, kept=1)
_VOID_POINT_DICE = Source(Phrase("Void point"), *VOID_POINT)
_FULL_ATTACK_ARMOR_TN_COST = 10
_ARMOR_TN_FOR_A_VOID_POINT = 10
_MOST_FEINT_FOR_EACH_RANK = 5
_HALVES_REMEMBERED = 4096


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
        return int(feint_bonus(total - self.tn, self.most_feint))


class Piercing(NamedTuple):
    """Which of a target's defences an attack gets past."""

    is_a_spell: bool = False
    is_jade: bool = False
    times_armor_counts: int = 1  # in the target's Armor TN
    ignored_reduction: int = 0


class Guard(NamedTuple):
    """The target's half of a swing. Against a spell, its `tn` is 0, and nobody is invulnerable."""

    tn: int
    protection: Protection


class Stroke(NamedTuple):
    """The attacker's half of a swing. Its `tn` is all but the target's share."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    piercing: Piercing

    def against(self, guard: Guard) -> Swing:
        return Swing(self.pool, self.tn + guard.tn, self.damage, self.most_feint, guard.protection)


class Dice(NamedTuple):
    """Where each die of a swing comes from."""

    attack: Recipe
    damage: Recipe


def swings(
    attacker: Character, target: Character, plan: Plan, situation: Situation, is_first_attack: bool = True
) -> list[Swing]:
    """The attack roll of a plan, then that of its Extra Attack."""
    first = stroke_of(attacker, plan, situation, is_first_attack)
    guard = guard_of(target, situation, first.piercing)
    if not plan.extra_attack:
        return [first.against(guard)]
    second = stroke_of(attacker, Plan(plan.stance), situation._replace(bonus=None), is_first_attack=False)
    return [first.against(guard), second.against(guard)]


@lru_cache(maxsize=_HALVES_REMEMBERED)
def stroke_of(attacker: Character, plan: Plan, situation: Situation, is_first_attack: bool) -> Stroke:
    in_force = situation.for_the_attacker(attacker, plan.stance)
    penalty = penalty_of(in_force, situation.wounds)
    raises = raises_for(plan, attacker, situation)
    whatever_the_wounds = situation._replace(wounds=0, target_stance=Stance.ATTACK)
    pool, damage = _pools_of(attacker, plan, whatever_the_wounds, is_first_attack)

    if spell := situation.spell_of(attacker):
        tn = Target(spell.tn, raises, penalty=penalty).to_meet(pool)
        return Stroke(pool, tn, damage, most_feint=0, piercing=Piercing(is_a_spell=True, is_jade=spell.jade))
    return Stroke(
        pool,
        tn=Target(0, raises, free_raises(in_force), penalty).to_meet(pool),
        damage=damage,
        most_feint=_MOST_FEINT_FOR_EACH_RANK * attacker.rank if plan.feint else 0,
        piercing=Piercing(
            is_jade=in_force.weapon.jade or in_force.has("jade"),
            times_armor_counts=_times_armor_counts(in_force),
            ignored_reduction=in_force.total("ignore_reduction"),
        ),
    )


def _times_armor_counts(attacker: InForce) -> int:
    """Armor counts double against a kyoketsu-shogi, and against a staff until its wielder has mastered it."""
    if attacker.has("ignore_armor"):
        return 0
    is_a_staff = attacker.weapon.skill == "staves" and not attacker.has("armor_counts_once")
    return 2 if is_a_staff or attacker.weapon.key == "kyoketsu_shogi" else 1


@lru_cache(maxsize=_HALVES_REMEMBERED)
def _pools_of(
    attacker: Character, plan: Plan, situation: Situation, is_first_attack: bool
) -> tuple[Pool, Pool]:
    """Attack and damage. Neither the attacker's wounds nor the target's stance changes them."""
    dice = dice_of(attacker, plan, situation, is_first_attack)
    return dice.attack.pool, dice.damage.pool


@lru_cache(maxsize=_HALVES_REMEMBERED)
def guard_of(target: Character, situation: Situation, piercing: Piercing) -> Guard:
    in_force = situation.for_the_target(target)
    if piercing.is_a_spell:
        return Guard(0, Protection.of(in_force, piercing.is_jade)._replace(invulnerable=False))
    return Guard(
        armor_tn_of(target, situation, piercing.times_armor_counts),
        Protection.of(in_force, piercing.is_jade, piercing.ignored_reduction),
    )


def feint_bonus(margin: int | Wholes, most_feint: int | Wholes) -> Wholes:
    """A Feint adds to the damage half of what the attack roll passes its TN by, up to a limit."""
    return np.minimum(margin // 2, most_feint)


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

    from_fear = dice_lost_to(situation.fear)
    from_the_moment = [from_fear]
    if plan.stance is Stance.FULL_ATTACK:
        from_the_moment.append(_FULL_ATTACK_DICE)
    if plan.void:
        from_the_moment.append(_VOID_POINT_DICE)
    if situation.bonus:
        from_the_moment.append(situation.bonus)
    from_raises = Source(Phrase("Raises"), rolled=plan.increased_damage)
    return Dice(attack.plus(from_the_moment), damage.plus([from_fear, from_raises]))


def penalty_of(in_force: InForce, wounds: int) -> int:
    """As `Character.penalty`, with the abilities of the moment."""
    in_force.character.penalty(wounds)  # which checks them
    ranks = _wound_ranks(in_force)
    _, penalty = ranks[rank_index(ranks, wounds)]
    return penalty


_wound_ranks = lru_cache(maxsize=64)(defences.wound_ranks)  # they are asked for with every plan


def armor_tn_of(target: Character, situation: Situation, times_armor_counts: int = 1) -> int:
    """The TN to hit the target of this situation."""
    in_force = situation.for_the_target(target)
    tn = defences.armor_tn(in_force, times_armor_counts)
    if situation.target_stance is Stance.DEFENSE:  # and so in Full Defense
        tn += in_force.total("armor_tn_in_defense")
    if situation.target_void:
        tn += _ARMOR_TN_FOR_A_VOID_POINT
    if situation.full_defense is not None:
        return tn + math.ceil(situation.full_defense / 2)
    if situation.target_stance is Stance.DEFENSE:
        return tn + target.trait("air") + target.skills.get("defense", Skill()).rank
    if situation.target_stance is Stance.FULL_ATTACK:
        return tn - _FULL_ATTACK_ARMOR_TN_COST
    return tn


def wounds_of(swing: Swing, after_a_hit: Swing | None = None) -> Odds:
    """The wounds dealt, a miss being 0. The second swing is made only if the first hits."""
    dealt = wounds_of_a_hit(swing)
    if after_a_hit:
        dealt += wounds_of(after_a_hit)
    hit = swing.hit_chance
    return Odds.mix([(hit, dealt), (1 - hit, Odds.exactly(0))])


def wounds_of_a_hit(swing: Swing) -> Odds:
    if not swing.most_feint:
        return _wounds_without_a_feint(swing.damage, swing.protection)
    damage = odds(swing.damage) + _feint_bonuses(swing)
    return swing.protection.odds_of_wounds(damage)


@lru_cache(maxsize=64)  # they are the same against every TN
def _wounds_without_a_feint(damage: Pool, protection: Protection) -> Odds:
    return protection.odds_of_wounds(odds(damage))


def _feint_bonuses(swing: Swing) -> Odds:
    """What a Feint adds, given that the attack roll hits."""
    totals = odds(swing.pool)
    margins = np.arange(2 * swing.most_feint)
    chances = np.zeros(swing.most_feint + 1)
    np.add.at(
        chances, feint_bonus(margins, swing.most_feint), totals.chances(swing.tn, swing.tn + len(margins))
    )
    chances[swing.most_feint] = totals.at_least(swing.tn + len(margins))
    if not chances.any():  # it never hits
        return Odds.exactly(0)
    return Odds(chances / chances.sum())
