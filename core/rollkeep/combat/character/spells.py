"""Spells as a sheet has them, and what it takes to cast one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rollkeep.base import Document, FrozenDict, Phrase, checked_between, checked_flag, quote, wrong_shape
from rollkeep.combat.character.entries import checked_roll, checked_title, require_table, unquoted
from rollkeep.combat.gamedata.names import add_once, by_known_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import ALL_RINGS, COMBAT_ROLLS, SKILLS, TRAITS_AND_RINGS, WEAPONS
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import RAISE
from rollkeep.errors import RollkeepError

HIGHEST_LEVEL = 6
RING_DICE = "ring"
"""With this as its damage, a spell rolls and keeps as many dice as the caster's Ring."""

_BASE_TN = 5
_TN_FOR_EACH_LEVEL = 5
_MOST_RAISES_FOR_A_DIE = 10
_MOST_SPELLS = 100
_NAMES_IN_USE = (*COMBAT_ROLLS, *TRAITS_AND_RINGS, *SKILLS, *WEAPONS)


class Spell(NamedTuple):
    """Each `raises_per_die` raises add +1k0 to its damage. One that heals gives its total less its TN."""

    name: str
    ring: str
    level: int
    damage: Pool | str | None = None  # the text is `RING_DICE`
    raises_per_die: int | None = None
    heal: bool = False
    jade: bool = False

    @property
    def tn(self) -> int:
        return _BASE_TN + _TN_FOR_EACH_LEVEL * self.level

    @property
    def tn_within_a_turn(self) -> int:
        return self.tn + RAISE * self.raises_for(dice_bought=0)

    def raises_for(self, dice_bought: int) -> int:
        """It takes so many raises to cast the spell within one turn, with these dice of damage added."""
        to_hasten = self.level - 1
        if self.raises_per_die is None:
            return to_hasten
        return to_hasten + dice_bought * self.raises_per_die


def read_spells(given: Mapping[str, object]) -> Mapping[str, Spell]:
    require_table("spells", given)
    if len(given) > _MOST_SPELLS:
        raise RollkeepError(Phrase("a character has {most} spells at most", most=_MOST_SPELLS))
    spells: dict[str, Spell] = {}
    for name, value in given.items():
        spell = value if isinstance(value, Spell) else read_spell(name, value)
        add_once(spells, sheet_key(spell.name), spell)
    return FrozenDict(spells)


def read_spell(name: str, table: object) -> Spell:
    """This reads a spell's table on a sheet. It raises `RollkeepError`, which names the spell."""
    name = checked_title("spells", name)
    if not isinstance(table, Mapping):
        raise wrong_shape(name, '{ ring = "fire", level = 1, damage = "5k2" }')
    try:
        parts = by_known_key(Phrase("its keys"), table, Spell._fields[1:])
        if "ring" not in parts or "level" not in parts:
            raise RollkeepError(Phrase("a ring and a level are needed"))
        spell = Spell(name, **{key: _read_part(key, value) for key, value in parts.items()})
        _require_sense(spell)
    except RollkeepError as error:
        raise RollkeepError(
            Phrase("in the spell {name}, {cause}", name=quote(name), cause=error.args[0])
        ) from None
    return spell


def spell_table(spell: Spell) -> Document:
    """This reverses `read_spell`."""
    table: Document = {"ring": spell.ring, "level": spell.level}
    if spell.damage:
        table["damage"] = str(spell.damage)
    if spell.raises_per_die:
        table["raises_per_die"] = spell.raises_per_die
    if spell.heal:
        table["heal"] = True
    if spell.jade:
        table["jade"] = True
    return table


def _read_part(key: str, value: Any) -> Any:
    if key == "ring":
        return resolve_name(key, value, ALL_RINGS)
    if key == "level":
        return checked_between(key, unquoted(value), 1, HIGHEST_LEVEL)
    if key == "damage":
        return RING_DICE if game_key(value) == RING_DICE else checked_roll(key, value)
    if key == "raises_per_die":
        return checked_between(key, unquoted(value), 1, _MOST_RAISES_FOR_A_DIE)
    return checked_flag(key, unquoted(value))


def _require_sense(spell: Spell) -> None:
    if game_key(spell.name) in _NAMES_IN_USE:
        raise RollkeepError(Phrase("the name is already that of a roll or a weapon"))
    if spell.damage and spell.heal:
        raise RollkeepError(Phrase("damage and healing exclude each other"))
    if spell.raises_per_die and not spell.damage:
        raise RollkeepError(Phrase("raises can add dice only to damage"))
