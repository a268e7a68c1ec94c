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
_ALL_VOID = -1


class TableShape(NamedTuple):
    """Each field is the length of an axis."""

    target_stances: int
    target_void: int
    own_wounds: int
    own_void: int
    target_wounds: int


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


def starting_table(shape: TableShape, own_wounds: int, target_wounds: int, chance: float) -> Floats:
    """The only chance in this table is that of the state in which a fight starts."""
    table = np.zeros(shape)
    table[_ATTACK_STANCE, _ALL_VOID, own_wounds, _ALL_VOID, target_wounds] = chance
    return table


def while_both_have_all_their_void(choices: Choices) -> Choices:
    """The result is `[own wounds, target's wounds]`, against the Attack stance."""
    return choices[_ATTACK_STANCE, _ALL_VOID, :, _ALL_VOID, :].copy()


def swap_sides(table: Floats) -> Floats:
    """The table just after one fighter's turn becomes that before the other's, or the reverse."""
    stance, target_void, own_wounds, own_void, target_wounds = range(table.ndim)
    return np.ascontiguousarray(table.transpose(stance, own_void, target_wounds, target_void, own_wounds))


def sum_by_own_wounds(table: Floats) -> Floats:
    shape = TableShape(*table.shape)
    three_axes = table.reshape(-1, shape.own_wounds, shape.own_void * shape.target_wounds)
    sums: Floats = np.einsum("ijk->j", three_axes)  # twice as fast as `sum` over four axes
    return sums
