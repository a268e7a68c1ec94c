"""A chart of columns: one for each total, or for each few."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep import Odds, Simulation
from rollkeep.base import Phrase
from rollkeep_tui.present.common.chart.axes import Columns
from rollkeep_tui.present.common.chart.figure import Figure, Mark, Outcomes, beyond, name_of_chances
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import tn_label

_NAMES_OF_UNITS = {
    1: Phrase("occurrences"),
    10**3: Phrase("occurrences, thousands"),
    10**6: Phrase("occurrences, millions"),
    10**9: Phrase("occurrences, billions"),
}
_HIGHEST_LABEL = 5000


class ColumnChart(NamedTuple):
    """The columns show exact odds, or a simulation with the curve of its `exact` odds."""

    columns: Odds
    tn: int | None = None
    at_least: bool = False
    exact: Odds | None = None
    rolls: int | None = None  # if a simulation is under way, the rolls it will reach: its columns grow
    curve_alone: bool = False
    marks: Sequence[Mark] = ()  # in place of the TN's
    pointer: Mark | None = None
    failure: str = Phrase("fails")
    success: str = Phrase("succeeds")
    remarks: Sequence[str] = ()
    across: str = Phrase("roll's total")
    up: str = ""  # in place of the usual name of the heights

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        """With `whole_cells`, the figure is for a terminal, and leaves out a curve that cannot be read."""
        columns = self._columns(width, whole_cells)
        bars, curve = self._heights(columns)
        unit = None
        if self._counted_rolls:
            unit = next(unit for unit in _NAMES_OF_UNITS if max(curve or bars) < _HIGHEST_LABEL * unit)

        has_room_for_the_curve = columns.lane > 0 or not whole_cells
        shows_the_curve = bool(curve) and (has_room_for_the_curve or self.curve_alone)
        return Figure(
            columns,
            bars=[] if self.curve_alone else bars,
            curves=[curve] if shows_the_curve else [],
            names=[tr("exact")] if shows_the_curve else [],
            up=say(self.up) or self._name_of_heights(columns.group, unit),
            across=say(self.across),
            marks=self._marks(),
            pointer=self.pointer,
            outcomes=None if self.tn is None else Outcomes(self.tn, say(self.failure), say(self.success)),
            are_bars_simulated=isinstance(self.columns, Simulation),
            remarks=self.remarks,
            rolls_in_a_unit=unit,
            beyond="" if self.at_least else beyond([self._odds_to_frame], columns),
            least_peak=max(bars + curve),  # so that the scale holds still, whichever of the two is shown
        )

    @property
    def _counted_rolls(self) -> int | None:
        """A simulation's columns count so many rolls. This is None if the heights are chances."""
        if isinstance(self.columns, Simulation) and not self.at_least:
            return self.columns.rolls
        return None

    @property
    def _odds_to_frame(self) -> Odds:
        """Exact odds decide the window when there are any, so that it holds still as a simulation grows."""
        return self.exact or self.columns

    def _columns(self, width: int, whole_cells: bool) -> Columns:
        if not whole_cells:
            return Columns.for_a_page(self._odds_to_frame, width, edge=self.tn or 0)
        columns = Columns.for_a_terminal(self._odds_to_frame, width, edge=self.tn or 0)
        if self.exact and columns.cells > 1:  # the exact odds need a cell beside each column
            return columns._replace(lane=1)
        return columns

    def _heights(self, columns: Columns) -> tuple[list[float], list[float]]:
        """The columns have their heights, and so has the curve if there is one."""
        scale_of_bars = 100
        scale_of_the_curve = 100
        if self._counted_rolls:
            scale_of_bars = self._counted_rolls
            scale_of_the_curve = self.rolls or self._counted_rolls
        bars = [share * scale_of_bars for share in columns.shares(self.columns, self.at_least)]
        if self.exact is None:
            return bars, []
        return bars, [share * scale_of_the_curve for share in columns.shares(self.exact, self.at_least)]

    def _marks(self) -> Sequence[Mark]:
        if self.marks or self.tn is None:
            return self.marks
        return [Mark(self.tn, tn_label(self.tn))]

    def _name_of_heights(self, group: int, unit: int | None) -> str:
        name = name_of_chances(self.at_least) if unit is None else say(_NAMES_OF_UNITS[unit])
        if group == 1 or self.at_least:
            return name
        return tr("{heights}, per {group} totals", heights=name, group=group)
