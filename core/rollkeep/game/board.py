"""The circle and the bars. Every length is in whole tenths, so what is shown is what is computed."""

from dataclasses import dataclass
from enum import StrEnum

from rollkeep.base import Phrase

TENTHS_IN_A_UNIT = 10
RADIUS = 125
START_GAP = 375
REACH = 140
"""No push is longer than this."""

_LARGEST_GAIN = 100


class Bar(StrEnum):
    """A bar is named after the side of the circle that it comes from."""

    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


BAR_NAMES = {
    Bar.LEFT: Phrase("left"),
    Bar.RIGHT: Phrase("right"),
    Bar.TOP: Phrase("top"),
    Bar.BOTTOM: Phrase("bottom"),
}


@dataclass(frozen=True)
class Board:
    """A board has the bars in play, and the gap of each to the circle."""

    bars: tuple[Bar, ...]
    gaps: tuple[int, ...]

    @classmethod
    def fresh(cls, solo: bool) -> "Board":
        bars = (Bar.RIGHT,) if solo else tuple(Bar)
        return cls(bars, (START_GAP,) * len(bars))

    def gap(self, bar: Bar) -> int:
        return self.gaps[self.bars.index(bar)]

    def is_cut(self, bar: Bar) -> bool:
        return self.gap(bar) <= 0

    @property
    def widest(self) -> Bar:
        """The widest bar is the furthest from the circle."""
        return self.bars[self.gaps.index(max(self.gaps))]

    @property
    def all_within_reach(self) -> bool:
        """This says whether every push risks a cut."""
        return max(self.gaps) <= REACH

    def pushed(self, bar: Bar, tenths: int) -> "Board":
        """A bar moves toward the circle, or away from it if `tenths` is below 0."""
        gaps = list(self.gaps)
        gaps[self.bars.index(bar)] = gap_after(self.gap(bar), tenths)
        return Board(self.bars, tuple(gaps))


def gap_after(gap: int, tenths: int) -> int:
    """A push leaves a bar at this gap. A retreat never takes it past where it started."""
    return min(gap - tenths, START_GAP)


def gain(gap: int) -> int:
    """A push gains this much when its bar stops clear of the circle at this gap."""
    closeness = 1 - gap / START_GAP
    return max(1, round(_LARGEST_GAIN * closeness**2))


def in_units(tenths: int) -> float:
    """A length is shown and written down in units."""
    return tenths / TENTHS_IN_A_UNIT
