"""A member of a party, with the toll that the evening has taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rollkeep.base import FrozenDict, Phrase, checked_between, checked_flag, set_fields
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.character.effects.effect import Effects, Until
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.contests import Roller
from rollkeep.encounter.state.entrant import Entrant
from rollkeep.encounter.state.fighter import Fighter, checked_slots_spent
from rollkeep.encounter.tracker.events import AddEffect, EndEffect, Event, SetSlots, SetVoid, Wounds
from rollkeep.encounter.tracker.events.checks import checked_names
from rollkeep.errors import IllegalMoveError

_WOUNDS_HEALED_FOR_EACH_STAMINA = 2
LASTING_CONDITIONS = {key: effect for key, effect in CONDITIONS.items() if effect.until is Until.REST}
"""These outlast a fight."""


@dataclass(frozen=True)
class Toll:
    """A toll is what a character has lost or spent. It is apart from the sheet, which may change."""

    wounds: int = 0
    void_spent: int = 0
    slots_spent: Mapping[str, int] = field(default_factory=FrozenDict)  # by the Ring of the spell
    was_treated: bool = False  # with Medicine, since the last night's rest
    conditions: Sequence[str] = ()  # the keys of those that last

    def __post_init__(self) -> None:
        set_fields(
            self,
            wounds=checked_between(Phrase("the wounds"), self.wounds, 0, MOST_WOUNDS),
            void_spent=checked_between("void_spent", self.void_spent, 0, MOST_VOID_POINTS),
            slots_spent=checked_slots_spent(self.slots_spent),
            was_treated=checked_flag("was_treated", self.was_treated),
            conditions=_checked_conditions(self.conditions),
        )

    def __hash__(self) -> int:
        return hash((self.wounds, self.void_spent))

    @classmethod
    def of(cls, fighter: Fighter) -> "Toll":
        """Void points beyond the sheet's own do not outlast a fight."""
        void_spent = max(0, fighter.character.profile.void_points - fighter.void_points)
        conditions = [key for key, effect in LASTING_CONDITIONS.items() if effect in fighter.effects]
        return cls(fighter.wounds, void_spent, Counter(fighter.rings_cast), conditions=conditions)

    @property
    def effects(self) -> Effects:
        return tuple(LASTING_CONDITIONS[key] for key in self.conditions)

    @property
    def in_a_fight(self) -> "Toll":
        """This keeps only what a fight reads and changes."""
        return replace(self, was_treated=False)


def _checked_conditions(given: object) -> tuple[str, ...]:
    keys = {
        resolve_name("conditions", each, LASTING_CONDITIONS) for each in checked_names("conditions", given)
    }
    return tuple(key for key in LASTING_CONDITIONS if key in keys)


@dataclass(frozen=True)
class Member:
    character: Character
    toll: Toll = field(default_factory=Toll)

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def is_fresh(self) -> bool:
        return self.toll.in_a_fight == Toll()

    @cached_property
    def fighter(self) -> Fighter:
        """The fighter has no more spent than its sheet now allows."""
        fresh = Fighter.fresh(self.name, Side.PARTY, self.character)
        void_points = max(0, fresh.void_points - self.toll.void_spent)
        fighter = replace(fresh, wounds=self.toll.wounds, void_points=void_points, effects=self.toll.effects)
        for ring in Counter(self.toll.slots_spent).elements():
            if fighter.slots_of(ring) + fighter.shared_slots:
                fighter = replace(fighter, rings_cast=(*fighter.rings_cast, ring))
        return fighter

    @property
    def roller(self) -> Roller:
        return Roller(self.character, self.toll.wounds, self.toll.effects)

    def require_standing(self) -> None:
        if self.fighter.is_down:
            raise IllegalMoveError(Phrase("{name} is in no state to do that", name=self.name))

    def entrant(self) -> Entrant:
        """This raises `RollkeepError` if the member is dead."""
        fighter = self.fighter
        slots_spent = Counter(fighter.rings_cast)
        return Entrant(
            self.character, fighter.wounds, fighter.void_points, slots_spent, effects=fighter.effects
        )

    def healed(self, wounds: int) -> "Member":
        """The dead do not heal."""
        if self.fighter.is_dead:
            return self
        return self.with_toll(wounds=max(0, self.toll.wounds - wounds))

    def with_void_back(self, points: int) -> "Member":
        return self.with_toll(void_spent=max(0, Toll.of(self.fighter).void_spent - points))

    def rested(self) -> "Member":
        """A night's rest heals twice the stamina plus the rank, and ends all the rest of the toll."""
        if self.fighter.is_dead:
            return self
        healing = _WOUNDS_HEALED_FOR_EACH_STAMINA * self.character.trait("stamina") + self.character.rank
        healing = max(0, healing + InForce(self.character).total("night_healing"))
        return Member(self.character, Toll(self.healed(healing).toll.wounds))

    def with_toll(self, **changes: object) -> "Member":
        return replace(self, toll=replace(self.toll, **changes))  # type: ignore[arg-type]


def events_to_bring(fighter: Fighter, toll: Toll) -> list[Event]:
    """These events give a fighter who is in a fight this toll."""
    now = Toll.of(fighter)
    wanted = Member(fighter.character, toll).fighter
    events: list[Event] = []
    if toll.wounds != now.wounds:
        events.append(Wounds(fighter.name, toll.wounds - now.wounds))
    if toll.void_spent != now.void_spent:
        events.append(SetVoid(fighter.name, wanted.void_points))
    if toll.slots_spent != now.slots_spent:
        events.append(SetSlots(fighter.name, Counter(wanted.rings_cast)))
    events += [AddEffect(fighter.name, each) for each in toll.effects if each not in now.effects]
    events += [EndEffect(fighter.name, each.name) for each in now.effects if each not in toll.effects]
    return events
