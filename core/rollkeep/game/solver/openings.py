"""The chances at the opening of games 2 to 5: how they are computed, packed and read.

A chance is packed as one byte, and that as its difference from the one before it, which compresses well.
"""

import base64
import zlib
from functools import cache

import numpy as np

from rollkeep.game.game import GAMES, opener
from rollkeep.game.moves import Rules
from rollkeep.game.solver.endings import AHEAD, BEHIND, Openings
from rollkeep.game.solver.grid import FRESH_BOARD, LEADS, POTS
from rollkeep.game.solver.one_game import lead_for, solve_game
from rollkeep.probability import Floats

_ALL_RULES = [Rules(retreat, late_abandon) for retreat in (False, True) for late_abandon in (False, True)]
_NUMBERS = range(2, GAMES + 1)
_SHAPE_OF_AN_OPENING = (2, len(LEADS), len(LEADS))
_BYTE_FOR_CERTAIN = 254  # even, so that one half is exact


@cache
def shipped_openings(rules: Rules, number: int) -> Floats:
    """With the rules given, this is an `Openings`."""
    from rollkeep.game.solver.table import PACKED  # late, so that `make table` can do without it

    flat = np.frombuffer(zlib.decompress(base64.b64decode(PACKED)), np.uint8)
    every_opening = flat.reshape(len(_ALL_RULES), len(_NUMBERS), *_SHAPE_OF_AN_OPENING)
    differences = every_opening[_ALL_RULES.index(rules), _NUMBERS.index(number)]
    chances: Floats = differences.cumsum(axis=-1, dtype=np.uint8) / _BYTE_FOR_CERTAIN
    return chances


def table_module() -> str:
    """The source of `table.py`, which `make table` writes: the core reads no file."""
    chances = np.array([_solve_openings(rules) for rules in _ALL_RULES])
    as_bytes = np.round(chances * _BYTE_FOR_CERTAIN).astype(np.int16)
    differences = np.diff(as_bytes, prepend=0).astype(np.uint8)  # one below 0 wraps round, and back when read
    packed = base64.encodebytes(zlib.compress(differences.tobytes(), level=9)).decode()
    return f'"""Written by `make table`, and read by openings.py."""\n\nPACKED = """\n{packed}"""\n'


def _solve_openings(rules: Rules) -> list[Floats]:
    """Each is solved from the next as that will be shipped, rounded to a byte."""
    solved: dict[int, Floats] = {}
    for number in reversed(_NUMBERS):
        opening = _solve_opening(solved.__getitem__, rules, number)
        solved[number] = np.round(opening * _BYTE_FOR_CERTAIN) / _BYTE_FOR_CERTAIN
    return [solved[number] for number in _NUMBERS]


def _solve_opening(later_openings: Openings, rules: Rules, number: int) -> Floats:
    seat = opener(number)
    opening = np.empty(_SHAPE_OF_AN_OPENING)
    for row, difference in enumerate(LEADS.tolist()):
        for side, lead in ((AHEAD, difference), (BEHIND, -difference)):
            chances = solve_game(later_openings, rules, number, lead_for(seat, lead))
            opening[side, row] = np.interp(LEADS, POTS, chances[seat, :, FRESH_BOARD])
    return opening
