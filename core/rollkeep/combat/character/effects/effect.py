"""An effect, as data: what it changes, what it forbids, and when it ends."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from rollkeep.base import (
    FrozenDict,
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    checked_member,
    quote,
    set_fields,
)
from rollkeep.combat.character.abilities import (
    CHANGES_OF_AN_EFFECT,
    Ability,
    ability_table,
    read_changes,
    require_the_games_names,
)
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.entries import checked_title, require_table
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.errors import RollkeepError

MOST_DICE = 10
LARGEST_NUMBER = 999


class Until(StrEnum):
    """An effect ends at this, unless its rounds run out or its bearer recovers first."""

    HAND = "hand"
    NEXT_ROLL = "next_roll"  # of those that it bears on
    OWN_TURN = "own_turn"
    GIVERS_TURN = "givers_turn"
    NEW_STANCE = "new_stance"
    STANDING_UP = "standing_up"
    PICKING_UP = "picking_up"
    BREAK = "break"  # of a grapple with its giver
    SOURCE = "source"  # of a Fear, once that has fallen
    REST = "rest"


class Activity(StrEnum):
    """An effect can forbid these."""

    ATTACK = "attack"
    FULL_ATTACK = "full_attack"
    DEFENSE = "defense"
    FULL_DEFENSE = "full_defense"
    CENTER = "center"
    CASTING = "casting"
    SIMPLE_ACTION = "simple_action"
    WEAPON = "weapon"  # the one that the effect names, or else any
    LARGE_WEAPON = "large_weapon"


@dataclass(frozen=True)
class Effect:
    """An effect is something on a fighter that passes: a condition, a buff, or a ruling.

    Args:
        name: Up to 40 characters. Effects of one name do not add up.
        changes: As an ability has them on a sheet, such as `{"attack": "-1k0"}`. It may also have
            `every_roll` and `every_tn`; docs/table.md lists the others.
        rounds: It ends after so many, of which the present one is the first.
        until: It also ends at its bearer's `next_roll` or `own_turn`, or at its `givers_turn`.
        recovery: The TN of the Earth roll that ends it, at the end of each round. The last TN stays.
        forbids: Any of `attack`, `full_attack`, `defense`, `full_defense`, `center`, `casting`,
            `simple_action`, `weapon` and `large_weapon`.
        giver: The fighter on whom it hangs. It ends once that one no longer stands.
        weapon: The key of the one weapon that it forbids.
        then: The effects that follow once its rounds have run out.
        is_recovery_due: Whether a round has ended since the last recovery roll. The tracker sets this.

    Raises:
        RollkeepError: A word is unknown, or a figure is out of range.
    """

    name: str
    changes: Mapping[str, object] = field(default_factory=FrozenDict, hash=False)
    _: KW_ONLY
    rounds: int | None = None
    until: Until = Until.HAND
    recovery: Sequence[int] = ()
    forbids: Collection[Activity] = ()
    giver: str | None = None
    weapon: str | None = None
    then: Sequence["Effect"] = ()
    is_recovery_due: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.name, Phrase):
            set_fields(self, name=checked_title(Phrase("effects"), self.name))
        try:
            self._check_changes()
            self._check_end()
        except RollkeepError as error:
            raise RollkeepError(
                Phrase("in the effect {name}, {cause}", name=quote(self.name), cause=error.args[0])
            ) from None

    def __repr__(self) -> str:
        """Only what differs from a bare name is shown."""
        bare = Effect(self.name)
        shown = [
            f"{key}={getattr(self, key)!r}" for key in _FIELDS if getattr(self, key) != getattr(bare, key)
        ]
        return f"Effect({', '.join([repr(str(self.name)), *shown])})"

    @cached_property
    def ability(self) -> Ability:
        """The changes are read as an ability's, and so every rule counts them as it does those."""
        ability = read_changes(self.name, self.changes, CHANGES_OF_AN_EFFECT)
        initiative = ability.changes.get("initiative")
        if not isinstance(initiative, Amount) or initiative.has_dice:
            return ability
        # Initiative is rolled once, so a plain number must move the score that it gave.
        changes = {
            "initiative_score" if key == "initiative" else key: each for key, each in ability.changes.items()
        }
        return replace(ability, changes=FrozenDict(changes))

    def _check_changes(self) -> None:
        require_table("changes", self.changes)
        _require_within_limits(self.ability)
        in_one_spelling = {key: each for key, each in ability_table(self.ability).items() if key != "name"}
        forbidden = {checked_member("forbids", each, Activity) for each in _listed("forbids", self.forbids)}
        set_fields(self, changes=FrozenDict(in_one_spelling), forbids=tuple(sorted(forbidden)))
        if self.weapon is not None:
            checked_instance("weapon", self.weapon, str)

    def _check_end(self) -> None:
        tns = [
            checked_between("recovery", tn, 0, LARGEST_NUMBER) for tn in _listed("recovery", self.recovery)
        ]
        set_fields(
            self,
            until=checked_member("until", self.until, Until),
            recovery=tuple(tns),
            then=tuple(checked_instance("then", each, Effect) for each in _listed("then", self.then)),
            is_recovery_due=checked_flag("is_recovery_due", self.is_recovery_due) and bool(tns),
        )
        if any(each.then for each in self.then):
            raise RollkeepError(Phrase("an effect that follows another is followed by none"))
        if self.rounds is not None:
            set_fields(self, rounds=checked_between(Phrase("the rounds"), self.rounds, 1, MOST_ROUNDS))
        if self.giver is not None:
            checked_instance("giver", self.giver, str)


Effects = tuple[Effect, ...]

_FIELDS = ("changes", "rounds", "until", "recovery", "forbids", "giver", "weapon", "then", "is_recovery_due")


def altered(effect: Effect, **fields: object) -> Effect:
    """This is a quick `dataclasses.replace`, for values that need no check."""
    twin = copy(effect)
    set_fields(twin, **fields)
    return twin


def counting_once(effects: Effects) -> list[Effect]:
    """Effects of one name do not add up, as two guards do not."""
    return list({effect.name: effect for effect in effects}.values())


def _listed(what: str, given: object) -> list[object]:
    if not isinstance(given, list | tuple | set | frozenset):
        raise RollkeepError(Phrase("{key} must be a list", key=quote(what)))
    return list(given)


def _require_within_limits(ability: Ability) -> None:
    require_the_games_names(ability)
    for amount in ability.amounts:
        if max(abs(amount.rolled), abs(amount.kept)) > MOST_DICE or abs(amount.number) > LARGEST_NUMBER:
            raise RollkeepError(
                Phrase(
                    "a figure can change by {dice} dice and {number} points at most",
                    dice=MOST_DICE,
                    number=LARGEST_NUMBER,
                )
            )
