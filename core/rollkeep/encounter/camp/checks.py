"""A roll that a member makes outside a fight, with the wounds and the conditions counted."""

from collections.abc import Sequence

from rollkeep.combat.analysis.parties import Party, party_with
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep.combat.rules.contests import Check
from rollkeep.dice.exact import odds
from rollkeep.encounter.camp.member import Member


def party_of(checks: Sequence[Check], harder_by: int = 0) -> Party:
    """This gives the chances that all these checks succeed, or any, with so much more on each TN."""
    chances = [odds(pool).at_least(tn + harder_by) for pool, tn in checks]
    return party_with([check.pool for check in checks], chances)


def check_of(member: Member, roll: str, tn: int) -> Check:
    """This raises `RollkeepError` for a member who is Down, or has no such roll."""
    member.require_standing()
    require_clear_for_a_roll(member.character, roll)
    return member.roller.check(roll, tn)
