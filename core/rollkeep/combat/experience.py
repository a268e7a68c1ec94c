"""What experience points can buy for one roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rollkeep.base import checked_instance
from rollkeep.combat.character import Character
from rollkeep.combat.entries import Skill
from rollkeep.combat.names import sheet_key
from rollkeep.combat.tables import HIGHEST_RANK, RINGS
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool

# A rank costs its own number, times this.
_SKILL_COST = 1
_TRAIT_COST = 4
_VOID_COST = 6

_EMPHASIS_COST = 2


@dataclass(frozen=True)
class Purchase:
    """`buy` is `skill`, `trait` or `emphasis`, and `name` says which. `gain` is the rise in `chance`."""

    buy: str
    name: str
    cost: int
    pool: Pool
    chance: float
    gain: float


class _Offer(NamedTuple):
    buy: str
    name: str
    cost: int
    improved: Character


def improve(character: Character, roll: str, tn: int) -> list[Purchase]:
    """What one purchase can do for a roll.

    Args:
        character: Who spends the experience.
        roll: Its name, as `Character.pool` takes it.
        tn: The target number.

    Returns:
        The purchases, most gain for each point first. There is none for a pool under `rolls`.

    Raises:
        RollkeepError: The character has no such roll, or `tn` is not a whole number.
    """
    checked_instance("character", character, Character)
    before = odds(character.pool(roll)).at_least(tn)
    if sheet_key(roll) in character.rolls:
        return []
    skill, trait = character.skill_and_trait(roll)
    purchases = []
    for offer in (*_skill_offers(character, skill), *_trait_offers(character, trait)):
        pool = offer.improved.pool(roll)
        chance = odds(pool).at_least(tn)
        purchases.append(Purchase(offer.buy, offer.name, offer.cost, pool, chance, gain=chance - before))
    return sorted(purchases, key=lambda purchase: purchase.gain / purchase.cost, reverse=True)


def _skill_offers(character: Character, name: str | None) -> Iterator[_Offer]:
    if name is None:
        return
    skill = character.skills.get(name, Skill())
    next_rank = skill.rank + 1
    if next_rank <= HIGHEST_RANK:
        skills = {**character.skills, name: skill._replace(rank=next_rank)}
        yield _Offer("skill", name, _SKILL_COST * next_rank, replace(character, skills=skills))
    if skill.rank > 0 and not skill.emphasis:
        skills = {**character.skills, name: skill._replace(emphasis=True)}
        yield _Offer("emphasis", name, _EMPHASIS_COST, replace(character, skills=skills))


def _trait_offers(character: Character, name: str) -> Iterator[_Offer]:
    next_rank = character.trait(name) + 1
    if next_rank > HIGHEST_RANK:
        return
    if name == "void":
        yield _Offer("trait", name, _VOID_COST * next_rank, replace(character, void=next_rank))
        return
    # A Ring rises only with every trait that holds it down.
    traits = RINGS.get(name, (name,))
    raised = {trait: next_rank for trait in traits if character.traits[trait] < next_rank}
    cost = _TRAIT_COST * next_rank * len(raised)
    yield _Offer("trait", name, cost, replace(character, traits={**character.traits, **raised}))
