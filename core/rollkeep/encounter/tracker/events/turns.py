"""What a fighter does with a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rollkeep.base import Phrase, checked_flag, checked_instance, checked_member, set_fields
from rollkeep.combat.rules.hits import Dice
from rollkeep.combat.rules.manoeuvres import Manoeuvre, checked_manoeuvre, checked_other_raises
from rollkeep.combat.rules.plans import Plan, checked_plan
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.tracker.events.checks import (
    checked_if_any,
    checked_names,
    checked_totals,
)
from rollkeep.errors import RollkeepError


class Act(StrEnum):
    """An act is what a turn can be used for, besides an attack, a spell and a defence."""

    STAND_UP = "stand_up"
    PICK_UP = "pick_up"
    DRAW = "draw"
    GUARD = "guard"
    CENTER = "center"
    CENTER_ON_DAMAGE = "center_on_damage"
    DELAY = "delay"
    GRAPPLE = "grapple"
    HIT = "hit"
    THROW = "throw"
    BREAK = "break"


@dataclass(frozen=True)
class Action:
    """An attack, a spell, a defence or an act, before its dice are thrown, by whoever's turn it is.

    Args:
        target: Who is attacked, or healed. To defend, name the fighter itself, with the Defense stance.
        plan: The stance and the manoeuvres. A spell is cast in the Defense stance, whatever this says.
        weapon: The name of a spell or of a weapon; None for the weapon in hand.
        full_defense: Whether a defence is a Full Defense.
        act: One of those of `Do`, in place of an attack. With no other target, name the fighter itself.
        others: Who else a spell with several targets strikes.
        manoeuvre: `knockdown` or `disarm`.
        other_raises: Those of a Called Shot, or of whatever the game master rules. They only raise the TN.
    """

    target: str
    plan: Plan = Plan()  # noqa: RUF009 (it never changes)
    weapon: str | None = None
    full_defense: bool = False
    act: Act | None = None
    others: Sequence[str] = ()
    manoeuvre: Manoeuvre | None = None
    other_raises: int = 0

    def __repr__(self) -> str:
        """The fields after `weapon` are shown only where they are used."""
        used = [
            key
            for key in ("full_defense", "act", "others", "manoeuvre", "other_raises")
            if getattr(self, key)
        ]
        shown = [f"{key}={getattr(self, key)!r}" for key in ("target", "plan", "weapon", *used)]
        return f"Action({', '.join(shown)})"

    def __post_init__(self) -> None:
        checked_instance("target", self.target, str)
        if self.weapon is not None:
            checked_instance("weapon", self.weapon, str)
        set_fields(
            self, plan=checked_plan(self.plan), full_defense=checked_flag("full_defense", self.full_defense)
        )
        set_fields(
            self,
            others=checked_names("others", self.others),
            manoeuvre=checked_manoeuvre(self.manoeuvre),
            other_raises=checked_other_raises(self.other_raises),
        )
        if self.act is not None:
            set_fields(self, act=checked_member("act", self.act, Act))
        if self.full_defense and not self.is_a_defence:
            raise RollkeepError(Phrase("nobody is in two stances at once"))

    @property
    def is_a_defence(self) -> bool:
        return self.act is None and self.weapon is None and self.plan.stance is Stance.DEFENSE


@dataclass(frozen=True)
class Strike:
    """An action, with its dice.

    Args:
        action: What is done.
        dice: The attack or the casting, then the damage without any Feint; then those of an Extra Attack.
            What a miss makes needless may be left out.
        contest: After a hit with a Knockdown or a Disarm, the attacker's Strength roll and the target's.
            For a spell that is resisted, the caster's roll if there is one, and then that of each target.
    """

    action: Action
    dice: Sequence[Dice]
    contest: Sequence[Dice] = ()

    def __post_init__(self) -> None:
        if checked_instance("action", self.action, Action).act:
            raise RollkeepError(Phrase("an act is played with Do"))
        set_fields(self, dice=checked_totals(self.dice), contest=checked_totals(self.contest))


@dataclass(frozen=True)
class Do:
    """Whoever's turn it is does something other than attack, cast or defend.

    Args:
        act: `stand_up`, `pick_up`, `draw`, `guard`, `center`, `center_on_damage`, `delay` or `grapple`;
            and in a grapple, `hit`, `throw` or `break`.
        target: Who is guarded or grappled.
        weapon: The one that is drawn.
        dice: The attack that starts a grapple, or the damage of a hit in one.
    """

    act: Act
    target: str | None = None
    weapon: str | None = None
    dice: Dice | None = None

    def __post_init__(self) -> None:
        set_fields(self, act=checked_member("act", self.act, Act), dice=checked_if_any(self.dice))
        for key in ("target", "weapon"):
            if getattr(self, key) is not None:
                checked_instance(key, getattr(self, key), str)

    @classmethod
    def of(cls, action: Action, dice: Dice | None = None) -> "Do":
        """Make the event of an action that has an `act`.

        Args:
            action: Such as one of an encounter's `other_actions()`.
            dice: Its dice, if it has any.

        Returns:
            The event to play.
        """
        assert action.act
        return cls(action.act, action.target, action.weapon, dice)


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
