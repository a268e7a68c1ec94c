"""What an attack may call besides its plan: a Knockdown, a Disarm, and raises that only raise the TN."""

from enum import StrEnum
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.gamedata.names import resolve_name

_MOST_OTHER_RAISES = 30
_MORE_RAISES_ON_FOUR_LEGS = 2


class Manoeuvre(StrEnum):
    """After a hit, each of these has a contest of strength, and a target who loses it gets a condition."""

    KNOCKDOWN = "knockdown"
    DISARM = "disarm"

    @property
    def effect(self) -> Effect:
        return CONDITIONS["prone" if self is Manoeuvre.KNOCKDOWN else "disarmed"]


MANOEUVRE_NAMES = {Manoeuvre.KNOCKDOWN: Phrase("Knockdown"), Manoeuvre.DISARM: Phrase("Disarm")}
_RAISES = {Manoeuvre.KNOCKDOWN: 2, Manoeuvre.DISARM: 3}


class OtherCalls(NamedTuple):
    """These are called on one attack alone. `raises` are such as those of a Called Shot."""

    manoeuvre: Manoeuvre | None = None
    raises: int = 0
    is_on_four_legs: bool = False

    @classmethod
    def on(cls, target: Character, manoeuvre: Manoeuvre | None, raises: int = 0) -> "OtherCalls":
        return cls(manoeuvre, raises, is_on_four_legs=manoeuvre is Manoeuvre.KNOCKDOWN and target.four_legs)

    def raises_for(self, attacker: InForce) -> int:
        """A mastery may give a free raise toward the manoeuvre."""
        if self.manoeuvre is None:
            return self.raises
        for_four_legs = _MORE_RAISES_ON_FOUR_LEGS if self.is_on_four_legs else 0
        free = attacker.total(f"{self.manoeuvre}_raises")
        return self.raises + _RAISES[self.manoeuvre] + for_four_legs - free

    @property
    def words(self) -> tuple[str, ...]:
        words = [MANOEUVRE_NAMES[self.manoeuvre]] if self.manoeuvre else []
        if self.raises:
            words.append(Phrase.counted("{count} other raise", "{count} other raises", self.raises))
        return tuple(words)


def checked_manoeuvre(given: str | None) -> Manoeuvre | None:
    if given is None:
        return None
    return Manoeuvre(resolve_name(Phrase("the manoeuvre"), given, tuple(Manoeuvre)))


def checked_other_raises(given: int) -> int:
    return checked_between(Phrase("the raises"), given, 0, _MOST_OTHER_RAISES)


def objection_to_a_manoeuvre(manoeuvre: Manoeuvre | None, target: Character) -> Phrase | None:
    """A stat block that names no weapon may still stand for one."""
    if manoeuvre is Manoeuvre.KNOCKDOWN and target.huge:
        return Phrase("{name} is too large for a Knockdown", name=target.name)
    has_bare_hands = target.weapon == "unarmed" and in_hand(target).attack is None
    if manoeuvre is Manoeuvre.DISARM and has_bare_hands:
        return Phrase("{name} holds no weapon", name=target.name)
    return None
