"""A sheet whose meaning is in doubt opens and can be edited, but gets no answer that rests on the doubt.

`reading_doubts.py` has those that only the text of a sheet shows.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.weapons import in_hand
from rollkeep.combat.gamedata.names import probably_meant, sheet_key
from rollkeep.combat.gamedata.spelling import NameRead, read_roll_name, read_skill_name
from rollkeep.combat.gamedata.tables import (
    COMBAT_ROLLS,
    DUEL_ROLLS,
    SKILLS,
    TRAITS_AND_RINGS,
    WEAPON_SKILLS,
    WEAPONS,
    shown_name,
)
from rollkeep.errors import RollkeepError

if TYPE_CHECKING:
    from rollkeep.combat.character.character import Character

FIGHTS = "fights"
EVERYTHING = "everything"
"""These two stand in a doubt's `about`, in place of the name of a roll."""

_USED_IN_A_FIGHT = (FIGHTS, *COMBAT_ROLLS, *WEAPON_SKILLS, "defense", "iaijutsu", "battle", "spellcraft")
_SKILLS_WITHOUT_A_USUAL_TRAIT = ("craft", "games", "perform")
_ROLLS_THAT_ARE_NO_WEAPON = (
    "initiative",
    *DUEL_ROLLS,
    *SKILLS,
    *_SKILLS_WITHOUT_A_USUAL_TRAIT,
    *TRAITS_AND_RINGS,
)


class Doubt(NamedTuple):
    """The sentence says what is in doubt, and how to mend it. It bears on the roll or skill `about`."""

    sentence: str
    about: str = FIGHTS


def doubts_on(character: Character) -> tuple[Doubt, ...]:
    return (
        *_skills_in_doubt(character),
        *_rolls_in_doubt(character),
        *_pools_that_are_not_its_attack(character),
        *character.reading_doubts,
    )


def require_clear_for_a_fight(*characters: Character) -> None:
    """This raises a `RollkeepError` with the mend, if a fight would rest on a doubt."""
    for character in characters:
        named = [
            name for ability in character.abilities for each in ability.amounts for name, _ in each.figures
        ]
        _require_none_about(character, [*_USED_IN_A_FIGHT, *named])


def require_clear_for_a_roll(character: Character, roll: str) -> None:
    """This raises a `RollkeepError` with the mend, if the roll would rest on a doubt."""
    key = read_roll_name(roll).key
    name, _, _ = key.partition("/")
    if name in COMBAT_ROLLS or sheet_key(roll) in character.spells:
        require_clear_for_a_fight(character)
    _require_none_about(character, [key, name, sheet_key(roll)])


def _require_none_about(character: Character, names: Iterable[str]) -> None:
    if not character._doubts:
        return
    in_question = {EVERYTHING, *names}
    for doubt in character._doubts:
        if doubt.about in in_question:
            raise RollkeepError(doubt.sentence)


def _skills_in_doubt(character: Character) -> Iterator[Doubt]:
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


def _rolls_in_doubt(character: Character) -> Iterator[Doubt]:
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


def _given_twice(character: Character, key: str, reading: NameRead) -> Doubt:
    sentence = Phrase(
        "{name} has {usual} twice, once as {typed}. Keep only one.",
        name=character.name,
        usual=shown_name(reading.key),
        typed=quote(key),
    )
    return Doubt(sentence, about=reading.key)


def _pools_that_are_not_its_attack(character: Character) -> Iterator[Doubt]:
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
            pool=character.pool("attack"),
            roll=quote(unused[0]),
        )
        yield Doubt(sentence)


def _is_no_weapon(roll: str, character: Character) -> bool:
    """A roll with a subject or a trait is that of a skill."""
    key = read_roll_name(roll).key
    return key in _ROLLS_THAT_ARE_NO_WEAPON or key in character.skills or ":" in key or "/" in key
