"""Looking up a name that a person typed, in English or in French."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from rollkeep.base import Phrase, name_key, quote
from rollkeep.combat.gamedata.french import KEY_OF_FRENCH
from rollkeep.errors import RollkeepError

Value = TypeVar("Value")

_SPELLINGS = {"armour": "armor", "defence": "defense", "nodachi": "no_dachi", "daitsuchi": "dai_tsuchi"}
_OTHER_NAMES = {
    "honour": "honor",
    "ninjato": "ninja_to",
    "nageyari": "nage_yari",
    "hankyu": "han_kyu",
    "daikyu": "dai_kyu",
    "tessen": "war_fan",
    **KEY_OF_FRENCH,
}
_LONGEST_COMPARED = 100  # difflib is slow on long texts
_SHORTEST_COMPARED = 3  # else a bow would be taken for a bo
_LIKENESS_OF_A_MISSPELLING = 0.8
_LIKENESS_FOR_A_HINT = 0.75  # two letters swapped in a word of four
_MOST_NAMES_LISTED = 13


def sheet_key(typed: object) -> str:
    """A key or a name is put in the one spelling that the tables use."""
    words = name_key(str(typed)).split("_")
    return "_".join(_SPELLINGS.get(word, word) for word in words)


def game_key(typed: object) -> str:
    """This is `sheet_key` for a word of the game or of the sheet: `Agilité` is `agility`."""
    key = sheet_key(typed)
    return _OTHER_NAMES.get(key.replace("’", "'"), key)


def resolve_name(what: str, typed: object, names: Collection[str], advice: str = "") -> str:
    """This finds which of these names was typed.

    If none, raises a `RollkeepError`. That offers a name that is near; else the `advice`, or a short list.
    """
    for key in (sheet_key(typed), game_key(typed)):
        if key in names:
            return key
    values = {"what": what, "typed": quote(str(typed))}
    if near := _nearest(sheet_key(typed), names, _LIKENESS_FOR_A_HINT):
        problem = Phrase("{what}: {typed} is unknown; did you mean {nearest}?", nearest=quote(near), **values)
    elif advice:
        problem = Phrase("{what}: {typed} is unknown; {advice}", advice=advice, **values)
    elif 0 < len(names) <= _MOST_NAMES_LISTED:
        problem = Phrase(
            "{what}: {typed} is unknown; choose from {names}", names=tuple(map(quote, names)), **values
        )
    else:
        problem = Phrase("{what}: {typed} is unknown", **values)
    raise RollkeepError(problem)


def probably_meant(key: str, names: Collection[str]) -> str | None:
    """Where any name is allowed, this finds the usual one of which it may be a misspelling, or the French."""
    if key in names:
        return None
    before_a_bracket, _, _ = key.partition("(")
    if game_key(before_a_bracket) in names:
        return game_key(before_a_bracket)
    near = _nearest(key, names, _LIKENESS_OF_A_MISSPELLING)
    return game_key(near) if near and near not in names else near


def by_sheet_key(table: Mapping[str, Value]) -> dict[str, Value]:
    """The table's keys are put in their one spelling. Two that spell the same are refused."""
    found: dict[str, Value] = {}
    for typed, value in table.items():
        add_once(found, sheet_key(typed), value)
    return found


def by_known_key(
    what: str, table: Mapping[str, Value], keys: Collection[str], advice: str = ""
) -> dict[str, Value]:
    """This is `by_sheet_key` for a table that takes only these keys."""
    found: dict[str, Value] = {}
    for typed, value in table.items():
        add_once(found, resolve_name(what, typed, keys, advice), value)
    return found


def other_names_for(names: Collection[str]) -> dict[str, str]:
    """Each French or other name of one of these names leads to that name."""
    return {other: name for other, name in _OTHER_NAMES.items() if name in names}


def add_once(table: dict[str, Value], key: str, value: Value) -> None:
    """This raises `RollkeepError` if the table has the key already."""
    if key in table:
        raise RollkeepError(Phrase("{key} is given twice", key=quote(key)))
    table[key] = value


def _nearest(key: str, names: Collection[str], likeness: float) -> str | None:
    """The nearest is one of the names, or another name for one of them."""
    candidates = [name for name in (*names, *other_names_for(names)) if len(name) >= _SHORTEST_COMPARED]
    near = get_close_matches(key[:_LONGEST_COMPARED], candidates, n=1, cutoff=likeness)
    return near[0] if near else None
