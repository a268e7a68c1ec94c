"""The weapons that a character owns, as the sheet has them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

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
from rollkeep.combat.gamedata.names import add_once, by_known_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import MOST_ATTACKS, WEAPONS, Size
from rollkeep.dice.pool import ExtraDice, Pool
from rollkeep.errors import RollkeepError

_RATING = r"(?P<rolled>[0-9]|10) ?[kg] ?(?P<kept>[1-9]|10)"
_MOST_WEAPONS = 50


class Weapon(NamedTuple):
    """This is a weapon as the sheet has it. None leaves a figure to the game, or to the rest of the sheet."""

    name: str
    skill: str | None = None
    rating: ExtraDice | None = None
    attack: Pool | None = None
    damage: Pool | None = None
    attacks: int | None = None
    ranged: bool | None = None
    jade: bool = False
    size: Size | None = None


def weapon_key(typed: object) -> str:
    key = game_key(typed)
    return key if key in WEAPONS else sheet_key(typed)


def read_weapons(given: Mapping[str, object]) -> Mapping[str, Weapon]:
    require_table("weapons", given)
    if len(given) > _MOST_WEAPONS:
        raise RollkeepError(Phrase("a character has {most} weapons at most", most=_MOST_WEAPONS))
    weapons: dict[str, Weapon] = {}
    for name, value in given.items():
        weapon = value if isinstance(value, Weapon) else read_weapon(name, value)
        add_once(weapons, weapon_key(weapon.name), weapon)
    return FrozenDict(weapons)


def read_weapon(name: str, table: object) -> Weapon:
    """This reads a weapon's table on a sheet. It raises `RollkeepError`, which names the weapon."""
    name = checked_title("weapons", name)
    if not isinstance(table, Mapping):
        raise wrong_shape(name, '{ attack = "6k4", damage = "4k4" }')
    try:
        parts = by_known_key(Phrase("its keys"), table, Weapon._fields[1:])
        return Weapon(name, **{key: _read_part(key, value) for key, value in parts.items()})
    except RollkeepError as error:
        raise about_weapon(name, error) from None


def weapon_table(weapon: Weapon) -> Document:
    """This reverses `read_weapon`."""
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
    if weapon.size:
        table["size"] = weapon.size.value
    return table


def about_weapon(name: str, error: RollkeepError) -> RollkeepError:
    return RollkeepError(Phrase("in the weapon {name}, {cause}", name=quote(name), cause=error.args[0]))


def _read_part(key: str, value: Any) -> Any:
    if key == "skill":
        return figure_key(value)
    if key == "size":
        return Size(resolve_name(key, value, tuple(Size)))
    if key == "rating":
        return _read_rating(value)
    if key in ("attack", "damage"):
        return checked_roll(key, value)
    if key == "attacks":
        return checked_between(key, unquoted(value), 1, MOST_ATTACKS)
    return checked_flag(key, unquoted(value))


def _read_rating(typed: object) -> ExtraDice:
    """A rating is not a pool: it may roll no dice of its own, as in 0k4."""
    found = re.fullmatch(_RATING, fold(str(typed)).strip())
    if not found:
        raise wrong_shape("rating", "3k2")
    return ExtraDice(int(found["rolled"]), int(found["kept"]))
