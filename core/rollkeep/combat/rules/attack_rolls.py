"""From two characters, a situation and a plan to the rolls that are made, and the wounds that those deal.

Abilities and effects end here: what reads an `AttackRoll` knows nothing of them. It has two halves, the
`AttackerHalf` and the `TargetHalf`, so that many fighters need not be worked out pair by pair.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rollkeep.base import Phrase
from rollkeep.combat.character import defences
from rollkeep.combat.character.character import Character, checked_wounds
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.effects.passing import RollKind, after_a_roll
from rollkeep.combat.character.effects.table import MOUNTED
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_force import InForce, Source
from rollkeep.combat.character.recipes import ON_ANY_DAMAGE, Recipe, full_defense_recipe, recipe, spell_damage
from rollkeep.combat.gamedata.wound_ranks import penalty_at
from rollkeep.combat.rules.damage import Protection
from rollkeep.combat.rules.manoeuvres import MANOEUVRE_NAMES, Manoeuvre, OtherCalls
from rollkeep.combat.rules.plans import Plan, free_raises, raises_for
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import VOID_POINT, Pool
from rollkeep.dice.raises import Target
from rollkeep.probability import Odds

_FULL_ATTACK_DICE = Source(Phrase("Full Attack"), rolled=2, kept=1)
_VOID_POINT_DICE = Source(Phrase("Void point"), *VOID_POINT)
_FULL_ATTACK_ARMOR_TN_COST = 10
_DAMAGE_OF_A_DISARM = Recipe((Source(MANOEUVRE_NAMES[Manoeuvre.DISARM], rolled=2, kept=1),))
_MOST_FEINT_FOR_EACH_RANK = 5
_HALVES_REMEMBERED = 4096


class AttackRoll(NamedTuple):
    """An attack roll is a pool against a TN, with what a hit deals. `most_feint` is 0 without a Feint."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    protection: Protection

    @property
    def hit_chance(self) -> float:
        return odds(self.pool).at_least(self.tn)


class Piercing(NamedTuple):
    """This says which of a target's defences an attack gets past."""

    is_a_spell: bool = False
    is_jade: bool = False
    times_armor_counts: int = 1  # in the target's Armor TN
    ignored_reduction: int = 0
    is_melee: bool = True


_PLAIN_MELEE = Piercing()


class TargetHalf(NamedTuple):
    """The target decides this half of a roll. Against a spell, `tn` is 0, and nobody is invulnerable."""

    tn: int
    protection: Protection


class AttackerHalf(NamedTuple):
    """The attacker decides this half of an attack roll. Its `tn` is all but the target's share."""

    pool: Pool
    tn: int
    damage: Pool
    most_feint: int
    piercing: Piercing

    def against(self, target_half: TargetHalf) -> AttackRoll:
        return AttackRoll(
            self.pool, self.tn + target_half.tn, self.damage, self.most_feint, target_half.protection
        )


class AttackRecipes(NamedTuple):
    """These say where each die of an attack roll comes from."""

    attack: Recipe
    damage: Recipe


def rolls_of_a_plan(
    attacker: Character, target: Character, plan: Plan, situation: Situation, is_first_attack: bool = True
) -> list[AttackRoll]:
    """A plan has one attack roll, and a second if it calls an Extra Attack."""
    first = attacker_half_of(attacker, plan, situation, is_first_attack)
    target_half = target_half_of(target, situation, first.piercing)
    if not plan.extra_attack:
        return [first.against(target_half)]
    second = attacker_half_of(attacker, Plan(plan.stance), _after_a_hit(situation), is_first_attack=False)
    return [first.against(target_half), second.against(target_half)]


def _after_a_hit(situation: Situation) -> Situation:
    effects = after_a_roll(situation.effects, RollKind.ACTION)
    return situation._replace(effects=after_a_roll(effects, RollKind.DAMAGE), other_calls=OtherCalls())


@lru_cache(maxsize=_HALVES_REMEMBERED)
def attacker_half_of(
    attacker: Character, plan: Plan, situation: Situation, is_first_attack: bool
) -> AttackerHalf:
    in_force = situation.for_the_attacker(attacker, plan.stance)
    penalty = penalty_of(in_force, checked_wounds(attacker, situation.wounds))
    raises = raises_for(plan, attacker, situation)
    from_effects = in_force.total("every_tn", "action_tn")
    whatever_the_wounds = situation._replace(
        wounds=0,
        target_stance=Stance.ATTACK,
        target_effects=(MOUNTED,) if situation.is_the_target_mounted else (),
    )
    pool, damage = _pools_of(attacker, plan, whatever_the_wounds, is_first_attack)

    if spell := situation.spell_of(attacker):
        tn = Target(spell.tn + from_effects, raises, penalty=penalty).to_meet(pool)
        return AttackerHalf(
            pool, tn, damage, most_feint=0, piercing=Piercing(is_a_spell=True, is_jade=spell.jade)
        )
    from_the_weapon = 0 if in_force.has("mounted") else in_force.weapon.tn_on_foot
    return AttackerHalf(
        pool,
        tn=Target(from_effects + from_the_weapon, raises, free_raises(in_force), penalty).to_meet(pool),
        damage=damage,
        most_feint=_MOST_FEINT_FOR_EACH_RANK * attacker.rank if plan.feint else 0,
        piercing=Piercing(
            is_jade=in_force.weapon.jade or in_force.has("jade"),
            times_armor_counts=_times_armor_counts(in_force),
            ignored_reduction=in_force.total("ignore_reduction"),
            is_melee=not in_force.weapon.ranged,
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
    """Neither the attacker's wounds nor the target's stance changes the pools of attack and damage."""
    dice = recipes_of(attacker, plan, situation, is_first_attack)
    return dice.attack.pool, dice.damage.pool


@lru_cache(maxsize=_HALVES_REMEMBERED)
def target_half_of(target: Character, situation: Situation, piercing: Piercing) -> TargetHalf:
    in_force = situation.for_the_target(target)
    if piercing.is_a_spell:
        return TargetHalf(0, Protection.of(in_force, piercing.is_jade)._replace(invulnerable=False))
    return TargetHalf(
        armor_tn_of(target, situation, piercing),
        Protection.of(in_force, piercing.is_jade, piercing.ignored_reduction),
    )


def feint_bonus(margin: int, most_feint: int) -> int:
    """A Feint adds to the damage half of what the attack roll passes its TN by, up to a limit."""
    return min(margin // 2, most_feint)


def rolls_of_a_turn(
    attacker: Character, target: Character, plan: Plan, situation: Situation
) -> list[list[AttackRoll]]:
    """Each attack of the turn has its rolls. All follow one plan, but a Void point goes only on the first."""
    first = rolls_of_a_plan(attacker, target, plan, situation)
    later_attacks = attacks_in_a_turn(attacker, plan.stance, situation) - 1
    if not later_attacks:
        return [first]
    later = rolls_of_a_plan(attacker, target, plan._replace(void=False), situation, is_first_attack=False)
    return [first] + [later] * later_attacks


def attacks_in_a_turn(attacker: Character, stance: Stance, situation: Situation) -> int:
    if situation.spell_of(attacker):
        return 1
    return situation.for_the_attacker(attacker, stance).attacks


def recipes_of(
    attacker: Character, plan: Plan, situation: Situation, is_first_attack: bool = True
) -> AttackRecipes:
    in_force = situation.for_the_attacker(attacker, plan.stance, is_first_attack)
    if spell := situation.spell_of(attacker):
        attack = recipe(in_force, spell.name)
        damage = spell_damage(in_force, spell)
    else:
        attack = recipe(in_force, "attack")
        damage = recipe(in_force, "damage")
        if not situation.is_the_target_mounted:
            attack = attack.plus(in_force.sources("attack_on_foot"))
    if situation.other_calls.manoeuvre is Manoeuvre.DISARM:
        damage = _DAMAGE_OF_A_DISARM.plus(in_force.sources(*ON_ANY_DAMAGE))

    from_the_plan = []
    if plan.stance is Stance.FULL_ATTACK:
        from_the_plan.append(_FULL_ATTACK_DICE)
    if plan.void:
        from_the_plan.append(_VOID_POINT_DICE)
    from_raises = Source(Phrase("Raises"), rolled=plan.increased_damage)
    return AttackRecipes(attack.plus(from_the_plan), damage.plus([from_raises]))


def full_defense_pool(character: Character, effects: Effects = ()) -> Pool:
    return full_defense_recipe(InForce(character, effects=effects)).pool


def penalty_of(in_force: InForce, wounds: int) -> int:
    """This is `Character.penalty` with the abilities of the moment."""
    return penalty_at(_wound_ranks(in_force), wounds)


_wound_ranks = lru_cache(maxsize=64)(defences.wound_ranks)  # they are asked for with every plan


def armor_tn_of(target: Character, situation: Situation, piercing: Piercing = _PLAIN_MELEE) -> int:
    """This gives the TN to hit the target of this situation. Nothing moves that of the helpless."""
    in_force = situation.for_the_target(target)
    tn = defences.armor_tn(in_force, piercing.times_armor_counts)
    if in_force.has("helpless"):
        return tn
    if piercing.is_melee:
        tn += in_force.total("armor_tn_in_melee")
    return max(defences.LOWEST_ARMOR_TN, tn + _armor_tn_from(situation.target_stance, in_force))


def _armor_tn_from(stance: Stance, in_force: InForce) -> int:
    """Full Defense is the Defense stance, with an effect in place of what Air and the skill add."""
    if stance is Stance.ATTACK:
        return 0
    if stance is Stance.FULL_ATTACK:
        return -_FULL_ATTACK_ARMOR_TN_COST
    from_a_mastery = in_force.total("armor_tn_in_defense")
    if in_force.has("no_defense_bonus"):
        return from_a_mastery
    target = in_force.character
    return from_a_mastery + target.trait("air") + target.skills.get("defense", Skill()).rank


def wounds_of(attack_roll: AttackRoll, after_a_hit: AttackRoll | None = None) -> Odds:
    """A miss deals 0 wounds. The second roll is made only if the first hits."""
    dealt = wounds_of_a_hit(attack_roll)
    if after_a_hit:
        dealt += wounds_of(after_a_hit)
    hit = attack_roll.hit_chance
    return Odds.mix([(hit, dealt), (1 - hit, Odds.exactly(0))])


def wounds_of_a_hit(attack_roll: AttackRoll) -> Odds:
    if not attack_roll.most_feint:
        return _wounds_without_a_feint(attack_roll.damage, attack_roll.protection)
    damage = odds(attack_roll.damage) + _feint_bonuses(attack_roll)
    return attack_roll.protection.odds_of_wounds(damage)


@lru_cache(maxsize=64)  # they are the same against every TN
def _wounds_without_a_feint(damage: Pool, protection: Protection) -> Odds:
    return protection.odds_of_wounds(odds(damage))


def _feint_bonuses(attack_roll: AttackRoll) -> Odds:
    """This gives what a Feint adds, given that the attack roll hits."""
    totals = odds(attack_roll.pool)
    margins = range(2 * attack_roll.most_feint)
    chances = np.zeros(attack_roll.most_feint + 1)
    np.add.at(
        chances,
        [feint_bonus(margin, attack_roll.most_feint) for margin in margins],
        totals.chances(attack_roll.tn, attack_roll.tn + len(margins)),
    )
    chances[attack_roll.most_feint] = totals.at_least(attack_roll.tn + len(margins))
    if not chances.any():  # it never hits
        return Odds.exactly(0)
    return Odds(chances / chances.sum())
