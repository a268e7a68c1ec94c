"""A chart's axes, in whole cells: which totals are shown, how they are grouped, and where ticks go."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from rollkeep import Odds


class _LeftOut(NamedTuple):
    """A window may leave out this chance at each end. Exploding dice make the high tail the long one."""

    low: float
    high: float


_MUST_SHOW = _LeftOut(0.002, 0.008)
_SHOW_IF_THERE_IS_ROOM = _LeftOut(0.0002, 0.0006)
_MUST_SHOW_UNGROUPED = _LeftOut(0.008, 0.022)  # less is worth it, if every total then has its own column

_GROUPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 50, 100, 200, 500, 1000, 5000)
_TICK_STEPS = (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 100, 150, 200, 300, 500, 1000, 2000, 10_000, 50_000)
_LEAST_WIDTH_TO_STAND_APART = 4  # narrower columns would make a comb
_ROWS_ABOVE_THE_PEAK = 1  # for the labels of the marks


class _Window(NamedTuple):
    """A window has the first and the last group of totals to show. The group 0 starts at the chart's edge."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class Columns(NamedTuple):
    """There are `number` columns, each `cells` wide and standing for `group` totals, from `first` up."""

    first: int
    group: int
    cells: float  # whole, wherever columns are drawn in a terminal
    number: int
    lane: int = 0  # how many of its cells each leaves blank, on its right

    @classmethod
    def for_a_terminal(cls, odds: Odds, width: int, edge: int) -> "Columns":
        """The columns are even, and show nearly all of the odds. One of them starts at the total `edge`."""
        for group in _GROUPS:
            needed = _window(odds, _MUST_SHOW, group, edge)
            if group == 1 and needed.size > width:
                needed = _window(odds, _MUST_SHOW_UNGROUPED, group, edge)
            if needed.size <= width:
                break
        cells = width // needed.size
        wanted = _window(odds, _SHOW_IF_THERE_IS_ROOM, group, edge)
        window = _widened(needed, wanted, size=width // cells)

        low = window.low
        if odds.highest < math.inf:  # with no more tail to show, the columns stand in the middle
            blank_columns = window.high - (int(odds.highest) - edge) // group
            low -= max(0, blank_columns) // 2
        lane = 1 if cells >= _LEAST_WIDTH_TO_STAND_APART else 0
        return cls(edge + low * group, group, cells, window.size, lane)

    @classmethod
    def for_a_page(cls, odds: Odds, width: int, edge: int) -> "Columns":
        """On a page, a column can have any width of one cell or more."""
        for group in _GROUPS:
            window = _window(odds, _SHOW_IF_THERE_IS_ROOM, group, edge)
            if window.size <= width:
                break
        return cls(edge + window.low * group, group, width / window.size, window.size)

    @property
    def width(self) -> int:
        return round(self.number * self.cells)

    @property
    def starts(self) -> range:
        """This is the first total of each column."""
        return range(self.first, self.last + 1, self.group)

    @property
    def last(self) -> int:
        return self.first + self.number * self.group - 1

    def shares(self, distribution: Odds, at_least: bool = False) -> list[float]:
        """A column's share is the chance of its totals, or of its first total or more."""
        if at_least:
            return [distribution.at_least(start) for start in self.starts]
        by_column = distribution.chances(self.first, self.last + 1).reshape(self.number, self.group)
        shares: list[float] = by_column.sum(axis=1).tolist()
        return shares

    def index_of(self, total: int) -> int:
        return (total - self.first) // self.group

    def span(self, total: int) -> tuple[float, float]:
        """This gives the left and right edges of a total's column."""
        left = self.index_of(total) * self.cells
        return left, left + self.cells - self.lane

    def middle(self, total: int) -> float:
        left, right = self.span(total)
        return (left + right) / 2

    def total_at(self, cell: int) -> int | None:
        """This gives the first total of the column over a cell."""
        if not 0 <= cell < self.width:
            return None
        return self.starts[int((cell + 0.5) / self.cells)]

    def ticks(self, room: int) -> range:
        """Ticks are round totals, evenly spaced at least `room` cells apart."""
        whole_columns = (step for step in _TICK_STEPS if step % self.group == 0)
        step = next(step for step in whole_columns if step // self.group * self.cells >= room)
        return range(math.ceil(self.first / step) * step, self.last + 1, step)


def totals_to_chart(all_odds: Sequence[Odds]) -> range:
    """These totals hold nearly all of each of the odds."""
    windows = [_window(odds, _MUST_SHOW, group=1, edge=0) for odds in all_odds]
    return range(min(window.low for window in windows), max(window.high for window in windows) + 1)


def _window(odds: Odds, left_out: _LeftOut, group: int, edge: int) -> _Window:
    lowest = odds.quantile(left_out.low)
    highest = odds.quantile(1 - left_out.high)
    return _Window((lowest - edge) // group, (highest - edge) // group)


def _widened(needed: _Window, wanted: _Window, size: int) -> _Window:
    """The low end may have a third of the spare columns, or more if the high end does not want them."""
    spare = size - needed.size
    wanted_below = needed.low - wanted.low
    wanted_above = wanted.high - needed.high
    below = min(wanted_below, max(spare // 3, spare - wanted_above))
    return _Window(needed.low - below, needed.high + spare - below)


class Heights(NamedTuple):
    """This scale of `rows` rows gains the round number `step` every `spacing` rows."""

    step: float
    spacing: int
    rows: int

    @classmethod
    def fit(cls, peak: float, rows: int, whole: bool = True) -> "Heights":
        """On this scale `peak` stands tallest, with every tick on the edge of a row.

        With `whole`, as for counts, the ticks are whole numbers.
        """
        peak = max(peak, 1 if whole else 0.01)
        scales = []
        for step in _round_numbers(from_power=0 if whole else -3):
            if step > peak:
                break
            spacing = math.floor((rows - _ROWS_ABOVE_THE_PEAK) * step / peak)
            scales.append(cls(step, spacing, rows))

        closest_ticks = max(2, rows // 10)
        legible = [scale for scale in scales if closest_ticks <= scale.spacing <= rows // 2]
        if not legible:
            return scales[-1]

        def tallest_then_nearest_four_ticks(scale: Heights) -> tuple[int, float]:
            return round(scale.rows_of(peak)), -abs(scale.spacing - rows / 4)

        return max(legible, key=tallest_then_nearest_four_ticks)

    def rows_of(self, value: float) -> float:
        return value * self.spacing / self.step

    def ticks(self, most: float = math.inf) -> dict[int, float]:
        """This gives the value at the foot of each row that has a tick."""
        rows_with_a_tick = range(0, self.rows, max(1, self.spacing))
        ticks = {row: index * self.step for index, row in enumerate(rows_with_a_tick)}
        return {row: value for row, value in ticks.items() if value <= most}


def _round_numbers(from_power: int) -> Iterator[float]:
    """Round numbers go 1, 2, 5, 10, 20, 50 and so on."""
    for power in count(from_power):
        for digit in (1, 2, 5):
            yield digit * 10**power
