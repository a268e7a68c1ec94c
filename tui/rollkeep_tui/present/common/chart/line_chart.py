"""A chart of lines: chances that change from one step to the next, such as total by total."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep import Odds
from rollkeep_tui.present.common.chart.axes import Columns, totals_to_chart
from rollkeep_tui.present.common.chart.figure import Figure, Mark, beyond, name_of_chances
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import tn_label

MOST_LINES = 5


class LineChart(NamedTuple):
    """Each line has a chance for every step, and a name."""

    lines: tuple[Sequence[float], ...]
    names: tuple[str, ...]
    up: str
    across: str
    first_step: int = 1
    marks: Sequence[Mark] = ()
    remarks: Sequence[str] = ()
    beyond: str = ""
    up_to_100: bool = False

    @classmethod
    def of_odds(
        cls, all_odds: Sequence[Odds], names: Sequence[str], tn: int | None = None, at_least: bool = False
    ) -> "LineChart":
        """Each of the odds gets a line, over nearly all of their totals."""
        totals = totals_to_chart(all_odds)
        columns = Columns(totals.start, group=1, cells=1, number=len(totals))
        return cls(
            tuple(columns.shares(odds, at_least) for odds in all_odds),
            tuple(names),
            up=name_of_chances(at_least),
            across=tr("roll's total"),
            first_step=totals.start,
            marks=[] if tn is None else [Mark(tn, tn_label(tn))],
            beyond="" if at_least else beyond(all_odds, columns),
        )

    def figure(self, width: int, whole_cells: bool = True) -> Figure:
        """Lines need no whole cells: the steps are spread over all the width."""
        steps = len(self.lines[0])
        return Figure(
            Columns(self.first_step, group=1, cells=width / steps, number=steps),
            bars=[],
            curves=[[100 * chance for chance in line] for line in self.lines],
            names=self.names,
            up=self.up,
            across=self.across,
            marks=self.marks,
            remarks=self.remarks,
            beyond=self.beyond,
            least_peak=100 if self.up_to_100 else 1,
        )
