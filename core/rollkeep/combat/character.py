"""A character, and all that follows from the sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, quote, set_fields, tidy_name
from rollkeep.combat.entries import (
    MOST_WOUNDS,
    Skill,
    checked_roll,
    checked_skill,
    checked_table,
    checked_wound_ranks,
)
from rollkeep.combat.lore import (
    ARMORS,
    HIGHEST_RANK,
    HINDRANCE,
    RINGS,
    SKILLS,
    TRAITS,
    TRAITS_AND_RINGS,
    WEAPONS,
    WOUND_PENALTIES,
)
from rollkeep.combat.names import known, lookalike, sheet_key
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

DUEL_TRAITS = {"assessment": "awareness", "focus": "void", "strike": "reflexes"}
DERIVED_ROLLS = ("attack", "damage", "initiative", *DUEL_TRAITS)
_TRAIT_OF = {"damage": "strength", "initiative": "reflexes"}

_USUAL_TRAIT = 2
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
    wound_ranks: Sequence[tuple[int, int]]  # each is (wounds up to, penalty)


@dataclass(frozen=True)
class Character:
    """A character as the sheet has it: see docs/combat.md. `None` stands for what is derived, in `profile`.

    A skill may be given as its rank, and a roll as text. A wrong name or figure raises `RollkeepError`.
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
    wound_ranks: Sequence[tuple[int, int]] | None = None
    rolls: Mapping[str, Pool] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not (name := tidy_name(self.name)):
            raise RollkeepError(Phrase('a character needs a "name", as text'))
        for key, (least, most) in _RANGES.items():
            if (value := getattr(self, key)) is not None or key not in _DERIVED_IF_NONE:
                set_fields(self, **{key: checked_between(key, value, least, most)})
        traits = checked_table(
            "traits", self.traits, lambda key, rank: checked_between(key, rank, 1, HIGHEST_RANK)
        )
        set_fields(
            self,
            name=name,
            traits=dict.fromkeys(TRAITS, _USUAL_TRAIT)
            | {known("traits", key, TRAITS): traits[key] for key in traits},
            skills=checked_table("skills", self.skills, checked_skill),
            rolls=checked_table("rolls", self.rolls, checked_roll),
            weapon=known("weapon", self.weapon, WEAPONS),
            armor=known("armor", sheet_key(self.armor).removesuffix("_armor"), ARMORS),
            ranged=None if self.ranged is None else checked_flag("ranged", self.ranged),
            wound_ranks=None if self.wound_ranks is None else checked_wound_ranks(self.wound_ranks),
        )

    @cached_property
    def profile(self) -> Profile:
        armor, earth = ARMORS[self.armor], self.trait("earth")
        ranks = tuple(
            ((5 + n * self.wound_multiplier) * earth, penalty) for n, penalty in enumerate(WOUND_PENALTIES)
        )
        derived = Profile(
            5 * self.traits["reflexes"] + 5 + armor.tn,
            armor.reduction,
            self.void,
            WEAPONS[self.weapon].ranged,
            ranks,
        )
        given = {name: getattr(self, name) for name in Profile._fields}
        return derived._replace(**{name: value for name, value in given.items() if value is not None})

    @property
    def most_wounds(self) -> int:
        """One more, and the character is Down."""
        return self.profile.wound_ranks[-1][0]

    def penalty(self, wounds: int) -> int:
        """What these wounds add to the character's TNs. Raises `RollkeepError` if the character is Down."""
        wounds = checked_between(Phrase("the wounds"), wounds, 0, MOST_WOUNDS)
        if wounds > self.most_wounds:
            raise RollkeepError(
                Phrase("{name} is Down with more than {most} wounds", name=self.name, most=self.most_wounds)
            )
        return next(penalty for bound, penalty in self.profile.wound_ranks if wounds <= bound)

    def trait(self, name: str) -> int:
        """The rank of a trait or a Ring."""
        key = known("trait", name, TRAITS_AND_RINGS)
        return self.void if key == "void" else min(self.traits[trait] for trait in RINGS.get(key, (key,)))

    def pool(self, roll: str) -> Pool:
        """The pool for a name under `rolls`, a combat roll, a trait or Ring, a skill or skill/trait."""
        if (key := sheet_key(roll)) in self.rolls:
            return self.rolls[key]
        weapon = WEAPONS[self.weapon]
        if key == "damage":
            return Pool(weapon.rolled + min(self.traits["strength"], weapon.most_strength), weapon.kept)
        if key == "initiative":
            return Pool(self.rank + self.traits["reflexes"], self.traits["reflexes"])
        skill, trait = self.skill_and_trait(roll)
        kept = max(1, self.trait(trait))  # a creature with no Void still throws a die
        if skill is None:
            return Pool(kept, kept)
        rank, emphasis, _ = self.skills.get(skill, Skill())
        hindered = {skill, trait} & set(ARMORS[self.armor].hinders)
        return Pool(
            kept + rank, kept, USUAL_THRESHOLD if rank else None, emphasis, HINDRANCE if hindered else 0
        )

    def skill_and_trait(self, roll: str) -> tuple[str | None, str]:
        """What a roll that is not under `rolls` draws on."""
        skill, slash, trait = map(sheet_key, str(roll).partition("/"))
        if slash:
            return skill, known("trait", trait, TRAITS_AND_RINGS)
        if skill in TRAITS_AND_RINGS:
            return None, skill
        if skill in DERIVED_ROLLS and skill != "attack":
            return ("iaijutsu", DUEL_TRAITS[skill]) if skill in DUEL_TRAITS else (None, _TRAIT_OF[skill])
        skill = WEAPONS[self.weapon].skill if skill == "attack" else skill
        family = "lore" if skill.startswith(("lore_", "lore:")) else skill
        if usual := self.skills.get(skill, Skill()).trait or SKILLS.get(family):
            return skill, usual
        values = {"roll": quote(roll), "name": self.name}
        if nearest := lookalike(skill, (*SKILLS, *TRAITS, *DERIVED_ROLLS, *self.skills, *self.rolls)):
            raise RollkeepError(
                Phrase("{name} has no roll {roll}; did you mean {nearest}?", nearest=quote(nearest), **values)
            )
        raise RollkeepError(
            Phrase(
                "which trait does {name} roll with {roll}? Add it after a slash, as in craft/agility",
                **values,
            )
        )

    @property
    def notes(self) -> tuple[str, ...]:
        """Skills and rolls may have any name, so one that looks misspelt is only pointed out."""
        doubts = [(key, lookalike(key, SKILLS)) for key in self.skills]
        doubts += [(key, lookalike(key, DERIVED_ROLLS)) for key in self.rolls]
        return tuple(
            Phrase(
                "{name} has {typed}, which does not count as {usual}.",
                name=self.name,
                typed=quote(key),
                usual=quote(usual),
            )
            for key, usual in doubts
            if usual
        )
