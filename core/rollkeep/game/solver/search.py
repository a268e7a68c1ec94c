"""Every legal choice, weighed from the exact position."""

from functools import cache, lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from rollkeep.game.board import REACH, START_GAP, gain
from rollkeep.game.game import Ending, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Rules, cut_chance
from rollkeep.game.solver.grid import BOARD_AT, BOARDS, GAPS, LEADS, between, landings, pots_after
from rollkeep.game.solver.one_game import if_ended, solve_game
from rollkeep.game.solver.openings import shipped_openings

_ALL_BUT_SURE = 0.9999
"""The table is coarse, so only what is proved may be called certain."""

_OTHER_BARS = np.array([[other for other in range(4) if other != bar] for bar in range(4)]).T
_SIDE = len(GAPS) - 1


def chances_of_winning(match: Match) -> dict[Choice, float]:
    """For the player to move in a duel, if both play at best afterwards."""
    game, rules, totals = match.game, match.rules, match.totals
    lead = totals[game.turn] - totals[game.other]
    ended = partial(
        if_ended, partial(shipped_openings, rules), game.number, game.turn, lead, np.int64(game.pot)
    )
    cut = float(ended(Ending.CUT)) if min(game.board.gaps) <= REACH else 0
    chances = dict[Choice, float]()
    for bar, gap, clear in zip(game.board.bars, game.board.gaps, _if_clear(game, rules, lead), strict=True):
        chances[bar] = _unproved(clear + cut_chance(gap, rules) * cut)
    if match.can_abandon:
        abandon = float(ended(Ending.ABANDON))
        chances[Abandon()] = (
            abandon if game.last else 1.0 if _locks(game, rules, lead) else _unproved(abandon)
        )
    return chances


def _unproved(chance: float) -> float:
    return min(max(chance, 1 - _ALL_BUT_SURE), _ALL_BUT_SURE)


def _locks(game: Game, rules: Rules, lead: int) -> bool:
    """Whether abandoning this game and all that follow wins, however well the other player pushes."""
    me, pot = game.turn, game.pot
    if rules.late_abandon or lead <= 0:
        return False
    while True:
        game = Game(game.number, game.board, pot, me, Ending.ABANDON)
        lead -= game.gains[1 - me]
        if game.last:
            return lead > 0
        game = game.next()
        pot = game.pot + (game.turn != me) * gain(START_GAP - REACH)


def _if_clear(game: Game, rules: Rules, lead: int) -> list[float]:
    """For each bar: the chance that pushing it stays clear, and that the match is then won."""
    gaps = np.array(game.board.gaps)
    cubes, below, shares = _levels()
    first, second, third = gaps[_OTHER_BARS]
    # The three bars that stay lie within a cube of levels: [bar, corner, level at which the bar stops].
    places = cubes[below[first], below[second], below[third]] + _pots_after(game.pot)
    weights = shares[first, :, None, None] * shares[second, None, :, None] * shares[third, None, None, :]
    row, toward = _between_leads(abs(lead))
    sign = 1 if (lead >= 0) == (game.turn == 0) else -1
    mine: Any = 1.0
    for index, share in ((row, 1 - toward), (row + 1, toward)):
        if share:
            theirs = _solved(rules, game.number, sign * int(LEADS[index]))[game.other].take(places)
            mine -= np.float64(share) * theirs
    found: list[float] = (
        (weights.reshape(4, 1, -1) @ mine @ landings(rules.retreat)[gaps, :, None]).ravel().tolist()
    )
    return found


@lru_cache(
    maxsize=320
)  # 0.6 MB each: a program that plays thousands of matches fills it, a person never does
def _solved(rules: Rules, number: int, lead: int) -> Any:
    return solve_game(partial(shipped_openings, rules), rules, number, lead).astype(np.float16)


@cache
def _levels() -> tuple[Any, Any, Any]:
    """The boards at the corners of each cube; for each gap, the level below and both levels' shares."""
    cubes = np.stack(
        [BOARD_AT[x:, y:, z:][:_SIDE, :_SIDE, :_SIDE] for x, y, z in product((0, 1), repeat=3)], axis=3
    )
    below, toward = between(GAPS, np.arange(START_GAP + 1))
    return cubes, below, np.stack([1 - toward, toward], axis=1)


@cache
def _pots_after(pot: int) -> Any:
    """As offsets into a table of [pot, board]."""
    return pots_after(np.array(pot)) * len(BOARDS)


@cache
def _between_leads(lead: int) -> tuple[int, float]:
    row, toward = between(LEADS, np.array(lead))
    return int(row), float(toward)
