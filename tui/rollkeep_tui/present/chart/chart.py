"""What a chart shows, whatever draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep import Odds, Simulation
from rollkeep.base import Phrase
from rollkeep_tui.present.chart.axes import Columns
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.wording import percent, tn_label

LETTERS = "ABCDE"
"""Mark compared curves along their length, so that colour is not the only sign."""

_NAMES_OF_UNITS = {
    1: Phrase("occurrences"),
    10**3: Phrase("occurrences, thousands"),
    10**6: Phrase("occurrences, millions"),
    10**9: Phrase("occurrences, billions"),
}
_HIGHEST_LABEL = 5000


class Mark(NamedTuple):
    """An upright line at the start of a total's column."""

    total: int
    label: str


class Figure(NamedTuple):
    """A chart laid out in a width. `bars` and each curve have a height for each column."""

    columns: Columns
    bars: list[float]
    curves: list[list[float]]
    names: Sequence[str]  # of the curves, if they are to be labelled
    up: str  # the name of the upright axis
    across: str
    marks: Sequence[Mark] = ()
    tn: int | None = None
    rolls_in_a_unit: int | None = None  # heights are rolls, labelled in this unit; None if they are percent
    beyond: str = ""  # what lies outside the window
    least_peak: float = 0

    @property
    def peak(self) -> float:
        return max(self.least_peak, *self.bars, *map(max, self.curves))

    @property
    def counts_rolls(self) -> bool:
        return self.rolls_in_a_unit is not None

    @property
    def marks_in_view(self) -> list[Mark]:
        return [mark for mark in self.marks if self.columns.first < mark.total <= self.columns.last]

    def is_success(self, total: int) -> bool:
        return self.tn is not None and total >= self.tn

    def label_of(self, height: float) -> str:
        if self.rolls_in_a_unit:
            height /= self.rolls_in_a_unit
        return say(height, "g")


class Chart(NamedTuple):
    """Exact odds as curves, over columns for a simulation or for other exact odds."""

    curves: tuple[Odds, ...] = ()
    columns: Odds | None = None
    tn: int | None = None
    at_least: bool = False
    rolls: int | None = None  # if a simulation is under way, the rolls it will reach: its columns grow
    names: tuple[str, ...] = ()
    marks: Sequence[Mark] = ()  # in place of the TN's
    across: str = Phrase("roll's total")

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        columns = self._columns(width, whole_cells)
        counted_rolls = self._counted_rolls
        scale_of_bars = 100
        scale_of_curves = 100
        if counted_rolls:
            scale_of_bars = counted_rolls
            scale_of_curves = self.rolls or counted_rolls

        def heights(odds: Odds, scale: int) -> list[float]:
            return [share * scale for share in columns.shares(odds, self.at_least)]

        bars = heights(self.columns, scale_of_bars) if self.columns else []
        curves = [heights(curve, scale_of_curves) for curve in self.curves]
        unit = None
        if counted_rolls:
            peak = max(map(max, curves or [bars]))
            unit = next(unit for unit in _NAMES_OF_UNITS if peak < _HIGHEST_LABEL * unit)
        return Figure(
            columns,
            bars,
            curves,
            self.names,
            up=self._name_of_heights(columns.group, unit),
            across=say(self.across),
            marks=self._marks(),
            tn=self.tn,
            rolls_in_a_unit=unit,
            beyond=_beyond(self._odds_to_frame, columns),
        )

    @property
    def _counted_rolls(self) -> int | None:
        """Those of a simulation whose columns are counts. None if the heights are chances."""
        if isinstance(self.columns, Simulation) and not self.at_least:
            return self.columns.rolls
        return None

    @property
    def _odds_to_frame(self) -> Sequence[Odds]:
        """Exact odds decide the window when there are any, so that it holds still as a simulation grows."""
        if self.columns and not self.curves:
            return [self.columns]
        return self.curves

    def _columns(self, width: int, whole_cells: bool) -> Columns:
        if self.columns is None:
            return Columns.for_curves(self._odds_to_frame, width)
        lay_out = Columns.for_a_terminal if whole_cells else Columns.for_a_page
        columns = lay_out(self._odds_to_frame, width, edge=self.tn or 0)
        if self.curves and columns.cells > 1:  # a lane beside each column, for the curve
            return columns._replace(apart=True)
        return columns

    def _marks(self) -> Sequence[Mark]:
        if self.marks or self.tn is None:
            return self.marks
        return [Mark(self.tn, tn_label(self.tn))]

    def _name_of_heights(self, group: int, unit: int | None) -> str:
        if self.at_least:
            return tr("% chance of at least")
        name = tr("% chance") if unit is None else say(_NAMES_OF_UNITS[unit])
        if group == 1:
            return name
        return tr("{heights}, by {group}s", heights=name, group=group)


class LineChart(NamedTuple):
    """Chances that change from step to step, such as round by round."""

    lines: tuple[Sequence[float], ...]
    names: tuple[str, ...]
    up: str
    across: str
    first_step: int = 1
    marks: Sequence[Mark] = ()
    up_to_100: bool = False

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        steps = len(self.lines[0])
        return Figure(
            Columns(self.first_step, group=1, cells=width / steps, number=steps),
            bars=[],
            curves=[[100 * chance for chance in line] for line in self.lines],
            names=self.names,
            up=self.up,
            across=self.across,
            marks=self.marks,
            least_peak=100 if self.up_to_100 else 1,
        )


AnyChart = Chart | LineChart


def _beyond(framed: Sequence[Odds], columns: Columns) -> str:
    """What lies outside the window, if anything does."""
    sides = []
    if below := max(1 - each.at_least(columns.first) for each in framed):
        sides.append(tr("{chance} under {total}", chance=percent(below), total=columns.first))
    if above := max(each.at_least(columns.last + 1) for each in framed):
        sides.append(tr("{chance} over {total}", chance=percent(above), total=columns.last))
    if not sides:
        return ""
    return tr("Not shown: {sides}", sides=tuple(sides))
