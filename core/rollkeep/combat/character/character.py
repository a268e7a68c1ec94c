"""A character, and all that follows from the sheet."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import (
    FrozenDict,
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    printable,
    set_fields,
    tidy_name,
)
from rollkeep.combat.character import defences
from rollkeep.combat.character.abilities import Ability, read_abilities
from rollkeep.combat.character.doubts import doubts_on
from rollkeep.combat.character.entries import (
    checked_honor,
    checked_rolls,
    checked_skills,
    checked_traits,
    require_table,
)
from rollkeep.combat.character.fields import NO_WEAPON_NAMED, CharacterFields, Doubt
from rollkeep.combat.character.granted import granted_abilities, usual_switches
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.renaming import NamedParts, with_the_games_names
from rollkeep.combat.character.roll_names import skill_and_trait_of
from rollkeep.combat.character.spells import read_spells
from rollkeep.combat.character.training.lookup import read_advantages, read_training
from rollkeep.combat.character.validation import MOST_FREE_RAISES, require_coherence
from rollkeep.combat.character.weapons import read_weapons
from rollkeep.combat.gamedata.names import by_sheet_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import (
    ALL_RINGS,
    ARMORS,
    HIGHEST_RANK,
    MOST_ATTACKS,
    MOST_VOID_POINTS,
    WEAPONS,
)
from rollkeep.combat.gamedata.wound_ranks import (
    MOST_WOUNDS,
    WOUND_MULTIPLIERS,
    WoundRanks,
    checked_wound_ranks,
    penalty_at,
    rank_starts,
    read_wound_line,
)
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

_RANGES = {
    "rank": (1, 10),
    "void": (0, HIGHEST_RANK),
    "void_points": (0, MOST_VOID_POINTS),
    "wound_multiplier": (WOUND_MULTIPLIERS[0], WOUND_MULTIPLIERS[-1]),
    "attacks": (1, MOST_ATTACKS),
    "free_raises": (0, MOST_FREE_RAISES),
    "armor_tn": (0, 999),
    "reduction": (0, 999),
    "jade_reduction": (0, 999),
    "fear": (0, 10),
}
_DERIVED_IF_NONE = ("void_points", "armor_tn", "reduction", "jade_reduction")

_RARE_FIELDS = (
    "side", "honor", "about", "masteries", "affinity", "deficiency", "fear", "invulnerable", "spirit",
    "jade_reduction", "weapons", "spells", "abilities", "fearless", "mounted", "four_legs", "huge",
    "dead_at", "school", "advantages", "switches",
)  # fmt: skip


class Side(StrEnum):
    PARTY = "party"
    FOE = "foe"


class Profile(NamedTuple):
    """A fight reads these figures of a character: the sheet's own where it has one, else the derived.

    The abilities that are on and have no condition are counted.
    """

    armor_tn: int
    reduction: int
    void_points: int
    ranged: bool
    wound_ranks: WoundRanks


@dataclass(frozen=True, repr=False)
class Character(CharacterFields):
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
        mounted: Whether the character starts a fight on horseback.
        four_legs: Whether a Knockdown takes four raises.
        huge: Whether no Knockdown can be called on the creature.
        dead_at: The wounds that kill one who has `wound_ranks`, and is only Down beyond them.
        school: Such as `Hida Bushi`, or `Hida Bushi 3, Hiruma Bushi 1`, or a `School` of the user's own.
        advantages: The names of advantages, disadvantages and kata.
        switches: Whether each of these techniques or advantages is on, where that is not as usual.

    Raises:
        RollkeepError: A name is unknown, or a figure is out of range.
    """

    def __post_init__(self, wounds: str | None) -> None:
        self._check_text()
        self._check_figures()
        self._check_wounds(wounds)
        self._check_tables()
        self._check_choices()
        self._check_training()
        require_coherence(self)

    def __repr__(self) -> str:
        """The rare fields are shown only where they are used."""
        unused = unused_rare_fields(self)
        shown = [each.name for each in fields(self) if each.repr and each.name not in unused]
        values = [f"{name}={getattr(self, name)!r}" for name in shown]
        return f"Character({', '.join(values)})"

    @cached_property
    def profile(self) -> Profile:
        """The profile has the figures that a fight reads, with those that the sheet leaves out derived."""
        in_force = InForce(self)
        return Profile(
            armor_tn=defences.armor_tn(in_force),
            reduction=defences.reduction(in_force),
            void_points=self.void if self.void_points is None else self.void_points,
            ranged=in_force.weapon.ranged,
            wound_ranks=defences.wound_ranks(in_force),
        )

    @cached_property
    def granted(self) -> tuple[Ability, ...]:
        """The character's schools, advantages and spells grant these abilities."""
        return granted_abilities(self)

    @property
    def most_wounds(self) -> int:
        """With one wound more than this, the character is Down."""
        most, _ = self.profile.wound_ranks[-1]
        return most

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """Each mended misspelling has a sentence, and so has each doubt, which refuses some answers."""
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
        return penalty_at(self.profile.wound_ranks, checked_wounds(self, wounds))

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
        return skill_and_trait_of(self, roll)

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
            Phrase("ability"), ability, {sheet_key(each.name): each for each in self.switchable}
        )
        abilities = [replace(each, on=on) if sheet_key(each.name) == key else each for each in self.abilities]
        switches = {**self.switches, key: on} if key in usual_switches(self) else self.switches
        return replace(self, abilities=abilities, switches=switches)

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
        for key in ("masteries", "invulnerable", "spirit", "fearless", "mounted", "four_legs", "huge"):
            set_fields(self, **{key: checked_flag(key, getattr(self, key))})
        if self.ranged is not None:
            set_fields(self, ranged=checked_flag("ranged", self.ranged))
        set_fields(self, honor=checked_honor(self.honor))

    def _check_wounds(self, line: str | None) -> None:
        if line is not None and self.wound_ranks is not None:
            raise RollkeepError(Phrase("give wounds or wound_ranks, and not both"))
        if line is not None:
            ranks, dead_at = read_wound_line(line)
            set_fields(self, wound_ranks=ranks, dead_at=dead_at)
        elif self.wound_ranks is not None:
            set_fields(self, wound_ranks=checked_wound_ranks(self.wound_ranks))
        if self.wound_ranks is None:
            set_fields(self, dead_at=None)
        elif self.dead_at is not None:
            *_, down_at = rank_starts(self.wound_ranks)
            set_fields(self, dead_at=checked_between("dead_at", self.dead_at, down_at + 1, MOST_WOUNDS))

    def _check_training(self) -> None:
        """A switch is kept only where it differs from what is usual."""
        set_fields(self, school=read_training(self.school), advantages=read_advantages(self.advantages))
        require_table("switches", self.switches)
        usual = usual_switches(self)
        switches = {key: checked_flag(key, is_on) for key, is_on in by_sheet_key(self.switches).items()}
        unusual = {key: is_on for key, is_on in switches.items() if usual.get(key, is_on) != is_on}
        set_fields(self, switches=FrozenDict(unusual))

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
        if weapon is NO_WEAPON_NAMED and self.weapons:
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


class Pair(NamedTuple):
    """These two face each other. In an attack, the first is the attacker."""

    first: Character
    second: Character


def wounds_to_drop(character: Character, wounds: int = 0) -> int:
    """So many more wounds put the character Down. For one who already is, this is 0 or less."""
    return character.most_wounds + 1 - wounds


def checked_wounds(character: Character, given: int) -> int:
    """This raises `RollkeepError` unless the character still stands with so many wounds."""
    wounds = checked_between(Phrase("the wounds"), given, 0, MOST_WOUNDS)
    if wounds >= wounds_to_drop(character):
        raise RollkeepError(
            Phrase(
                "{name} is Down with more than {most} wounds", name=character.name, most=character.most_wounds
            )
        )
    return wounds


def checked_void_points(character: Character, given: int | None) -> int:
    """None stands for all of them. This raises `RollkeepError` for more than the character can have."""
    most = character.profile.void_points
    if given is None:
        return most
    return checked_between(Phrase("the Void points for {name}", name=character.name), given, 0, most)


def side_of(character: Character) -> Side:
    """Where the sheet does not say, those with no Void points are foes."""
    if character.side:
        return Side(character.side)
    return Side.PARTY if character.profile.void_points else Side.FOE


def unused_rare_fields(character: Character) -> list[str]:
    """Most characters leave these fields at their default, so they are written only where they differ."""
    return [name for name in _RARE_FIELDS if getattr(character, name) == getattr(_PLAINEST, name)]


_PLAINEST = Character("?")
