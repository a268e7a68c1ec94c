"""Spells as a sheet has them, and what it takes to cast one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollkeep.base import Document, FrozenDict, Phrase, checked_between, checked_flag, quote, wrong_shape
from rollkeep.combat.character.effects.effect import LARGEST_NUMBER, Effect
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.character.entries import checked_roll, checked_title, require_table, unquoted
from rollkeep.combat.gamedata.names import add_once, by_known_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.spells import SPELLS
from rollkeep.combat.gamedata.tables import (
    ALL_RINGS,
    COMBAT_ROLLS,
    MOST_ROUNDS,
    SKILLS,
    TRAITS_AND_RINGS,
    WEAPONS,
)
from rollkeep.combat.gamedata.titles import title_meant
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import RAISE
from rollkeep.errors import RollkeepError

HIGHEST_LEVEL = 6
RING_DICE = "ring"
"""With this as its damage, a spell rolls and keeps as many dice as the caster's Ring."""

TARGET_IS_TAINTED = "target_is_tainted"
"""This is the change of the switch that a spell for the Tainted alone comes with."""

GAMES_SPELLS = {name: table for names, table in SPELLS.items() for name in names}

_BASE_TN = 5
_TN_FOR_EACH_LEVEL = 5
_MOST_RAISES_FOR_A_DIE = 10
_MOST_SPELLS = 100
MOST_TARGETS = 20
CONDITIONS_OF_SPELLS = tuple(key for key in CONDITIONS if key != "grappled")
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
    targets: int = 1
    effect: Effect | None = None  # a buff or a curse, with the caster's figures still to be worked out
    condition: str | None = None  # its key
    rounds: int | None = None  # of the effect or the condition
    resist: int | str | None = None  # the TN of an Earth roll, or the Ring with which the caster opposes it
    caster_only: bool = False
    tainted_only: bool = False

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


def read_spells(given: Mapping[str, object] | Sequence[str]) -> Mapping[str, Spell]:
    """A list has only the names of the game's spells."""
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        given = {name: {} for name in given}
    require_table("spells", given)
    assert isinstance(given, Mapping)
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
            parts = _games_table(name) | parts
        if "effect" in parts:
            parts["effect"] = Effect(name, parts["effect"])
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
    if spell.effect:
        table["effect"] = dict(spell.effect.changes)
    for key, usual in Spell._field_defaults.items():
        if key not in table and getattr(spell, key) != usual:
            table[key] = getattr(spell, key)
    return table


def is_the_games(spell: Spell) -> bool:
    """Such a spell needs only its name on a sheet."""
    return title_meant(spell.name, GAMES_SPELLS) is not None and spell == read_spell(spell.name, {})


def _games_table(name: str) -> Document:
    title = title_meant(name, GAMES_SPELLS)
    if title is None:
        raise RollkeepError(Phrase("a ring and a level are needed"))
    return GAMES_SPELLS[title]


def _read_part(key: str, value: Any) -> Any:
    if key == "ring":
        return resolve_name(key, value, ALL_RINGS)
    if key == "level":
        return checked_between(key, unquoted(value), 1, HIGHEST_LEVEL)
    if key == "damage":
        return RING_DICE if game_key(value) == RING_DICE else checked_roll(key, value)
    if key == "raises_per_die":
        return checked_between(key, unquoted(value), 1, _MOST_RAISES_FOR_A_DIE)
    if key == "targets":
        return checked_between(key, unquoted(value), 1, MOST_TARGETS)
    if key == "rounds":
        return checked_between(key, unquoted(value), 1, MOST_ROUNDS)
    if key == "condition":
        return resolve_name(key, value, CONDITIONS_OF_SPELLS)
    if key == "resist" and isinstance(unquoted(value), str):
        return resolve_name(key, value, ALL_RINGS)
    if key == "resist":
        return checked_between(key, unquoted(value), 1, LARGEST_NUMBER)
    return value if key == "effect" else checked_flag(key, unquoted(value))


def _require_sense(spell: Spell) -> None:
    if game_key(spell.name) in _NAMES_IN_USE:
        raise RollkeepError(Phrase("the name is already that of a roll or a weapon"))
    if spell.damage and spell.heal:
        raise RollkeepError(Phrase("damage and healing exclude each other"))
    if spell.raises_per_die and not spell.damage:
        raise RollkeepError(Phrase("raises can add dice only to damage"))
    if spell.heal and (spell.targets > 1 or spell.condition):
        raise RollkeepError(Phrase("a healing has one target, and no condition"))
    for key in ("rounds", "resist"):
        if getattr(spell, key) and not (spell.effect or spell.condition):
            raise RollkeepError(Phrase("{key} needs an effect or a condition", key=key))
    if spell.caster_only and (spell.damage or spell.targets > 1 or spell.resist):
        raise RollkeepError(
            Phrase("a spell on its caster alone has no damage, no targets and nothing to resist")
        )
