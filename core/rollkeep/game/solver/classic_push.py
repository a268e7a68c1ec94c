"""A push without Bait, weighed from the exact position. The lead stays as it is until the game ends."""

from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.game import Game
from rollkeep.game.moves import Rules
from rollkeep.game.solver.classic_game import lead_for, solve_classic_game
from rollkeep.game.solver.grid import BOARDS, GAPS, LEADS, POTS, between, level_chances, pots_after
from rollkeep.game.solver.openings import shipped_openings
from rollkeep.game.solver.pushes import corners_around, rewards
from rollkeep.probability import Wholes

# Each takes 0.6 MB. A program that plays thousands of matches fills the cache, and a person never does.
_GAMES_CACHED = 320


def chances_by_staying_clear(game: Game, rules: Rules, lead: int) -> list[float]:
    """Each bar gets the chance that pushing it stays clear, and that the match is then won."""
    corners = corners_around(game.board)
    positions = _offsets_of_pots_after(game.pot, rules) + corners.boards  # [bar pushed, corner, level]
    my_chances = np.ones(positions.shape)
    for lead_on_the_grid, weight in _leads_around(lead):
        solved = _solved_game(rules, game.number, lead_for(game.turn, lead_on_the_grid))
        my_chances -= np.float64(weight) * solved[game.other].take(positions)

    by_level = corners.weights[:, np.newaxis] @ my_chances
    by_bar = by_level @ level_chances(rules.retreat)[list(game.board.gaps), :, np.newaxis]
    chances: list[float] = by_bar.ravel().tolist()
    return chances


@lru_cache(maxsize=_GAMES_CACHED)
def _solved_game(rules: Rules, number: int, lead: int) -> NDArray[np.float16]:
    return solve_classic_game(partial(shipped_openings, rules), rules, number, lead).astype(np.float16)


@cache
def _offsets_of_pots_after(pot: int, rules: Rules) -> Wholes:
    """Each level at which a push stops gets the place where its pot starts in a flattened `[pot, board]`."""
    (indices,) = pots_after(POTS, np.array([pot]), rewards(rules).to_the_pot[GAPS])
    offsets: Wholes = indices * len(BOARDS)
    return offsets


@cache
def _leads_around(lead: int) -> list[tuple[int, float]]:
    """This lead is read between one or two leads of the grid, each with its weight."""
    (below,), (share,) = between(LEADS, np.array([abs(lead)]))
    sign = -1 if lead < 0 else 1
    weights = {int(LEADS[below]): 1 - float(share), int(LEADS[below + 1]): float(share)}
    return [(sign * size, weight) for size, weight in weights.items() if weight]
