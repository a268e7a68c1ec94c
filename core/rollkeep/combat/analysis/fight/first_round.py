"""Round 1, whose stances are chosen after Fear and before initiative, and then hold through it.

Neither fighter knows the other's choice, so it is a game of two stances against two. A stance is here an
index into a fighter's own stances, of which Attack is the first.
"""

from collections.abc import Generator, Sequence
from itertools import product

import numpy as np

from rollkeep.combat.analysis.fight.policy import SURE_LOSS, distances_for_the_other
from rollkeep.combat.analysis.fight.table import Choices, StartingState
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.probability import PRECISION, Floats

StancePair = tuple[int, int]
"""The first fighter's stance comes before the second's."""


class FirstRound:
    """This is round 1 with one side leading, for each pair of stances. Run `solve` first."""

    def __init__(self, turns: Sequence[TurnTable], leader: int, start: StartingState) -> None:
        self._turns = turns
        self._leader = leader
        self._start = start
        self._choices: dict[tuple[int, StancePair], Choices] = {}
        self.distances = np.zeros([len(turn.stances) for turn in turns])
        """This is `[first's stance, second's stance]`: how far the first fighter is from a win."""

    def solve(self, distances_in_round_2: Floats) -> Generator[None, None, None]:
        """The distances are the leader's, before its second turn."""
        leader = self._leader
        follower = 1 - leader
        after_the_follower = distances_for_the_other(distances_in_round_2)
        followers_turns = []
        for stance in self._turns[follower].stances:
            chosen = yield from self._turns[follower].choose_in(stance, after_the_follower)
            followers_turns.append(chosen)

        for stances in self.stance_pairs():
            followers_turn = followers_turns[stances[follower]]
            state = self._start.as_seen_by(leader, target_stance=stances[follower])
            leaders_turn = yield from self._turns[leader].choose_in(
                self._turns[leader].stances[stances[leader]],
                distances_for_the_other(followers_turn.distances),
                only_for=state,
            )
            self._choices[leader, stances] = leaders_turn.choices
            self._choices[follower, stances] = followers_turn.choices
            distance = leaders_turn.distances[state]
            self.distances[stances] = distance if leader == 0 else SURE_LOSS - distance

    def stance_pairs(self) -> list[StancePair]:
        mine, theirs = self.distances.shape
        return list(product(range(mine), range(theirs)))

    def choices(self, side: int, stances: StancePair) -> Choices:
        """Both stances are seen before any raise is called."""
        return self._choices[side, stances]


def best_stances(distances: Floats) -> tuple[Floats, Floats]:
    """Each fighter gets a chance for each of its stances, so that neither would gain by changing them.

    The first wants a short distance, and the second a long one. Where stances are as good, Attack is taken.
    """
    rows, columns = distances.shape
    for mine, theirs in product(range(rows), range(columns)):
        suits_me = distances[mine, theirs] <= distances[:, theirs].min() + PRECISION
        suits_them = distances[mine, theirs] >= distances[mine].max() - PRECISION
        if suits_me and suits_them:
            return np.eye(rows)[mine], np.eye(columns)[theirs]
    return _mix_that_gives_nothing_away(distances), _mix_that_gives_nothing_away(distances.T)


def _mix_that_gives_nothing_away(distances: Floats) -> Floats:
    """These chances of the two rows make both columns come out the same."""
    gaps = np.abs(distances[:, 0] - distances[:, 1])
    chances: Floats = gaps[::-1] / gaps.sum()
    return chances
