"""Every legal choice, weighed from the exact position."""

from functools import cache, lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from rollkeep.game.board import REACH, START_GAP, gain
from rollkeep.game.game import Ending, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Rules, cut_chance
from rollkeep.game.solver.grid import BOARD_AT, GAPS, LEADS, between, landings, pots_after
from rollkeep.game.solver.one_game import if_ended, solve_game
from rollkeep.game.solver.openings import shipped_openings

_ALL_BUT_SURE = 0.9999
"""The table is coarse, so only what is proved may be called certain."""

_OTHER_BARS = np.array([[other for other in range(4) if other != bar] for bar in range(4)])
_CORNERS = np.array(list(product((0, 1), repeat=3)))


def chances_of_winning(match: Match) -> dict[Choice, float]:
    """For the player to move in a duel, if both play at best afterwards."""
    game, rules, totals = match.game, match.rules, match.totals
    lead = totals[game.turn] - totals[game.other]
    ended = partial(
        if_ended, partial(shipped_openings, rules), game.number, game.turn, lead, np.int64(game.pot)
    )
    cut, chances = float(ended(Ending.CUT)), dict[Choice, float]()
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
    gaps = list(game.board.gaps)
    below, shares = (table[gaps][_OTHER_BARS] for table in _levels())
    # The three bars that stay lie within a cube of levels: [bar, corner, level at which the bar stops].
    boards = BOARD_AT[tuple(np.moveaxis(below[:, None] + _CORNERS, -1, 0))]
    weights = np.where(_CORNERS, shares[:, None], 1 - shares[:, None]).prod(axis=-1)
    pots, (row, toward) = _pots_after(game.pot), _between_leads(abs(lead))
    sign = 1 if (lead >= 0) == (game.turn == 0) else -1
    theirs = sum(
        share * _solved(rules, game.number, sign * int(LEADS[index]))[game.other, pots, boards].astype(float)
        for index, share in ((row, 1 - toward), (row + 1, toward))
        if share
    )
    found: list[float] = np.einsum(
        "bc,bcl,bl->b", weights, 1 - theirs, landings(rules.retreat)[gaps]
    ).tolist()
    return found


@lru_cache(
    maxsize=320
)  # 0.6 MB each: a program that plays thousands of matches fills it, a person never does
def _solved(rules: Rules, number: int, lead: int) -> Any:
    return solve_game(partial(shipped_openings, rules), rules, number, lead).astype(np.float16)


@cache
def _levels() -> tuple[Any, Any]:
    return between(GAPS, np.arange(START_GAP + 1))


@cache
def _pots_after(pot: int) -> Any:
    return pots_after(np.array(pot))


@cache
def _between_leads(lead: int) -> tuple[int, float]:
    row, toward = between(LEADS, np.array(lead))
    return int(row), float(toward)
