"""The chances at the opening of games 2 to 5: how they are computed, packed and read.

A chance is packed as one byte, and that as its difference from the one before it, which compresses well.
"""

import base64
import zlib
from functools import cache
from itertools import product

import numpy as np

from rollkeep.game.game import GAMES, opener
from rollkeep.game.moves import Rules
from rollkeep.game.solver.bait_game import solve_bait_game
from rollkeep.game.solver.classic_game import lead_for, solve_classic_game
from rollkeep.game.solver.endings import AHEAD, BEHIND, Openings
from rollkeep.game.solver.grid import BAIT_LEADS, BAIT_POTS, FRESH_BOARD, LEADS, POTS
from rollkeep.probability import Floats

_ALL_RULES = [
    Rules(retreat, late_abandon, bait) for bait, retreat, late_abandon in product((False, True), repeat=3)
]
_NUMBERS = range(2, GAMES + 1)
_SHAPE_OF_AN_OPENING = (2, len(LEADS), len(LEADS))
_BYTE_FOR_CERTAIN = 254  # even, so that one half is exact


@cache
def shipped_openings(rules: Rules, number: int) -> Floats:
    """Once it is given the rules, this is an `Openings`."""
    from rollkeep.game.solver.table import PACKED  # late, so that `make table` can do without it

    flat = np.frombuffer(zlib.decompress(base64.b64decode(PACKED)), np.uint8)
    every_opening = flat.reshape(len(_ALL_RULES), len(_NUMBERS), *_SHAPE_OF_AN_OPENING)
    differences = every_opening[_ALL_RULES.index(rules), _NUMBERS.index(number)]
    chances: Floats = differences.cumsum(axis=-1, dtype=np.uint8) / _BYTE_FOR_CERTAIN
    return chances


def table_module() -> str:
    """`make table` writes this source to `table.py`, as the core reads no file."""
    chances = np.array([_solve_openings(rules) for rules in _ALL_RULES])
    as_bytes = np.round(chances * _BYTE_FOR_CERTAIN).astype(np.int16)
    differences = np.diff(as_bytes, prepend=0).astype(np.uint8)  # one below 0 wraps round, and back when read
    packed = base64.encodebytes(zlib.compress(differences.tobytes(), level=9)).decode()
    return f'"""Written by `make table`, and read by openings.py."""\n\nPACKED = """\n{packed}"""\n'


def _solve_openings(rules: Rules) -> list[Floats]:
    """Each is solved from the next as that will be shipped, rounded to a byte."""
    solved: dict[int, Floats] = {}
    for number in reversed(_NUMBERS):
        opening = solve_opening(solved.__getitem__, rules, number)
        solved[number] = np.round(opening * _BYTE_FOR_CERTAIN) / _BYTE_FOR_CERTAIN
    return [solved[number] for number in _NUMBERS]


def solve_opening(later_openings: Openings, rules: Rules, number: int) -> Floats:
    """This solves the part of an `Openings` that is for this game."""
    if rules.bait:
        return _solve_bait_opening(later_openings, rules, number)
    return _solve_classic_opening(later_openings, rules, number)


def _solve_bait_opening(later_openings: Openings, rules: Rules, number: int) -> Floats:
    chances = solve_bait_game(later_openings, rules, number)[opener(number), :, FRESH_BOARD]  # [pot, lead]
    opening = np.empty(_SHAPE_OF_AN_OPENING)
    for side, leads in ((AHEAD, LEADS), (BEHIND, -LEADS)):
        by_pot_and_lead = np.array([np.interp(leads, BAIT_LEADS, at_one_pot) for at_one_pot in chances])
        opening[side] = [np.interp(LEADS, BAIT_POTS, at_one_lead) for at_one_lead in by_pot_and_lead.T]
    return opening


def _solve_classic_opening(later_openings: Openings, rules: Rules, number: int) -> Floats:
    seat = opener(number)
    opening = np.empty(_SHAPE_OF_AN_OPENING)
    for row, difference in enumerate(LEADS.tolist()):
        for side, lead in ((AHEAD, difference), (BEHIND, -difference)):
            chances = solve_classic_game(later_openings, rules, number, lead_for(seat, lead))
            opening[side, row] = np.interp(LEADS, POTS, chances[seat, :, FRESH_BOARD])
    return opening
