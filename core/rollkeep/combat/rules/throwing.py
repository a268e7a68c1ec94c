"""One attack, thrown."""

from collections.abc import Iterator
from typing import NamedTuple

from rollkeep.combat.character.character import Character
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation
from rollkeep.dice.roll import Roll, random_faces, roll_faces


class AttackResult(NamedTuple):
    """An attack roll and, if it hit, the damage roll. A Feint is a bonus of that roll's pool."""

    attack: Roll
    tn: int
    damage: Roll | None = None
    wounds: int = 0


def throw_attack(
    attacker: Character, target: Character, plan: Plan, situation: Situation, seed: int
) -> Iterator[AttackResult]:
    """The attack, then its Extra Attack if it hit."""
    faces = random_faces(seed)
    for attack_roll in rolls_of_a_plan(attacker, target, plan, situation):
        attack = roll_faces(attack_roll.pool, faces)
        if not attack.makes(attack_roll.tn):
            yield AttackResult(attack, attack_roll.tn)
            return
        damage_pool = attack_roll.damage.plus(bonus=attack_roll.feint_bonus(attack.total))
        damage = roll_faces(damage_pool, faces)
        yield AttackResult(attack, attack_roll.tn, damage, attack_roll.protection.wounds(damage.total))
