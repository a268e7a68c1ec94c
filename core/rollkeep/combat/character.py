"""A character, and all that follows from the sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from rollkeep.base import Phrase, flag, printable, quote, set_fields, tidy_name, unlike, whole_between
from rollkeep.combat.lore import (
    ARMORS,
    HIGHEST_RANK,
    HINDRANCE,
    RINGS,
    SKILLS,
    TRAITS,
    WEAPONS,
    WOUND_PENALTIES,
)
from rollkeep.combat.names import by_key, known, lookalike, sheet_key
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

Value = TypeVar("Value")

DUEL_TRAITS = {"assessment": "awareness", "focus": "void", "strike": "reflexes"}
DERIVED_ROLLS = ("attack", "damage", "initiative", *DUEL_TRAITS)
_TRAIT_OF = {"damage": "strength", "initiative": "reflexes"}

_USUAL_TRAIT = 2
_MOST_WOUNDS, _MOST_WOUND_RANKS = 9999, 20
_MOST_DICE = 50  # leaves room, under a pool's own limit, for every bonus of an attack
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


class Skill(NamedTuple):
    """`trait` takes the place of the skill's usual one."""

    rank: int = 0
    emphasis: bool = False
    trait: str | None = None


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
                set_fields(self, **{key: whole_between(key, value, least, most)})
        traits = _table("traits", self.traits, lambda key, rank: whole_between(key, rank, 1, HIGHEST_RANK))
        set_fields(
            self,
            name=name,
            traits=dict.fromkeys(TRAITS, _USUAL_TRAIT)
            | {known("traits", key, TRAITS): traits[key] for key in traits},
            skills=_table("skills", self.skills, _skill),
            rolls=_table("rolls", self.rolls, _roll),
            weapon=known("weapon", self.weapon, WEAPONS),
            armor=known("armor", sheet_key(self.armor).removesuffix("_armor"), ARMORS),
            ranged=None if self.ranged is None else flag("ranged", self.ranged),
            wound_ranks=None if self.wound_ranks is None else _wound_ranks(self.wound_ranks),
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
        wounds = whole_between(Phrase("the wounds"), wounds, 0, _MOST_WOUNDS)
        if wounds > self.most_wounds:
            raise RollkeepError(
                Phrase("{name} is Down with more than {most} wounds", name=self.name, most=self.most_wounds)
            )
        return next(penalty for bound, penalty in self.profile.wound_ranks if wounds <= bound)

    def trait(self, name: str) -> int:
        """The rank of a trait or a Ring."""
        key = known("trait", name, (*TRAITS, *RINGS, "void"))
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
            return skill, known("trait", trait, (*TRAITS, *RINGS, "void"))
        if skill in (*TRAITS, *RINGS, "void"):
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


def _table(what: str, table: Any, check: Callable[[str, Any], Value]) -> dict[str, Value]:
    if not isinstance(table, Mapping):
        raise RollkeepError(Phrase("{key} must be a table: [{key}], then one name = value a line", key=what))
    return {key: check(f"{what}.{printable(key[:40])}", value) for key, value in by_key(table).items()}


def _skill(what: str, given: Any) -> Skill:
    rank, emphasis, trait = given if isinstance(given, Skill) else Skill(given)
    return Skill(
        whole_between(what, rank, 0, HIGHEST_RANK),
        flag(f"{what}.emphasis", emphasis),
        None if trait is None else known(f"{what}.trait", trait, (*TRAITS, *RINGS, "void")),
    )


def _roll(what: str, given: Any) -> Pool:
    try:
        pool = as_pool(given)
    except RollkeepError as error:
        raise RollkeepError(Phrase("{what}: {cause}", what=what, cause=error.args[0])) from None
    if max(pool.rolled, pool.kept) > _MOST_DICE:
        raise RollkeepError(
            Phrase("{what}: a character rolls {most} dice at most", what=what, most=_MOST_DICE)
        )
    return pool


def _wound_ranks(given: Any) -> tuple[tuple[int, int], ...]:
    shaped = isinstance(given, list | tuple) and all(
        isinstance(rank, list | tuple) and len(rank) == 2 for rank in given
    )
    if not shaped or not 1 <= len(given) <= _MOST_WOUND_RANKS:
        raise unlike("wound_ranks", "[[20, 0], [40, 5], [60, 10]]")
    ranks = [
        tuple(whole_between("wound_ranks", figure, 0, _MOST_WOUNDS) for figure in rank) for rank in given
    ]
    if any(first[0] >= second[0] for first, second in pairwise(ranks)):
        raise RollkeepError(Phrase("wound_ranks: each bound must be above the one before"))
    return tuple((bound, penalty) for bound, penalty in ranks)
