"""Which roll a typed name stands for on one sheet, and which skill and trait that roll draws on."""

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.gamedata.names import game_key, probably_meant, resolve_name, sheet_key
from rollkeep.combat.gamedata.spelling import NameRead, read_roll_name
from rollkeep.combat.gamedata.tables import COMBAT_ROLLS, SKILLS, TRAITS, TRAITS_AND_RINGS
from rollkeep.errors import RollkeepError

_SKILL_AND_TRAIT_OF: dict[str, tuple[str | None, str]] = {
    "damage": (None, "strength"),
    "initiative": (None, "reflexes"),
    "assessment": ("iaijutsu", "awareness"),
    "focus": ("iaijutsu", "void"),
    "strike": ("iaijutsu", "reflexes"),
}


def roll_named(character: CharacterFields, typed: str) -> NameRead:
    """The character's own names come before the game's."""
    key = sheet_key(typed)
    name, slash, trait = str(typed).partition("/")
    if key in character.spells or key in character.rolls or key in character.skills:
        return NameRead(key)
    if slash and sheet_key(name) in character.skills:
        return NameRead(f"{sheet_key(name)}/{game_key(trait)}")
    return read_roll_name(typed)


def roll_asked_of(character: CharacterFields, typed: str) -> NameRead:
    """This is `roll_named` for a question. A misspelt name alone stays, so that it is refused with a hint."""
    reading = roll_named(character, typed)
    return NameRead(sheet_key(typed)) if reading.is_misspelt and "/" not in reading.key else reading


def skill_and_trait_of(character: CharacterFields, roll: str) -> tuple[str | None, str]:
    """`Character.skill_and_trait` describes this."""
    if sheet_key(roll) in character.spells:
        return None, character.spells[sheet_key(roll)].ring
    key, slash, trait = roll_asked_of(character, roll).key.partition("/")
    if slash:
        return key, resolve_name("trait", sheet_key(trait), TRAITS_AND_RINGS)
    if key in TRAITS_AND_RINGS:
        return None, key
    if key in _SKILL_AND_TRAIT_OF:
        return _SKILL_AND_TRAIT_OF[key]
    skill = in_hand(character).skill if key == "attack" else key
    if skill is None:  # claws and fangs
        return None, "agility"
    usual_trait = _usual_trait(character, skill)
    if usual_trait is None:
        raise _unknown_roll(character, roll)
    return skill, usual_trait


def _usual_trait(character: CharacterFields, skill: str) -> str | None:
    if own_choice := character.skills.get(skill, Skill()).trait:
        return own_choice
    if skill.startswith(("lore_", "lore:")):
        return SKILLS["lore"]
    return SKILLS.get(skill)


def _unknown_roll(character: CharacterFields, roll: str) -> RollkeepError:
    every_roll = (*SKILLS, *TRAITS, *COMBAT_ROLLS, *character.skills, *character.rolls, *character.spells)
    values = {"roll": quote(roll), "name": character.name}
    if nearest := probably_meant(sheet_key(roll), every_roll):
        problem = Phrase(
            "{name} has no roll {roll}; did you mean {nearest}?",
            nearest=quote(nearest.replace("_", " ")),
            **values,
        )
    else:
        problem = Phrase(
            "which trait does {name} roll with {roll}? Add it after a slash, as in craft/agility",
            **values,
        )
    return RollkeepError(problem)
