"""The moves, the optional rules, and the luck of a push. Drawing a distance is apart from playing it."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, set_fields
from rollkeep.game.board import REACH, START_GAP, Bar, Board, gain, gap_after
from rollkeep.probability import Floats

_DISTANCES = range(REACH + 1)
_RETREAT_CHANCE = 0.1
_SHARE_FOR_THE_POT_WITH_BAIT = 0.25
_BAR = Phrase("the bar")
_PUSH = Phrase("a push, in tenths,")


@dataclass(frozen=True)
class Rules:
    """The options of a match.

    Args:
        retreat: One push in ten goes backward.
        late_abandon: Nobody may abandon while a push is free of risk.
        bait: For duels. A safe push adds only a quarter of its gain to the pot, rounded up, and the
            pusher scores the rest at once.

    Raises:
        RollkeepError: An option is neither true nor false.
    """

    retreat: bool = False
    late_abandon: bool = False
    bait: bool = False

    def __post_init__(self) -> None:
        set_fields(
            self,
            retreat=checked_flag("retreat", self.retreat),
            late_abandon=checked_flag("late_abandon", self.late_abandon),
            bait=checked_flag("bait", self.bait),
        )

    def __repr__(self) -> str:
        """Bait is shown only where it applies."""
        bait = ", bait=True" if self.bait else ""
        return f"Rules(retreat={self.retreat}, late_abandon={self.late_abandon}{bait})"


CLASSIC = Rules()
DARING = Rules(late_abandon=True, bait=True)


@dataclass(frozen=True)
class Push:
    """A move of one bar toward the circle.

    Args:
        bar: A `Bar`, or its name.
        tenths: How far, up to 140. Below 0, the bar retreats.

    Raises:
        RollkeepError: There is no such bar, or the distance is out of range.
    """

    bar: Bar
    tenths: int

    def __post_init__(self) -> None:
        set_fields(
            self,
            bar=checked_member(_BAR, self.bar, Bar),
            tenths=checked_between(_PUSH, self.tenths, -REACH, REACH),
        )


@dataclass(frozen=True)
class Abandon:
    """The player ends the game: in solo, banks the pot."""


Move = Push | Abandon

Choice = Bar | Abandon
"""A player decides only this: the distance of a push is luck."""


class Reward(NamedTuple):
    """A reward says where the gain of a safe push goes."""

    to_the_pot: int
    to_the_pusher: int


def reward(gap: int, rules: Rules) -> Reward:
    """The push stops clear of the circle at this gap."""
    whole = gain(gap)
    if not rules.bait:
        return Reward(to_the_pot=whole, to_the_pusher=0)
    to_the_pot = math.ceil(whole * _SHARE_FOR_THE_POT_WITH_BAIT)
    return Reward(to_the_pot, to_the_pusher=whole - to_the_pot)


def may_abandon(board: Board, rules: Rules) -> bool:
    return board.all_within_reach or not rules.late_abandon


def draw_push(bar: Bar, rules: Rules, random: Random) -> Push:
    """Draw the distance of a push.

    Args:
        bar: The bar to push.
        rules: Those of the match. With Retreat, the push may go backward.
        random: Where the luck comes from.

    Returns:
        The move, to give to `Match.play`.

    Raises:
        RollkeepError: There is no such bar, or `rules` are not `Rules`.
    """
    checked_instance("rules", rules, Rules)
    tenths = random.choice(_DISTANCES)
    if rules.retreat and random.random() < _RETREAT_CHANCE:
        return Push(bar, -tenths)
    return Push(bar, tenths)


def draw_move(choice: Choice, rules: Rules, random: Random) -> Move:
    if isinstance(choice, Abandon):
        return choice
    return draw_push(choice, rules, random)


def push_chances(rules: Rules) -> list[tuple[int, float]]:
    """This gives each distance that `draw_push` can draw, with its chance."""
    forward = _forward_chance(rules)
    chances = [(tenths, forward / len(_DISTANCES)) for tenths in _DISTANCES]
    if rules.retreat:
        chances += [(-tenths, (1 - forward) / len(_DISTANCES)) for tenths in _DISTANCES]
    return chances


@cache
def landing_chances(retreat: bool) -> Floats:
    """This is `[gap before, gap after]`: the chance that a push moves a bar so. A cut is the gap 0."""
    distances, chances = zip(*push_chances(Rules(retreat)), strict=True)
    gaps = range(START_GAP + 1)
    rows = []
    for gap in gaps:
        landings = [max(0, gap_after(gap, tenths)) for tenths in distances]
        rows.append(np.bincount(landings, weights=chances, minlength=len(gaps)))
    return np.array(rows)


def range_of_earnings(gap: int, rules: Rules) -> tuple[int, int]:
    """This gives the least and the most that the pusher scores, if a bar with this gap stays clear."""
    furthest = gap_after(gap, -REACH) if rules.retreat else gap
    nearest = max(1, gap_after(gap, REACH))
    return reward(furthest, rules).to_the_pusher, reward(nearest, rules).to_the_pusher


def cut_chance(gap: int, rules: Rules) -> float:
    """This gives the chance that pushing a bar with this gap cuts the circle."""
    cutting_distances = _DISTANCES[gap:]
    return _forward_chance(rules) * len(cutting_distances) / len(_DISTANCES)


def _forward_chance(rules: Rules) -> float:
    return 1 - _RETREAT_CHANCE if rules.retreat else 1
