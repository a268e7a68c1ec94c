"""A character, and all that follows from the sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, InitVar, dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import (
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    printable,
    quote,
    set_fields,
    tidy_name,
)
from rollkeep.combat.character import defences
from rollkeep.combat.character.abilities import Ability, read_abilities
from rollkeep.combat.character.doubts import Doubt, doubts_on
from rollkeep.combat.character.entries import (
    Skill,
    checked_honor,
    checked_rolls,
    checked_skills,
    checked_traits,
)
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.renaming import NamedParts, with_the_games_names
from rollkeep.combat.character.spells import Spell, read_spells
from rollkeep.combat.character.validation import MOST_FREE_RAISES, require_coherence
from rollkeep.combat.character.weapons import Weapon, in_hand, read_weapons
from rollkeep.combat.gamedata.names import probably_meant, resolve_name, sheet_key
from rollkeep.combat.gamedata.spelling import roll_asked_of
from rollkeep.combat.gamedata.tables import (
    ALL_RINGS,
    ARMORS,
    COMBAT_ROLLS,
    HIGHEST_RANK,
    MOST_ATTACKS,
    RINGS,
    SKILLS,
    TRAITS,
    TRAITS_AND_RINGS,
    WEAPONS,
)
from rollkeep.combat.gamedata.wound_ranks import (
    MOST_WOUNDS,
    WoundRanks,
    checked_wound_ranks,
    rank_index,
    read_wound_line,
)
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

_SKILL_AND_TRAIT_OF: dict[str, tuple[str | None, str]] = {
    "damage": (None, "strength"),
    "initiative": (None, "reflexes"),
    "assessment": ("iaijutsu", "awareness"),
    "focus": ("iaijutsu", "void"),
    "strike": ("iaijutsu", "reflexes"),
}

_RANGES = {
    "rank": (1, 10),
    "void": (0, HIGHEST_RANK),
    "void_points": (0, 20),
    "wound_multiplier": (2, 5),
    "attacks": (1, MOST_ATTACKS),
    "free_raises": (0, MOST_FREE_RAISES),
    "armor_tn": (0, 999),
    "reduction": (0, 999),
    "jade_reduction": (0, 999),
    "fear": (0, 10),
}
_DERIVED_IF_NONE = ("void_points", "armor_tn", "reduction", "jade_reduction")

FORMAT_2_FIELDS = (
    "side", "honor", "about", "masteries", "affinity", "deficiency", "fear", "invulnerable", "spirit",
    "jade_reduction", "weapons", "spells", "abilities", "fearless",
)  # fmt: skip


class Side(StrEnum):
    PARTY = "party"
    FOE = "foe"


class _Unsaid(str):
    """A default that can be told from the same word given on purpose."""


_NO_WEAPON_NAMED = _Unsaid("unarmed")


class Profile(NamedTuple):
    """What a fight reads of a character: the sheet's own figure where it has one, else the derived.

    The abilities that are on and have no condition are counted.
    """

    armor_tn: int
    reduction: int
    void_points: int
    ranged: bool
    wound_ranks: WoundRanks


@dataclass(frozen=True, repr=False)
class Character:
    """A character as the sheet has it; docs/characters.md gives the ranges and the rules.

    It never changes, and nor do its tables: make another with `dataclasses.replace`.

    Args:
        name: Up to 24 characters.
        rank: The insight rank.
        void: The Void Ring.
        void_points: Those to spend in a fight. None here and below stands for what is derived.
        wound_multiplier: Each wound rank after Healthy holds so many times the Earth Ring.
        traits: The rank of each trait, or of both those of a Ring; 2 for any that is left out.
        skills: Each skill, as a `Skill` or as its rank.
        weapon: The one in hand, such as `katana`; by default the first of `weapons`, if there are any.
        armor: `none`, `ashigaru`, `light`, `heavy` or `riding`.
        attacks: How many in a turn.
        free_raises: On every attack.
        ranged: Whether the attack is made from afar, which allows no Full Attack.
        armor_tn: The TN to hit the character.
        reduction: Taken off the damage of each hit.
        wound_ranks: Pairs of the most wounds in a rank, and its penalty.
        rolls: Final pools by name, as a `Pool` or as text. They take the place of derived ones.
        side: `party` or `foe`.
        honor: The Honor rank.
        about: Free text, which changes no figure.
        masteries: Whether skills grant their masteries.
        affinity: The Ring whose spells are cast with one more die.
        deficiency: The Ring whose spells are cast with one die less.
        fear: The Fear that the character causes.
        invulnerable: Whether a hit without jade deals 1 wound at most.
        spirit: Whether a hit without jade deals half.
        jade_reduction: The reduction against jade.
        weapons: Those that the character owns, by name, each as its table on a sheet.
        spells: By name, each as its table on a sheet.
        abilities: Each as its table on a sheet.
        wounds: The books' line, such as `16: +5; 32: Dead`. It is kept as `wound_ranks`.
        reading_notes: For `notes`: the misspelt names that were mended. The character adds these itself.
        fearless: Whether the character never has to test against Fear.
        reading_doubts: For `notes`: what only the text of the sheet shows. `read_character` gives these.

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
    weapon: str = _NO_WEAPON_NAMED
    armor: str = "none"
    attacks: int = 1
    free_raises: int = 0
    ranged: bool | None = None
    armor_tn: int | None = None
    reduction: int | None = None
    wound_ranks: WoundRanks | None = None
    rolls: Mapping[str, Pool] = field(default_factory=dict, hash=False)
    side: str | None = None
    honor: int = 0
    about: str = ""
    masteries: bool = True
    affinity: str | None = None
    deficiency: str | None = None
    fear: int = 0
    invulnerable: bool = False
    spirit: bool = False
    jade_reduction: int | None = None
    weapons: Mapping[str, Weapon] = field(default_factory=dict, hash=False)
    spells: Mapping[str, Spell] = field(default_factory=dict, hash=False)
    abilities: Sequence[Ability] = ()
    wounds: InitVar[str | None] = None
    reading_notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    fearless: bool = False
    reading_doubts: tuple[Doubt, ...] = field(default=(), repr=False)

    def __post_init__(self, wounds: str | None) -> None:
        self._check_text()
        self._check_figures()
        self._check_wounds(wounds)
        self._check_tables()
        self._check_choices()
        require_coherence(self)

    def __repr__(self) -> str:
        """The keys of format 2 are shown only where they are used."""
        unused = set(FORMAT_2_FIELDS) - set(format_2_fields_of(self))
        shown = [each.name for each in fields(self) if each.repr and each.name not in unused]
        values = [f"{name}={getattr(self, name)!r}" for name in shown]
        return f"Character({', '.join(values)})"

    @cached_property
    def profile(self) -> Profile:
        """The figures that a fight reads, with those that the sheet leaves out derived."""
        in_force = InForce(self)
        return Profile(
            armor_tn=defences.armor_tn(in_force),
            reduction=defences.reduction(in_force),
            void_points=self.void if self.void_points is None else self.void_points,
            ranged=in_force.weapon.ranged,
            wound_ranks=defences.wound_ranks(in_force),
        )

    @property
    def most_wounds(self) -> int:
        """One more, and the character is Down."""
        most, _ = self.profile.wound_ranks[-1]
        return most

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """A sentence on each misspelling that was mended, and on each doubt, which refuses some answers."""
        return (*self.reading_notes, *(doubt.sentence for doubt in self._doubts))

    @cached_property
    def _doubts(self) -> tuple[Doubt, ...]:
        return doubts_on(self)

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
            roll: A name under `rolls`, a combat roll such as `attack`, a spell, a trait or Ring, a skill,
                or `skill/trait`. A skill may name the subject of an emphasis, as in `stealth (ambush)`.

        Returns:
            The pool as it is asked for, with the abilities that are on and have no condition, and without
            any wound penalty.

        Raises:
            RollkeepError: The roll is unknown, or is a skill with no usual trait.
        """
        return recipe(InForce(self), roll).pool

    def skill_and_trait(self, roll: str) -> tuple[str | None, str]:
        """What a derived roll draws on.

        Args:
            roll: As for `pool`. What is under `rolls` is not looked at.

        Returns:
            The skill, or None for a roll without one, and the trait or Ring.

        Raises:
            RollkeepError: The roll is unknown, or is a skill with no usual trait.
        """
        if sheet_key(roll) in self.spells:
            return None, self.spells[sheet_key(roll)].ring
        key, slash, trait = roll_asked_of(self, roll).key.partition("/")
        if slash:
            return key, resolve_name("trait", sheet_key(trait), TRAITS_AND_RINGS)
        if key in TRAITS_AND_RINGS:
            return None, key
        if key in _SKILL_AND_TRAIT_OF:
            return _SKILL_AND_TRAIT_OF[key]
        skill = in_hand(self).skill if key == "attack" else key
        if skill is None:  # claws and fangs
            return None, "agility"
        usual_trait = self._usual_trait(skill)
        if usual_trait is None:
            raise self._unknown_roll(roll)
        return skill, usual_trait

    def switched(self, ability: str, on: bool = True) -> "Character":
        """Switch an ability for the fights where it applies, or does not.

        Args:
            ability: Its name. Several abilities of one name are switched together.
            on: Whether it is to count.

        Returns:
            A character that differs only in that.

        Raises:
            RollkeepError: The character has no ability of this name.
        """
        on = checked_flag("on", on)
        key = resolve_name(
            Phrase("ability"), ability, {sheet_key(each.name): each for each in self.abilities}
        )
        abilities = [replace(each, on=on) if sheet_key(each.name) == key else each for each in self.abilities]
        return replace(self, abilities=abilities)

    def _check_text(self) -> None:
        name = tidy_name(self.name) if isinstance(self.name, str) else ""
        if not name:
            raise RollkeepError(Phrase('a character needs a "name", as text'))
        lines = checked_instance("about", self.about, str).splitlines()
        about = "\n".join(map(printable, lines)).strip()
        set_fields(self, name=name, about=about)

    def _check_figures(self) -> None:
        for key, (least, most) in _RANGES.items():
            value = getattr(self, key)
            if value is None and key in _DERIVED_IF_NONE:
                continue
            set_fields(self, **{key: checked_between(key, value, least, most)})
        for key in ("masteries", "invulnerable", "spirit", "fearless"):
            set_fields(self, **{key: checked_flag(key, getattr(self, key))})
        if self.ranged is not None:
            set_fields(self, ranged=checked_flag("ranged", self.ranged))
        set_fields(self, honor=checked_honor(self.honor))

    def _check_wounds(self, line: str | None) -> None:
        if line is not None and self.wound_ranks is not None:
            raise RollkeepError(Phrase("give wounds or wound_ranks, and not both"))
        if line is not None:
            set_fields(self, wound_ranks=read_wound_line(line))
        elif self.wound_ranks is not None:
            set_fields(self, wound_ranks=checked_wound_ranks(self.wound_ranks))

    def _check_tables(self) -> None:
        set_fields(self, traits=checked_traits(self.traits), spells=read_spells(self.spells))
        as_typed = NamedParts(
            checked_skills(self.skills),
            checked_rolls(self.rolls),
            read_weapons(self.weapons),
            read_abilities(self.abilities),
        )
        parts, notes = with_the_games_names(self.name, as_typed)
        set_fields(self, **parts._asdict(), reading_notes=tuple(dict.fromkeys([*self.reading_notes, *notes])))

    def _check_choices(self) -> None:
        weapon = self.weapon
        if weapon is _NO_WEAPON_NAMED and self.weapons:
            weapon = next(iter(self.weapons))
        advice = Phrase("a weapon of your own goes under [weapons]")
        armor = sheet_key(self.armor).removesuffix("_armor").removeprefix("armure_")
        set_fields(
            self,
            weapon=resolve_name("weapon", weapon, [*self.weapons, *WEAPONS], advice),
            armor=resolve_name("armor", armor, ARMORS),
        )
        for key, choices in (("side", tuple(Side)), ("affinity", ALL_RINGS), ("deficiency", ALL_RINGS)):
            if getattr(self, key) is not None:
                set_fields(self, **{key: resolve_name(key, getattr(self, key), choices)})

    def _usual_trait(self, skill: str) -> str | None:
        if own_choice := self.skills.get(skill, Skill()).trait:
            return own_choice
        if skill.startswith(("lore_", "lore:")):
            return SKILLS["lore"]
        return SKILLS.get(skill)

    def _unknown_roll(self, roll: str) -> RollkeepError:
        every_roll = (*SKILLS, *TRAITS, *COMBAT_ROLLS, *self.skills, *self.rolls, *self.spells)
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


def side_of(character: Character) -> Side:
    """Where the sheet does not say, those with no Void points are foes."""
    if character.side:
        return Side(character.side)
    return Side.PARTY if character.profile.void_points else Side.FOE


def format_2_fields_of(character: Character) -> list[str]:
    """Those that are not at their default."""
    return [name for name in FORMAT_2_FIELDS if getattr(character, name) != getattr(_PLAINEST, name)]


_PLAINEST = Character("?")
