"""The dice of a roll, drawn as dice."""

from typing import NamedTuple

from textual.content import Content
from textual.renderables.digits import DIGITS, DIGITS3X3
from textual.widget import Widget

from rollkeep import Die, Roll
from rollkeep_tui.app.shell.page import terminal_is_tall, terminal_is_wide
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.wording import clip

_LONGEST_CHAIN = 17
_LEAST_WIDTH = 4
_LEAST_WIDTH_IF_LARGE = 8
_SIZE_OF_A_LARGE_DIGIT = 3  # across and down

Drawing = list[Content]
"""The lines of one die, all of one width."""


class _Edges(NamedTuple):
    top_left: str
    top_right: str
    bottom_left: str
    bottom_right: str
    across: str
    upright: str


_EDGES_IF_KEPT = _Edges(*"╔╗╚╝═║")
_EDGES_IF_DROPPED = _Edges(*"┌┐└┘─│")


class DiceTray(Widget):
    """A kept die has a double edge and a tick. One that exploded has a star, and its faces beneath."""

    _roll: Roll | None = None

    def show(self, roll: Roll | None) -> None:
        self._roll = roll
        self.refresh(layout=True)

    def render(self) -> Content:
        if self._roll is None:
            return Content()
        large = terminal_is_wide(self) and terminal_is_tall(self)
        drawings = [_drawn(die, large) for die in self._roll.dice]
        side_by_side = []
        for row in self._wrapped(drawings):
            side_by_side += [Content("").join(parts) for parts in zip(*row, strict=True)]
        return lines(side_by_side)

    def _wrapped(self, drawings: list[Drawing]) -> list[list[Drawing]]:
        """As many in each row as fit. All do until the tray has a width."""
        rows: list[list[Drawing]] = [[]]
        used = 0
        for drawing in drawings:
            width = drawing[0].cell_length
            if used and 0 < self.size.width < used + width:
                rows.append([])
                used = 0
            rows[-1].append(drawing)
            used += width
        return rows


def _drawn(die: Die, large: bool) -> Drawing:
    total = str(die.total)
    exploded = len(die.faces) > 1
    face = _in_large_digits(total) if large else [total]
    chain = "" if str(die) == total else clip(str(die), _LONGEST_CHAIN)
    width = max(_LEAST_WIDTH_IF_LARGE if large else _LEAST_WIDTH, len(face[0]), len(chain))
    marks = ""
    if die.kept:
        marks += "✔"
    if exploded:
        marks += "✶"

    edges = _EDGES_IF_KEPT if die.kept else _EDGES_IF_DROPPED
    rows = [
        edges.top_left + marks.center(width, edges.across) + edges.top_right,
        *(edges.upright + row.center(width) + edges.upright for row in face),
        edges.bottom_left + chain.center(width, edges.across) + edges.bottom_right,
    ]
    return [Content.styled(f"{row} ", _style(die.kept, exploded)) for row in rows]


def _in_large_digits(number: str) -> list[str]:
    size = _SIZE_OF_A_LARGE_DIGIT
    first_rows = [DIGITS.index(digit) * size for digit in number]
    return ["".join(DIGITS3X3[first + row].ljust(size) for first in first_rows) for row in range(size)]


def _style(kept: bool, exploded: bool) -> str:
    if not kept:
        return Role.MUTED
    return f"bold {Role.WARNING}" if exploded else f"bold {Role.SUCCESS}"
