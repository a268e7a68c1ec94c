"""One roll for the whole party: what each member can expect of it, and what experience would add."""

from functools import lru_cache
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote, read_whole
from rollkeep.combat import Purchase, improve
from rollkeep.combat.rules.contests import Check
from rollkeep.encounter.camp.checks import check_of
from rollkeep.encounter.camp.member import Member
from rollkeep_tui.storage.characters import MOST_REMEMBERED


class PartyRoll(NamedTuple):
    """The members all stand."""

    roll: str
    tn: int
    members: tuple[Member, ...]

    def checks(self) -> list[Check]:
        """This raises `RollkeepError` for a roll that a member does not have."""
        return [_check_of(each, each.character.notes, self.roll, self.tn) for each in self.members]


@lru_cache(maxsize=MOST_REMEMBERED)  # when one joins or leaves, the others are not worked out again
def _check_of(member: Member, _notes: tuple[str, ...], roll: str, tn: int) -> Check:
    """The notes are a key of the cache, since characters that differ only in them are equal."""
    return check_of(member, roll, tn)


def purchases_for(member: Member, roll: str, tn: int, typed_budget: str) -> list[Purchase]:
    """A purchase outlasts any wound, so it is weighed without. This raises `RollkeepError`."""
    budget = read_whole(typed_budget) if typed_budget else None
    if typed_budget and budget is None:
        raise RollkeepError(
            Phrase("the XP to spend must be a whole number, not {text}", text=quote(typed_budget))
        )
    return improve(member.character, roll, tn, budget)
