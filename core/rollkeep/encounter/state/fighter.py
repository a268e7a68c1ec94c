"""One fighter of an encounter, at one moment."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rollkeep.base import FrozenDict, checked_between
from rollkeep.combat.character.character import Character, Side, wounds_to_drop
from rollkeep.combat.character.defences import most_wounds_alive
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.effects.effect import Activity, Effects
from rollkeep.combat.character.effects.passing import has
from rollkeep.combat.character.effects.table import DELAYING, FULL_DEFENSE, fear_in
from rollkeep.combat.character.entries import require_table
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import by_known_key
from rollkeep.combat.gamedata.tables import ALL_RINGS, MOST_VOID_POINTS
from rollkeep.combat.rules.attack_rolls import penalty_of
from rollkeep.combat.rules.plans import can_cast_in_a_turn, can_hurt_with
from rollkeep.combat.rules.situation import Situation, Stance

TIE_BREAKS = 2**16
"""A tie break is a number below this. Of two equal initiatives, that with the higher goes first."""


_MOST_SPELLS_CAST = 5000  # a game master may allow any beyond the slots


def checked_slots_spent(given: Mapping[str, int]) -> Mapping[str, int]:
    """A Ring of which no spell was tried is left out."""
    require_table("slots_spent", given)
    by_ring = by_known_key("slots_spent", given, ALL_RINGS)
    checked = {
        ring: checked_between(f"slots_spent.{ring}", spent, 0, _MOST_SPELLS_CAST)
        for ring, spent in by_ring.items()
    }
    return FrozenDict({ring: spent for ring, spent in checked.items() if spent})


class Kind(NamedTuple):
    """A kind is what six goblins have in common. Fighters of one kind follow one standing order."""

    side: Side
    sheet: Character


@dataclass(frozen=True)
class Fighter:
    """`name` is unique in the encounter, as in `Goblin 2`."""

    name: str
    side: Side
    sheet: Character = field(repr=False)  # as it was on joining
    character: Character = field(repr=False)  # with the weapon in hand, and the abilities as switched
    wounds: int
    void_points: int
    stance: Stance = Stance.ATTACK
    initiative: int | None = None
    tie_break: int = field(default=0, repr=False)
    acted_round: int = field(default=0, repr=False)  # the last in which its turn came to an end
    first_round: int = field(default=1, repr=False)  # the first in which it gets a turn
    effects: Effects = field(default=(), repr=False)  # of which `Scene.effects_on` gives those that hold
    fear_tested: int = field(default=0, repr=False)  # the highest that was tested against
    void_round: int = field(default=0, repr=False)  # the last in which a Void point was spent
    rings_cast: tuple[str, ...] = field(default=(), repr=False)  # that of each spell tried so far
    has_left: bool = field(default=False, repr=False)
    hangs_back: bool = field(default=False, repr=False)
    is_first_target: bool = field(default=False, repr=False)
    has_declared_a_stance: bool = field(default=False, repr=False)  # for round 1
    is_routed: bool = field(default=False, repr=False)  # its last test of Fear failed by 15 or more

    @classmethod
    def fresh(cls, name: str, side: Side, sheet: Character) -> "Fighter":
        return cls(name, side, sheet, character=sheet, wounds=0, void_points=sheet.profile.void_points)

    def with_a_new_sheet(self, sheet: Character) -> "Fighter":
        """A weapon that was drawn and an ability that was switched stay so, if the new sheet has them."""
        character = sheet
        has_drawn_another = self.character.weapon != self.sheet.weapon
        if has_drawn_another and self.character.weapon in sheet.weapons:
            character = wielding(character, self.character.weapon)
        names = {ability.name for ability in sheet.switchable}
        for now, at_first in zip(self.character.switchable, self.sheet.switchable, strict=True):
            if now.on != at_first.on and now.name in names:
                character = character.switched(now.name, now.on)
        void_spent = self.sheet.profile.void_points - self.void_points
        void_points = max(0, min(sheet.profile.void_points - void_spent, MOST_VOID_POINTS))
        return replace(self, sheet=sheet, character=character, void_points=void_points)

    @property
    def is_down(self) -> bool:
        """The dead are Down too."""
        return self.wounds_to_drop <= 0

    @property
    def is_dead(self) -> bool:
        return self.is_down and self.wounds > self.most_wounds_alive

    @property
    def is_standing(self) -> bool:
        return not self.is_down and not self.has_left

    @property
    def most_wounds_alive(self) -> int:
        return most_wounds_alive(InForce(self.character))

    @property
    def kind(self) -> Kind:
        return Kind(self.side, self.sheet)

    @cached_property
    def wounds_to_drop(self) -> int:
        """So many more wounds put the fighter Down. It is 0 or less for one who is."""
        return wounds_to_drop(self.character, self.wounds)

    @property
    def has_a_melee_weapon(self) -> bool:
        return not self.character.profile.ranged

    @cached_property
    def initiative_now(self) -> int | None:
        """This is the initiative that was rolled, as the effects have moved it."""
        if self.initiative is None or not self.effects:
            return self.initiative
        return self.initiative + InForce(self.character, effects=self.effects).total("initiative_score")

    @property
    def speed(self) -> int:
        """Speed is the initiative and its tie break as one number. The highest acts first."""
        assert self.initiative_now is not None
        return self.initiative_now * TIE_BREAKS + self.tie_break

    @property
    def penalty(self) -> int:
        """The fighter must not be Down."""
        in_force = Situation(effects=self.effects).for_the_attacker(self.character, self.stance)
        return penalty_of(in_force, self.wounds)

    @property
    def fear(self) -> int:
        return fear_in(self.effects)

    @property
    def is_in_full_defense(self) -> bool:
        return has(self.effects, FULL_DEFENSE)

    @property
    def stance_as_an_activity(self) -> Activity:
        return Activity.FULL_DEFENSE if self.is_in_full_defense else Activity(self.stance)

    @property
    def is_delaying(self) -> bool:
        return has(self.effects, DELAYING.name)

    def is_owed_a_turn(self, round_number: int) -> bool:
        """Everyone has one turn a round. The turn in hand is owed until it ends."""
        return self.acted_round < round_number and self.first_round <= round_number

    def may_spend_void(self, round_number: int) -> bool:
        """A fighter spends at most one Void point a round, on anything."""
        return self.void_points > 0 and self.void_round < round_number

    def slots_of(self, ring: str) -> int:
        """This gives the Ring's own slots that are left."""
        return max(0, self.character.trait(ring) - self.rings_cast.count(ring))

    @property
    def shared_slots(self) -> int:
        """The slots of the Void Ring serve any Ring whose own are spent."""
        tries = Counter(self.rings_cast)
        taken = sum(max(0, count - self.character.trait(ring)) for ring, count in tries.items())
        return max(0, self.character.void - taken)

    def slots_for(self, spell: Spell) -> int:
        """A spell can take the slots that are left of its Ring, and those that all Rings share."""
        return self.slots_of(spell.ring) + self.shared_slots

    def can_cast(self, spell: Spell) -> bool:
        is_within_reach = can_cast_in_a_turn(self.character, spell) and can_hurt_with(self.character, spell)
        return is_within_reach and self.slots_for(spell) > 0
