"""A chart's axes, in whole cells: which totals are shown, how they are grouped, and where ticks go."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from rollkeep import Odds

# The chance that a window may leave out at its (low, high) end. It shows at least the first, and
# grows toward the second when there is room. Exploding dice make the high tail the long one.
_MUST_SHOW = (0.002, 0.008)
_MAY_SHOW = (0.0002, 0.0006)
_MUST_SHOW_UNGROUPED = (0.008, 0.022)  # a little less is worth it, if every total then has its own column
_GROUPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 50, 100, 200, 500, 1000, 5000)
_TICK_STEPS = (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 100, 150, 200, 300, 500, 1000, 2000, 10_000, 50_000)
_WIDE = 4  # columns stand apart from this width; narrower ones would make a comb


def _round_numbers(power: int = 0) -> Iterator[float]:
    for exponent in count(power):
        yield from (digit * 10**exponent for digit in (1, 2, 5))


class Columns(NamedTuple):
    """`number` columns, each `cells` wide and standing for `group` totals, from the total `first` up."""

    first: int
    group: int
    cells: float  # whole, wherever columns are drawn in a terminal
    number: int
    apart: bool = False  # whether each leaves its last cell blank

    @classmethod
    def fit(cls, distributions: Sequence[Odds], width: int, edge: int = 0) -> "Columns":
        """Even columns that show nearly all of each distribution. No column straddles `edge`."""
        fitting = (
            columns for group in _GROUPS if (columns := cls._grouped(distributions, width, edge, group))
        )
        return next(fitting)

    @classmethod
    def _grouped(cls, distributions: Sequence[Odds], width: int, edge: int, group: int) -> "Columns | None":
        low, high = _window(distributions, _MUST_SHOW, group, edge)
        if group == 1 and high - low >= width:
            low, high = _window(distributions, _MUST_SHOW_UNGROUPED, group, edge)
        if not (cells := width // (high - low + 1)):
            return None
        lowest, highest = _window(distributions, _MAY_SHOW, group, edge)
        spare = width // cells - (high - low + 1)
        down = min(low - lowest, max(spare // 3, spare - (highest - high)))
        low, high = low - down, high + spare - down
        # Whatever room is left shows more of the tail; where there is none, the columns stand in the middle.
        top = max(each.highest for each in distributions)
        if top < math.inf and (blank := high - (int(top) - edge) // group) > 0:
            low, high = low - blank // 2, high - blank // 2
        return cls(edge + low * group, group, cells, high - low + 1, cells >= _WIDE)

    @classmethod
    def at_most(cls, distributions: Sequence[Odds], most: int, edge: int = 0) -> "Columns":
        """For a page, where a column can have any width: the wider window, in up to `most` columns."""
        windows = ((group, *_window(distributions, _MAY_SHOW, group, edge)) for group in _GROUPS)
        group, low, high = next((group, low, high) for group, low, high in windows if high - low < most)
        return cls(edge + low * group, group, most / (high - low + 1), high - low + 1)

    @classmethod
    def stretch(cls, distributions: Sequence[Odds], width: int) -> "Columns":
        """For curves alone, which need no whole cells: every total apart, over all the width."""
        low, high = _window(distributions, _MUST_SHOW, 1, 0)
        return cls(low, 1, width / (high - low + 1), high - low + 1)

    @property
    def width(self) -> int:
        return round(self.number * self.cells)

    @property
    def starts(self) -> range:
        """The first total of each column."""
        return range(self.first, self.last + 1, self.group)

    @property
    def last(self) -> int:
        return self.first + self.number * self.group - 1

    def shares(self, distribution: Odds, at_least: bool = False) -> list[float]:
        """Each column's chance: of its totals, or of its first total or more."""
        if at_least:
            return [distribution.at_least(start) for start in self.starts]
        shares: list[float] = (
            distribution.chances(self.first, self.last + 1).reshape(-1, self.group).sum(1).tolist()
        )
        return shares

    def span(self, total: int) -> tuple[float, float]:
        """The edges of a total's column."""
        left = (total - self.first) // self.group * self.cells
        return left, left + self.cells - self.apart

    def middle(self, total: int) -> float:
        return sum(self.span(total)) / 2

    def total_at(self, cell: int) -> int | None:
        """The first total of the column over a cell."""
        return self.starts[int((cell + 0.5) / self.cells)] if 0 <= cell < self.width else None

    def ticks(self, room: int) -> range:
        """Round totals, evenly spaced at least `room` cells apart."""
        step = next(n for n in _TICK_STEPS if n % self.group == 0 and n // self.group * self.cells >= room)
        return range(math.ceil(self.first / step) * step, self.last + 1, step)


def _window(
    distributions: Sequence[Odds], left_out: tuple[float, float], group: int, edge: int
) -> tuple[int, int]:
    """The first and last group to show, counted from `edge`."""
    low = min(each.quantile(left_out[0]) for each in distributions)
    high = max(each.quantile(1 - left_out[1]) for each in distributions)
    return (low - edge) // group, (high - edge) // group


class Heights(NamedTuple):
    """A scale of `rows` rows that gains the round number `step` every `spacing` rows."""

    step: float
    spacing: int
    rows: int

    @classmethod
    def fit(cls, peak: float, rows: int, whole: bool = True) -> "Heights":
        """The scale on which `peak` stands tallest, with every tick on the edge of a row."""
        peak = max(peak, 1 if whole else 0.01)
        fitting = []
        for step in _round_numbers(0 if whole else -3):
            if step > peak:
                break
            fitting.append(cls(step, math.floor((rows - 0.25) * step / peak), rows))
        legible = [scale for scale in fitting if max(2, rows // 10) <= scale.spacing <= rows // 2]
        return max(
            legible or fitting[-1:],
            key=lambda scale: (round(scale.rows_of(peak)), -abs(scale.spacing - rows / 4)),
        )

    def rows_of(self, value: float) -> float:
        return value * self.spacing / self.step

    def ticks(self, most: float = math.inf) -> dict[int, float]:
        """The value at the foot of each row that has a tick."""
        ticks = {
            row: index * self.step for index, row in enumerate(range(0, self.rows, max(1, self.spacing)))
        }
        return {row: value for row, value in ticks.items() if value <= most}
