"""What the game master says of a fighter, at any time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, set_fields
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.reading import as_an_effect
from rollkeep.combat.gamedata.tables import MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.hits import Dice
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import checked_slots_spent
from rollkeep.encounter.tracker.events.checks import (
    ToAFighter,
    checked_dice,
    checked_if_any,
    checked_names,
)
from rollkeep.errors import RollkeepError

_MOST_BONUS_DICE = 10
_LARGEST_BONUS = 100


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
class Leave(ToAFighter):
    """A fighter flees or yields, or is carried off, and counts no more.

    Args:
        who: The fighter.
    """


@dataclass(frozen=True)
class TakeStance(ToAFighter):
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
        set_fields(self, stance=stance, full_defense=checked_if_any(self.full_defense))


class VoidUse(StrEnum):
    WOUNDS = "wounds"
    ARMOR_TN = "armor_tn"
    ROLL = "roll"
    DAMAGE = "damage"
    SKILL = "skill"
    INITIATIVE = "initiative"
    SWAP = "swap"


@dataclass(frozen=True)
class SpendVoid(ToAFighter):
    """A Void point. One on an attack roll can also be part of its `Plan`.

    Args:
        who: The fighter.
        on: `wounds`, to take 10 fewer of those just taken; `armor_tn`, for +10 until the round ends; `roll`,
            for +1k1 on the next that is not damage or initiative; `damage`, for +1k1 on a katana's next;
            `skill`, for the next unskilled roll as at rank 1; `initiative`, for +10; or `swap`.
        ally: With whom initiative is swapped.
    """

    on: VoidUse = VoidUse.WOUNDS
    ally: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, on=checked_member("on", self.on, VoidUse))
        if self.on is VoidUse.SWAP or self.ally is not None:
            checked_instance("ally", self.ally, str)


@dataclass(frozen=True)
class SetVoid(ToAFighter):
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
class SetSlots(ToAFighter):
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
class Wounds(ToAFighter):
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
class Switch(ToAFighter):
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
class Bonus(ToAFighter):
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
class _OnOrOff(ToAFighter):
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


@dataclass(frozen=True)
class AddEffect(ToAFighter):
    """A condition or any other effect is put on a fighter, in place of one of its name.

    Args:
        who: The fighter.
        effect: An `Effect`, or its line of text, such as `prone` or `Mud, -1k0 on attacks, 3 rounds`.
    """

    effect: Effect | str

    def __post_init__(self) -> None:
        super().__post_init__()
        set_fields(self, effect=as_an_effect(self.effect))


@dataclass(frozen=True)
class EndEffect(ToAFighter):
    """An effect is ended by hand.

    Args:
        who: The fighter.
        name: That of the effect, such as `prone`.
    """

    name: str

    def __post_init__(self) -> None:
        super().__post_init__()
        checked_instance("name", self.name, str)


@dataclass(frozen=True)
class Damage:
    """Damage that comes from no attack, such as a fire's. Each who takes it has their own reduction counted.

    Args:
        targets: The fighters.
        dice: The damage.
        jade: Whether it counts as jade.
    """

    targets: Sequence[str]
    dice: Dice
    jade: bool = False

    def __post_init__(self) -> None:
        set_fields(
            self,
            targets=checked_names("targets", self.targets),
            dice=checked_dice(self.dice),
            jade=checked_flag("jade", self.jade),
        )
        if not self.targets:
            raise RollkeepError(Phrase("say who takes the damage"))


@dataclass(frozen=True)
class NewSheet(ToAFighter):
    """A fighter goes on with another sheet, and keeps its name, wounds, effects and switches.

    Args:
        who: The fighter.
        character: The sheet as it now is.
    """

    character: Character

    def __post_init__(self) -> None:
        super().__post_init__()
        checked_instance("character", self.character, Character)
