"""A character's plain fields. The modules that derive figures read these, and `Character` calls those."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, InitVar, dataclass, field
from typing import NamedTuple

from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.character.training.talents import Talent, Training
from rollkeep.combat.character.weapons import Weapon
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import RINGS, TRAITS_AND_RINGS
from rollkeep.combat.gamedata.wound_ranks import WoundRanks
from rollkeep.dice.pool import Pool

FIGHTS = "fights"
EVERYTHING = "everything"
"""These two stand in a doubt's `about`, in place of the name of a roll."""


class Doubt(NamedTuple):
    """The sentence says what is in doubt, and how to mend it. It bears on the roll or skill `about`."""

    sentence: str
    about: str = FIGHTS


class _Unsaid(str):
    """This default can be told from the same word given on purpose."""


NO_WEAPON_NAMED = _Unsaid("unarmed")


@dataclass(frozen=True, repr=False)
class CharacterFields:
    """`Character` describes each field, and checks it."""

    name: str
    _: KW_ONLY
    rank: int = 1
    void: int = 2
    void_points: int | None = None
    wound_multiplier: int = 2
    traits: Mapping[str, int] = field(default_factory=dict, hash=False)
    skills: Mapping[str, Skill] = field(default_factory=dict, hash=False)
    weapon: str = NO_WEAPON_NAMED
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
    mounted: bool = False
    four_legs: bool = False
    huge: bool = False
    dead_at: int | None = None
    school: Sequence[Training] = field(default=(), hash=False)
    advantages: Sequence[Talent] = field(default=(), hash=False)
    switches: Mapping[str, bool] = field(default_factory=dict, hash=False)

    @property
    def granted(self) -> tuple[Ability, ...]:
        """The schools, the advantages and the spells grant these. `Character` works them out."""
        raise NotImplementedError

    @property
    def switchable(self) -> tuple[Ability, ...]:
        """The sheet's own abilities come first, and then those that its schools and advantages grant."""
        return (*self.abilities, *self.granted)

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
