"""One roll that several characters make."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rollkeep.base import Phrase, checked_instance
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError
from rollkeep.probability import settle


@dataclass(frozen=True)
class Party:
    """`party` gives each member's pool and chance, and the chance that all succeed, or any."""

    pools: tuple[Pool, ...]
    chances: tuple[float, ...]
    all: float
    any: float


def party(roll: str, members: Iterable[Character], tn: int) -> Party:
    """The chances when everyone makes the same roll.

    Args:
        roll: Its name, as `Character.pool` takes it.
        members: At least one character.
        tn: The target number.

    Returns:
        The pools and the chances, in the order of the members.

    Raises:
        RollkeepError: There is no member, one has no such roll, or `tn` is not a whole number.
    """
    members = [checked_instance("member", member, Character) for member in members]
    for member in members:
        require_clear_for_a_roll(member, roll)
    pools = tuple(member.pool(roll) for member in members)
    if not pools:
        raise RollkeepError(Phrase("a party needs at least one character"))
    return party_with(pools, [odds(pool).at_least(tn) for pool in pools])


def party_with(pools: Sequence[Pool], chances: Sequence[float]) -> Party:
    """The party's chances follow from each member's own."""
    all_succeed = math.prod(chances)
    all_fail = math.prod(1 - chance for chance in chances)
    worst = min(chances)
    best = max(chances)
    return Party(
        tuple(pools),
        tuple(chances),
        all=settle(all_succeed, certain=worst == 1, possible=worst > 0),
        any=settle(1 - all_fail, certain=best == 1, possible=best > 0),
    )
