"""The states of a fight, as the fighter whose turn it is sees them.

A table holds one number for each state, and is indexed

    [target's stance, target's Void points, own wounds, own Void points, target's wounds].

Being Down has no place in it. Going forward, the chance of a win leaves the table; going backward, a win is
worth 0. Just after a turn, the first index is the stance that the fighter took, as the target's is over.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollkeep.base import Phrase, checked_instance
from rollkeep.combat.character.character import Character, wounds_to_drop
from rollkeep.errors import RollkeepError
from rollkeep.probability import Floats

Choices = NDArray[np.uint8]
"""Each state has the index of a plan."""

MOST_STATES_OF_A_FIGHTER = 1000

_ATTACK_STANCE = 0


class TableShape(NamedTuple):
    """Each field is the length of an axis."""

    target_stances: int
    target_void: int
    own_wounds: int
    own_void: int
    target_wounds: int


class TableState(NamedTuple):
    """Each field is a place on an axis."""

    target_stance: int
    target_void: int
    own_wounds: int
    own_void: int
    target_wounds: int


class StartingState(NamedTuple):
    """Each pair has the first fighter's figure, and then the second's."""

    wounds: tuple[int, int] = (0, 0)
    void_points: tuple[int, int] = (0, 0)

    def as_seen_by(self, side: int, target_stance: int) -> TableState:
        other = 1 - side
        return TableState(
            target_stance,
            self.void_points[other],
            self.wounds[side],
            self.void_points[side],
            self.wounds[other],
        )


def table_shape(fighter: Character, target: Character, target_stances: int) -> TableShape:
    return TableShape(
        target_stances=target_stances,
        target_void=target.profile.void_points + 1,
        own_wounds=wounds_to_drop(fighter),
        own_void=fighter.profile.void_points + 1,
        target_wounds=wounds_to_drop(target),
    )


def require_within_limit(fighter: Character) -> None:
    """This raises `RollkeepError` if the tables of this fighter's fights would be too large."""
    checked_instance("fighter", fighter, Character)
    states = wounds_to_drop(fighter) * (fighter.profile.void_points + 1)
    if states > MOST_STATES_OF_A_FIGHTER:
        raise RollkeepError(
            Phrase(
                "{name} is too large for a fight: (wounds + 1) × (Void points + 1) is {size:,}, "
                "and {most:,} is the limit",
                name=fighter.name,
                size=states,
                most=MOST_STATES_OF_A_FIGHTER,
            )
        )


def while_both_have_their_first_void(choices: Choices, start: StartingState) -> Choices:
    """The first fighter's choices give `[own wounds, target's wounds]`, against the Attack stance."""
    own_void, target_void = start.void_points
    return choices[_ATTACK_STANCE, target_void, :, own_void, :].copy()


def swap_sides(table: Floats) -> Floats:
    """The table just after one fighter's turn becomes that before the other's, or the reverse."""
    stance, target_void, own_wounds, own_void, target_wounds = range(table.ndim)
    return np.ascontiguousarray(table.transpose(stance, own_void, target_wounds, target_void, own_wounds))


def sum_by_own_wounds(table: Floats) -> Floats:
    shape = TableShape(*table.shape)
    three_axes = table.reshape(-1, shape.own_wounds, shape.own_void * shape.target_wounds)
    sums: Floats = np.einsum("ijk->j", three_axes)  # twice as fast as `sum` over four axes
    return sums
