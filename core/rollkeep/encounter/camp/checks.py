"""A roll that a member makes outside a fight, with the wounds counted."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep.combat.analysis.parties import Party, party_with
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.encounter.camp.member import Member


class SkillCheck(NamedTuple):
    pool: Pool
    tn: int

    @property
    def chance(self) -> float:
        return odds(self.pool).at_least(self.tn)


def party_of(checks: Sequence[SkillCheck], harder_by: int = 0) -> Party:
    """This gives the chances that all these checks succeed, or any, with so much more on each TN."""
    chances = [odds(pool).at_least(tn + harder_by) for pool, tn in checks]
    return party_with([check.pool for check in checks], chances)


def check_of(member: Member, roll: str, tn: int) -> SkillCheck:
    """This raises `RollkeepError` for a member who is Down, or has no such roll."""
    member.require_standing()
    require_clear_for_a_roll(member.character, roll)
    return SkillCheck(member.character.pool(roll), tn + member.character.penalty(member.toll.wounds))
