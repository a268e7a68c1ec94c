"""A push with Bait, weighed from the exact position. Each gap that it may leave has its lead and pot."""

from functools import lru_cache, partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from rollkeep.game.board import START_GAP
from rollkeep.game.game import GAMES, Game
from rollkeep.game.moves import Rules, landing_chances
from rollkeep.game.solver.bait_game import solve_bait_game
from rollkeep.game.solver.grid import BAIT_LEADS, BAIT_POTS, GAPS, between
from rollkeep.game.solver.openings import shipped_openings
from rollkeep.game.solver.pushes import corners_around, rewards
from rollkeep.probability import Floats, Wholes

_CLEAR_GAPS: Wholes = np.arange(1, START_GAP + 1)


def chances_by_staying_clear(game: Game, rules: Rules, lead: int) -> list[float]:
    """Each bar gets the chance that pushing it stays clear, and that the match is then won."""
    theirs = _solved_game(rules, game.number)[game.other]
    corners = corners_around(game.board)
    to_the_pot, to_the_pusher = rewards(rules)

    # Each of these is read between two points of its grid, for every gap at which a push can stop clear.
    pots = _on_each_side(BAIT_POTS, game.pot + to_the_pot[_CLEAR_GAPS])
    levels = _on_each_side(GAPS, _CLEAR_GAPS)
    their_leads = _on_each_side(BAIT_LEADS, -(lead + to_the_pusher[_CLEAR_GAPS]))

    my_chances = np.ones((*corners.weights.shape, len(_CLEAR_GAPS)))  # [bar pushed, corner, gap after]
    for (pot, by_pot), (level, by_level), (their_lead, by_lead) in product(pots, levels, their_leads):
        my_chances -= by_pot * by_level * by_lead * theirs[pot, corners.boards[:, :, level], their_lead]

    gaps_before = list(game.board.gaps)
    landings = landing_chances(rules.retreat)[gaps_before][:, _CLEAR_GAPS]  # [bar pushed, gap after]
    chances: list[float] = np.einsum("bc,bcg,bg->b", corners.weights, my_chances, landings).tolist()
    return chances


def _on_each_side(grid: Wholes, values: Wholes) -> list[tuple[Wholes, Floats]]:
    """Each value gets the index of the point below it, with its weight; then the same for the point above."""
    below, share = between(grid, values)
    return [(below, 1 - share), (below + 1, share)]


@lru_cache(maxsize=GAMES)  # each takes 15 MB
def _solved_game(rules: Rules, number: int) -> NDArray[np.float16]:
    return solve_bait_game(partial(shipped_openings, rules), rules, number).astype(np.float16)
