"""A sheet whose meaning is in doubt opens and can be edited, but gets no answer that rests on the doubt.

This module finds the doubts that its fields show, and `importing/sheet_doubts.py` those that only its text
shows. `warnings.py` refuses the answers.
"""

from collections.abc import Iterator

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.fields import CharacterFields, Doubt
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.gamedata.names import probably_meant
from rollkeep.combat.gamedata.spelling import NameRead, read_roll_name, read_skill_name
from rollkeep.combat.gamedata.tables import (
    COMBAT_ROLLS,
    DUEL_ROLLS,
    SKILLS,
    TRAITS_AND_RINGS,
    WEAPONS,
    shown_name,
)

_SKILLS_WITHOUT_A_USUAL_TRAIT = ("craft", "games", "perform")
_ROLLS_THAT_ARE_NO_WEAPON = (
    "initiative",
    *DUEL_ROLLS,
    *SKILLS,
    *_SKILLS_WITHOUT_A_USUAL_TRAIT,
    *TRAITS_AND_RINGS,
)


def doubts_on(character: CharacterFields) -> tuple[Doubt, ...]:
    return (
        *_skills_in_doubt(character),
        *_rolls_in_doubt(character),
        *_pools_that_are_not_its_attack(character),
        *character.reading_doubts,
    )


def _skills_in_doubt(character: CharacterFields) -> Iterator[Doubt]:
    """A skill that has a trait of its own is known to be the user's."""
    improved = {key: Skill() for ability in character.abilities for key in ability.skills}
    for key, skill in (improved | dict(character.skills)).items():
        reading = read_skill_name(key)
        if reading.key != key and not (reading.is_misspelt and skill.trait):
            yield _given_twice(character, key, reading)
        elif not skill.trait and (meant := _skill_probably_meant(key)) and meant not in character.skills:
            sentence = Phrase(
                "{name} has the skill {typed}. If that is {usual}, write it so; if not, give it a trait.",
                name=character.name,
                typed=quote(key),
                usual=shown_name(meant),
            )
            yield Doubt(sentence, about=meant)


def _skill_probably_meant(key: str) -> str | None:
    if key in WEAPONS:
        return WEAPONS[key].skill
    return None if ":" in key else probably_meant(key, SKILLS)


def _rolls_in_doubt(character: CharacterFields) -> Iterator[Doubt]:
    for key in character.rolls:
        reading = read_roll_name(key)
        is_a_skills = key in character.skills or reading.subjects or ":" in key or "/" in key
        if reading.key != key and not reading.subjects and key not in character.skills:
            yield _given_twice(character, key, reading)
        elif not is_a_skills:
            meant = probably_meant(key, (*COMBAT_ROLLS, *SKILLS))
            if meant and meant not in character.rolls:
                sentence = Phrase(
                    "{name} has the roll {typed}. If that is {usual}, write it so; if not, rename it.",
                    name=character.name,
                    typed=quote(key),
                    usual=shown_name(meant),
                )
                yield Doubt(sentence, about=meant)


def _given_twice(character: CharacterFields, key: str, reading: NameRead) -> Doubt:
    sentence = Phrase(
        "{name} has {usual} twice, once as {typed}. Keep only one.",
        name=character.name,
        usual=shown_name(reading.key),
        typed=quote(key),
    )
    return Doubt(sentence, about=reading.key)


def _pools_that_are_not_its_attack(character: CharacterFields) -> Iterator[Doubt]:
    weapon = in_hand(character)
    is_unskilled = character.skills.get("jiujutsu", Skill()).rank == 0
    if weapon.key != "unarmed" or weapon.attack or not is_unskilled:
        return
    unused = [key for key in character.rolls if key != "damage" and not _is_no_weapon(key, character)]
    if unused:
        sentence = Phrase(
            "{name} has the pool {roll}, but would attack unarmed with {pool}. "
            "Give an attack pool, or add a weapon.",
            name=character.name,
            pool=recipe(InForce(character), "attack").pool,
            roll=quote(unused[0]),
        )
        yield Doubt(sentence)


def _is_no_weapon(roll: str, character: CharacterFields) -> bool:
    """A roll with a subject or a trait is that of a skill."""
    key = read_roll_name(roll).key
    return key in _ROLLS_THAT_ARE_NO_WEAPON or key in character.skills or ":" in key or "/" in key
