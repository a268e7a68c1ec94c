"""The weapons that a character owns, and the one in hand with all its figures."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rollkeep.base import (
    Document,
    FrozenDict,
    Phrase,
    checked_between,
    checked_flag,
    fold,
    quote,
    wrong_shape,
)
from rollkeep.combat.character.amounts import figure_key
from rollkeep.combat.character.entries import checked_roll, checked_title, require_table, unquoted
from rollkeep.combat.gamedata.names import by_known_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import HIGHEST_RANK, MOST_ATTACKS, WEAPONS, shown_name
from rollkeep.dice.pool import ExtraDice, Pool
from rollkeep.errors import RollkeepError

if TYPE_CHECKING:
    from rollkeep.combat.character.character import Character

_RATING = r"(?P<rolled>[0-9]|10) ?[kg] ?(?P<kept>[1-9]|10)"
_MOST_WEAPONS = 50


class Weapon(NamedTuple):
    """A weapon as the sheet has it. None leaves a figure to the game's table, or to the rest of the sheet."""

    name: str
    skill: str | None = None
    rating: ExtraDice | None = None
    attack: Pool | None = None
    damage: Pool | None = None
    attacks: int | None = None
    ranged: bool | None = None
    jade: bool = False


class InHand(NamedTuple):
    """A weapon with every figure filled in. `attack` and `damage` are final pools, or None if derived."""

    key: str
    name: str
    skill: str | None
    rating: ExtraDice | None
    attack: Pool | None
    damage: Pool | None
    attacks: int
    ranged: bool
    jade: bool
    most_strength: int
    explodes: bool


def in_hand(character: Character) -> InHand:
    """A weapon's own figures go first, then those of the rest of the sheet, then the game's."""
    key = character.weapon
    own = character.weapons.get(key) or Weapon(key)
    usual = WEAPONS.get(key)
    skill = own.skill
    rating = own.rating
    if usual:
        skill = skill or usual.skill
        rating = rating or ExtraDice(usual.rolled, usual.kept)
    usually_ranged = usual.ranged if usual else skill == "kyujutsu"
    ranged = next(each for each in (own.ranged, character.ranged, usually_ranged) if each is not None)
    return InHand(
        key,
        name=shown_name(key) if usual else own.name,
        skill=skill,
        rating=rating,
        attack=own.attack or character.rolls.get("attack"),
        damage=own.damage or character.rolls.get("damage"),
        attacks=own.attacks or character.attacks,
        ranged=ranged,
        jade=own.jade,
        most_strength=usual.most_strength if usual else HIGHEST_RANK,
        explodes=usual.explodes if usual else True,
    )


def wielding(character: Character, weapon: str) -> Character:
    """The character with one of their weapons in hand, or one of the game's.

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


def weapons_at_hand(character: Character) -> list[str]:
    """The key of the one in hand, then those of the others that the character owns."""
    return list(dict.fromkeys([character.weapon, *character.weapons]))


def weapon_key(typed: object) -> str:
    key = game_key(typed)
    return key if key in WEAPONS else sheet_key(typed)


def read_weapons(given: Mapping[str, object]) -> Mapping[str, Weapon]:
    require_table("weapons", given)
    if len(given) > _MOST_WEAPONS:
        raise RollkeepError(Phrase("a character has {most} weapons at most", most=_MOST_WEAPONS))
    weapons = {}
    for name, value in given.items():
        weapon = value if isinstance(value, Weapon) else read_weapon(name, value)
        key = weapon_key(weapon.name)
        if key in weapons:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(key)))
        weapons[key] = weapon
    return FrozenDict(weapons)


def read_weapon(name: str, table: object) -> Weapon:
    """The weapon in a table of a sheet. Raises `RollkeepError`, which names it."""
    name = checked_title("weapons", name)
    if not isinstance(table, Mapping):
        raise wrong_shape(name, '{ attack = "6k4", damage = "4k4" }')
    try:
        parts = by_known_key(Phrase("its keys"), table, Weapon._fields[1:])
        return Weapon(name, **{key: _read_part(key, value) for key, value in parts.items()})
    except RollkeepError as error:
        raise about_weapon(name, error) from None


def weapon_table(weapon: Weapon) -> Document:
    """The reverse of `read_weapon`."""
    table: Document = {}
    if weapon.skill:
        table["skill"] = weapon.skill
    if weapon.rating:
        table["rating"] = f"{weapon.rating.rolled}k{weapon.rating.kept}"
    if weapon.attack:
        table["attack"] = str(weapon.attack)
    if weapon.damage:
        table["damage"] = str(weapon.damage)
    if weapon.attacks:
        table["attacks"] = weapon.attacks
    if weapon.ranged is not None:
        table["ranged"] = weapon.ranged
    if weapon.jade:
        table["jade"] = True
    return table


def about_weapon(name: str, error: RollkeepError) -> RollkeepError:
    return RollkeepError(Phrase("in the weapon {name}, {cause}", name=quote(name), cause=error.args[0]))


def _read_part(key: str, value: Any) -> Any:
    if key == "skill":
        return figure_key(value)
    if key == "rating":
        return _read_rating(value)
    if key in ("attack", "damage"):
        return checked_roll(key, value)
    if key == "attacks":
        return checked_between(key, unquoted(value), 1, MOST_ATTACKS)
    return checked_flag(key, unquoted(value))


def _read_rating(typed: object) -> ExtraDice:
    """Not a pool: it may roll no dice of its own, as in 0k4."""
    found = re.fullmatch(_RATING, fold(str(typed)).strip())
    if not found:
        raise wrong_shape("rating", "3k2")
    return ExtraDice(int(found["rolled"]), int(found["kept"]))
