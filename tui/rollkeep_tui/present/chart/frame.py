"""A terminal chart's axes, ticks and labels, which plotext draws."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rollkeep_tui.present.chart.axes import Columns
from rollkeep_tui.present.wording import cells, clip

if TYPE_CHECKING:
    from textual_plotext import Plot

MARGIN = 5
"""The cells left of the columns, for the labels of the heights."""

ROWS_BELOW = 3
"""The axis, its ticks and its name."""


class Frame(NamedTuple):
    """The axes seldom change while a simulation fills in, so their drawing can be kept."""

    columns: Columns
    rows: int
    labels: tuple[tuple[int, str], ...]  # by row, from the bottom
    up: str
    across: str

    @property
    def size(self) -> tuple[int, int]:
        return MARGIN + self.columns.width, self.rows + ROWS_BELOW - 1

    @property
    def names(self) -> str:
        """The line under the ticks. plotext would leave out a name that is short of room."""
        across = f"{self.across} →"
        up = clip(f"↑ {self.up}", self.size[0] - cells(across) - 1)
        return up + " " * (self.size[0] - cells(up + across)) + across

    def draw(self, plot: Plot) -> None:
        """Onto an empty figure of this frame's size."""
        columns = self.columns
        plot.theme("clear")
        plot.text(" ", 0, 0)  # plotext leaves out the ticks of an empty figure
        plot.xlim(0, columns.width - 1)
        plot.ylim(0, self.rows - 1)
        plot.xaxes(True, False)
        plot.yaxes(False, False)
        totals = columns.ticks(room=len(str(columns.last)) + 3)
        ticks = {int(columns.middle(total)): str(total) for total in totals}
        # Close to the right edge, plotext would move a label off its tick.
        ticks = {x: label for x, label in ticks.items() if x + len(label) < columns.width}
        plot.xticks(list(ticks), list(ticks.values()))
        plot.yticks([row for row, _ in self.labels], [f"{label:>{MARGIN - 1}} " for _, label in self.labels])
