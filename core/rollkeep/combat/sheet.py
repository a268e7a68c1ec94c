"""A character's sheet: TOML as a person types it, to a `Character` and back."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from rollkeep.base import NOT_UTF8, Phrase, checked_between, fold, quote, read_whole, require_format
from rollkeep.combat.character import Character
from rollkeep.combat.entries import Skill
from rollkeep.combat.names import by_key, known
from rollkeep.errors import RollkeepError

FORMAT = 1
LARGEST_SHEET = 100_000

_TABLES = ("traits", "skills", "combat", "rolls")
_TOP = ("format", "name", "rank", "void", "void_points", "wound_multiplier", *_TABLES)
_COMBAT = tuple(field.name for field in fields(Character) if field.name not in _TOP)
_FLAGS = {"true": True, "yes": True, "oui": True, "false": False, "no": False, "non": False}
_LOOSE_KEY = r"(?m)^([ \t]*)(\w[\w :'’-]{0,80}\w)(?=[ \t]*=)"


def read_character(data: str | bytes) -> Character:
    """The character in the text of a sheet. Raises `RollkeepError`, which names the key at fault."""
    text = as_toml(data)
    try:
        return from_sheet(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        line = (
            min(int(place[1]), len(lines))
            if (place := re.search(r"at line (\d+)", str(error)))
            else len(lines)
        )
        raise RollkeepError(
            Phrase(
                "line {line} is not valid TOML: {text}; text goes in quotes, and a key comes once",
                line=line,
                text=quote(lines[line - 1].strip(), 40),
            )
        ) from None
    except RollkeepError:
        raise
    except (ValueError, RecursionError):
        raise RollkeepError(Phrase("it holds a number too long, or a nesting too deep, to read")) from None


def as_toml(data: str | bytes) -> str:
    """A sheet's text, with quotes around the keys that TOML wants them for: `heavy weapons = 4`."""
    if len(data) > LARGEST_SHEET:
        raise RollkeepError(Phrase("it is larger than 100 kB"))
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RollkeepError(NOT_UTF8) from None
    text = re.sub("[\xa0\u202f]", " ", text)  # French keyboards and word processors put these in
    return re.sub(
        _LOOSE_KEY, lambda key: key[0] if re.fullmatch(r"(?a)[\w-]+", key[2]) else f'{key[1]}"{key[2]}"', text
    )


def from_sheet(sheet: Mapping[str, Any]) -> Character:
    top = by_key(sheet)
    require_format(checked_between("format", _typed(top.get("format", FORMAT)), 1, 10**6), FORMAT)
    _require_keys(Phrase("the top of the sheet"), top, _TOP)
    for name in _TABLES:
        if not isinstance(top.setdefault(name, {}), Mapping):
            raise RollkeepError(
                Phrase("{key} must be a table: [{key}], then one name = value a line", key=name)
            )
    top.pop("format", None)
    name, rolls, skills, combat = (
        top.pop("name", ""),
        top.pop("rolls"),
        top.pop("skills"),
        by_key(top.pop("combat")),
    )
    _require_keys("combat", combat, _COMBAT)
    skills = {key: _skill(key, value) for key, value in skills.items()}
    return Character(
        str(name) if type(name) is int else name, rolls=rolls, skills=skills, **_typed(top | combat)
    )


def to_sheet(character: Character) -> dict[str, Any]:
    """All that the character's sheet says, the defaults too."""
    top, combat = (
        {key: value for key in keys if (value := getattr(character, key, None)) is not None}
        for keys in (_TOP, _COMBAT)
    )
    if character.wound_ranks:
        combat["wound_ranks"] = [list(rank) for rank in character.wound_ranks]
    skills = {key: _written(skill) for key, skill in character.skills.items()}
    rolls = {key: str(pool) for key, pool in character.rolls.items()}
    return {"format": FORMAT} | top | {"skills": skills, "combat": combat, "rolls": rolls}


def _require_keys(where: str, table: Mapping[str, Any], allowed: tuple[str, ...]) -> None:
    for key in table:
        if key not in allowed and key in _TOP + _COMBAT:
            home = "[combat]" if key in _COMBAT else Phrase("the top of the sheet")
            raise RollkeepError(
                Phrase("{key} is out of place: it belongs under {home}", key=quote(key), home=home)
            )
        known(where, key, allowed)


def _typed(value: Any) -> Any:
    """Numbers and truths that were put in quotes, as what they are."""
    if isinstance(value, Mapping):
        return {key: _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_typed(each) for each in value]
    if isinstance(value, str):
        return number if (number := read_whole(value)) is not None else _FLAGS.get(fold(value).strip(), value)
    return value


def _skill(name: str, value: Any) -> Skill:
    if not isinstance(value, Mapping):
        return Skill(_typed(value))
    parts = by_key(_typed(value))
    return Skill(
        **{
            known(Phrase("the skill {name}", name=quote(name)), key, Skill._fields): parts[key]
            for key in parts
        }
    )


def _written(skill: Skill) -> int | dict[str, Any]:
    extras = {key: value for key, value in skill._asdict().items() if value and key != "rank"}
    return {"rank": skill.rank} | extras if extras else skill.rank
