"""What events of several kinds check in the same way."""

from dataclasses import dataclass

from rollkeep.base import Phrase, checked_between, checked_instance
from rollkeep.combat.rules.hits import Dice
from rollkeep.dice.raises import LARGEST_TN
from rollkeep.dice.roll import Roll
from rollkeep.errors import RollkeepError


@dataclass(frozen=True)
class ToAFighter:
    who: str

    def __post_init__(self) -> None:
        checked_instance("who", self.who, str)


def checked_dice(dice: object) -> Dice:
    if isinstance(dice, Roll):
        return dice
    return checked_between(Phrase("a total"), dice, -LARGEST_TN, LARGEST_TN)


def checked_if_any(dice: object) -> Dice | None:
    return None if dice is None else checked_dice(dice)


def checked_totals(given: object) -> tuple[Dice, ...]:
    if not isinstance(given, list | tuple):
        raise RollkeepError(Phrase("the dice must be a list of totals, such as [33, 21]"))
    return tuple(map(checked_dice, given))


def checked_names(what: str, given: object) -> tuple[str, ...]:
    """One name may come without a list."""
    listed = given if isinstance(given, list | tuple) else [given]
    return tuple(checked_instance(what, name, str) for name in listed)
