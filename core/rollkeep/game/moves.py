"""The moves, the optional rules, and the luck of a push. Drawing a distance is apart from playing it."""

from dataclasses import dataclass
from random import Random

from rollkeep.errors import require_whole
from rollkeep.game.board import REACH, Bar

_DISTANCES = range(REACH + 1)
_RETREAT_CHANCE = 0.1


@dataclass(frozen=True)
class Rules:
    """`retreat`: one push in ten goes backward. `late_abandon`: no abandon while a push is free of risk."""

    retreat: bool = False
    late_abandon: bool = False


@dataclass(frozen=True)
class Push:
    """A bar moves toward the circle. Below 0, it retreats."""

    bar: Bar
    tenths: int

    def __post_init__(self) -> None:
        require_whole("a push, in tenths,", self.tenths, -REACH, REACH)


@dataclass(frozen=True)
class Abandon:
    """The player ends the game: in solo, banks the pot."""


Move = Push | Abandon


def draw_push(bar: Bar, rules: Rules, random: Random) -> Push:
    """A push of this bar by a random distance."""
    tenths = random.choice(_DISTANCES)
    return Push(bar, -tenths if rules.retreat and random.random() < _RETREAT_CHANCE else tenths)


def push_chances(rules: Rules) -> list[tuple[int, float]]:
    """Each distance that `draw_push` can draw, with its chance."""
    forward = _forward_chance(rules)
    return [
        (sign * tenths, share / len(_DISTANCES))
        for sign, share in ((1, forward), (-1, 1 - forward))
        for tenths in _DISTANCES
        if share
    ]


def cut_chance(gap: int, rules: Rules) -> float:
    """The chance that pushing a bar with this gap cuts the circle."""
    return _forward_chance(rules) * len(_DISTANCES[gap:]) / len(_DISTANCES)


def _forward_chance(rules: Rules) -> float:
    return 1 - _RETREAT_CHANCE if rules.retreat else 1
