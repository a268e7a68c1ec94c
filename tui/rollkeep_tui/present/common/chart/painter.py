"""A chart's columns and marks in a terminal, painted cell by cell.

plotext's own bars overlap their neighbours, and their heights round to whole cells.
"""

from rollkeep_tui.present.common.chart.canvas import Canvas, Cell, Run
from rollkeep_tui.present.common.chart.figure import Figure, Mark
from rollkeep_tui.present.common.chart.frame import Frame
from rollkeep_tui.present.common.chart.palette import CLEAR, FULL_BLOCK, POINTER_TIP, ChartColours
from rollkeep_tui.present.common.wording import width_of

_EIGHTHS = "▁▂▃▄▅▆▇█"
_LINE_AT_THE_LEFT = "▏"
_LINE = "│"
_DASHES = "▁─▔"  # at the foot of a cell, in its middle and at its top


def paint(
    figure: Figure, frame: Frame, palette: ChartColours, cells_of_lines: dict[Cell, Run]
) -> list[list[Run]]:
    """This paints the rows inside the frame, from the bottom up, around the lines that plotext drew."""
    return _Painter(figure, frame, palette).paint(cells_of_lines)


class _Painter:
    def __init__(self, figure: Figure, frame: Frame, palette: ChartColours) -> None:
        self._figure = figure
        self._columns = figure.columns
        self._heights = frame.heights
        self._palette = palette
        self._canvas = Canvas(figure.columns.width, frame.rows, frame.grid_rows, palette.grid)
        self._top_row = frame.rows - 1  # which no column reaches

    def paint(self, cells_of_lines: dict[Cell, Run]) -> list[list[Run]]:
        """Each thing goes only where those before it have left room."""
        for (column, row), run in cells_of_lines.items():
            self._canvas.rows[row][column] = run
        if self._figure.bars:
            self._draw_columns()
            for curve in self._figure.curves:
                self._draw_dashes(curve)
        if self._figure.pointer:
            self._draw_pointer(self._figure.pointer)
        self._draw_marks()
        return self._canvas.runs()

    def _draw_columns(self) -> None:
        rows = self._canvas.rows
        for start, height in zip(self._columns.starts, self._figure.bars, strict=True):
            left, right = map(int, self._columns.span(start))
            ink = self._palette.ink(self._figure.is_success(start), self._figure.is_failure(start))
            block = self._palette.block(self._figure.is_failure(start))
            # A full block stands on its own colour, as some fonts leave seams around it.
            full = Run(block, ink, paper=ink if block == FULL_BLOCK else CLEAR)
            full_rows, eighths = divmod(round(len(_EIGHTHS) * self._heights.rows_of(height)), len(_EIGHTHS))
            for row in rows[:full_rows]:
                row[left:right] = [full] * (right - left)
            if eighths and full_rows < len(rows):
                rows[full_rows][left:right] = [Run(_EIGHTHS[eighths - 1], ink)] * (right - left)

    def _draw_dashes(self, curve: list[float]) -> None:
        """A dash beside each column stands at the curve's height, since a cell has only two colours."""
        for start, value in zip(self._columns.starts, curve, strict=True):
            row, share_of_a_row = divmod(self._heights.rows_of(value), 1)
            dash = _DASHES[round(share_of_a_row * (len(_DASHES) - 1))]
            _, right = self._columns.span(start)
            self._canvas.write(dash * self._columns.lane, self._palette.mark, [Cell(int(right), int(row))])

    def _draw_marks(self) -> None:
        """Among columns, a mark stands at the left edge of its own. Among lines, it stands on its step."""
        marks = self._figure.marks_in_view
        if self._figure.bars:
            sign = _LINE_AT_THE_LEFT
            lines = [int(self._columns.span(mark.total)[0]) for mark in marks]
        else:
            sign = _LINE
            lines = [int(self._columns.middle(mark.total)) for mark in marks]
        for line in lines:
            for row in range(self._canvas.height):
                self._canvas.write(sign, CLEAR, [Cell(line, row)])
        for mark, line in zip(marks, lines, strict=True):
            places = self._places_beside(line, mark.label)
            if len(marks) > 1:  # on the left, it would be taken for another's label
                places = places[:1]
            self._canvas.write(mark.label, CLEAR, places)

    def _draw_pointer(self, pointer: Mark) -> None:
        """An arrow points down to its column, or toward the edge beyond which that lies."""
        ink = self._palette.mark
        if pointer.total < self._columns.first:
            self._canvas.write("◀", ink, [Cell(0, self._top_row)])
        elif pointer.total > self._columns.last:
            self._canvas.write("▶", ink, [Cell(self._columns.width - 1, self._top_row)])
        else:
            line = int(self._columns.middle(pointer.total))
            from_the_bottom = [Cell(line, row) for row in range(self._canvas.height)]
            self._canvas.write(POINTER_TIP, ink, from_the_bottom)
            for cell in from_the_bottom[:-1]:  # the top row is for the labels of the marks
                self._canvas.write(_LINE, ink, [cell])

    def _places_beside(self, line: int, label: str) -> list[Cell]:
        """A label goes in the top row: to the right of an upright line, or else to its left."""
        return [Cell(line + 1, self._top_row), Cell(line - width_of(label), self._top_row)]
