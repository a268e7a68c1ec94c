"""A character, and all that follows from the sheet."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, quote, set_fields, tidy_name
from rollkeep.combat.entries import Skill, checked_rolls, checked_skills, checked_traits
from rollkeep.combat.names import probably_meant, resolve_name, sheet_key
from rollkeep.combat.tables import (
    ARMORS,
    HIGHEST_RANK,
    HINDRANCE,
    RINGS,
    SKILLS,
    TRAITS,
    TRAITS_AND_RINGS,
    WEAPONS,
)
from rollkeep.combat.wounds import MOST_WOUNDS, WoundRanks, checked_wound_ranks, rank_index, usual_wound_ranks
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

MAIN_ROLLS = ("attack", "damage", "initiative")
"""The pools of a stat block."""

_SKILL_AND_TRAIT_OF: dict[str, tuple[str | None, str]] = {
    "damage": (None, "strength"),
    "initiative": (None, "reflexes"),
    "assessment": ("iaijutsu", "awareness"),
    "focus": ("iaijutsu", "void"),
    "strike": ("iaijutsu", "reflexes"),
}
_COMBAT_ROLLS = ("attack", *_SKILL_AND_TRAIT_OF)

_BASE_ARMOR_TN = 5
_ARMOR_TN_FOR_EACH_REFLEXES = 5

_RANGES = {
    "rank": (1, 10),
    "void": (0, HIGHEST_RANK),
    "void_points": (0, 20),
    "wound_multiplier": (2, 5),
    "attacks": (1, 2),
    "free_raises": (0, 10),
    "armor_tn": (0, 999),
    "reduction": (0, 999),
}
_DERIVED_IF_NONE = ("void_points", "armor_tn", "reduction")


class Profile(NamedTuple):
    """What a fight reads of a character: the sheet's own figure where it has one, else the derived."""

    armor_tn: int
    reduction: int
    void_points: int
    ranged: bool
    wound_ranks: WoundRanks


@dataclass(frozen=True)
class Character:
    """A character as the sheet has it; docs/combat.md gives the ranges and the rules.

    It never changes, and nor do its tables: make another with `dataclasses.replace`.

    Args:
        name: Up to 24 characters.
        rank: The insight rank.
        void: The Void Ring.
        void_points: Those to spend in a fight. None here and below stands for what is derived.
        wound_multiplier: Each wound rank after Healthy holds so many times the Earth Ring.
        traits: The rank of each trait; 2 for any that is left out.
        skills: Each skill, as a `Skill` or as its rank.
        weapon: Its name, such as `katana`.
        armor: `none`, `ashigaru`, `light` or `heavy`.
        attacks: How many in a turn.
        free_raises: On every attack.
        ranged: Whether the attack is made from afar, which allows no Full Attack.
        armor_tn: The TN to hit the character.
        reduction: Taken off the damage of each hit.
        wound_ranks: Pairs of the most wounds in a rank, and its penalty.
        rolls: Final pools by name, as a `Pool` or as text. They take the place of derived ones.

    Raises:
        RollkeepError: A name is unknown, or a figure is out of range.
    """

    name: str
    _: KW_ONLY
    rank: int = 1
    void: int = 2
    void_points: int | None = None
    wound_multiplier: int = 2
    traits: Mapping[str, int] = field(default_factory=dict, hash=False)
    skills: Mapping[str, Skill] = field(default_factory=dict, hash=False)
    weapon: str = "unarmed"
    armor: str = "none"
    attacks: int = 1
    free_raises: int = 0
    ranged: bool | None = None
    armor_tn: int | None = None
    reduction: int | None = None
    wound_ranks: WoundRanks | None = None
    rolls: Mapping[str, Pool] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        name = tidy_name(self.name) if isinstance(self.name, str) else ""
        if not name:
            raise RollkeepError(Phrase('a character needs a "name", as text'))
        for key, (least, most) in _RANGES.items():
            value = getattr(self, key)
            if value is None and key in _DERIVED_IF_NONE:
                continue
            set_fields(self, **{key: checked_between(key, value, least, most)})
        set_fields(
            self,
            name=name,
            traits=checked_traits(self.traits),
            skills=checked_skills(self.skills),
            rolls=checked_rolls(self.rolls),
            weapon=resolve_name("weapon", self.weapon, WEAPONS),
            armor=resolve_name("armor", sheet_key(self.armor).removesuffix("_armor"), ARMORS),
        )
        if self.ranged is not None:
            set_fields(self, ranged=checked_flag("ranged", self.ranged))
        if self.wound_ranks is not None:
            set_fields(self, wound_ranks=checked_wound_ranks(self.wound_ranks))

    @cached_property
    def profile(self) -> Profile:
        """The figures that a fight reads, with those that the sheet leaves out derived."""
        armor = ARMORS[self.armor]
        armor_tn = _BASE_ARMOR_TN + _ARMOR_TN_FOR_EACH_REFLEXES * self.traits["reflexes"] + armor.tn
        return Profile(
            armor_tn=armor_tn if self.armor_tn is None else self.armor_tn,
            reduction=armor.reduction if self.reduction is None else self.reduction,
            void_points=self.void if self.void_points is None else self.void_points,
            ranged=WEAPONS[self.weapon].ranged if self.ranged is None else self.ranged,
            wound_ranks=self.wound_ranks or usual_wound_ranks(self.trait("earth"), self.wound_multiplier),
        )

    @property
    def most_wounds(self) -> int:
        """One more, and the character is Down."""
        most, _ = self.profile.wound_ranks[-1]
        return most

    def penalty(self, wounds: int) -> int:
        """The wound penalty.

        Args:
            wounds: All that the character has taken.

        Returns:
            What they add to the character's TNs.

        Raises:
            RollkeepError: The wounds are below 0, or the character is Down.
        """
        wounds = checked_between(Phrase("the wounds"), wounds, 0, MOST_WOUNDS)
        if wounds > self.most_wounds:
            raise RollkeepError(
                Phrase("{name} is Down with more than {most} wounds", name=self.name, most=self.most_wounds)
            )
        ranks = self.profile.wound_ranks
        _, penalty = ranks[rank_index(ranks, wounds)]
        return penalty

    def trait(self, name: str) -> int:
        """The rank of a trait or a Ring.

        Args:
            name: Such as `agility`, `earth` or `void`.

        Returns:
            Its rank. A Ring has that of the lower of its two traits.

        Raises:
            RollkeepError: There is no such trait or Ring.
        """
        key = resolve_name("trait", name, TRAITS_AND_RINGS)
        if key == "void":
            return self.void
        if key in RINGS:
            return min(self.traits[trait] for trait in RINGS[key])
        return self.traits[key]

    def pool(self, roll: str) -> Pool:
        """The dice for a roll.

        Args:
            roll: A name under `rolls`, a combat roll such as `attack`, a trait or Ring, a skill, or
                `skill/trait`.

        Returns:
            The pool as it is asked for, without any wound penalty.

        Raises:
            RollkeepError: The roll is unknown, or is a skill with no usual trait.
        """
        key = sheet_key(roll)
        if key in self.rolls:
            return self.rolls[key]
        if key == "damage":
            weapon = WEAPONS[self.weapon]
            strength = min(self.traits["strength"], weapon.most_strength)
            return Pool(weapon.rolled + strength, weapon.kept)
        if key == "initiative":
            reflexes = self.traits["reflexes"]
            return Pool(self.rank + reflexes, reflexes)

        skill_name, trait = self.skill_and_trait(roll)
        kept = max(1, self.trait(trait))  # a creature with no Void still throws a die
        if skill_name is None:
            return Pool(kept, kept)
        skill = self.skills.get(skill_name, Skill())
        hindered = ARMORS[self.armor].hinders
        return Pool(
            kept + skill.rank,
            kept,
            reroll=USUAL_THRESHOLD if skill.rank else None,
            emphasis=skill.emphasis,
            bonus=HINDRANCE if skill_name in hindered or trait in hindered else 0,
        )

    def skill_and_trait(self, roll: str) -> tuple[str | None, str]:
        """What a derived roll draws on.

        Args:
            roll: As for `pool`. What is under `rolls` is not looked at.

        Returns:
            The skill, or None for a roll without one, and the trait or Ring.

        Raises:
            RollkeepError: The roll is unknown, or is a skill with no usual trait.
        """
        name, slash, trait = str(roll).partition("/")
        key = sheet_key(name)
        if slash:
            return key, resolve_name("trait", sheet_key(trait), TRAITS_AND_RINGS)
        if key in TRAITS_AND_RINGS:
            return None, key
        if key in _SKILL_AND_TRAIT_OF:
            return _SKILL_AND_TRAIT_OF[key]
        skill = WEAPONS[self.weapon].skill if key == "attack" else key
        usual_trait = self._usual_trait(skill)
        if usual_trait is None:
            raise self._unknown_roll(roll)
        return skill, usual_trait

    @property
    def notes(self) -> tuple[str, ...]:
        """Skills and rolls may have any name, so one that looks misspelt is only pointed out."""
        meant_by = [(key, probably_meant(key, SKILLS)) for key in self.skills]
        meant_by += [(key, probably_meant(key, _COMBAT_ROLLS)) for key in self.rolls]
        return tuple(
            Phrase(
                "{name} has {typed}, which does not count as {usual}.",
                name=self.name,
                typed=quote(key),
                usual=quote(meant),
            )
            for key, meant in meant_by
            if meant
        )

    def _usual_trait(self, skill: str) -> str | None:
        if own_choice := self.skills.get(skill, Skill()).trait:
            return own_choice
        if skill.startswith(("lore_", "lore:")):
            return SKILLS["lore"]
        return SKILLS.get(skill)

    def _unknown_roll(self, roll: str) -> RollkeepError:
        every_roll = (*SKILLS, *TRAITS, *_COMBAT_ROLLS, *self.skills, *self.rolls)
        values = {"roll": quote(roll), "name": self.name}
        if nearest := probably_meant(sheet_key(roll), every_roll):
            problem = Phrase(
                "{name} has no roll {roll}; did you mean {nearest}?",
                nearest=quote(nearest.replace("_", " ")),
                **values,
            )
        else:
            problem = Phrase(
                "which trait does {name} roll with {roll}? Add it after a slash, as in craft/agility",
                **values,
            )
        return RollkeepError(problem)


class Pair(NamedTuple):
    """Two who face each other. In an attack, the first is the attacker."""

    first: Character
    second: Character
