"""A member of a party, with the toll that the evening has taken."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rollkeep.base import FrozenDict, Phrase, checked_between, checked_flag, set_fields
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.gamedata.tables import MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.encounter.state.entrant import Entrant
from rollkeep.encounter.state.fighter import Fighter, checked_slots_spent
from rollkeep.encounter.tracker.events import Event, SetSlots, SetVoid, Wounds
from rollkeep.errors import IllegalMoveError

_WOUNDS_HEALED_FOR_EACH_STAMINA = 2


@dataclass(frozen=True)
class Toll:
    """A toll is what a character has lost or spent. It is apart from the sheet, which may change."""

    wounds: int = 0
    void_spent: int = 0
    slots_spent: Mapping[str, int] = field(default_factory=FrozenDict)  # by the Ring of the spell
    was_treated: bool = False  # with Medicine, since the last night's rest

    def __post_init__(self) -> None:
        set_fields(
            self,
            wounds=checked_between(Phrase("the wounds"), self.wounds, 0, MOST_WOUNDS),
            void_spent=checked_between("void_spent", self.void_spent, 0, MOST_VOID_POINTS),
            slots_spent=checked_slots_spent(self.slots_spent),
            was_treated=checked_flag("was_treated", self.was_treated),
        )

    def __hash__(self) -> int:
        return hash((self.wounds, self.void_spent))

    @classmethod
    def of(cls, fighter: Fighter) -> "Toll":
        """Void points beyond the sheet's own do not outlast a fight."""
        void_spent = max(0, fighter.character.profile.void_points - fighter.void_points)
        return cls(fighter.wounds, void_spent, Counter(fighter.rings_cast))

    @property
    def in_a_fight(self) -> "Toll":
        """This keeps only what a fight reads and changes."""
        return replace(self, was_treated=False)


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
        fighter = replace(fresh, wounds=self.toll.wounds, void_points=void_points)
        for ring in Counter(self.toll.slots_spent).elements():
            if fighter.slots_of(ring) + fighter.shared_slots:
                fighter = replace(fighter, rings_cast=(*fighter.rings_cast, ring))
        return fighter

    def require_standing(self) -> None:
        if self.fighter.is_down:
            raise IllegalMoveError(Phrase("{name} is in no state to do that", name=self.name))

    def entrant(self) -> Entrant:
        """This raises `RollkeepError` if the member is dead."""
        fighter = self.fighter
        return Entrant(self.character, fighter.wounds, fighter.void_points, Counter(fighter.rings_cast))

    def healed(self, wounds: int) -> "Member":
        """The dead do not heal."""
        if self.fighter.is_dead:
            return self
        return self.with_toll(wounds=max(0, self.toll.wounds - wounds))

    def with_void_back(self, points: int) -> "Member":
        return self.with_toll(void_spent=max(0, Toll.of(self.fighter).void_spent - points))

    def rested(self) -> "Member":
        """A night's rest heals twice the stamina plus the rank, and gives back all Void points and slots."""
        if self.fighter.is_dead:
            return self
        healing = _WOUNDS_HEALED_FOR_EACH_STAMINA * self.character.trait("stamina") + self.character.rank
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
    return events
