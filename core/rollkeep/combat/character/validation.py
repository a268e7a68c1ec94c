"""Checks that the parts of a character fit together, once each is valid by itself."""

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.abilities import Ability, about_ability
from rollkeep.combat.character.amounts import GAME_FIGURES, Amount
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_force import number_in
from rollkeep.combat.character.weapons import Weapon, about_weapon
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import SKILLS, WEAPON_GROUPS, WEAPON_SKILLS, WEAPONS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS, rank_starts, usual_wound_ranks, widened
from rollkeep.errors import RollkeepError

MOST_FREE_RAISES = 10
_MOST_DICE_FROM_ABILITIES = 20  # with a sheet's 50 and those of a plan, that stays within a pool's own limit
_MOST_FROM_ABILITIES = 999


def require_coherence(character: CharacterFields) -> None:
    """This raises `RollkeepError`. The limits hold for any weapon in hand, and whichever abilities are on."""
    for key, weapon in character.weapons.items():
        try:
            _require_its_pools(character, key, weapon)
        except RollkeepError as error:
            raise about_weapon(weapon.name, error) from None
    for key, spell in character.spells.items():
        if key in character.weapons or key in character.rolls or key in character.skills:
            raise RollkeepError(
                Phrase("the spell {name} has the name of a weapon or a roll", name=quote(spell.name))
            )
    for ability in character.abilities:
        try:
            _require_its_names(character, ability)
        except RollkeepError as error:
            raise about_ability(ability.name, error) from None
    if character.affinity and character.affinity == character.deficiency:
        raise RollkeepError(Phrase("affinity and deficiency cannot be the same Ring"))
    if sum(rank or 1 for _, rank in character.school) > character.rank:
        raise RollkeepError(
            Phrase("the ranks in schools come to more than the rank, which is {rank}", rank=character.rank)
        )
    _require_wound_ranks(character)
    _require_within_limits(character)


def _require_its_pools(character: CharacterFields, key: str, weapon: Weapon) -> None:
    if weapon.skill:
        own_skills = [name for name, skill in character.skills.items() if skill.trait]
        advice = Phrase("a skill of your own needs its trait, under skills")
        resolve_name("skill", weapon.skill, [*SKILLS, *own_skills], advice)
    if key in WEAPONS:
        return
    from_rolls = character.rolls if key == character.weapon else {}
    has_an_attack = weapon.skill or weapon.attack or "attack" in from_rolls
    has_damage = weapon.rating or weapon.damage or "damage" in from_rolls
    if not has_an_attack and not has_damage:
        resolve_name(
            "weapon", weapon.name, WEAPONS, Phrase("give its skill and rating, or its attack and damage")
        )
    if not has_an_attack:
        raise RollkeepError(Phrase("a skill or an attack pool is needed"))
    if not has_damage:
        raise RollkeepError(Phrase("a rating or a damage pool is needed"))


def _require_its_names(character: CharacterFields, ability: Ability) -> None:
    own_skills = [weapon.skill for weapon in character.weapons.values() if weapon.skill]
    for name in ability.weapons:
        known = [*character.weapons, *WEAPONS, *WEAPON_SKILLS, *WEAPON_GROUPS, *own_skills]
        resolve_name("with", name, known, Phrase("name a weapon, or a weapon's skill"))
    for amount in ability.amounts:
        for name, _ in amount.figures:
            advice = Phrase("name a trait, a Ring, a skill, rank or honor")
            resolve_name(quote(str(amount)), name, [*GAME_FIGURES, *character.skills], advice)


def _require_wound_ranks(character: CharacterFields) -> None:
    if not character.wound_ranks and character.trait("earth") == 0:
        raise RollkeepError(Phrase("with Earth 0, a character needs wounds of its own, such as 30: Dead"))
    ranks = character.wound_ranks or usual_wound_ranks(character.trait("earth"), character.wound_multiplier)
    changes = _numbers(character, "wounds_per_rank")
    starts = rank_starts(widened(ranks, sum(change for change in changes if change < 0)))
    if starts != sorted(set(starts)):
        raise RollkeepError(Phrase("abilities cannot take all its wounds from a wound rank"))
    most, _ = widened(ranks, sum(change for change in changes if change > 0))[-1]
    if most > MOST_WOUNDS:
        raise RollkeepError(Phrase("a character can take {most:,} wounds at most", most=MOST_WOUNDS))


def _require_within_limits(character: CharacterFields) -> None:
    free_raises = character.free_raises + sum(max(0, each) for each in _numbers(character, "free_raises"))
    if free_raises > MOST_FREE_RAISES:
        raise RollkeepError(Phrase("a character has {most} free raises at most", most=MOST_FREE_RAISES))

    changes = {change for ability in character.switchable for change in ability.changes}
    skills = {skill for ability in character.switchable for skill in ability.skills}
    on_one_roll = [_amounts(character, change) for change in changes]
    for skill in skills:  # it may be the skill of an attack
        of_the_skill = [ability.skills[skill] for ability in character.switchable if skill in ability.skills]
        on_one_roll.append(of_the_skill + _amounts(character, "attack"))
    for amounts in on_one_roll:
        dice = sum(max(0, amount.rolled, amount.kept) for amount in amounts)
        number = sum(abs(number_in(amount, character)) for amount in amounts)
        if dice > _MOST_DICE_FROM_ABILITIES or number > _MOST_FROM_ABILITIES:
            raise RollkeepError(
                Phrase(
                    "together, abilities can change one figure by {dice} dice and {number} points at most",
                    dice=_MOST_DICE_FROM_ABILITIES,
                    number=_MOST_FROM_ABILITIES,
                )
            )


def _amounts(character: CharacterFields, change: str) -> list[Amount]:
    values = (ability.changes.get(change) for ability in character.switchable)
    return [value for value in values if isinstance(value, Amount)]


def _numbers(character: CharacterFields, change: str) -> list[int]:
    return [number_in(amount, character) for amount in _amounts(character, change)]
