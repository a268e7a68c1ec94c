"""Looking up a name that a person typed."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from rollkeep.base import Phrase, name_key, quote
from rollkeep.errors import RollkeepError

_SPELLINGS = {"armour": "armor", "defence": "defense", "nodachi": "no_dachi", "daitsuchi": "dai_tsuchi"}


def sheet_key(typed: object) -> str:
    """A key or a name in the one spelling that the tables use."""
    return "_".join(_SPELLINGS.get(word, word) for word in name_key(str(typed)).split("_"))


def known(what: str, typed: object, names: Collection[str]) -> str:
    """The name that was meant. If there is none, the error has the nearest."""
    if (key := sheet_key(typed)) in names:
        return key
    raise RollkeepError(
        Phrase(
            "{what}: {typed} is unknown; did you mean {nearest}?",
            what=what,
            typed=quote(str(typed)),
            nearest=quote(get_close_matches(key[:100], names, 1, 0)[0]),
        )
    )


def lookalike(key: str, names: Collection[str]) -> str | None:
    """Where any name is allowed: the usual one of which this may be a misspelling."""
    return None if key in names else next(iter(get_close_matches(key[:100], names, 1, 0.8)), None)


def by_key(table: Mapping[Any, Any]) -> dict[str, Any]:
    """The table under keys in their one spelling. Two that spell the same are refused."""
    found: dict[str, Any] = {}
    for typed, value in table.items():
        if (key := sheet_key(typed)) in found:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(key)))
        found[key] = value
    return found
