"""Which of the game's skills or rolls a name stands for, where a sheet may also have names of its own."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from rollkeep.combat.gamedata.names import game_key, other_names_for, sheet_key
from rollkeep.combat.gamedata.tables import COMBAT_ROLLS, SKILLS, TRAITS_AND_RINGS

_SKILLS = tuple(SKILLS)
_ROLLS = (*COMBAT_ROLLS, *SKILLS, *TRAITS_AND_RINGS)
_USUAL_MISTAKES = {"jujitsu": "jiujutsu", "ju_jitsu": "jiujutsu", "knife": "knives", "staff": "staves"}
_SHORTEST_MISSPELT = 5  # one letter makes another word of a shorter name: `lore`, `lure`
_LONGEST_MISSPELT = 40
_WITH_BRACKETS = r"(?P<name>[^()]+?)_?\((?P<inside>[^()]+)\)"
_BETWEEN_SUBJECTS = r"[,;/]|_(?:and|et|&)_"


class NameRead(NamedTuple):
    """This is a name as the game has it. `subjects` are those of an emphasis, which stood in brackets."""

    key: str
    subjects: tuple[str, ...] = ()
    is_misspelt: bool = False


def read_skill_name(typed: str) -> NameRead:
    """A skill of the user's own keeps its name. The brackets of a lore hold its subject, not an emphasis."""
    key = sheet_key(typed)
    name, inside = _parts_of(key)
    skill, colon, subject = name.partition(":")
    reading = read_name(sheet_key(skill), _SKILLS)
    if reading is None:
        return NameRead(key)
    subjects = read_subjects(inside)
    if colon:
        return reading._replace(key=f"{reading.key}:{subject}", subjects=subjects)
    if inside and reading.key == "lore":
        return reading._replace(key=sheet_key(f"lore: {inside}"))
    return reading._replace(subjects=subjects)


def read_roll_name(typed: str) -> NameRead:
    """A roll is a skill, `skill/trait`, a trait or a roll of combat. Any other keeps its name."""
    name, slash, trait = str(typed).rpartition("/")
    if not slash or ")" in trait:
        return read_name(sheet_key(typed), _ROLLS) or read_skill_name(typed)
    reading = read_skill_name(name)
    trait_key = game_key(trait) if game_key(trait) in TRAITS_AND_RINGS else sheet_key(trait)
    return reading._replace(key=f"{reading.key}/{trait_key}")


def read_subjects(typed: str) -> tuple[str, ...]:
    """`Katana, Wakizashi` holds two subjects."""
    keys = map(sheet_key, re.split(_BETWEEN_SUBJECTS, sheet_key(typed)))
    return tuple(dict.fromkeys(key for key in keys if key))


@lru_cache(maxsize=1024)
def read_name(key: str, names: tuple[str, ...]) -> NameRead | None:
    """A key is a name if it is that in either language, or if it is one slip away from only that one."""
    if game_key(key) in names:
        return NameRead(game_key(key))
    meant = _names_one_slip_away(key, names)
    if len(meant) == 1:
        return NameRead(meant.pop(), is_misspelt=True)
    return None


def _parts_of(key: str) -> tuple[str, str]:
    """The parts are the name, and what its brackets hold."""
    found = re.fullmatch(_WITH_BRACKETS, key)
    return (found["name"], found["inside"]) if found else (key, "")


def _names_one_slip_away(key: str, names: Collection[str]) -> set[str]:
    if _USUAL_MISTAKES.get(key) in names:
        return {_USUAL_MISTAKES[key]}
    is_numbered = any(letter.isdigit() for letter in key)  # as a second attack is
    if is_numbered or len(key) > _LONGEST_MISSPELT:
        return set()
    spellings = {name: name for name in names} | other_names_for(names)
    return {name for spelling, name in spellings.items() if is_one_slip_from(key, spelling)}


def is_one_slip_from(typed: str, name: str) -> bool:
    """One letter is wrong, missing, extra or swapped, but never the first: `cattle` is no slip."""
    if len(name) < _SHORTEST_MISSPELT or typed[:1] != name[:1]:
        return False
    pairs = enumerate(zip(typed, name, strict=False))
    place = next((index for index, (mine, right) in pairs if mine != right), min(len(typed), len(name)))
    typed = typed[place:]
    name = name[place:]
    is_wrong = typed[1:] == name[1:]
    is_missing = typed == name[1:]
    is_extra = typed[1:] == name
    is_swapped = typed[:2] == name[:2][::-1] and typed[2:] == name[2:]
    return is_wrong or is_missing or is_extra or is_swapped
