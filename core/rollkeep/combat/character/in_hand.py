"""The weapon in hand, with all its figures."""

from typing import NamedTuple

from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.weapons import Weapon
from rollkeep.combat.gamedata.tables import (
    HIGHEST_RANK,
    PEASANT_WEAPONS,
    SAMURAI_WEAPONS,
    WEAPONS,
    Size,
    shown_name,
    usual_size,
)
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
    size: Size
    rating_on_foot: ExtraDice | None  # None if it is the same as on horseback
    tn_on_foot: int

    @property
    def is_held(self) -> bool:
        """Fists, claws and fangs are not held, so they can be neither drawn nor dropped."""
        return self.skill not in (None, "jiujutsu")

    @property
    def names(self) -> set[str | None]:
        """An ability's `with` may name the weapon, its skill, or any group that it is in."""
        groups = {
            "melee": not self.ranged,
            "ranged": self.ranged,
            "large": self.size is Size.LARGE and not self.ranged,
            "samurai": self.key in SAMURAI_WEAPONS,
            "peasant": self.key in PEASANT_WEAPONS,
        }
        return {self.key, self.skill, *(group for group, is_in_it in groups.items() if is_in_it)}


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
    on_foot = usual.rating_on_foot if usual and not own.rating else None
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
        size=own.size or usual_size(key, skill),
        rating_on_foot=ExtraDice(*on_foot) if on_foot else None,
        tn_on_foot=usual.tn_on_foot if usual else 0,
    )


def is_given(character: CharacterFields, figure: str | None) -> bool:
    """This says whether the sheet gives a figure, or that of a change, in place of deriving it."""
    match figure:
        case "attack":
            return in_hand(character).attack is not None
        case "damage" | "damage_kept":
            return in_hand(character).damage is not None
        case "armor_tn" | "reduction":
            return getattr(character, figure) is not None
        case "wound_penalty" | "wounds_per_rank":
            return character.wound_ranks is not None
        case "casting":  # that is the roll of each spell, whose name cannot stand under `rolls`
            return False
    return figure in character.rolls


def skills_of_weapons(character: CharacterFields) -> set[str | None]:
    own_skills = {key: weapon.skill for key, weapon in character.weapons.items() if weapon.skill}
    usual_skills = {key: WEAPONS[key].skill for key in weapons_at_hand(character) if key in WEAPONS}
    return set((usual_skills | own_skills).values())


def weapons_at_hand(character: CharacterFields) -> list[str]:
    """The key of the weapon in hand comes first, and then those of the others that the character owns."""
    return list(dict.fromkeys([character.weapon, *character.weapons]))
