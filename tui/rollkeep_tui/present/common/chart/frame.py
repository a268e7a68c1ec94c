"""A terminal chart's axes, ticks and labels, which plotext draws."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from rollkeep_tui.present.common.chart.axes import Columns, Heights
from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.wording import clip, width_of

if TYPE_CHECKING:
    from textual_plotext import Plot

MARGIN = 5
"""So many cells lie left of the columns, for the labels of the heights."""

_ROWS_OF_THE_AXIS = 2  # its line, and the labels of its ticks
_ROWS_BELOW = _ROWS_OF_THE_AXIS + 1  # with the line of `Frame.names`

LEAST_HEIGHT = _ROWS_BELOW + 4
"""In fewer rows, no scale has a round step."""

_CELLS_BETWEEN_LABELS = 3


class Frame(NamedTuple):
    """The axes seldom change while a simulation fills in, so their drawing can be kept."""

    columns: Columns
    rows: int
    heights: Heights
    ticks: dict[int, str]  # the label of each row that has one, counted from the bottom
    up: str
    across: str

    @classmethod
    def around(cls, figure: Figure, height: int) -> Frame:
        rows = height - _ROWS_BELOW
        heights = Heights.fit(figure.peak, rows, whole=figure.counts_rolls)
        values = heights.ticks(most=math.inf if figure.counts_rolls else 100)
        ticks = {row: figure.label_of(value) for row, value in values.items()}
        return cls(figure.columns, rows, heights, ticks, figure.up, figure.across)

    @property
    def size(self) -> tuple[int, int]:
        """This is the size of what plotext draws."""
        return MARGIN + self.columns.width, self.rows + _ROWS_OF_THE_AXIS

    @property
    def grid_rows(self) -> list[int]:
        """Each row with a tick has a line, but for the top one, where it would cross the marks' labels."""
        return [row for row in self.ticks if row < self.rows - 1]

    @property
    def names(self) -> str:
        """The names stand on a line under the ticks. plotext would leave out a name that is short of room."""
        width, _ = self.size
        across = f"{self.across} →"
        up = clip(f"↑ {self.up}", width - width_of(across) - 1)
        return up + " " * (width - width_of(up + across)) + across

    def draw(self, plot: Plot) -> None:
        """The plot must be an empty figure of this frame's size."""
        columns = self.columns
        plot.theme("clear")
        plot.text(" ", 0, 0)  # plotext leaves out the ticks of an empty figure
        plot.xlim(0, columns.width - 1)
        plot.ylim(0, self.rows - 1)
        plot.xaxes(lower=True, upper=False)
        plot.yaxes(left=False, right=False)

        totals = columns.ticks(room=len(str(columns.last)) + _CELLS_BETWEEN_LABELS)
        ticks = {int(columns.middle(total)): str(total) for total in totals}
        # Close to the right edge, plotext would move a label off its tick.
        ticks = {x: label for x, label in ticks.items() if x + len(label) < columns.width}
        plot.xticks(list(ticks), list(ticks.values()))

        heights = {row: f"{label} ".rjust(MARGIN) for row, label in self.ticks.items()}
        plot.yticks(list(heights), list(heights.values()))
