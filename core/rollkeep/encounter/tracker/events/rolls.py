"""The rolls that come due outside anybody's choice: Fear, initiative, recovery, a grapple and a duel."""

from collections.abc import Sequence
from dataclasses import dataclass

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, set_fields
from rollkeep.combat.rules.hits import Dice
from rollkeep.dice.raises import MOST_RAISES
from rollkeep.encounter.state.fighter import TIE_BREAKS
from rollkeep.encounter.tracker.events.checks import ToAFighter, checked_dice, checked_if_any, checked_totals


@dataclass(frozen=True)
class Fear(ToAFighter):
    """The outcome of a test against the highest Fear among a fighter's enemies.

    Args:
        who: The fighter.
        afraid: Whether the test failed.
        dice: Those of the test, if they are known.
    """

    afraid: bool
    dice: Dice | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, afraid=checked_flag("afraid", self.afraid), dice=checked_if_any(self.dice))


@dataclass(frozen=True)
class Initiative(ToAFighter):
    """A fighter's initiative, for the first time or in place of the last.

    Args:
        who: The fighter.
        dice: Those that were thrown.
        tie_break: From 0 to 65,535. On a tie the higher goes first, and then whoever had it first.
    """

    dice: Dice
    tie_break: int = TIE_BREAKS // 2

    def __post_init__(self) -> None:
        super().__post_init__()
        tie_break = checked_between("tie_break", self.tie_break, 0, TIE_BREAKS - 1)
        set_fields(self, dice=checked_dice(self.dice), tie_break=tie_break)


@dataclass(frozen=True)
class Recover(ToAFighter):
    """An Earth roll to be rid of an effect, which is due at the end of each round.

    Args:
        who: The fighter. Of several effects, the roll is for the first that has one due.
        dice: Those that were thrown.
    """

    dice: Dice

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, dice=checked_dice(self.dice))


@dataclass(frozen=True)
class GrappleControl:
    """The contest for control of a grapple, as the turn of either fighter begins.

    Args:
        dice: The jiujutsu/strength roll of whoever's turn it is, and then the other's.
    """

    dice: Sequence[Dice]

    def __post_init__(self) -> None:
        set_fields(self, dice=checked_totals(self.dice))


@dataclass(frozen=True)
class Challenge(ToAFighter):
    """An iaijutsu duel begins. The turns wait until it is over.

    Args:
        who: One duellist.
        other: The other.
        to_the_death: Whether both strike and then fight on. Otherwise the first hit wins.
    """

    other: str
    to_the_death: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        checked_instance("other", self.other, str)
        set_fields(self, to_the_death=checked_flag("to_the_death", self.to_the_death))


@dataclass(frozen=True)
class DuelStep:
    """The next stage of a duel. For a Void point on it, play `SpendVoid(who, "roll")` before.

    Args:
        dice: For the Assessment and the Focus, the challenger's and then the other's. For a Strike, its roll,
            and after a hit its damage.
        center_on_damage: Whether Center's bonus goes on the damage, and not on the Strike.
        raises_on_damage: How many of the free raises each add 1k0 to the damage. The rest lower the TN.
    """

    dice: Sequence[Dice]
    center_on_damage: bool = False
    raises_on_damage: int = 0

    def __post_init__(self) -> None:
        set_fields(
            self,
            dice=checked_totals(self.dice),
            center_on_damage=checked_flag("center_on_damage", self.center_on_damage),
            raises_on_damage=checked_between(Phrase("the raises"), self.raises_on_damage, 0, MOST_RAISES),
        )
