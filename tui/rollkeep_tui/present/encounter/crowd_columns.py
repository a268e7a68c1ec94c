"""The chart of "how many?": a column for each number of one foe. It reads well in as few as three lines."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rollkeep_tui.present.common.table import TextSpan, Tone, TonedText
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.encounter.forecast import tone_of_the_danger

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 6  # cells, for "100 %" and its line
_WIDEST_COLUMN = 8
_CELLS_FOR_A_FIGURE = 5
_LINES_TO_SPARE_ONE = 5
_STEP_OF_THE_SCALE = 0.1


class CrowdColumns(NamedTuple):
    """Each number from 1 to `most` gets a column, once its chance that a member dies is known."""

    any_dead: Mapping[int, float]
    prepared: int
    most: int

    def lines(self, width: int, height: int) -> list[TonedText]:
        """Where there is room, each column has its figure over it."""
        cells = self._cells(width)
        has_figures = cells >= _CELLS_FOR_A_FIGURE and height >= _LINES_TO_SPARE_ONE
        spare_lines = 1 if has_figures else 0
        rows = height - 1 - spare_lines
        highest = max(self.any_dead.values(), default=0)
        top = max(1, math.ceil(highest / _STEP_OF_THE_SCALE)) * _STEP_OF_THE_SCALE
        lines = []
        for row in reversed(range(rows + spare_lines)):
            label = {0: percent(0), rows - 1: percent(min(1, round(top, 1)), 0)}.get(row, "")
            axis = TextSpan(f"{label:>{_AXIS - 1}}{'┤' if label else '│'}", Tone.MUTED)
            parts = [self._part(count, row, rows / top, cells, has_figures) for count in self._counts]
            lines.append(TonedText(axis, *parts))
        return [*lines, TonedText(" " * _AXIS, *(self._label(count, cells) for count in self._counts))]

    def count_at(self, x: int, width: int) -> int | None:
        count = 1 + (x - _AXIS) // self._cells(width)
        return count if count in self._counts else None

    @property
    def _counts(self) -> range:
        return range(1, self.most + 1)

    def _cells(self, width: int) -> int:
        return max(1, min(_WIDEST_COLUMN, (width - _AXIS) // self.most))

    def _part(self, count: int, row: int, rows_at_100: float, cells: int, has_figures: bool) -> TextSpan:
        """This gives one line of one column. The rows count from the bottom."""
        chance = self.any_dead.get(count)
        if chance is None:
            return TextSpan(" " * cells)
        eighths = max(1, round(8 * chance * rows_at_100))
        if has_figures and row == math.ceil(eighths / 8):
            return TextSpan(
                percent(max(chance, 1e-9), 0).center(cells), None if count == self.prepared else Tone.MUTED
            )
        block = _EIGHTHS[max(0, min(8, eighths - 8 * row))]
        thickness = cells - 2 if cells >= _CELLS_FOR_A_FIGURE else max(1, cells - 1)
        return TextSpan((block * thickness).center(cells), tone_of_the_danger(chance))

    def _label(self, count: int, cells: int) -> TextSpan:
        """Narrow columns are numbered now and then."""
        if count == self.prepared:
            label = f"[{count}]" if cells >= len(f"[{count}]") else "▲"
            return TextSpan(label.center(cells))
        has_room = cells > len(str(count)) or (cells == len(str(count)) and count % 2 == 0)
        return TextSpan((str(count) if has_room else "").center(cells), Tone.MUTED)
