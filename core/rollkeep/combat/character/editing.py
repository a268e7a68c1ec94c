"""A character changed: with another weapon in hand, with abilities switched, or by a user's edit."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.errors import RollkeepError


def wielding(character: Character, weapon: str) -> Character:
    """The character takes one of their weapons in hand, or one of the game's.

    The `attack` and `damage` under `rolls` go with the weapon that is put down.
    """
    key = resolve_name("weapon", weapon, [*character.weapons, *WEAPONS])
    if key == character.weapon:
        return character
    put_down = in_hand(character)
    weapons = dict(character.weapons)
    if put_down.key in weapons:
        weapons[put_down.key] = weapons[put_down.key]._replace(attack=put_down.attack, damage=put_down.damage)
    rolls = {name: pool for name, pool in character.rolls.items() if name not in ("attack", "damage")}
    return replace(character, weapon=key, weapons=weapons, rolls=rolls)


def with_switches(
    characters: Sequence[Character], on: Collection[str], off: Collection[str]
) -> list[Character]:
    """An ability is switched for all who have it. This raises `RollkeepError` for one that nobody has."""
    known = [key for character in characters for key in _ability_keys(character)]
    advice = "" if known else Phrase("nobody here has an ability")
    switches: dict[str, bool] = {}
    for names, is_on in ((on, True), (off, False)):
        for name in names:
            key = resolve_name(Phrase("ability"), name, dict.fromkeys(known), advice)
            if switches.setdefault(key, is_on) != is_on:
                raise RollkeepError(Phrase("{name} cannot be both on and off", name=quote(name)))
    return [_switched(character, switches) for character in characters]


def with_edit(character: Character, *, before: Character, after: Character) -> Character:
    """The character is changed wherever `after` differs from `before`, and nowhere else.

    Each trait, roll, weapon, spell and ability, and each part of a skill, counts as a value of its own.
    """
    values = {}
    for field in fields(Character):
        name = field.name
        values[name] = _edited(getattr(character, name), getattr(before, name), getattr(after, name))
    if character.abilities != before.abilities:  # else the edit's own order is kept
        abilities = _edited(*(_by_name(each.abilities) for each in (character, before, after)))
        values["abilities"] = list(abilities.values())
    return replace(character, **values)


def _switched(character: Character, switches: dict[str, bool]) -> Character:
    for key in _ability_keys(character):
        if key in switches:
            character = character.switched(key, switches[key])
    return character


def _ability_keys(character: Character) -> list[str]:
    return [sheet_key(ability.name) for ability in character.switchable]


def _by_name(abilities: Sequence[Ability]) -> dict[tuple[str, int], Ability]:
    """Several may have one name, so they are numbered too."""
    seen = Counter[str]()
    by_name = {}
    for ability in abilities:
        seen[ability.name] += 1
        by_name[ability.name, seen[ability.name]] = ability
    return by_name


def _edited(value: Any, before: Any, after: Any) -> Any:
    """The three are versions of one value of any type. None stands for one that is absent."""
    if after == before:
        return value
    if isinstance(after, Mapping):
        keys = {**value, **after}
        table = {key: _edited(value.get(key), before.get(key), after.get(key)) for key in keys}
        return {key: each for key, each in table.items() if each is not None}
    if isinstance(after, Skill) and value is not None:
        before = before or Skill()
        return Skill(
            rank=_edited(value.rank, before.rank, after.rank),
            emphasis=_edited(value.emphasis, before.emphasis, after.emphasis),
            trait=_edited(value.trait, before.trait, after.trait),
        )
    return after
