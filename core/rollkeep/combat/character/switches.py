"""Switching abilities on and off among several characters."""

from collections.abc import Collection, Sequence

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Character
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep.errors import RollkeepError


def with_switches(
    characters: Sequence[Character], on: Collection[str], off: Collection[str]
) -> list[Character]:
    """An ability is switched for all who have it. Raises `RollkeepError` for one that nobody has."""
    known = [key for character in characters for key in _ability_keys(character)]
    advice = "" if known else Phrase("nobody here has an ability")
    switches: dict[str, bool] = {}
    for names, is_on in ((on, True), (off, False)):
        for name in names:
            key = resolve_name(Phrase("ability"), name, dict.fromkeys(known), advice)
            if switches.setdefault(key, is_on) != is_on:
                raise RollkeepError(Phrase("{name} cannot be both on and off", name=quote(name)))
    return [_switched(character, switches) for character in characters]


def _switched(character: Character, switches: dict[str, bool]) -> Character:
    for key in _ability_keys(character):
        if key in switches:
            character = character.switched(key, switches[key])
    return character


def _ability_keys(character: Character) -> list[str]:
    return [sheet_key(ability.name) for ability in character.abilities]
