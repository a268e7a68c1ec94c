"""Every legal choice, weighed from the exact position."""

from functools import partial

import numpy as np

from rollkeep.game.board import REACH
from rollkeep.game.game import Ending
from rollkeep.game.lock import can_lock
from rollkeep.game.match import Match, lead_of_the_mover
from rollkeep.game.moves import Abandon, Choice, cut_chance
from rollkeep.game.solver import bait_push, classic_push
from rollkeep.game.solver.endings import chances_if_ended
from rollkeep.game.solver.openings import shipped_openings

_ALL_BUT_SURE = 0.9999
"""The grid is coarse, so only what is proved may be called certain."""


def chances_of_winning(match: Match) -> dict[Choice, float]:
    """The chances are those of the player to move in a duel, if both play at best afterwards."""
    game = match.game
    rules = match.rules
    lead = lead_of_the_mover(match)

    can_cut = min(game.board.gaps) <= REACH
    if_cut = _chance_if_ended(match, Ending.CUT) if can_cut else 0
    if rules.bait:
        by_staying_clear = bait_push.chances_by_staying_clear(game, rules, lead)
    else:
        by_staying_clear = classic_push.chances_by_staying_clear(game, rules, lead)
    chances: dict[Choice, float] = {}
    for bar, gap, clear in zip(game.board.bars, game.board.gaps, by_staying_clear, strict=True):
        chances[bar] = _short_of_certain(clear + cut_chance(gap, rules) * if_cut)
    if match.can_abandon:
        chances[Abandon()] = _chance_by_abandoning(match)
    return chances


def _chance_if_ended(match: Match, ending: Ending) -> float:
    """The chance is that of the player to move, were they to end the game this way now."""
    game = match.game
    openings = partial(shipped_openings, match.rules)
    pots = np.array([game.pot])
    (chance,) = chances_if_ended(openings, game.number, game.turn, lead_of_the_mover(match), pots, ending)
    return float(chance)


def _chance_by_abandoning(match: Match) -> float:
    chance = _chance_if_ended(match, Ending.ABANDON)
    if match.game.last:  # the result is then known
        return chance
    if can_lock(match):
        return 1.0
    return _short_of_certain(chance)


def _short_of_certain(chance: float) -> float:
    return min(max(chance, 1 - _ALL_BUT_SURE), _ALL_BUT_SURE)
