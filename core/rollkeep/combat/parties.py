"""One roll, for several characters or for one who spends experience."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rollkeep.base import Phrase, checked_instance
from rollkeep.combat.character import Character
from rollkeep.combat.entries import Skill
from rollkeep.combat.lore import HIGHEST_RANK, RINGS
from rollkeep.combat.names import sheet_key
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError
from rollkeep.probability import settle

_TRAIT_COST, _VOID_COST, _EMPHASIS_COST = 4, 6, 2


@dataclass(frozen=True)
class Party:
    """Each member's pool and chance, and the chance that all succeed, or any. Made by `party`."""

    pools: tuple[Pool, ...]
    chances: tuple[float, ...]
    all: float
    any: float


@dataclass(frozen=True)
class Purchase:
    """`buy` is `skill`, `trait` or `emphasis`, and `name` says which. `gain` is the rise in `chance`."""

    buy: str
    name: str
    cost: int
    pool: Pool
    chance: float
    gain: float


def party(roll: str, members: Iterable[Character], tn: int) -> Party:
    """Everyone makes the same roll, as `Character.pool` names it."""
    pools = tuple(checked_instance("member", member, Character).pool(roll) for member in members)
    if not pools:
        raise RollkeepError(Phrase("a party needs at least one character"))
    chances = tuple(odds(pool).at_least(tn) for pool in pools)
    return Party(
        pools,
        chances,
        settle(math.prod(chances), certain=min(chances) == 1, possible=all(chances)),
        settle(1 - math.prod(1 - chance for chance in chances), certain=1 in chances, possible=any(chances)),
    )


def improve(character: Character, roll: str, tn: int) -> list[Purchase]:
    """What experience can buy for this roll, most gain for each point first.

    A pool under `rolls` has nothing.
    """
    before, purchases = odds(checked_instance("character", character, Character).pool(roll)).at_least(tn), []
    if sheet_key(roll) in character.rolls:
        return []
    for buy, name, cost, better in _offers(character, *character.skill_and_trait(roll)):
        chance = odds(pool := better.pool(roll)).at_least(tn)
        purchases.append(Purchase(buy, name, cost, pool, chance, chance - before))
    return sorted(purchases, key=lambda purchase: -purchase.gain / purchase.cost)


def _offers(character: Character, skill: str | None, trait: str) -> Iterator[tuple[str, str, int, Character]]:
    if skill is not None:
        had = character.skills.get(skill, Skill())
        if had.rank < HIGHEST_RANK:
            skills = {**character.skills, skill: had._replace(rank=had.rank + 1)}
            yield "skill", skill, had.rank + 1, replace(character, skills=skills)
        if had.rank and not had.emphasis:
            skills = {**character.skills, skill: had._replace(emphasis=True)}
            yield "emphasis", skill, _EMPHASIS_COST, replace(character, skills=skills)
    if (rank := character.trait(trait) + 1) > HIGHEST_RANK:
        return
    if trait == "void":
        yield "trait", trait, _VOID_COST * rank, replace(character, void=rank)
    else:  # a Ring rises only with every trait that holds it down
        raised = {each: rank for each in RINGS.get(trait, (trait,)) if character.traits[each] < rank}
        yield (
            "trait",
            trait,
            _TRAIT_COST * rank * len(raised),
            replace(character, traits={**character.traits, **raised}),
        )
