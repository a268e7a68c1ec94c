"""An attack, thrown with seeded dice."""

from functools import partial

from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.throwing import throw_attack
from rollkeep.dice.roll import random_faces, roll_faces


def thrown_attack(attacker, target, plan, situation, seed):
    """The target stays up whatever it takes, as it does in the exact wounds of a plan."""
    rolls = rolls_of_a_plan(attacker, target, plan, situation)
    return throw_attack(rolls, MOST_WOUNDS, partial(roll_faces, faces=random_faces(seed)))
