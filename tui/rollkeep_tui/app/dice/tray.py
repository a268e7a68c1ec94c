"""The dice of a roll, drawn as dice."""

from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from rollkeep import Die, Roll
from rollkeep_tui.app.widgets.digits import in_large_digits
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.common.wording import clip

_LONGEST_CHAIN = 17
_HEIGHT_OF_A_DIE = 3
_EXPLODED = "✶"

Drawing = list[Content]
"""A drawing is the lines of one die, all of one width."""


class _Edges(NamedTuple):
    top_left: str
    top_right: str
    bottom_left: str
    bottom_right: str
    across: str
    upright: str


_EDGES_IF_KEPT = _Edges(*"╔╗╚╝═║")
_EDGES_IF_DROPPED = _Edges(*"╭╮╰╯─│")


class DiceTray(Widget):
    """The tray draws the dice as large as its room allows, the kept first. One that exploded has a star."""

    _roll: Roll | None = None

    def show(self, roll: Roll | None) -> None:
        self._roll = roll
        self.refresh()

    def render(self) -> Content:
        if self._roll is None:
            return Content()
        dice = sorted(self._roll.dice, key=lambda die: (die.kept, die.total), reverse=True)
        for draw in _FROM_THE_LARGEST:
            rows = _side_by_side(draw(dice), self.size.width)
            if len(rows) <= self.size.height:
                break
        return lines(rows)


def _large(dice: list[Die]) -> list[Drawing]:
    return [_spaced(_boxed(die, in_large_digits(die.total), 7, with_its_chain=True)) for die in dice]


def _medium(dice: list[Die]) -> list[Drawing]:
    return [_spaced(_boxed(die, [_face(die)], 4, with_its_chain=True)) for die in dice]


def _small(dice: list[Die]) -> list[Drawing]:
    return [_boxed(die, [_face(die)], 2, with_its_chain=False) for die in dice]


def _small_with_the_dropped_aside(dice: list[Die]) -> list[Drawing]:
    """The dropped dice are only figures, in columns as high as a small die."""
    dropped = [Content.styled(f" {_face(die)}", Role.MUTED) for die in dice if not die.kept]
    blank = Content(" " * max((each.cell_length for each in dropped), default=0))
    columns = [
        dropped[first : first + _HEIGHT_OF_A_DIE] for first in range(0, len(dropped), _HEIGHT_OF_A_DIE)
    ]
    whole_columns = [column + [blank] * (_HEIGHT_OF_A_DIE - len(column)) for column in columns]
    return _small([die for die in dice if die.kept]) + whole_columns


def _as_tiles(dice: list[Die]) -> list[Drawing]:
    styles = [f"{_style(die)} reverse" if die.kept else _style(die) for die in dice]
    return [_spaced([Content.styled(_face(die), style)]) for die, style in zip(dice, styles, strict=True)]


_FROM_THE_LARGEST = (_large, _medium, _small, _small_with_the_dropped_aside, _as_tiles)


def _face(die: Die) -> str:
    return str(die.total).rjust(2)


def _boxed(die: Die, face: list[str], least_width: int, with_its_chain: bool) -> Drawing:
    """A kept die has a double edge. Its chain is the faces that it showed, if there were several."""
    has_a_chain = with_its_chain and str(die) != str(die.total)
    chain = clip(str(die), _LONGEST_CHAIN) if has_a_chain else ""
    star = _EXPLODED if len(die.faces) > 1 else ""
    width = max(least_width, len(face[0]), len(chain))
    edges = _EDGES_IF_KEPT if die.kept else _EDGES_IF_DROPPED
    rows = [
        edges.top_left + star.center(width, edges.across) + edges.top_right,
        *(edges.upright + row.center(width) + edges.upright for row in face),
        edges.bottom_left + chain.center(width, edges.across) + edges.bottom_right,
    ]
    return [Content.styled(row, _style(die)) for row in rows]


def _spaced(drawing: Drawing) -> Drawing:
    return [row + " " for row in drawing]


def _side_by_side(drawings: list[Drawing], room: int) -> list[Content]:
    """This gives the lines of the drawings, with as many in each row as fit."""
    rows: list[list[Drawing]] = [[]]
    used = 0
    for drawing in drawings:
        width = drawing[0].cell_length
        if used and used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(drawing)
        used += width
    return [Content("").join(parts) for row in rows for parts in zip(*row, strict=True)]


def _style(die: Die) -> str:
    if not die.kept:
        return Role.MUTED
    return f"bold {Role.KEY}" if len(die.faces) > 1 else f"bold {Role.MAIN}"
