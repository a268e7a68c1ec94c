"""Notes on what the text of a sheet seems to say, where the character that it gives is another."""

import re
from collections.abc import Iterator, Mapping

from rollkeep.base import Document, Phrase, fold, quote, read_whole
from rollkeep.combat.abilities import SETTING_EFFECTS
from rollkeep.combat.character import Character
from rollkeep.combat.names import game_key
from rollkeep.combat.tables import MAIN_ROLLS
from rollkeep.combat.typed_toml import read_toml
from rollkeep.combat.weapons import in_hand
from rollkeep.dice.notation import read_request
from rollkeep.errors import RollkeepError

Keys = tuple[str, ...]

_FIGURES_THAT_REPLACE = ("rank", "void", "void_points", "attacks", "armor_tn", "reduction", "jade_reduction")
_PLUS_BEFORE_A_NUMBER = r"=[ \t]{0,20}(\+[0-9]{1,4})\b"


def reading_notes(character: Character, text: str) -> tuple[str, ...]:
    """`text` is the valid TOML that the character was read from."""
    # TOML reads +4 as 4, so it is read again with such numbers as text. Inside a string, that breaks it.
    try:
        sheet = read_toml(re.sub(_PLUS_BEFORE_A_NUMBER, r"= '\1'", text))
    except RollkeepError:
        sheet = read_toml(text)
    values = dict(_values_in(sheet, ()))
    return (
        *_void_left_to_its_default(character, values),
        *_figures_with_a_plus_sign(character, values),
        *_pools_with_a_tn(character, values),
    )


def _values_in(table: Document, keys: Keys) -> Iterator[tuple[Keys, object]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _values_in(dict(value), (*keys, key))
        elif game_key(key) == "abilities" and not keys:
            for ability in value:
                yield from _values_in(ability, (key,))
        else:
            yield (*keys, key), value


def _void_left_to_its_default(character: Character, values: Mapping[Keys, object]) -> Iterator[str]:
    at_the_top = {game_key(keys[0]) for keys in values}
    if in_hand(character).attack and not at_the_top & {"void", "void_points"}:
        yield Phrase(
            "{name} has {points} Void points, since the sheet gives no Void. Most creatures have void = 0.",
            name=character.name,
            points=character.void,
        )


def _figures_with_a_plus_sign(character: Character, values: Mapping[Keys, object]) -> Iterator[str]:
    for keys, value in values.items():
        table = game_key(keys[0])
        if table == "abilities":
            replaces = game_key(keys[-1]) in SETTING_EFFECTS
        else:
            replaces = table in ("traits", "skills") or game_key(keys[-1]) in _FIGURES_THAT_REPLACE
        if replaces and isinstance(value, str) and fold(value).strip().startswith("+"):
            yield Phrase(
                "For {name}, {key} is {figure} in all: its plus sign adds nothing. An ability can add.",
                name=character.name,
                key=quote(keys[-1]),
                figure=read_whole(value),
            )


def _pools_with_a_tn(character: Character, values: Mapping[Keys, object]) -> Iterator[str]:
    for keys, value in values.items():
        table = game_key(keys[0])
        is_a_pool = table == "rolls" or (table in ("weapons", "spells") and game_key(keys[-1]) in MAIN_ROLLS)
        if is_a_pool and has_a_tn_or_raises(str(value)):
            yield Phrase(
                "For {name}, the TN or raises in {pool} are left out: a sheet holds only the dice.",
                name=character.name,
                pool=quote(str(value)),
            )


def has_a_tn_or_raises(pool: str) -> bool:
    try:
        request = read_request(pool)
    except RollkeepError:
        return False
    return request.tn is not None or bool(request.raises)
