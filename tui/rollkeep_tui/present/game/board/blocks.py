"""Solid shapes in block characters, true to an eighth of a cell wherever a character allows.

A shape's cover of a cell is a mask of 8 by 8 bits, and the cell gets the block that differs least from it.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rollkeep_tui.present.common.chart.canvas import Cell

CELL_HEIGHT = 2
"""A cell is twice as high as it is wide."""

_EIGHTHS = 8
_HALF = _EIGHTHS // 2
_ALL_BITS = (1 << _EIGHTHS**2) - 1

# Where it can, a block is drawn as it is: in some fonts, an inverted one leaves a hairline around its cell.
_OPPOSITES = {"▄": "▀", "▌": "▐", "▇": "▔", "▉": "▕", "▘": "▟", "▝": "▙", "▖": "▜", "▗": "▛"}

_Span = tuple[float, float]


class Block(NamedTuple):
    """An inverted block is the part of the cell that its character leaves blank."""

    character: str
    is_inverted: bool = False


FULL = Block("█")
_EMPTY = Block(" ")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def distance_to(self, x: float, y: float) -> float:
        across = max(self.left - x, 0, x - self.right)
        down = max(self.top - y, 0, y - self.bottom)
        return math.hypot(across, down)


@lru_cache(maxsize=16)
def rectangle(box: Box) -> dict[Cell, Block]:
    return _filled(box.top, box.bottom, span_at=lambda _y: (box.left, box.right))


@lru_cache(maxsize=4)
def disc(centre_x: float, centre_y: float, radius: float) -> dict[Cell, Block]:
    def chord_at(y: float) -> _Span:
        half = math.sqrt(max(0, radius**2 - (y - centre_y) ** 2))
        return centre_x - half, centre_x + half

    return _filled(centre_y - radius, centre_y + radius, chord_at)


def _filled(top: float, bottom: float, span_at: Callable[[float], _Span]) -> dict[Cell, Block]:
    """This fills a convex shape, which `span_at` gives from left to right at each height."""
    blocks: dict[Cell, Block] = {}
    for row in range(math.floor(top / CELL_HEIGHT), math.ceil(bottom / CELL_HEIGHT)):
        slices = {}
        for index in range(_EIGHTHS):
            y = (row + (index + 0.5) / _EIGHTHS) * CELL_HEIGHT
            if top <= y < bottom:
                left, right = span_at(y)
                slices[index] = range(round(left * _EIGHTHS), round(right * _EIGHTHS))
        blocks |= {Cell(column, row): block for column, block in _blocks_of_a_row(slices).items()}
    return blocks


def _blocks_of_a_row(slices: dict[int, range]) -> dict[int, Block]:
    """Each slice is an eighth of the row's height, with the eighths of columns that the shape covers."""
    if not slices:
        return {}
    starts = [each.start for each in slices.values()]
    stops = [each.stop for each in slices.values()]
    inner_columns = range(math.ceil(max(starts) / _EIGHTHS), min(stops) // _EIGHTHS)
    inner_block = _nearest_block(_mask_of(inner_columns.start, slices))
    blocks = {}
    for column in range(min(starts) // _EIGHTHS, math.ceil(max(stops) / _EIGHTHS)):
        block = inner_block if column in inner_columns else _nearest_block(_mask_of(column, slices))
        if block != _EMPTY:
            blocks[column] = block
    return blocks


def _mask_of(column: int, slices: dict[int, range]) -> int:
    mask = 0
    for index, covered in slices.items():
        start = max(0, covered.start - column * _EIGHTHS)
        stop = min(_EIGHTHS, covered.stop - column * _EIGHTHS)
        if start < stop:
            mask |= ((1 << stop) - (1 << start)) << index * _EIGHTHS
    return mask


@lru_cache(maxsize=4096)
def _nearest_block(mask: int) -> Block:
    nearest = min(_BLOCKS_BY_MASK, key=lambda candidate: (candidate ^ mask).bit_count())
    return _BLOCKS_BY_MASK[nearest]


def _bits(columns: range, rows: range) -> int:
    return sum(1 << row * _EIGHTHS + column for column, row in product(columns, rows))


def _blocks_by_mask() -> dict[int, Block]:
    whole = range(_EIGHTHS)
    first_half = range(_HALF)
    second_half = range(_HALF, _EIGHTHS)
    masks = {
        "▘": _bits(first_half, first_half),
        "▝": _bits(second_half, first_half),
        "▖": _bits(first_half, second_half),
        "▗": _bits(second_half, second_half),
    }
    for eighths, (lower, left) in enumerate(zip("▁▂▃▄▅▆▇", "▏▎▍▌▋▊▉", strict=True), start=1):
        masks[lower] = _bits(whole, whole[-eighths:])
        masks[left] = _bits(whole[:eighths], whole)
    blocks = {0: _EMPTY, _ALL_BITS: FULL}
    for character, mask in masks.items():
        blocks[mask] = Block(character)
        opposite = _OPPOSITES.get(character)
        blocks[_ALL_BITS ^ mask] = Block(opposite) if opposite else Block(character, is_inverted=True)
    return blocks


_BLOCKS_BY_MASK = _blocks_by_mask()
