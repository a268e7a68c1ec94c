"""Masteries: the abilities that ranks in a skill grant by themselves."""

from collections.abc import Mapping
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.gamedata.tables import NAMES, WEAPON_SKILLS


class Mastery(NamedTuple):
    """It applies only while its `figure` is derived. That of a weapon's skill holds with its weapons."""

    skill: str
    rank: int
    figure: str | None  # None if it changes no figure of the character's own
    changes: Mapping[str, Amount | int]

    @property
    def ability(self) -> Ability:
        name = Phrase("{skill} {rank} mastery", skill=NAMES[self.skill], rank=self.rank)
        return Ability(name, self.changes, weapons=(self.skill,) if self.skill in WEAPON_SKILLS else ())


# Some of these changes are not among `CHANGES`, so no sheet can have them.
MASTERIES = (
    Mastery("kenjutsu", 3, "damage", {"damage": Amount(rolled=1)}),
    Mastery("kenjutsu", 7, "damage", {"damage_explodes": 9}),
    Mastery("heavy_weapons", 3, "damage", {"ignore_reduction": Amount(number=2)}),
    Mastery("heavy_weapons", 7, "damage", {"damage_explodes": 9}),
    Mastery("jiujutsu", 3, "damage", {"damage": Amount(rolled=1)}),
    Mastery("jiujutsu", 7, "damage", {"damage": Amount(kept=1)}),
    Mastery("kyujutsu", 7, "damage", {"bow_strength": Amount(number=1)}),
    Mastery("ninjutsu", 3, "damage", {"damage": Amount(rolled=1)}),
    Mastery("ninjutsu", 5, "damage", {"damage_can_explode": True}),
    Mastery("ninjutsu", 7, "damage", {"damage": Amount(kept=1)}),
    Mastery("staves", 3, None, {"armor_counts_once": True}),
    Mastery("war_fan", 5, "armor_tn", {"armor_tn": Amount(number=1)}),
    Mastery("war_fan", 7, "armor_tn", {"armor_tn": Amount(number=2)}),
    *(Mastery(skill, 10, "attack", {"free_raises": Amount(number=1)}) for skill in WEAPON_SKILLS),
    Mastery("defense", 5, "armor_tn", {"armor_tn_in_defense": Amount(number=3)}),
    Mastery("iaijutsu", 5, "focus", {"focus": Amount(number=5)}),
    Mastery("iaijutsu", 7, "focus", {"assessment_prize": Amount(rolled=1, kept=1)}),
    Mastery("battle", 5, "initiative", {"initiative": Amount(figures=(("battle", 1),))}),
    Mastery("spellcraft", 5, "casting", {"casting": Amount(rolled=1)}),
)


def masteries_of(character: CharacterFields) -> list[Mastery]:
    """The character has the masteries that they have earned, but for any whose figure the sheet gives."""
    if not character.masteries:
        return []
    earned = [
        mastery
        for mastery in MASTERIES
        if mastery.skill in character.skills and character.skills[mastery.skill].rank >= mastery.rank
    ]
    return [mastery for mastery in earned if not _is_final(character, mastery.figure)]


def _is_final(character: CharacterFields, figure: str | None) -> bool:
    match figure:
        case "attack":
            return in_hand(character).attack is not None
        case "damage":
            return in_hand(character).damage is not None
        case "armor_tn":
            return character.armor_tn is not None
        case "casting":  # that is the roll of each spell, whose name cannot stand under `rolls`
            return False
    return figure in character.rolls
