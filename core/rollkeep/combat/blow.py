"""One attack, thrown."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from rollkeep.combat.attacks import Plan, swings
from rollkeep.combat.character import Character
from rollkeep.dice.die import FACES
from rollkeep.dice.roll import Roll, roll_faces


class Blow(NamedTuple):
    """An attack roll, and the damage roll of a hit, in which a Feint is a bonus."""

    attack: Roll
    tn: int
    damage: Roll | None = None
    wounds: int = 0


def throw_attack(
    attacker: Character, target: Character, plan: Plan, wounds: int, seed: int
) -> Iterator[Blow]:
    """The attack, then its Extra Attack if it hit."""
    random = Random(seed)
    faces = (random.choice(FACES) for _ in count())
    for swing in swings(attacker, target, plan, attacker.penalty(wounds)):
        thrown = roll_faces(swing.pool, faces)
        if not thrown.makes(swing.tn):
            yield Blow(thrown, swing.tn)
            return
        damage = roll_faces(swing.damage.plus(bonus=swing.feint_bonus(thrown.total)), faces)
        yield Blow(thrown, swing.tn, damage, swing.wounds(damage.total))
