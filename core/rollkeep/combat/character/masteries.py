"""Masteries: the abilities that ranks in a skill grant by themselves."""

from collections.abc import Mapping
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.effects.table import FIRST_ROUND_MASTERIES
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_hand import is_given, skills_of_weapons
from rollkeep.combat.gamedata.tables import NAMES, WEAPON_SKILLS


class Mastery(NamedTuple):
    """It applies only while its `figure` is derived. That of a weapon's skill holds with its weapons."""

    skill: str
    rank: int
    figure: str | None  # None if it changes no figure of the character's own
    changes: Mapping[str, Amount | int]
    weapons: tuple[str, ...] = ()  # if it holds with only some of its skill's

    @property
    def ability(self) -> Ability:
        name = Phrase("{skill} {rank} mastery", skill=NAMES[self.skill], rank=self.rank)
        of_its_skill = (self.skill,) if self.skill in WEAPON_SKILLS else ()
        return Ability(name, self.changes, weapons=self.weapons or of_its_skill)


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
    Mastery("heavy_weapons", 5, None, {"knockdown_raises": Amount(number=1)}),
    Mastery("staves", 5, None, {"knockdown_raises": Amount(number=1)}),
    Mastery(
        "chain_weapons", 7, None, {"knockdown_raises": Amount(number=1), "disarm_raises": Amount(number=1)}
    ),
    Mastery("knives", 5, None, {"disarm_raises": Amount(number=1)}, weapons=("sai", "jitte")),
    Mastery("iaijutsu", 3, None, {"free_draw": True}, weapons=("katana",)),
    Mastery("kenjutsu", 5, None, {"free_draw": True}),
    *(Mastery(skill, 7, None, {"free_draw": True}) for skill in ("polearms", "spears", "staves")),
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
    return [mastery for mastery in earned if not is_given(character, mastery.figure)]


def masteries_of_round_1(character: CharacterFields) -> Effects:
    """These pass, so they are effects. One counts only for a character who has a weapon of its skill."""
    return tuple(
        effect
        for (skill, rank), effect in FIRST_ROUND_MASTERIES.items()
        if character.masteries
        and character.skills.get(skill, Skill()).rank >= rank
        and skill in skills_of_weapons(character)
    )
