"""The rolls that start and end effects: a manoeuvre's contest, resisting a spell, recovery, and a grapple."""

from functools import lru_cache
from typing import NamedTuple

from rollkeep.combat.character.character import Character, wounds_to_drop
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import game_key
from rollkeep.combat.gamedata.tables import TRAITS_AND_RINGS
from rollkeep.combat.rules.attack_rolls import penalty_of
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.dice.versus import versus

ROLL_OF_A_MANOEUVRE = "strength"
ROLL_TO_RESIST = "earth"
"""It is also the roll to recover."""

ROLL_FOR_CONTROL = "jiujutsu/strength"
ROLL_TO_GRAPPLE = "jiujutsu/agility"


class Check(NamedTuple):
    """A check is a pool against a TN."""

    pool: Pool
    tn: int

    @property
    def chance(self) -> float:
        return odds(self.pool).at_least(self.tn)


class Roller(NamedTuple):
    """A roller is a character who is about to roll, with all that bears on it."""

    character: Character
    wounds: int = 0
    effects: Effects = ()

    def check(self, roll: str, tn: int) -> Check:
        """The wound penalty and the effects raise the TN."""
        in_force = InForce(self.character, effects=self.effects)
        is_a_test = game_key(roll) in TRAITS_AND_RINGS
        changes = ["every_tn"] if is_a_test else ["every_tn", "action_tn"]
        wounds = min(self.wounds, wounds_to_drop(self.character) - 1)
        return Check(
            recipe(in_force, roll).pool, tn + penalty_of(in_force, wounds) + in_force.total(*changes)
        )

    def in_a_contest(self, roll: str) -> Pool:
        """A contest has no TN, so what would raise one comes off the total."""
        pool, handicap = self.check(roll, tn=0)
        return pool.plus(bonus=-handicap)


def resists(total: int, to_meet: int) -> bool:
    """A target resists a spell by meeting its TN, or by not losing to the caster's roll."""
    return total >= to_meet


def check_to_resist(spell: Spell, target: Roller) -> Check:
    """Against a caster's Ring, the TN is 0 here: the caster's total takes its place."""
    if isinstance(spell.resist, int):
        return target.check(ROLL_TO_RESIST, spell.resist)
    return Check(target.in_a_contest(ROLL_TO_RESIST), 0)


@lru_cache(maxsize=256)
def chance_to_win(mine: Pool, theirs: Pool) -> float:
    """A tie is thrown again."""
    contest = versus(mine, theirs)
    return contest.win / (contest.win + contest.lose)
