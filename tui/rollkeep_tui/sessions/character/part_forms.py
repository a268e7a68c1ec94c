"""An ability, a weapon or a spell as the values of a dialog's controls, and back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollkeep import Pool, RollkeepError
from rollkeep.base import Document, Phrase, quote
from rollkeep.combat import Character, Effect, read_effect
from rollkeep.combat.character.abilities import FLAG_CHANGES, Ability, read_ability
from rollkeep.combat.character.amounts import Amount, read_amount
from rollkeep.combat.character.spells import Spell, read_spell
from rollkeep.combat.character.weapons import Weapon, read_weapon, weapon_key, weapon_table
from rollkeep.combat.gamedata.tables import NAMES, WEAPONS
from rollkeep.combat.importing.sheet_doubts import has_a_tn_or_raises
from rollkeep_tui.present.character.abilities import amount_in_words
from rollkeep_tui.present.character.effects import what_it_does
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import say, tr

_A_SPELL = "spell"
OF_A_SKILL = "skills."
"""This stands before a skill's key, to make it one of an ability's changes."""


class PartPlace(NamedTuple):
    """`kind` is a field of `Parts`. The number after the last is the place of a new one."""

    kind: str
    number: int


class Parts(NamedTuple):
    """A form holds these parts in lists, and not in fields."""

    abilities: tuple[Ability, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    spells: tuple[Spell, ...] = ()

    @classmethod
    def of(cls, character: Character) -> "Parts":
        return cls(
            tuple(character.abilities), tuple(character.weapons.values()), tuple(character.spells.values())
        )

    def changed(self, place: PartPlace, part: Ability | Weapon | Spell | None) -> "Parts":
        """This part goes in that place. None removes the one that is there."""
        of_the_kind = list(getattr(self, place.kind))
        of_the_kind[place.number : place.number + 1] = [part] if part else []
        return Parts(**self._asdict() | {place.kind: tuple(of_the_kind)})

    def as_on_a_sheet(self) -> Document:
        """Each part carries its name. They are numbered, so that two of one name are refused, not merged."""
        return {
            "abilities": self.abilities,
            "weapons": {str(number): weapon for number, weapon in enumerate(self.weapons)},
            "spells": {str(number): spell for number, spell in enumerate(self.spells)},
        }


class AbilityFields(NamedTuple):
    name: str = ""
    changes: Sequence[tuple[str, str]] = ()  # each is a key and an amount, which a flag does without
    weapons: Sequence[str] = ()
    when: Sequence[str] = ()
    on: bool = True


def ability_fields(ability: Ability) -> AbilityFields:
    changes = [
        (key, "" if key in FLAG_CHANGES else _amount_text(value)) for key, value in ability.changes.items()
    ]
    changes += [(OF_A_SKILL + skill, _amount_text(amount)) for skill, amount in ability.skills.items()]
    return AbilityFields(ability.name, changes, ability.weapons, ability.when, ability.on)


def ability_in(fields: AbilityFields) -> Ability:
    """This raises `RollkeepError`, as a sheet would."""
    name = _typed_name(fields.name)
    if not fields.changes:
        raise RollkeepError(Phrase("choose what the ability changes"))
    table: Document = {"name": name, "with": fields.weapons, "when": fields.when, "on": fields.on}
    for key, amount in fields.changes:
        place = table.setdefault("skills", {}) if key.startswith(OF_A_SKILL) else table
        change = key.removeprefix(OF_A_SKILL)
        if change in place:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(change)))
        if key not in FLAG_CHANGES and not amount.strip():
            raise RollkeepError(Phrase("type how much, beside what it changes"))
        place[change] = True if key in FLAG_CHANGES else amount
    return read_ability(table)


def weapon_fields(weapon: Weapon | None) -> dict[str, str]:
    """`kind` is the key of one of the game's weapons, or is blank for one of the user's own."""
    fields = dict.fromkeys(("kind", *Weapon._fields), "") | {"jade": "False"}
    if weapon is None:
        return fields
    key = weapon_key(weapon.name)
    fields |= {part: str(value) for part, value in weapon_table(weapon).items()}
    if weapon.rating:
        fields["rating"] = language.current().dice(str(weapon.rating.rolled), str(weapon.rating.kept))
    return fields | {
        "kind": key if key in WEAPONS else "",
        "name": weapon.name,
        "attack": _pool_text(weapon.attack),
        "damage": _pool_text(weapon.damage),
    }


def weapon_in(fields: Mapping[str, str]) -> Weapon:
    """This raises `RollkeepError`, as a sheet would."""
    name = fields["name"]
    if fields["kind"] and weapon_key(name) != fields["kind"]:
        name = str(NAMES[fields["kind"]])
    return read_weapon(_typed_name(name), _given(fields, Weapon._fields[1:]))


def spell_fields(spell: Spell | None) -> dict[str, str]:
    spell = spell or Spell("", "fire", level=1)
    # NOTE: as a spell's damage, in a field that is read back: keep to anneau or ring.
    ring_dice = tr("ring")
    return {
        "name": spell.name,
        "ring": spell.ring,
        "level": str(spell.level),
        "damage": ring_dice if isinstance(spell.damage, str) else _pool_text(spell.damage),
        "raises_per_die": str(spell.raises_per_die or ""),
        "heal": str(spell.heal),
        "jade": str(spell.jade),
        "targets": str(spell.targets),
        "effect": what_it_does(spell.effect) if spell.effect else "",
        "condition": spell.condition or "",
        "rounds": str(spell.rounds or ""),
        "resist": name_of_key(spell.resist) if isinstance(spell.resist, str) else str(spell.resist or ""),
        "caster_only": str(spell.caster_only),
        "tainted_only": str(spell.tainted_only),
    }


def spell_in(fields: Mapping[str, str], before: Spell | None = None) -> Spell:
    """This raises `RollkeepError`, as a sheet would. An effect whose words are untouched stays as it was."""
    name = _typed_name(fields["name"])
    table = _given(fields, Spell._fields[1:])
    if before and before.effect and table.get("effect") == spell_fields(before)["effect"]:
        table["effect"] = before.effect.changes
    elif "effect" in table:
        effect = read_effect(f"{_A_SPELL}, {table['effect']}")
        if effect != Effect(_A_SPELL, effect.changes, rounds=effect.rounds):
            raise RollkeepError(Phrase("the effect of a spell has only changes, and rounds"))
        table |= {"effect": effect.changes, **({"rounds": effect.rounds} if effect.rounds else {})}
    return read_spell(name, table)


def only_dice(pool: str) -> str:
    """The text stays the same. This raises `RollkeepError` if a sheet would drop a part of it."""
    if has_a_tn_or_raises(pool):
        raise RollkeepError(
            Phrase(
                "a sheet holds only the dice: take the TN or raises out of {pool}", pool=quote(pool.strip())
            )
        )
    return pool


def _typed_name(name: str) -> str:
    if not name.strip():
        raise RollkeepError(Phrase("type a name"))
    return name


def _given(fields: Mapping[str, str], keys: Sequence[str]) -> Document:
    given = {key: fields[key] for key in keys if fields[key].strip()}
    for key in given.keys() & {"attack", "damage"}:
        only_dice(given[key])
    return given


def _pool_text(pool: Pool | None) -> str:
    return say(pool) if pool else ""


def _amount_text(value: Amount | int) -> str:
    """An amount is in the language, unless that would not be read back as it: a name may have a hyphen."""
    if isinstance(value, Amount):
        with suppress(RollkeepError):
            if read_amount("", amount_in_words(value)) == value:
                return amount_in_words(value)
    return str(value)
