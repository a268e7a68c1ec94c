"""Doubts that only the text of a sheet shows: it seems to say one thing, and its character is another."""

import re
from collections.abc import Iterator, Mapping

from rollkeep.base import Document, Phrase, fold, quote, read_whole
from rollkeep.combat.character.abilities import SETTING_CHANGES
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.character.fields import EVERYTHING, FIGHTS, Doubt
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.roll_names import roll_named
from rollkeep.combat.gamedata.names import game_key
from rollkeep.combat.gamedata.tables import MAIN_ROLLS
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.importing.typed_toml import read_toml
from rollkeep.dice.notation import read_request
from rollkeep.errors import RollkeepError

Keys = tuple[str, ...]

_FIGURES_OF_A_FIGHT = ("void_points", "attacks", "armor_tn", "reduction", "jade_reduction")
_PLUS_BEFORE_A_NUMBER = r"=[ \t]{0,20}(\+[0-9]{1,4})\b"


def reading_doubts(character: Character, text: str) -> tuple[Doubt, ...]:
    """`text` is the valid TOML that the character was read from."""
    # TOML reads +4 as 4, so it is read again with such numbers as text. Inside a string, that breaks it.
    try:
        sheet = read_toml(re.sub(_PLUS_BEFORE_A_NUMBER, r"= '\1'", text))
    except RollkeepError:
        sheet = read_toml(text)
    values = dict(_values_in(sheet, ()))
    return (
        *_void_left_unsaid(character, values),
        *_penalty_while_unhurt(character, values),
        *_figures_with_a_plus_sign(character, values),
        *_pools_with_a_tn(character, values),
    )


def has_a_tn_or_raises(pool: str) -> bool:
    try:
        request = read_request(pool)
    except RollkeepError:
        return False
    return request.tn is not None or bool(request.raises)


def _values_in(table: Document, keys: Keys) -> Iterator[tuple[Keys, object]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _values_in(dict(value), (*keys, key))
        elif game_key(key) == "abilities" and not keys:
            for ability in value:
                yield from _values_in(ability, (key,))
        else:
            yield (*keys, key), value


def _void_left_unsaid(character: Character, values: Mapping[Keys, object]) -> Iterator[Doubt]:
    """A stat block's figures with a person's wounds may be a creature's or a samurai's."""
    says_its_void = any(game_key(keys[0]) in ("void", "void_points") for keys in values)
    is_a_stat_block = in_hand(character).attack is not None and character.armor_tn is not None
    if is_a_stat_block and character.void and not says_its_void and character.side != Side.PARTY:
        yield Doubt(
            Phrase(
                "{name} has a stat block's figures, but no Void. Give its Ring: void = 0 for a creature.",
                name=character.name,
            )
        )


def _penalty_while_unhurt(character: Character, values: Mapping[Keys, object]) -> Iterator[Doubt]:
    has_them_as_ranks = any(game_key(keys[-1]) == "wound_ranks" for keys in values)
    if not character.wound_ranks or not has_them_as_ranks:
        return
    most, penalty = character.wound_ranks[0]
    if penalty:
        yield Doubt(
            Phrase(
                "{name} would have a +{penalty} penalty while unhurt: "
                "wound_ranks means up to {most} wounds. "
                "Give the book's line as wounds instead, such as {example}.",
                name=character.name,
                penalty=penalty,
                most=most,
                example=quote(wound_line([(19, 0), (39, 5)])),
            )
        )


def _figures_with_a_plus_sign(character: Character, values: Mapping[Keys, object]) -> Iterator[Doubt]:
    for keys, value in values.items():
        about = _what_it_replaces(keys, character)
        if about and isinstance(value, str) and fold(value).strip().startswith("+"):
            sentence = Phrase(
                "For {name}, {key} would be {figure} in all. "
                "Write the whole figure with no plus sign, or add to it with an ability.",
                name=character.name,
                key=quote(keys[-1]),
                figure=read_whole(value),
            )
            yield Doubt(sentence, about)


def _what_it_replaces(keys: Keys, character: Character) -> str | None:
    """The result is what a doubt on this figure is about, or None for a figure that adds."""
    table = game_key(keys[0])
    last_key = game_key(keys[-1])
    if table == "abilities" or _is_in_a_spells_effect(keys):
        return FIGHTS if last_key in SETTING_CHANGES else None
    if table == "skills":
        return roll_named(character, keys[1]).key
    if table in ("traits", "rank", "void"):
        return EVERYTHING
    return FIGHTS if last_key in _FIGURES_OF_A_FIGHT else None


def _is_in_a_spells_effect(keys: Keys) -> bool:
    table, _, part, *_ = (*map(game_key, keys), "", "")
    return (table, part) == ("spells", "effect")


def _pools_with_a_tn(character: Character, values: Mapping[Keys, object]) -> Iterator[Doubt]:
    for keys, value in values.items():
        table = game_key(keys[0])
        is_a_pool = table == "rolls" or (table in ("weapons", "spells") and game_key(keys[-1]) in MAIN_ROLLS)
        if is_a_pool and has_a_tn_or_raises(str(value)):
            sentence = Phrase(
                "For {name}, take the TN or raises out of {pool}: a sheet holds only the dice.",
                name=character.name,
                pool=quote(str(value)),
            )
            yield Doubt(sentence, about=roll_named(character, keys[1]).key if table == "rolls" else FIGHTS)
