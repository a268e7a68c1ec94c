"""The board at one instant: its shapes, the pot, the labels of the bars, and a gain that floats up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rollkeep.game import Bar, Rules
from rollkeep.game.game import Ending, Game
from rollkeep.game.moves import cut_chance, range_of_earnings
from rollkeep_tui.present.common.chart.canvas import Cell
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.table import Tone
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.game.board import blocks
from rollkeep_tui.present.game.board.blocks import CELL_HEIGHT, FULL, Box
from rollkeep_tui.present.game.board.geometry import UPRIGHT_BARS, Gaps, Geometry
from rollkeep_tui.present.game.match import KEYS_OF_THE_BARS, tone_of_a_risk, tone_of_the_ending

_GAPS_OF_THE_EMBLEM = {Bar.LEFT: 150, Bar.RIGHT: 30, Bar.TOP: 145, Bar.BOTTOM: 90}
ROWS_THAT_A_GAIN_RISES = 3
_LABEL_WIDTH = 6  # of an upright bar, unless its text needs more


class Patch(NamedTuple):
    """A patch is one cell. An inverted one has its tone behind its character, as labels do."""

    character: str
    tone: Tone
    is_inverted: bool = False
    bar: Bar | None = None


Picture = dict[Cell, Patch]


class RisingGain(NamedTuple):
    bar: Bar
    points: int
    tone: Tone
    rows_risen: int


def board_picture(geometry: Geometry, gaps: Gaps, game: Game, rules: Rules, large_pot: list[str]) -> Picture:
    """`large_pot` is the pot in large digits, which the circle holds once it is wide enough."""
    has_landed = all(gaps[bar] == game.board.gap(bar) for bar in gaps)
    shows_the_ending = game.ending is not None and has_landed
    tone = tone_of_the_ending(game) if shows_the_ending else Tone.PLAIN
    if tone is Tone.DANGER:  # that is for the bar that cut, and the lost pot fades
        tone = Tone.FAINT
    picture = _circle(geometry, tone)
    if not (shows_the_ending and game.ending is Ending.CUT):  # the bar would cross it
        plain_pot = str(game.pot)
        captioned = [[*large_pot, tr("pot")], [plain_pot, tr("pot")]]
        _write_what_fits(picture, geometry.centre_cell, [*captioned, [plain_pot]], tone)
    for bar, gap in gaps.items():
        box = geometry.box_of(bar, gaps)
        if game.ending:
            tone = Tone.DANGER if game.board.is_cut(bar) else Tone.FAINT
            _draw_bar(picture, bar, box, tone)
        else:
            tone = tone_of_a_risk(cut_chance(round(gap), rules))
            _draw_bar(picture, bar, box, tone)
            _write_the_label(picture, bar, box, geometry.centre_cell, _label_of(bar, game, rules), tone)
    return picture


def emblem(columns: int, rows: int) -> Picture:
    """The emblem is a board in the middle of a game, with no label."""
    geometry = Geometry(columns, rows, _GAPS_OF_THE_EMBLEM, room_for_a_label=0)
    picture = _circle(geometry, Tone.PLAIN)
    for bar, gap in _GAPS_OF_THE_EMBLEM.items():
        box = geometry.box_of(bar, _GAPS_OF_THE_EMBLEM)
        _draw_bar(picture, bar, box, tone_of_a_risk(cut_chance(gap, Rules())))
    return picture


def _circle(geometry: Geometry, tone: Tone) -> Picture:
    shape = blocks.disc(*geometry.centre, geometry.radius)
    return {cell: Patch(block.character, tone, block.is_inverted) for cell, block in shape.items()}


def _draw_bar(picture: Picture, bar: Bar, box: Box, tone: Tone) -> None:
    for cell, block in blocks.rectangle(box).items():
        picture[cell] = Patch(block.character, tone, block.is_inverted, bar)


def draw_gain(picture: Picture, geometry: Geometry, gaps: Gaps, gain: RisingGain) -> None:
    """A gain rises beside an upright bar, and from the right end of a level one."""
    box = geometry.box_of(gain.bar, gaps)
    text = f" +{gain.points} "
    match gain.bar:
        case Bar.LEFT:
            start = Cell(math.floor(box.left) - len(text), geometry.centre_cell.row - 2)
        case Bar.RIGHT:
            start = Cell(math.ceil(box.right), geometry.centre_cell.row - 2)
        case Bar.TOP:
            start = Cell(int(box.right) - len(text), int(box.top // CELL_HEIGHT) + ROWS_THAT_A_GAIN_RISES)
        case Bar.BOTTOM:
            start = Cell(int(box.right) - len(text), int(box.top // CELL_HEIGHT) - 1)
    _write(picture, Cell(start.column, max(0, start.row - gain.rows_risen)), text, gain.tone)


def _label_of(bar: Bar, game: Game, rules: Rules) -> list[str]:
    """A label is a key and a risk. With Bait, it adds the least and the most that a safe push scores."""
    gap = game.board.gap(bar)
    parts = [KEYS_OF_THE_BARS[bar], percent(cut_chance(gap, rules), 0)]
    if rules.bait:
        least, most = range_of_earnings(gap, rules)
        parts.append(f"+{least}–{most}")
    return parts


def _write_the_label(
    picture: Picture, bar: Bar, box: Box, centre: Cell, parts: list[str], tone: Tone
) -> None:
    """A label is a handle on the outer side of its bar, so that the inner edge stays true."""
    if bar in UPRIGHT_BARS:
        width = max(_LABEL_WIDTH, 2 + max(map(len, parts)))
        rows = [part.center(width) for part in parts]
        column = math.floor(box.left) + 1 - width if bar is Bar.LEFT else math.ceil(box.right) - 1
        corner = Cell(column, centre.row - len(rows) // 2)
    else:
        rows = [f" {' '.join(parts)} "]
        row = box.top // CELL_HEIGHT if bar is Bar.TOP else math.ceil(box.bottom / CELL_HEIGHT) - 1
        corner = Cell(centre.column - len(rows[0]) // 2, int(row))
    for index, text in enumerate(rows):
        _write(picture, Cell(corner.column, corner.row + index), text, tone, bar)


def _write_what_fits(picture: Picture, centre: Cell, choices: Sequence[list[str]], tone: Tone) -> None:
    """This writes the first of these blocks of lines that the circle holds."""
    for rows in choices:
        top = centre.row - (len(rows) - 1) // 2
        corners = [Cell(centre.column - len(text) // 2, top + index) for index, text in enumerate(rows)]
        lines = list(zip(corners, rows, strict=True))
        if all(_is_on_the_circle(picture, corner, text) for corner, text in lines):
            for corner, text in lines:
                _write(picture, corner, text, tone)
            return


def _is_on_the_circle(picture: Picture, corner: Cell, text: str) -> bool:
    """A text needs whole cells of the circle, and some of it beyond each end."""
    first = corner.column
    last = first + len(text) - 1
    has_a_margin = all(Cell(column, corner.row) in picture for column in (first - 2, last + 2))
    return has_a_margin and all(
        picture[Cell(column, corner.row)].character == FULL.character for column in (first, last)
    )


def _write(picture: Picture, corner: Cell, text: str, tone: Tone, bar: Bar | None = None) -> None:
    for offset, character in enumerate(text):
        picture[Cell(corner.column + offset, corner.row)] = Patch(character, tone, is_inverted=True, bar=bar)
