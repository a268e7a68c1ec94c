"""What a chart shows, whatever draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep import Odds, Simulation
from rollkeep.base import Phrase
from rollkeep_tui.present.chart.axes import Columns
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.wording import percent, tn_label

Marks = Sequence[tuple[int, str]]

LETTERS = "ABCDE"
"""Mark compared curves along their length, so that colour is not the only sign."""


class Figure(NamedTuple):
    """A chart laid out in a width: a height for each column, in rolls or else in percent."""

    columns: Columns
    bars: list[float]
    curves: list[list[float]]
    names: Sequence[str]  # of the curves, if they are to be labelled
    up: str
    across: str
    marks: Marks = ()
    tn: int | None = None  # from here up, columns are successes
    unit: int = 0  # how many rolls a 1 on the axis stands for; 0 for percent
    beyond: str = ""
    least_peak: float = 0

    @property
    def peak(self) -> float:
        return max(self.least_peak, *self.bars, *map(max, self.curves))


class Chart(NamedTuple):
    """Exact odds as curves, over columns for a simulation or for other exact odds."""

    curves: tuple[Odds, ...] = ()
    columns: Odds | None = None
    tn: int | None = None
    at_least: bool = False
    rolls: int | None = None  # if a simulation is under way, the rolls it will reach: its columns grow
    names: tuple[str, ...] = ()
    marks: Marks = ()  # in place of the TN's
    across: str = Phrase("roll's total")

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        # Exact odds decide the window when there are any, so that it holds still.
        framed = self.curves or ((self.columns,) if self.columns else ())
        if self.columns is None:
            columns = Columns.stretch(framed, width)
        else:
            columns = (Columns.fit if whole_cells else Columns.at_most)(framed, width, edge=self.tn or 0)
        if self.curves and self.columns and columns.cells > 1:  # a lane beside each column, for the curve
            columns = columns._replace(apart=True)
        rolls = self.columns.rolls if isinstance(self.columns, Simulation) and not self.at_least else 0

        def heights(odds: Odds, whole: int) -> list[float]:
            return [share * whole for share in columns.shares(odds, self.at_least)]

        bars = heights(self.columns, rolls or 100) if self.columns else []
        curves = [heights(curve, (self.rolls or rolls) if rolls else 100) for curve in self.curves]
        peak = max(map(max, curves or [bars]))
        unit = rolls and next(unit for unit in (1, 10**3, 10**6, 10**9) if peak < 5000 * unit)
        marks = self.marks or ([] if self.tn is None else [(self.tn, tn_label(self.tn))])
        up = self._height_name(columns.group, unit)
        return Figure(
            columns,
            bars,
            curves,
            self.names,
            up,
            say(self.across),
            marks,
            self.tn,
            unit,
            _beyond(framed, columns),
        )

    def _height_name(self, group: int, unit: int) -> str:
        if self.at_least:
            return tr("% chance of at least")
        names = {
            0: tr("% chance"),
            1: tr("occurrences"),
            10**3: tr("occurrences, thousands"),
            10**6: tr("occurrences, millions"),
            10**9: tr("occurrences, billions"),
        }
        return names[unit] if group == 1 else tr("{heights}, by {group}s", heights=names[unit], group=group)


class LineChart(NamedTuple):
    """Chances that change from step to step, such as round by round."""

    lines: tuple[Sequence[float], ...]
    names: tuple[str, ...]
    up: str
    across: str
    first: int = 1
    marks: Marks = ()
    whole_scale: bool = False

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        steps = len(self.lines[0])
        curves = [[100 * chance for chance in line] for line in self.lines]
        columns, top = Columns(self.first, 1, width / steps, steps), 100 if self.whole_scale else 1
        return Figure(columns, [], curves, self.names, self.up, self.across, self.marks, least_peak=top)


AnyChart = Chart | LineChart


def _beyond(framed: Sequence[Odds], columns: Columns) -> str:
    """What lies outside the window, if anything does."""
    below = max(1 - each.at_least(columns.first) for each in framed)
    above = max(each.at_least(columns.last + 1) for each in framed)
    sides = [tr("{chance} under {total}", chance=percent(below), total=columns.first)] if below else []
    sides += [tr("{chance} over {total}", chance=percent(above), total=columns.last)] if above else []
    return tr("Not shown: {sides}", sides=tuple(sides)) if sides else ""
