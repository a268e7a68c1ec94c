"""The chances at the opening of games 2 to 5: how they are computed, packed and read."""

import base64
import zlib
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from rollkeep.game.game import GAMES, Game
from rollkeep.game.moves import Rules
from rollkeep.game.solver.grid import BOARD_AT, LEADS, POTS
from rollkeep.game.solver.one_game import solve_game

_ALL_RULES = [Rules(*options) for options in product((False, True), repeat=2)]
_SHAPE = (len(_ALL_RULES), GAMES - 1, 2, len(LEADS), len(LEADS))
_CERTAIN = 254  # a chance is a byte; even, so that one half is exact


def compute_openings(rules: Rules, first: int = 2) -> dict[int, Any]:
    """For each game from the last back to `first`."""
    found: dict[int, Any] = {}
    for number in range(GAMES, first - 1, -1):
        opener = Game.fresh(number, solo=False).turn
        table = np.empty(_SHAPE[2:])
        for (trails, sign), (row, lead) in product(enumerate((1, -1)), enumerate(LEADS.tolist())):
            chances = solve_game(found.__getitem__, rules, number, sign * lead * (1 - 2 * opener))
            table[trails, row] = np.interp(LEADS, POTS, chances[opener, :, BOARD_AT[-1, -1, -1, -1]])
        found[number] = np.round(table * _CERTAIN) / _CERTAIN
    return found


def table_module() -> str:
    """The source of `table.py`, which `make table` writes: the core reads no file."""
    tables = [[table for _, table in sorted(compute_openings(rules).items())] for rules in _ALL_RULES]
    steps = np.diff(np.round(np.array(tables) * _CERTAIN), prepend=0).astype(np.int16).astype(np.uint8)
    packed = base64.encodebytes(zlib.compress(steps.tobytes(), 9)).decode()
    return f'"""Written by `make table`, and read by openings.py."""\n\nPACKED = """\n{packed}"""\n'


@cache
def shipped_openings(rules: Rules, number: int) -> Any:
    from rollkeep.game.solver.table import PACKED  # late, so that `make table` can do without it

    steps = np.frombuffer(zlib.decompress(base64.b64decode(PACKED)), np.uint8).reshape(_SHAPE)
    return steps[_ALL_RULES.index(rules), number - 2].cumsum(axis=-1, dtype=np.uint8) / _CERTAIN
