"""A character as it enters a fight: its wounds, Void, slots and stance, and its place in the line."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rollkeep.base import (
    FrozenDict,
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    checked_member,
    set_fields,
)
from rollkeep.combat.character.character import Character, Side, checked_void_points
from rollkeep.combat.character.defences import most_wounds_alive
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.giving import checked_effects
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import Fighter, checked_slots_spent
from rollkeep.errors import RollkeepError


@dataclass(frozen=True)
class Entrant:
    """A character who does not enter a fight fresh, or who has a special place in it.

    `estimate` and `Encounter.start` take one wherever they take a `Character`.

    Args:
        character: Who.
        wounds: Those already taken. They may be enough to be Down, but not to be dead.
        void_points: Those that are left; None for all.
        slots_spent: How many spells of each Ring were tried since the last rest, such as `{"fire": 2}`.
        stance: The one held through round 1; None leaves it to the side's tactics.
        hangs_back: Whether to keep out of the melee, for as long as an ally who does not stands.
        is_first_target: Whether the other side goes for this fighter before any other.
        effects: Those that it starts with, such as `["surprised"]`. Each is an `Effect`, or its line of text.

    Raises:
        RollkeepError: The character is dead, or cannot have so much Void or so many slots.
    """

    character: Character
    wounds: int = 0
    void_points: int | None = None
    slots_spent: Mapping[str, int] = field(default_factory=FrozenDict)
    stance: Stance | None = None
    hangs_back: bool = False
    is_first_target: bool = False
    effects: Sequence[Effect | str] = ()

    def __post_init__(self) -> None:
        character = checked_instance("character", self.character, Character)
        set_fields(
            self,
            wounds=_checked_wounds(character, self.wounds),
            slots_spent=_checked_slots(character, self.slots_spent),
            hangs_back=checked_flag("hangs_back", self.hangs_back),
            is_first_target=checked_flag("is_first_target", self.is_first_target),
            effects=checked_effects(character, self.effects),
        )
        if self.void_points is not None:
            set_fields(self, void_points=checked_void_points(character, self.void_points))
        if self.stance is not None:
            set_fields(self, stance=checked_member("stance", self.stance, Stance))


def as_an_entrant(given: Character | Entrant) -> Entrant:
    """This raises `RollkeepError` for anything but a character or an entrant."""
    if isinstance(given, Entrant):
        return given
    return Entrant(checked_instance(Phrase("fighter"), given, Character))


def as_a_fighter(entrant: Entrant, name: str, side: Side) -> Fighter:
    return replace(
        Fighter.fresh(name, side, entrant.character),
        wounds=entrant.wounds,
        void_points=checked_void_points(entrant.character, entrant.void_points),
        rings_cast=tuple(Counter(entrant.slots_spent).elements()),
        stance=entrant.stance or Stance.ATTACK,
        has_declared_a_stance=entrant.stance is not None,
        hangs_back=entrant.hangs_back,
        is_first_target=entrant.is_first_target,
        effects=checked_effects(entrant.character, entrant.effects),
    )


def _checked_wounds(character: Character, given: int) -> int:
    wounds = checked_between(Phrase("the wounds"), given, 0, MOST_WOUNDS)
    if wounds == 0:
        return wounds
    most = most_wounds_alive(InForce(character))
    if wounds > most:
        raise RollkeepError(
            Phrase("{name} is dead with more than {most} wounds", name=character.name, most=most)
        )
    return wounds


def _checked_slots(character: Character, given: Mapping[str, int]) -> Mapping[str, int]:
    """A Ring has its own slots, and those that the Rings before it have left of the shared ones."""
    spent_by_ring = {}
    shared_slots = character.void
    for ring, spent in checked_slots_spent(given).items():
        own_slots = character.trait(ring)
        spent_by_ring[ring] = checked_between(f"slots_spent.{ring}", spent, 0, own_slots + shared_slots)
        shared_slots -= max(0, spent_by_ring[ring] - own_slots)
    return FrozenDict(spent_by_ring)
