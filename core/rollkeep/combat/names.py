"""Looking up a name that a person typed."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from rollkeep.base import Phrase, name_key, quote
from rollkeep.errors import RollkeepError

Value = TypeVar("Value")

_SPELLINGS = {"armour": "armor", "defence": "defense", "nodachi": "no_dachi", "daitsuchi": "dai_tsuchi"}
_LONGEST_COMPARED = 100  # difflib is slow on long texts
_LIKENESS_OF_A_MISSPELLING = 0.8


def sheet_key(typed: object) -> str:
    """A key or a name in the one spelling that the tables use."""
    words = name_key(str(typed)).split("_")
    return "_".join(_SPELLINGS.get(word, word) for word in words)


def resolve_name(what: str, typed: object, names: Collection[str]) -> str:
    """Which of these names was typed. If none, raises a `RollkeepError` that offers the nearest."""
    key = sheet_key(typed)
    if key in names:
        return key
    (nearest,) = get_close_matches(key[:_LONGEST_COMPARED], names, n=1, cutoff=0)
    raise RollkeepError(
        Phrase(
            "{what}: {typed} is unknown; did you mean {nearest}?",
            what=what,
            typed=quote(str(typed)),
            nearest=quote(nearest),
        )
    )


def probably_meant(key: str, names: Collection[str]) -> str | None:
    """Where any name is allowed: the usual one of which this may be a misspelling."""
    if key in names:
        return None
    near = get_close_matches(key[:_LONGEST_COMPARED], names, n=1, cutoff=_LIKENESS_OF_A_MISSPELLING)
    return near[0] if near else None


def by_sheet_key(table: Mapping[str, Value]) -> dict[str, Value]:
    """The table under keys in their one spelling. Two that spell the same are refused."""
    found: dict[str, Value] = {}
    for typed, value in table.items():
        key = sheet_key(typed)
        if key in found:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(key)))
        found[key] = value
    return found
