"""Exact odds, without enumerating rolls. An array of chances here is indexed by the total, from 0 up."""

import math
from functools import lru_cache

import numpy as np

from rollkeep.dice.die import FACES, SIDES, DieRule
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.kept_sum import NEGLIGIBLE, sum_of_kept
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.probability import PRECISION, SLIGHTEST, Floats, best_of

_ONE_FACE = 1 / SIDES


def odds(pool: Pool | str) -> Distribution:
    """The exact odds of a pool, to within 1e-12.

    Args:
        pool: A `Pool`, or its notation.

    Returns:
        The chance of each total.

    Raises:
        NotationError: The text is not a pool.
    """
    pool = as_pool(pool)
    thrown = pool.thrown
    chances = _chances(thrown.rolled, thrown.kept, pool.die, pool.keep_lowest, pool.added, pool.luck)
    return Distribution(pool, chances)


@lru_cache(maxsize=1024)
def _chances(rolled: int, kept: int, rule: DieRule, keep_lowest: bool, added: int, luck: bool) -> Floats:
    """The chances go from the lowest total up. A bonus only moves them, so it is not in the key."""
    chances = _kept_dice(rule, rolled, kept, keep_lowest)
    if added:
        added_dice = _kept_dice(rule.without_emphasis, added, added, keep_lowest=False)
        chances = np.convolve(chances, added_dice)
    if luck:
        chances = best_of(chances, 2)

    dice_that_count = kept + added
    if dice_that_count > 1:  # every total in range can then occur: the transform's noise must not hide one
        chances = np.maximum(chances, SLIGHTEST)
    if rule.highest == math.inf:
        chances = _without_the_far_tail(chances)
    chances.flags.writeable = False  # the cache shares it
    lowest_total = dice_that_count
    return chances[lowest_total:]


def _without_the_far_tail(chances: Floats) -> Floats:
    from_the_end = chances[::-1].cumsum()
    return chances[: np.count_nonzero(from_the_end > PRECISION / 2)]


def _kept_dice(rule: DieRule, rolled: int, kept: int, keep_lowest: bool) -> Floats:
    """This gives the chance of each sum of the kept dice."""
    if rule.highest == math.inf:
        highest_sum = SIDES * (kept + _most_explosions(rule, rolled))
    else:
        highest_sum = kept * int(rule.highest)
    size = highest_sum + 1
    die = _one_die(rule, size)
    if kept > 1:
        return sum_of_kept(die, rolled, kept, keep_lowest)[:size]
    if keep_lowest:  # the lowest die is the best of the values in reverse order
        return best_of(die[::-1], rolled)[::-1]
    return best_of(die, rolled)


def _most_explosions(rule: DieRule, rolled: int) -> int:
    """The whole pool has a negligible chance to explode more often than this.

    Their number has a negative binomial distribution, which is followed term by term.
    """
    exploding_faces = [face for face in FACES if rule.explodes(face)]
    explodes = len(exploding_faces) * _ONE_FACE
    stops = 1 - explodes
    explosions = 0
    chance = stops**rolled
    while chance > NEGLIGIBLE * stops or explosions < rolled:
        explosions += 1
        chance *= explodes * (rolled + explosions - 1) / explosions
    return explosions


def _one_die(rule: DieRule, size: int) -> Floats:
    """This gives the chance of each value of one die, below `size`."""
    die = np.zeros(size)
    first_exploding = rule.threshold or SIDES + 1
    die[1:first_exploding] = _ONE_FACE  # the die stops at its first face
    if rule.once:
        for face in range(first_exploding, SIDES + 1):
            die[face + 1 : face + 1 + SIDES] += _ONE_FACE**2
    elif rule.threshold == SIDES:
        die = _after_any_tens(die)
    elif rule.threshold is not None:
        die = _after_any_exploding_faces(die, rule.threshold)
    if rule.emphasis:  # the chance of a first 1 is shared out as a fresh die
        die *= 1 + _ONE_FACE
        die[1] -= _ONE_FACE
    return die


def _after_any_tens(last_face: Floats) -> Floats:
    """A die that explodes only on 10 is some tens and then a last face. This is a quick case."""
    size = len(last_face)
    tens = _ONE_FACE ** np.arange(size // SIDES + 1)
    by_tens_and_units = np.outer(tens, last_face[:SIDES])
    return by_tens_and_units.ravel()[:size]


def _after_any_exploding_faces(last_face: Floats, threshold: int) -> Floats:
    """Any number of exploding faces may come before the face at which the die stops."""
    size = len(last_face)
    die = last_face
    run = np.zeros(SIDES + 1)  # the sum of one exploding face; then of two, of four, of eight...
    run[threshold:] = _ONE_FACE
    while run.any():
        die = die + np.convolve(die, run)[:size]
        run = np.convolve(run, run)[:size]
    return die
