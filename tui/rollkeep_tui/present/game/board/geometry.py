"""Where the circle and the bars stand, in a view that closes in with the bars."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rollkeep.game import Bar
from rollkeep.game.board import RADIUS
from rollkeep_tui.present.common.chart.canvas import Cell
from rollkeep_tui.present.game.board.blocks import CELL_HEIGHT, Box

Gaps = Mapping[Bar, float]
"""These are the gaps as they are drawn, in tenths. A bar that is jumping is between two whole ones."""

UPRIGHT_BARS = (Bar.LEFT, Bar.RIGHT)

# These are in tenths.
_NARROWEST_VIEW = 60
_TRUE_TO_SCALE_BEYOND_THE_NEAREST = 100

_SHRINKING_OF_FAR_GAPS = 0.35

# These are in widths of a cell.
_CLEARANCE = 0.8  # between the circle and a bar that has not cut it, however small the gap
_LEAST_DEPTH_OF_A_CUT = 1
_OPEN_CORNER = 0.75
_ROOM_FOR_A_LABEL = 9

_ROWS_FOR_EACH_ROW_OF_THICKNESS = 20
_LARGEST_CIRCLE = 0.65  # as a share of the height, which leaves room for a banner
_PLACE_OF_A_SOLO_CIRCLE = 0.33  # as a share of the width, which leaves the rest to its one bar


@dataclass(frozen=True)
class Geometry:
    """This is a view of `columns` by `rows` cells, as close as it can be while it holds the `framed` gaps.

    Gaps near the narrowest are true to scale. Far wider ones are shortened, so that they do not keep the
    circle small while another bar is about to cut.
    """

    columns: int
    rows: int
    framed: Gaps
    room_for_a_label: int = _ROOM_FOR_A_LABEL

    @cached_property
    def centre_cell(self) -> Cell:
        share_of_the_width = _PLACE_OF_A_SOLO_CIRCLE if self._is_solo else 0.5
        return Cell(int((self.columns - 1) * share_of_the_width), (self.rows - 1) // 2)

    @cached_property
    def centre(self) -> tuple[float, float]:
        return middle_of(self.centre_cell)

    @cached_property
    def radius(self) -> float:
        return RADIUS * self._scale

    def box_of(self, bar: Bar, gaps: Gaps) -> Box:
        """A bar stops short of its neighbours, so that the four make a frame with open corners."""
        x, y = self.centre
        near = self._distance_from_the_centre(bar, gaps[bar])
        far = near + self._thickness
        if bar in UPRIGHT_BARS:
            top = math.ceil((y - self._reach_toward(Bar.TOP, gaps)) / CELL_HEIGHT) * CELL_HEIGHT
            bottom = math.floor((y + self._reach_toward(Bar.BOTTOM, gaps)) / CELL_HEIGHT) * CELL_HEIGHT
            if bar is Bar.LEFT:
                return Box(x - far, top, x - near, bottom)
            return Box(x + near, top, x + far, bottom)
        left = math.ceil(x - self._reach_toward(Bar.LEFT, gaps))
        right = math.floor(x + self._reach_toward(Bar.RIGHT, gaps))
        if bar is Bar.TOP:
            return Box(left, y - far, right, y - near)
        return Box(left, y + near, right, y + far)

    def nearest_bar(self, cell: Cell, gaps: Gaps) -> Bar | None:
        """A click anywhere means the nearest bar, unless it is on the circle."""
        point = middle_of(cell)
        if math.dist(point, self.centre) <= self.radius:
            return None
        return min(gaps, key=lambda bar: self.box_of(bar, gaps).distance_to(*point))

    @property
    def _is_solo(self) -> bool:
        return len(self.framed) == 1

    @property
    def _thickness(self) -> int:
        return CELL_HEIGHT * max(1, self.rows // _ROWS_FOR_EACH_ROW_OF_THICKNESS)

    @cached_property
    def _widest_true_gap(self) -> float:
        narrowest = max(0, min(self.framed.values()))
        return narrowest + _TRUE_TO_SCALE_BEYOND_THE_NEAREST

    @cached_property
    def _scale(self) -> float:
        """This is the length on the screen of one tenth."""
        x, y = self.centre
        widest_gap = self._shortened(max(_NARROWEST_VIEW, *self.framed.values()))
        if self._is_solo:
            room = self.columns - x - self.room_for_a_label
        else:
            room = min(x - self.room_for_a_label, y)
        scale = max(1, room - self._thickness - _CLEARANCE) / (RADIUS + widest_gap)
        largest_radius = _LARGEST_CIRCLE * min(x, y)
        return min(scale, largest_radius / RADIUS)

    def _shortened(self, gap: float) -> float:
        beyond = max(0, gap - self._widest_true_gap)
        return gap - beyond + beyond * _SHRINKING_OF_FAR_GAPS

    def _distance_from_the_centre(self, bar: Bar, gap: float) -> float:
        """A cell has only two colours, so a clear bar avoids the circle's cells, and a cut fills its own."""
        length = self._shortened(gap) * self._scale
        cell = 1 if bar in UPRIGHT_BARS else CELL_HEIGHT
        if gap <= 0:
            true_distance = self.radius - max(-length, _LEAST_DEPTH_OF_A_CUT)
            return (math.floor(true_distance / cell - 0.5) + 0.5) * cell
        edge_of_the_circles_cells = (math.ceil(self.radius / cell - 0.5) + 0.5) * cell
        distance = max(self.radius + _CLEARANCE + length, edge_of_the_circles_cells)
        if bar in UPRIGHT_BARS:
            return distance
        return math.ceil(round(distance, 6))  # to half a row, for which every font has both blocks

    def _reach_toward(self, neighbour: Bar, gaps: Gaps) -> float:
        """A bar runs this far from its middle. The one bar of solo has no neighbour but the edge."""
        if neighbour not in gaps:
            return min(self.centre[1], 2 * self.radius)
        least_gap = 1  # a neighbour that has cut takes no room from the others
        return self._distance_from_the_centre(neighbour, max(least_gap, gaps[neighbour])) - _OPEN_CORNER


def middle_of(cell: Cell) -> tuple[float, float]:
    return cell.column + 0.5, (cell.row + 0.5) * CELL_HEIGHT
