"""The moves, the optional rules, and the luck of a push. Drawing a distance is apart from playing it."""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, set_fields
from rollkeep.game.board import REACH, START_GAP, Bar, gap_after
from rollkeep.probability import Floats

_DISTANCES = range(REACH + 1)
_RETREAT_CHANCE = 0.1
_BAR, _PUSH = Phrase("the bar"), Phrase("a push, in tenths,")


@dataclass(frozen=True)
class Rules:
    """`retreat`: one push in ten goes backward. `late_abandon`: no abandon while a push is free of risk."""

    retreat: bool = False
    late_abandon: bool = False

    def __post_init__(self) -> None:
        set_fields(self, **{name: checked_flag(name, value) for name, value in vars(self).items()})


@dataclass(frozen=True)
class Push:
    """A bar moves toward the circle. Below 0, it retreats."""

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
"""What a player decides: the distance of a push is luck."""


def draw_push(bar: Bar, rules: Rules, random: Random) -> Push:
    """A push of this bar by a random distance."""
    checked_instance("rules", rules, Rules)
    tenths = random.choice(_DISTANCES)
    return Push(bar, -tenths if rules.retreat and random.random() < _RETREAT_CHANCE else tenths)


def draw_move(choice: Choice, rules: Rules, random: Random) -> Move:
    return choice if isinstance(choice, Abandon) else draw_push(choice, rules, random)


def push_chances(rules: Rules) -> list[tuple[int, float]]:
    """Each distance that `draw_push` can draw, with its chance."""
    forward = _forward_chance(rules)
    return [
        (sign * tenths, share / len(_DISTANCES))
        for sign, share in ((1, forward), (-1, 1 - forward))
        for tenths in _DISTANCES
        if share
    ]


@cache
def landing_chances(retreat: bool) -> Floats:
    """`[gap, after]`: the chance that a push takes a bar from one gap to another. A cut is a gap of 0."""
    tenths, chances = zip(*push_chances(Rules(retreat)), strict=True)
    gaps = range(START_GAP + 1)
    return np.array(
        [np.bincount([max(0, gap_after(gap, n)) for n in tenths], chances, len(gaps)) for gap in gaps]
    )


def cut_chance(gap: int, rules: Rules) -> float:
    """The chance that pushing a bar with this gap cuts the circle."""
    return _forward_chance(rules) * len(_DISTANCES[gap:]) / len(_DISTANCES)


def _forward_chance(rules: Rules) -> float:
    return 1 - _RETREAT_CHANCE if rules.retreat else 1
