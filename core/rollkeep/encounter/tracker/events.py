"""What can happen in an encounter. Each event checks itself when it is made; `rules.py` applies it.

A fighter is named as in the encounter, such as `Goblin 2`. Dice are a `Roll`, or the total of real ones.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, set_fields
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.gamedata.tables import MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.hits import Dice
from rollkeep.combat.rules.plans import Plan, checked_plan
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.raises import LARGEST_TN
from rollkeep.dice.roll import Roll
from rollkeep.encounter.state.fighter import TIE_BREAKS, checked_slots_spent
from rollkeep.errors import RollkeepError

_MOST_BONUS_DICE = 10
_LARGEST_BONUS = 100


@dataclass(frozen=True)
class Action:
    """An attack, a spell or a defence, before its dice are thrown, by whoever's turn it is.

    Args:
        target: Who is attacked, or healed. To defend, name the fighter itself, with the Defense stance.
        plan: The stance and the manoeuvres. A spell is cast in the Defense stance, whatever this says.
        weapon: The name of a spell or of a weapon; None for the weapon in hand.
        full_defense: Whether a defence is a Full Defense.
    """

    target: str
    plan: Plan = Plan()  # noqa: RUF009 (it never changes)
    weapon: str | None = None
    full_defense: bool = field(default=False, repr=False)

    def __post_init__(self) -> None:
        checked_instance("target", self.target, str)
        if self.weapon is not None:
            checked_instance("weapon", self.weapon, str)
        set_fields(
            self, plan=checked_plan(self.plan), full_defense=checked_flag("full_defense", self.full_defense)
        )
        if self.full_defense and not self.is_a_defence:
            raise RollkeepError(Phrase("nobody is in two stances at once"))

    @property
    def is_a_defence(self) -> bool:
        return self.weapon is None and self.plan.stance is Stance.DEFENSE


@dataclass(frozen=True)
class Strike:
    """An action, with its dice.

    Args:
        action: What is done.
        dice: The attack or the casting, then the damage without any Feint; then those of an Extra Attack.
            What a miss makes needless may be left out.
    """

    action: Action
    dice: Sequence[Dice]

    def __post_init__(self) -> None:
        checked_instance("action", self.action, Action)
        if not isinstance(self.dice, list | tuple):
            raise RollkeepError(Phrase("the dice must be a list of totals, such as [33, 21]"))
        set_fields(self, dice=tuple(map(_checked_dice, self.dice)))


@dataclass(frozen=True)
class NextTurn:
    """The turn ends.

    Args:
        who: Who gets the next, if not the next in initiative.
    """

    who: str | None = None

    def __post_init__(self) -> None:
        if self.who is not None:
            checked_instance("who", self.who, str)


@dataclass(frozen=True)
class Join:
    """A fighter joins, who then needs an initiative.

    Args:
        character: Who.
        side: `party` or `foe`.
    """

    character: Character
    side: Side

    def __post_init__(self) -> None:
        checked_instance("character", self.character, Character)
        set_fields(self, side=checked_member("side", self.side, Side))


@dataclass(frozen=True)
class _ToAFighter:
    who: str

    def __post_init__(self) -> None:
        checked_instance("who", self.who, str)


@dataclass(frozen=True)
class Leave(_ToAFighter):
    """A fighter flees or yields, or is carried off, and counts no more.

    Args:
        who: The fighter.
    """


@dataclass(frozen=True)
class Fear(_ToAFighter):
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
        set_fields(self, afraid=checked_flag("afraid", self.afraid), dice=_checked_if_any(self.dice))


@dataclass(frozen=True)
class Initiative(_ToAFighter):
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
        set_fields(self, dice=_checked_dice(self.dice), tie_break=tie_break)


@dataclass(frozen=True)
class TakeStance(_ToAFighter):
    """A stance, until the fighter's next turn; or through round 1, if it is taken before the first.

    An attack or a spell brings its own.

    Args:
        who: The fighter.
        stance: `attack`, `full_attack` or `defense`.
        full_defense: With `defense`: the dice of a defense/reflexes roll, which make it Full Defense.
    """

    stance: Stance
    full_defense: Dice | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        stance = checked_member("stance", self.stance, Stance)
        if self.full_defense is not None and stance is not Stance.DEFENSE:
            raise RollkeepError(Phrase("nobody is in two stances at once"))
        set_fields(self, stance=stance, full_defense=_checked_if_any(self.full_defense))


class VoidUse(StrEnum):
    WOUNDS = "wounds"
    ARMOR_TN = "armor_tn"


@dataclass(frozen=True)
class SpendVoid(_ToAFighter):
    """A Void point. One on an attack roll is part of its `Plan`.

    Args:
        who: The fighter.
        on: `wounds`, to take 10 fewer of those just taken; or `armor_tn`, for +10 until the round ends.
    """

    on: VoidUse = VoidUse.WOUNDS

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, on=checked_member("on", self.on, VoidUse))


@dataclass(frozen=True)
class SetVoid(_ToAFighter):
    """Void points, set by hand.

    Args:
        who: The fighter.
        points: How many are left, up to 20.
    """

    points: int

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, points=checked_between(Phrase("the Void points"), self.points, 0, MOST_VOID_POINTS))


@dataclass(frozen=True)
class SetSlots(_ToAFighter):
    """Spell slots, set by hand.

    Args:
        who: The fighter.
        spent: How many spells of each Ring were tried since the last rest, such as `{"fire": 2}`.
    """

    spent: Mapping[str, int]

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, spent=checked_slots_spent(self.spent))


@dataclass(frozen=True)
class Wounds(_ToAFighter):
    """Wounds or healing, set by hand. No reduction comes off.

    Args:
        who: The fighter.
        change: How many more; below 0, how many fewer.
    """

    change: int

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, change=checked_between(Phrase("the wounds"), self.change, -MOST_WOUNDS, MOST_WOUNDS))


@dataclass(frozen=True)
class Switch(_ToAFighter):
    """An ability is switched.

    Args:
        who: The fighter.
        ability: Its name.
        on: Whether it counts from now on.
    """

    ability: str
    on: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        checked_instance("ability", self.ability, str)
        set_fields(self, on=checked_flag("on", self.on))


@dataclass(frozen=True)
class Bonus(_ToAFighter):
    """A free bonus on a fighter's next attack, casting or Full Defense roll, in place of any earlier one.

    Args:
        who: The fighter.
        rolled: More dice to roll, from -10 to 10.
        kept: More dice to keep, from -10 to 10.
        number: More to add to the total, from -100 to 100.
    """

    rolled: int = 0
    kept: int = 0
    number: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(
            self,
            rolled=checked_between(
                Phrase("the dice rolled"), self.rolled, -_MOST_BONUS_DICE, _MOST_BONUS_DICE
            ),
            kept=checked_between(Phrase("the dice kept"), self.kept, -_MOST_BONUS_DICE, _MOST_BONUS_DICE),
            number=checked_between(Phrase("the bonus"), self.number, -_LARGEST_BONUS, _LARGEST_BONUS),
        )


@dataclass(frozen=True)
class _OnOrOff(_ToAFighter):
    on: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, on=checked_flag("on", self.on))


@dataclass(frozen=True)
class HangBack(_OnOrOff):
    """A fighter keeps out of the melee, for as long as an ally who does not stands.

    Args:
        who: The fighter.
        on: Whether it does from now on.
    """


@dataclass(frozen=True)
class FirstTarget(_OnOrOff):
    """The other side is assumed to go for this fighter before any other, while it can be reached.

    Args:
        who: The fighter.
        on: Whether it does from now on.
    """


Event = (
    Strike
    | NextTurn
    | Join
    | Leave
    | Fear
    | Initiative
    | TakeStance
    | SpendVoid
    | SetVoid
    | SetSlots
    | Wounds
    | Switch
    | Bonus
    | HangBack
    | FirstTarget
)


def _checked_dice(dice: object) -> Dice:
    if isinstance(dice, Roll):
        return dice
    return checked_between(Phrase("a total"), dice, -LARGEST_TN, LARGEST_TN)


def _checked_if_any(dice: object) -> Dice | None:
    return None if dice is None else _checked_dice(dice)
