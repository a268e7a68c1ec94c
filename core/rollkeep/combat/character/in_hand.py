"""The weapon in hand, with all its figures."""

from typing import NamedTuple

from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.weapons import Weapon
from rollkeep.combat.gamedata.tables import HIGHEST_RANK, WEAPONS, shown_name
from rollkeep.dice.pool import ExtraDice, Pool


class InHand(NamedTuple):
    """This weapon has every figure filled in. `attack` and `damage` are final pools, or None if derived."""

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


def in_hand(character: CharacterFields) -> InHand:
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


def weapons_at_hand(character: CharacterFields) -> list[str]:
    """The key of the weapon in hand comes first, and then those of the others that the character owns."""
    return list(dict.fromkeys([character.weapon, *character.weapons]))
