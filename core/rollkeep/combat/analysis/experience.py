"""What experience points can buy for one roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_instance
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.masteries import MASTERIES
from rollkeep.combat.character.recipes import final_pool
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep.combat.gamedata.tables import HIGHEST_RANK, RINGS, TRAITS_AND_RINGS
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

# A rank costs its own number, times this.
_SKILL_COST = 1
_TRAIT_COST = 4
_VOID_COST = 6

_EMPHASIS_COST = 2

LARGEST_BUDGET = 9999


@dataclass(frozen=True)
class Purchase:
    """`buy` is `skill`, `trait` or `emphasis`, and `name` says which. `gain` is the rise in `chance`."""

    buy: str
    name: str
    cost: int
    pool: Pool
    chance: float
    gain: float


class _Improvement(NamedTuple):
    buy: str
    name: str
    cost: int
    improved: Character


def improve(character: Character, roll: str, tn: int, budget: int | None = None) -> list[Purchase]:
    """What one purchase can do for a roll, with the masteries and abilities that follow from it.

    Args:
        character: Who spends the experience.
        roll: Its name, as `Character.pool` takes it.
        tn: The target number.
        budget: The most points that a purchase may cost.

    Returns:
        The purchases, most gain for each point first. A pool that the sheet gives as final has none, unless
        an ability adds a trait or a skill to it.

    Raises:
        RollkeepError: The character has no such roll, `tn` is not a whole number, or the budget is below 0.
    """
    checked_instance("character", character, Character)
    if budget is not None:
        budget = checked_between(Phrase("the budget"), budget, 0, LARGEST_BUDGET)
    require_clear_for_a_roll(character, roll)
    before = odds(character.pool(roll)).at_least(tn)
    purchases = []
    for buy, name, cost, pool in _pools_on_offer(character, str(roll)):
        if budget is not None and cost > budget:
            continue
        chance = odds(pool).at_least(tn)
        purchases.append(Purchase(buy, name, cost, pool, chance, gain=chance - before))
    return sorted(purchases, key=lambda purchase: purchase.gain / purchase.cost, reverse=True)


def after_buying(character: Character, purchase: Purchase) -> Character:
    """This raises `RollkeepError` for a further emphasis, as only the player knows its subject."""
    offers = _trait_offers if purchase.buy == "trait" else _skill_offers
    (offer,) = (each for each in offers(character, purchase.name) if each.buy == purchase.buy)
    if purchase.buy == "emphasis" and character.skills[purchase.name].emphasis:
        raise RollkeepError(Phrase("that skill has an emphasis already, so add the new subject on the sheet"))
    return offer.improved


def is_fixed(character: Character, roll: str) -> bool:
    """This says whether the sheet gives the pool itself, so that it does not follow the traits and skills."""
    return final_pool(InForce(character), roll) is not None


@lru_cache(maxsize=4096)  # an improved character is slow to make, and is the same at every TN
def _pools_on_offer(character: Character, roll: str) -> list[tuple[str, str, int, Pool]]:
    offers = _offers(character, roll)
    return [(offer.buy, offer.name, offer.cost, offer.improved.pool(roll)) for offer in offers]


def _offers(character: Character, roll: str) -> Iterator[_Improvement]:
    """The roll's own skill and trait come first, and then any other that changes its pool."""
    own_skill = None
    own_trait = None
    if not is_fixed(character, roll):
        own_skill, own_trait = character.skill_and_trait(roll)
        offers_for_the_skill = _skill_offers(character, own_skill)
        has_emphasis = character.pool(roll).emphasis
        yield from (each for each in offers_for_the_skill if each.buy != "emphasis" or not has_emphasis)
        yield from _trait_offers(character, own_trait)

    pool = character.pool(roll)
    for name in _figures_that_abilities_follow(character):
        if name in (own_skill, own_trait):
            continue
        offers = _trait_offers if name in TRAITS_AND_RINGS else _skill_offers
        yield from (offer for offer in offers(character, name) if offer.improved.pool(roll) != pool)


def _figures_that_abilities_follow(character: Character) -> list[str]:
    """This gives the skills that have masteries, and the traits and skills that an amount names."""
    amounts = [amount for ability in character.switchable for amount in ability.amounts]
    named = [name for amount in amounts for name, _ in amount.figures if name not in ("rank", "honor")]
    with_masteries = [mastery.skill for mastery in MASTERIES if mastery.skill in character.skills]
    return list(dict.fromkeys([*with_masteries, *named]))


def _skill_offers(character: Character, name: str | None) -> Iterator[_Improvement]:
    if name is None:
        return
    skill = character.skills.get(name, Skill())
    next_rank = skill.rank + 1
    if next_rank <= HIGHEST_RANK:
        skills = {**character.skills, name: skill._replace(rank=next_rank)}
        yield _Improvement("skill", name, _SKILL_COST * next_rank, replace(character, skills=skills))
    if skill.rank > 0 and skill.emphasis is not True:
        skills = {**character.skills, name: skill._replace(emphasis=True)}
        yield _Improvement("emphasis", name, _EMPHASIS_COST, replace(character, skills=skills))


def _trait_offers(character: Character, name: str) -> Iterator[_Improvement]:
    next_rank = character.trait(name) + 1
    if next_rank > HIGHEST_RANK:
        return
    if name == "void":
        yield _Improvement("trait", name, _VOID_COST * next_rank, replace(character, void=next_rank))
        return
    # A Ring rises only with every trait that holds it down.
    traits = RINGS.get(name, (name,))
    raised = {trait: next_rank for trait in traits if character.traits[trait] < next_rank}
    cost = _TRAIT_COST * next_rank * len(raised)
    yield _Improvement("trait", name, cost, replace(character, traits={**character.traits, **raised}))
