"""A character as the text of a form's fields, and back."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

from rollkeep import RollkeepError
from rollkeep.base import Document, Phrase, printable, quote
from rollkeep.combat import MAIN_ROLLS, NAMES, TRAITS, Character, Skill, from_sheet, sheet_key, with_edit
from rollkeep_tui.present.characters import key_of_name, name_of_key
from rollkeep_tui.present.language import say

_TOP = ("rank", "void", "void_points", "wound_multiplier")
_COMBAT = ("weapon", "armor", "attacks", "free_raises", "ranged", "armor_tn", "reduction")

# A name in quotes is taken as it is, so it may hold the signs that otherwise part names and entries.
_QUOTED_NAME = r'"(?:[^"\\]|\\.)*"'
_SIGNS = '[,;="]'
_ENTRY = rf"(?:{_QUOTED_NAME}|[^,;])+"
_SKILL = rf"""(?x)
    (?P<name> {_QUOTED_NAME} | [^/]+? )
    (?: \s* / (?P<trait> .*? ) )?
    [\s=:]+ (?P<rank> [0-9]+ )
    \s* (?P<emphasis> \*? )
"""
_ROLL = rf"(?P<name>{_QUOTED_NAME}|[^=]+?)\s*=(?P<pool>.*)"


def fields_of(character: Character) -> dict[str, str]:
    """The text of each field. One is blank for what is derived."""
    fields = {}
    for key in ("name", *_TOP, *_COMBAT):
        value = getattr(character, key)
        fields[key] = "" if value is None else str(value)
    for trait, rank in character.traits.items():
        fields[trait] = str(rank)
    other_rolls = {name: say(pool) for name, pool in character.rolls.items()}
    for name in MAIN_ROLLS:
        fields[name] = other_rolls.pop(name, "")
    fields["rolls"] = ", ".join(f"{_name_text(name)} = {pool}" for name, pool in other_rolls.items())
    fields["skills"] = ", ".join(_skill_text(key, skill) for key, skill in character.skills.items())
    fields["wound_ranks"] = ", ".join(f"{most} +{penalty}" for most, penalty in character.wound_ranks or ())
    return fields


def edited(character: Character, fields: dict[str, str]) -> Character:
    """The character, with what was changed in its fields. What the form does not show stays as it is.

    Raises `RollkeepError`, as a sheet would.
    """
    return with_edit(character, before=character_in(fields_of(character)), after=character_in(fields))


def character_in(fields: dict[str, str]) -> Character:
    """The character that the fields alone describe. Raises `RollkeepError`, as a sheet would."""

    def given(keys: tuple[str, ...]) -> Document:
        return {key: fields[key] for key in keys if fields[key].strip()}

    combat = given(_COMBAT)
    if ranks := _entries(fields["wound_ranks"]):
        combat["wound_ranks"] = [_read_wound_rank(rank) for rank in ranks]
    return from_sheet(
        {
            **given(("name", *_TOP)),
            "traits": given(TRAITS),
            "skills": _table(fields["skills"], _read_skill),
            "combat": combat,
            "rolls": _table(fields["rolls"], _read_roll) | given(MAIN_ROLLS),
        }
    )


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.findall(_ENTRY, text) if entry.strip()]


def _table(text: str, read_entry: Callable[[str], tuple[str, object]]) -> Document:
    table = {}
    for entry in _entries(text):
        name, value = read_entry(entry)
        if name in table:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(name)))
        table[name] = value
    return table


def _name_text(key: str) -> str:
    """The name of a skill or a roll in the language; or in quotes, if that would not be read back as it."""
    name = name_of_key(key)
    if key in NAMES:
        return name
    if name and not re.search(_SIGNS, name) and sheet_key(key_of_name(name)) == key:
        return name
    return _quoted(key)


def _quoted(key: str) -> str:
    needs_escapes = printable(key) != key
    return json.dumps(key, ensure_ascii=needs_escapes)


def _read_name(text: str) -> str:
    if re.fullmatch(_QUOTED_NAME, text):
        with suppress(ValueError):  # a backslash that escapes nothing
            return str(json.loads(text))
    return key_of_name(text)


def _skill_text(key: str, skill: Skill) -> str:
    text = _quoted(key) if "/" in key else _name_text(key)
    if skill.trait:
        text += f"/{name_of_key(skill.trait)}"
    text += f" {skill.rank}"
    if skill.emphasis:
        text += "*"
    return text


def _read_skill(entry: str) -> tuple[str, Document]:
    typed = re.fullmatch(_SKILL, entry)
    if not typed:
        raise RollkeepError(
            Phrase(
                "write the skill {entry} as its name and its rank, with * for an emphasis", entry=quote(entry)
            )
        )
    parts = {"rank": typed["rank"], "emphasis": bool(typed["emphasis"])}
    if typed["trait"]:
        parts["trait"] = key_of_name(typed["trait"])
    return _read_name(typed["name"]), parts


def _read_wound_rank(entry: str) -> list[str]:
    """`40 +5`, or `20` for a rank with no penalty."""
    if entry.isdigit():
        return [entry, "0"]
    return entry.replace("+", " ").split()


def _read_roll(entry: str) -> tuple[str, str]:
    typed = re.fullmatch(_ROLL, entry)
    if not typed:
        raise RollkeepError(Phrase("write the roll {entry} as name = pool", entry=quote(entry)))
    return _read_name(typed["name"]), typed["pool"]
