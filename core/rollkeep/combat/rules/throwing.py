"""One attack, thrown."""

from collections.abc import Iterator
from typing import NamedTuple

from rollkeep.combat.character.character import Character
from rollkeep.combat.rules.attack_rolls import swings
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation
from rollkeep.dice.roll import Roll, random_faces, roll_faces


class Blow(NamedTuple):
    """An attack roll and, if it hit, the damage roll. A Feint is a bonus of that roll's pool."""

    attack: Roll
    tn: int
    damage: Roll | None = None
    wounds: int = 0


def throw_attack(
    attacker: Character, target: Character, plan: Plan, situation: Situation, seed: int
) -> Iterator[Blow]:
    """The attack, then its Extra Attack if it hit."""
    faces = random_faces(seed)
    for swing in swings(attacker, target, plan, situation):
        attack = roll_faces(swing.pool, faces)
        if not attack.makes(swing.tn):
            yield Blow(attack, swing.tn)
            return
        damage_pool = swing.damage.plus(bonus=swing.feint_bonus(attack.total))
        damage = roll_faces(damage_pool, faces)
        yield Blow(attack, swing.tn, damage, swing.protection.wounds(damage.total))
