"""Working out the fights of a pair under several tactics."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollkeep.combat import Fight, Tactics
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.plans import Matchup

MATCHUPS = [Matchup(mine, theirs) for theirs in Tactics for mine in Tactics]
"""The plainest comes first, as it is the quickest."""


class Progress(NamedTuple):
    solved: dict[Matchup, Fight]
    share_done: float


class Bout(NamedTuple):
    """A bout is two fighters, and the wounds and Void points that each starts with. None is all of them."""

    pair: Pair
    wounds: int = 0
    their_wounds: int = 0
    void_points: int | None = None
    their_void_points: int | None = None


def work_out(bout: Bout, matchups: Sequence[Matchup], solved: dict[Matchup, Fight]) -> Iterator[Progress]:
    """This adds the fights of these matchups to those `solved`, and yields often."""
    pair, wounds, their_wounds, void_points, their_void_points = bout
    for matchup in [each for each in matchups if each not in solved]:
        for step in fight_in_steps(*pair, *matchup, wounds, their_wounds, void_points, their_void_points):
            if isinstance(step, Fight):
                solved = solved | {matchup: step}
                fights_done: float = len(solved)
            else:
                fights_done = len(solved) + step
            yield Progress(solved, share_done=fights_done / len(matchups))
