"""Every legal choice, weighed from the exact position.

When a bar is pushed, each of the other three lies between two levels of the grid. Together they lie in a
cube with eight corners, and their position is read as a weighted mean of those.
"""

from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.board import REACH, START_GAP, gain
from rollkeep.game.game import Ending, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Choice, Rules, cut_chance
from rollkeep.game.solver.endings import chances_if_ended
from rollkeep.game.solver.grid import BARS, BOARD_AT, BOARDS, GAPS, LEADS, between, level_chances, pots_after
from rollkeep.game.solver.one_game import lead_for, solve_game
from rollkeep.game.solver.openings import shipped_openings
from rollkeep.probability import Floats, Wholes

_ALL_BUT_SURE = 0.9999
"""The grid is coarse, so only what is proved may be called certain."""

# Each takes 0.6 MB. A program that plays thousands of matches fills the cache, and a person never does.
_GAMES_CACHED = 320

_OTHER_BARS: Wholes = np.array([[other for other in range(BARS) if other != bar] for bar in range(BARS)])
"""`[bar pushed, three others]`."""

_LEVEL_BELOW, _SHARE_ABOVE = between(GAPS, np.arange(START_GAP + 1))
_LEVEL_WEIGHTS: Floats = np.stack([1 - _SHARE_ABOVE, _SHARE_ABOVE], axis=1)
"""`[gap, 2]`: how much a gap counts as the level below it, and as the one above."""


def chances_of_winning(match: Match) -> dict[Choice, float]:
    """For the player to move in a duel, if both play at best afterwards."""
    game = match.game
    rules = match.rules
    totals = match.totals
    lead = totals[game.turn] - totals[game.other]

    can_cut = min(game.board.gaps) <= REACH
    if_cut = _chance_if_ended(game, rules, lead, Ending.CUT) if can_cut else 0
    by_staying_clear = _chances_by_staying_clear(game, rules, lead)
    chances: dict[Choice, float] = {}
    for bar, gap, clear in zip(game.board.bars, game.board.gaps, by_staying_clear, strict=True):
        chances[bar] = _short_of_certain(clear + cut_chance(gap, rules) * if_cut)
    if match.can_abandon:
        chances[Abandon()] = _chance_by_abandoning(game, rules, lead)
    return chances


def _chance_by_abandoning(game: Game, rules: Rules, lead: int) -> float:
    chance = _chance_if_ended(game, rules, lead, Ending.ABANDON)
    if game.last:  # the result is then known
        return chance
    if _abandoning_locks_the_match(game, rules, lead):
        return 1.0
    return _short_of_certain(chance)


def _chance_if_ended(game: Game, rules: Rules, lead: int, ending: Ending) -> float:
    openings = partial(shipped_openings, rules)
    (chance,) = chances_if_ended(openings, game.number, game.turn, lead, np.array([game.pot]), ending)
    return float(chance)


def _short_of_certain(chance: float) -> float:
    return min(max(chance, 1 - _ALL_BUT_SURE), _ALL_BUT_SURE)


def _abandoning_locks_the_match(game: Game, rules: Rules, lead: int) -> bool:
    """Whether abandoning this game and all that follow wins, however well the other player pushes."""
    if rules.late_abandon or lead <= 0:
        return False
    me = game.turn
    them = game.other
    while True:
        game = game.ended(Ending.ABANDON)
        lead -= game.gains[them]
        if game.last:
            return lead > 0
        game = game.next()
        if game.turn == them:  # they open, and make the longest push
            game = replace(game, pot=game.pot + gain(START_GAP - REACH), turn=me)


def _chances_by_staying_clear(game: Game, rules: Rules, lead: int) -> list[float]:
    """For each bar: the chance that pushing it stays clear, and that the match is then won."""
    gaps = np.array(game.board.gaps)
    first, second, third = gaps[_OTHER_BARS].T  # each is [bar pushed]

    # [bar pushed, corner, level at which it stops]
    boards = _boards_at_corners()[_LEVEL_BELOW[first], _LEVEL_BELOW[second], _LEVEL_BELOW[third]]
    positions = _offsets_of_pots_after(game.pot) + boards
    my_chances = np.ones(positions.shape)
    for lead_on_the_grid, weight in _leads_around(lead):
        solved = _solved_game(rules, game.number, lead_for(game.turn, lead_on_the_grid))
        my_chances -= np.float64(weight) * solved[game.other].take(positions)

    corner_weights = np.einsum(
        "bi,bj,bk->bijk", _LEVEL_WEIGHTS[first], _LEVEL_WEIGHTS[second], _LEVEL_WEIGHTS[third]
    )
    by_level = corner_weights.reshape(BARS, 1, -1) @ my_chances
    by_bar = by_level @ level_chances(rules.retreat)[gaps, :, np.newaxis]
    chances: list[float] = by_bar.ravel().tolist()
    return chances


@lru_cache(maxsize=_GAMES_CACHED)
def _solved_game(rules: Rules, number: int, lead: int) -> NDArray[np.float16]:
    return solve_game(partial(shipped_openings, rules), rules, number, lead).astype(np.float16)


@cache
def _boards_at_corners() -> Wholes:
    """`[level, level, level, corner, level]`: the boards at the corners of the cube above three levels.

    The last index is the level of the fourth bar.
    """
    cubes_across = len(GAPS) - 1
    corners = [
        BOARD_AT[x : x + cubes_across, y : y + cubes_across, z : z + cubes_across]
        for x, y, z in product((0, 1), repeat=3)
    ]
    return np.stack(corners, axis=3)


@cache
def _offsets_of_pots_after(pot: int) -> Wholes:
    """For each level at which a push stops: where its pot starts in a flattened `[pot, board]`."""
    (indices,) = pots_after(np.array([pot]))
    offsets: Wholes = indices * len(BOARDS)
    return offsets


@cache
def _leads_around(lead: int) -> list[tuple[int, float]]:
    """The one or two leads of the grid that this one is read between, each with its weight."""
    (below,), (share,) = between(LEADS, np.array([abs(lead)]))
    sign = -1 if lead < 0 else 1
    weights = {int(LEADS[below]): 1 - float(share), int(LEADS[below + 1]): float(share)}
    return [(sign * size, weight) for size, weight in weights.items() if weight]
