"""Throwing a pool many times at once: the simulation's inner loop. It knows nothing of the exact odds."""

from __future__ import annotations  # numpy.random loads only when something is thrown

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rollkeep.dice.die import FACES, DieRule
from rollkeep.dice.pool import Pool

# Sixteen bits hold any total: passing 32,767 takes over 3,000 explosions in one roll.
Values = NDArray[np.uint16]

_DRAWS = 2**16
"""One draw of random bits can have so many values."""

_DRAWS_IN_A_WORD = 4

_UNFINISHED = 2**15
"""This is added to the value of a die that must be thrown again."""


def throw(pool: Pool, rolls: int, bits: np.random.BitGenerator) -> Values:
    """This gives the total of each of `rolls` rolls, without the bonus."""
    totals = _throw_pool(pool, rolls, bits)
    if pool.luck:
        return np.maximum(totals, _throw_pool(pool, rolls, bits))
    return totals


def _throw_pool(pool: Pool, rolls: int, bits: np.random.BitGenerator) -> Values:
    table = _face_table(pool.die.without_emphasis)
    dice = _throw_dice(pool.rolled * rolls, table, bits)
    if pool.die.emphasis:
        ones = np.flatnonzero(dice == 1)  # a 1 never explodes, so these are the dice whose first face was 1
        dice[ones] = _throw_dice(len(ones), table, bits)
    one_row_a_die = list(dice.reshape(pool.rolled, rolls))
    totals = _sum_of_kept(one_row_a_die, pool.kept, pool.keep_lowest)
    for _ in range(pool.added):
        totals += _throw_dice(rolls, table, bits)
    return totals


def _throw_dice(count: int, table: Values, bits: np.random.BitGenerator) -> Values:
    # Raw bits cost a fraction of the generator's bounded integers.
    words = bits.random_raw(math.ceil(count / _DRAWS_IN_A_WORD))
    draws = words.view(np.uint16)[:count]
    dice = table.take(draws)
    unfinished = np.flatnonzero(dice >= _UNFINISHED)
    if len(unfinished):
        dice[unfinished] += _throw_dice(len(unfinished), table, bits) - np.uint16(_UNFINISHED)
    return dice


@cache
def _face_table(rule: DieRule) -> Values:
    """Each 16-bit draw stands for some faces. The table says what a die is worth after them.

    Several faces to a draw finish most dice in one pass. No face is favoured, because the 65,536
    draws are split as the digits of that number say: 6 times every run of four faces, 5 times every
    run of three, 5 times every run of two, 3 times every face, and 6 draws that throw nothing.
    A die that explodes once needs only pairs of faces: each comes 655 times, and 36 draws throw nothing.
    """
    if rule.once:
        pairs = _with_a_face_in_front(rule, np.array(FACES, np.uint16))
        copies, left_over = divmod(_DRAWS, len(pairs))
        return np.concatenate([np.tile(pairs, copies), np.full(left_over, _UNFINISHED, np.uint16)])
    runs = np.array([_UNFINISHED], np.uint16)
    blocks = []
    for digit in reversed(str(_DRAWS)):
        blocks.append(np.tile(runs, int(digit)))
        runs = _with_a_face_in_front(rule, runs)
    return np.concatenate(blocks)


def _with_a_face_in_front(rule: DieRule, runs: Values) -> Values:
    """Each face is followed by each of these runs, which counts only if the face explodes."""
    faces = np.array(FACES, np.uint16)[:, np.newaxis]
    explodes = np.array([rule.explodes(face) for face in FACES])[:, np.newaxis]
    return np.where(explodes, faces + runs, faces).ravel()


def _sum_of_kept(dice: list[Values], kept: int, keep_lowest: bool) -> Values:
    """Drop the worst die of every roll until `kept` are left, overwriting `dice`.

    With one row a die, each comparison is a vector instruction over many rolls; a sort would visit
    the rolls one by one.
    """
    worse_of = np.maximum if keep_lowest else np.minimum
    better_of = np.minimum if keep_lowest else np.maximum
    while len(dice) > kept:
        worst = dice.pop()
        for die in dice:
            worse = worse_of(die, worst)
            better_of(die, worst, out=die)
            worst = worse
    total = dice.pop()
    for die in dice:
        total += die
    return total
