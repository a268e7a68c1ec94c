"""What protects a character, with the abilities in force: Armor TN, reduction and wound ranks."""

from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.gamedata.tables import ARMORS
from rollkeep.combat.gamedata.wound_ranks import (
    MOST_WOUNDS,
    WoundRanks,
    changed_penalty,
    usual_wound_ranks,
    widened,
)

LOWEST_ARMOR_TN = 5
_BASE_ARMOR_TN = 5
_ARMOR_TN_FOR_EACH_REFLEXES = 5
_RANKS_BEFORE_DEATH = 2  # Down, and Out


def armor_tn(in_force: InForce, times_armor_counts: int = 1) -> int:
    """This is before any stance. One that the sheet gives as a single figure holds its armor once at most."""
    character = in_force.character
    armors_share = times_armor_counts * in_force.armor.tn
    reflexes = character.traits["reflexes"]
    if in_force.has("helpless"):
        return LOWEST_ARMOR_TN + armors_share
    if in_force.has("reflexes_count_once"):
        tn = _BASE_ARMOR_TN + reflexes + armors_share
    elif character.armor_tn is None:
        tn = _BASE_ARMOR_TN + _ARMOR_TN_FOR_EACH_REFLEXES * reflexes + armors_share
    elif times_armor_counts:
        tn = character.armor_tn
    else:
        tn = character.armor_tn - in_force.armor.tn
    return tn + in_force.total("armor_tn")


def reduction(in_force: InForce, against_jade: bool = False) -> int:
    character = in_force.character
    if against_jade and character.jade_reduction is not None:
        return character.jade_reduction
    own = ARMORS[character.armor].reduction if character.reduction is None else character.reduction
    return max(0, own + in_force.total("reduction"))


def wound_ranks(in_force: InForce) -> WoundRanks:
    character = in_force.character
    ranks = character.wound_ranks or usual_wound_ranks(character.trait("earth"), character.wound_multiplier)
    change = in_force.total("wound_penalty")
    ranks = widened(ranks, in_force.total("wounds_per_rank"))
    return tuple((most, changed_penalty(penalty, change)) for most, penalty in ranks)


def most_wounds_alive(in_force: InForce) -> int:
    """With one wound more than this, the character is dead. A creature dies where its ranks end."""
    ranks = wound_ranks(in_force)
    most_standing, _ = ranks[-1]
    if in_force.character.dead_at:
        widening = (len(ranks) + _RANKS_BEFORE_DEATH) * in_force.total("wounds_per_rank")
        return max(most_standing, min(in_force.character.dead_at - 1 + widening, MOST_WOUNDS - 1))
    if in_force.character.wound_ranks:
        return most_standing
    most_in_the_rank_before, _ = ranks[-2]
    wounds_in_a_rank = most_standing - most_in_the_rank_before
    return most_standing + _RANKS_BEFORE_DEATH * wounds_in_a_rank
