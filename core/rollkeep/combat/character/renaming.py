"""A sheet's French and plainly misspelt skills and rolls, put under the game's names."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollkeep.base import FrozenDict, Phrase, quote
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.weapons import Weapon
from rollkeep.combat.gamedata.spelling import NameRead, read_roll_name, read_skill_name
from rollkeep.combat.gamedata.tables import SKILLS, shown_name
from rollkeep.dice.pool import Pool


class NamedParts(NamedTuple):
    """These are the parts of a character that have, or refer to, the name of a skill or a roll."""

    skills: Mapping[str, Skill]
    rolls: Mapping[str, Pool]
    weapons: Mapping[str, Weapon]
    abilities: Sequence[Ability]


def with_the_games_names(owner: str, parts: NamedParts) -> tuple[NamedParts, list[str]]:
    """The second result has a note on each misspelling that was mended."""
    skills = _unambiguous({key: _reading_of(key, skill) for key, skill in parts.skills.items()})
    rolls = _unambiguous({key: _reading_of_a_roll(key, parts.skills, skills) for key in parts.rolls})
    improved = [key for ability in parts.abilities for key in ability.skills if key not in parts.skills]
    references = {key: read_skill_name(key) for key in improved} | skills
    new_names = {key: reading.key for key, reading in references.items()}
    renamed = NamedParts(
        skills=FrozenDict(
            {skills[key].key: _with_subjects(each, skills[key]) for key, each in parts.skills.items()}
        ),
        rolls=FrozenDict({rolls[key].key: pool for key, pool in parts.rolls.items()}),
        weapons=FrozenDict({key: _renamed_weapon(each, new_names) for key, each in parts.weapons.items()}),
        abilities=tuple(_renamed_ability(each, new_names) for each in parts.abilities),
    )
    notes: list[str] = [
        Phrase(
            "For {name}, {typed} is read as {usual}.",
            name=owner,
            typed=quote(key),
            usual=shown_name(reading.key),
        )
        for key, reading in (*references.items(), *rolls.items())
        if reading.is_misspelt
    ]
    return renamed, notes


def _reading_of(key: str, skill: Skill) -> NameRead:
    """A skill with a trait of its own is the user's, even if one letter parts it from one of the game's."""
    reading = read_skill_name(key)
    if reading.is_misspelt and skill.trait not in (None, SKILLS.get(reading.key)):
        return NameRead(key)
    return reading


def _reading_of_a_roll(
    key: str, typed_skills: Mapping[str, Skill], skills: Mapping[str, NameRead]
) -> NameRead:
    """A final pool for one subject alone keeps its name, and so does that of a skill of the user's own."""
    reading = skills[key] if key in typed_skills else read_roll_name(key)
    return NameRead(key) if reading.subjects else reading


def _unambiguous(readings: Mapping[str, NameRead]) -> dict[str, NameRead]:
    """Two names for one thing stay as they were typed. `doubts.py` then asks which is meant."""
    claims = Counter(reading.key for reading in readings.values())
    return {key: reading if claims[reading.key] == 1 else NameRead(key) for key, reading in readings.items()}


def _with_subjects(skill: Skill, reading: NameRead) -> Skill:
    has_subjects = isinstance(skill.emphasis, tuple)
    return skill._replace(emphasis=reading.subjects) if reading.subjects and not has_subjects else skill


def _renamed_weapon(weapon: Weapon, new_names: Mapping[str, str]) -> Weapon:
    return weapon._replace(skill=new_names.get(weapon.skill or "", weapon.skill))


def _renamed_ability(ability: Ability, new_names: Mapping[str, str]) -> Ability:
    def renamed(amount: Amount) -> Amount:
        figures = Counter[str]()
        for name, times in amount.figures:
            figures[new_names.get(name, name)] += times
        return amount._replace(figures=tuple((name, times) for name, times in figures.items() if times))

    if all(key == name for key, name in new_names.items()):
        return ability
    changes = {
        key: renamed(each) if isinstance(each, Amount) else each for key, each in ability.changes.items()
    }
    skills = {new_names.get(key, key): renamed(amount) for key, amount in ability.skills.items()}
    weapons = tuple(new_names.get(key, key) for key in ability.weapons)
    return replace(ability, changes=FrozenDict(changes), skills=FrozenDict(skills), weapons=weapons)
