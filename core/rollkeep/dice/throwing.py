"""Throwing a pool many times at once: the simulation's inner loop. It knows nothing of the exact odds."""

from __future__ import annotations  # numpy.random loads only when something is thrown

from functools import cache

import numpy as np
from numpy.typing import NDArray

from rollkeep.dice.pool import FACES, Pool

# Sixteen bits hold any total: passing 32,767 takes over 3,000 explosions in one roll.
Values = NDArray[np.uint16]

_UNFINISHED = 1 << 15
"""Flags a die that must be thrown again."""


def throw(pool: Pool, rolls: int, bits: np.random.BitGenerator) -> Values:
    """The sum of the kept dice in each of `rolls` rolls, without the bonus."""
    table = _face_table(tuple(map(pool.explodes, FACES)))
    dice = _throw_dice(pool.rolled * rolls, table, bits)
    if pool.emphasis:
        ones = np.flatnonzero(dice == 1)  # a 1 never explodes, so these are the dice whose first face was 1
        dice[ones] = _throw_dice(len(ones), table, bits)
    return _sum_of_best(list(dice.reshape(pool.rolled, rolls)), pool.kept)


def _throw_dice(count: int, table: Values, bits: np.random.BitGenerator) -> Values:
    # Raw bits, four draws to a word, cost a fraction of the generator's bounded integers.
    draws = bits.random_raw(-(-count // 4)).view(np.uint16)[:count]
    dice = table.take(draws)
    unfinished = np.flatnonzero(dice >= _UNFINISHED)
    if len(unfinished):
        dice[unfinished] += _throw_dice(len(unfinished), table, bits) - np.uint16(_UNFINISHED)
    return dice


@cache
def _face_table(explodes: tuple[bool, ...]) -> Values:
    """What a die is worth after the faces that each 16-bit draw stands for.

    Several faces to a draw finish most dice in one pass. No face is favoured, because the 65,536
    draws are split as the digits of that number say: 6 times every run of four faces, 5 times every
    run of three, 5 times every run of two, 3 times every face, and 6 draws that throw nothing.
    """
    faces = np.array(FACES, np.uint16)[:, None]
    runs = np.array([_UNFINISHED], np.uint16)
    blocks = []
    for copies in reversed(str(1 << 16)):
        blocks.append(np.tile(runs, int(copies)))
        runs = np.where(np.array(explodes)[:, None], faces + runs, faces).ravel()  # one more face in front
    return np.concatenate(blocks)


def _sum_of_best(dice: list[Values], kept: int) -> Values:
    """Drop the lowest die of every roll until `kept` are left, overwriting `dice`.

    With one row a die, each comparison is a vector instruction over many rolls; a sort would visit
    the rolls one by one.
    """
    while len(dice) > kept:
        lowest = dice.pop()
        for die in dice:
            lower = np.minimum(die, lowest)
            np.maximum(die, lowest, out=die)
            lowest = lower
    total = dice.pop()
    for die in dice:
        total += die
    return total
