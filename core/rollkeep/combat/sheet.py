"""A character's sheet: TOML as a person types it, to a `Character` and back."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from rollkeep.base import (
    NOT_UTF8,
    TOO_LONG_OR_DEEP,
    Document,
    Phrase,
    checked_between,
    fold,
    quote,
    read_whole,
    require_format,
)
from rollkeep.combat.character import Character
from rollkeep.combat.entries import Skill, require_table
from rollkeep.combat.names import by_sheet_key, resolve_name
from rollkeep.errors import RollkeepError

FORMAT = 1

_LARGEST_FORMAT = 1_000_000
_LARGEST_SHEET = 100_000  # bytes
_LONGEST_LINE_SHOWN = 40

_FIGURES_AT_THE_TOP = ("rank", "void", "void_points", "wound_multiplier")
_TABLES = ("traits", "skills", "combat", "rolls")
_TOP_KEYS = ("format", "name", *_FIGURES_AT_THE_TOP, *_TABLES)
_COMBAT_KEYS = tuple(field.name for field in fields(Character) if field.name not in _TOP_KEYS)

_TRUTHS = {"true": True, "yes": True, "oui": True, "false": False, "no": False, "non": False}
_NO_BREAK_SPACE = "[\xa0\u202f]"  # French keyboards and word processors put these in
_BARE_KEY = "[A-Za-z0-9_-]+"  # what TOML takes without quotes
_TYPED_KEY = r"""(?mx)
    ^ (?P<indent> [ \t]* )
    (?P<key> \w [\w :'’-]{0,80} \w )
    (?= [ \t]* = )
"""


def read_character(data: str | bytes) -> Character:
    """Read a character sheet, as docs/combat.md describes it.

    Args:
        data: Its text, or its bytes in UTF-8.

    Returns:
        The character.

    Raises:
        RollkeepError: It is not a valid sheet. The message names the line or the key at fault.
    """
    text = as_toml(data)
    try:
        return from_sheet(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, error) from None
    except RollkeepError:
        raise
    except (ValueError, RecursionError):
        raise RollkeepError(TOO_LONG_OR_DEEP) from None


def as_toml(data: str | bytes) -> str:
    """A sheet's text, with quotes around the keys that TOML wants them for: `heavy weapons = 4`."""
    if len(data) > _LARGEST_SHEET:
        raise RollkeepError(Phrase("it is larger than 100 kB"))
    try:
        text = data if isinstance(data, str) else data.decode()
    except UnicodeDecodeError:
        raise RollkeepError(NOT_UTF8) from None
    text = text.removeprefix("\ufeff")
    text = re.sub(_NO_BREAK_SPACE, " ", text)
    return re.sub(_TYPED_KEY, _quoted_if_need_be, text)


def from_sheet(sheet: Document) -> Character:
    """The character in a sheet that TOML has read. Raises `RollkeepError`, which names the key at fault."""
    top = by_sheet_key(sheet)
    format_number = checked_between("format", _unquoted(top.get("format", FORMAT)), 1, _LARGEST_FORMAT)
    require_format(format_number, FORMAT)
    _require_keys(Phrase("the top of the sheet"), top, _TOP_KEYS)
    for key in _TABLES:
        require_table(key, top.setdefault(key, {}))
    combat = by_sheet_key(top["combat"])
    _require_keys("combat", combat, _COMBAT_KEYS)

    name = top.get("name", "")
    if type(name) is int:
        name = str(name)
    figures = {key: top[key] for key in _FIGURES_AT_THE_TOP if key in top}
    return Character(
        name,
        traits=_unquoted(top["traits"]),
        skills={key: _read_skill(key, value) for key, value in top["skills"].items()},
        rolls=top["rolls"],
        **_unquoted(figures),
        **_unquoted(combat),
    )


def to_sheet(character: Character) -> Document:
    """All that the character's sheet says, the defaults too."""
    combat = _given_values(character, _COMBAT_KEYS)
    if character.wound_ranks:
        combat["wound_ranks"] = [list(rank) for rank in character.wound_ranks]
    return {
        "format": FORMAT,
        "name": character.name,
        **_given_values(character, _FIGURES_AT_THE_TOP),
        "traits": dict(character.traits),
        "skills": {key: _written_skill(skill) for key, skill in character.skills.items()},
        "rolls": {key: str(pool) for key, pool in character.rolls.items()},
        "combat": combat,
    }


def _quoted_if_need_be(typed: re.Match[str]) -> str:
    if re.fullmatch(_BARE_KEY, typed["key"]):
        return typed[0]
    return f'{typed["indent"]}"{typed["key"]}"'


def _not_toml(text: str, error: tomllib.TOMLDecodeError) -> RollkeepError:
    lines = text.rstrip().split("\n")
    number = len(lines)  # unless the error names a line, it is at the end
    if place := re.search(r"at line (\d+)", str(error)):
        number = min(int(place[1]), number)
    return RollkeepError(
        Phrase(
            "line {line} is not valid TOML: {text}; text goes in quotes, and a key comes once",
            line=number,
            text=quote(lines[number - 1].strip(), _LONGEST_LINE_SHOWN),
        )
    )


def _require_keys(where: str, table: Document, allowed: tuple[str, ...]) -> None:
    for key in table:
        if key not in allowed and key in _TOP_KEYS + _COMBAT_KEYS:
            home = "[combat]" if key in _COMBAT_KEYS else Phrase("the top of the sheet")
            raise RollkeepError(
                Phrase("{key} is out of place: it belongs under {home}", key=quote(key), home=home)
            )
        resolve_name(where, key, allowed)


def _unquoted(value: Any) -> Any:
    """Any value of a sheet, with the numbers and truths that were put in quotes as what they are."""
    if isinstance(value, Mapping):
        return {key: _unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_unquoted(each) for each in value]
    if not isinstance(value, str):
        return value
    number = read_whole(value)
    if number is not None:
        return number
    return _TRUTHS.get(fold(value).strip(), value)


def _read_skill(name: str, value: object) -> Skill:
    """It is written as its rank, or as a table of its parts."""
    if not isinstance(value, Mapping):
        return Skill(rank=_unquoted(value))
    parts = by_sheet_key(_unquoted(value))
    for key in parts:
        resolve_name(Phrase("the skill {name}", name=quote(name)), key, Skill._fields)
    return Skill(**parts)


def _written_skill(skill: Skill) -> int | Document:
    if not skill.emphasis and not skill.trait:
        return skill.rank
    parts: Document = {"rank": skill.rank}
    if skill.emphasis:
        parts["emphasis"] = True
    if skill.trait:
        parts["trait"] = skill.trait
    return parts


def _given_values(character: Character, keys: tuple[str, ...]) -> Document:
    """Without those that are derived."""
    values = {key: getattr(character, key) for key in keys}
    return {key: value for key, value in values.items() if value is not None}
