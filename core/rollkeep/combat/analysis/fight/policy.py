"""Best tactics, found backward from the last round to the second.

A state is judged by its distance from a win, for the fighter whose turn it is: 0 for a sure win, 1 for a
fight that stays undecided, and 2 for a sure loss.
"""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np

from rollkeep.combat.analysis.fight.progress import SETTLED, Passes
from rollkeep.combat.analysis.fight.table import Choices, swap_sides
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.probability import Floats

_UNDECIDED = 1.0
SURE_LOSS = 2.0


class Policy:
    """A policy has the plan of each fighter in each state of each round but the first. Run `solve` first.

    A side is an index into `turns`, and `leader` is the side that acts first in each round.
    """

    def __init__(self, turns: Sequence[TurnTable], leader: int) -> None:
        self._turns = turns
        self._leader = leader
        # For each side, from the last round back. Tables of choices are large and very repetitive.
        self._compressed_choices: list[list[bytes]] = [[], []]
        self.distances_in_round_2: dict[int, Floats] = {}
        """Each side has those before its turn."""
        self.is_settled = False
        """Choices that have stopped changing hold for all earlier rounds too."""

    def solve(self, passes: Passes) -> Iterator[None]:
        follower = 1 - self._leader
        distances = np.full(self._turns[self._leader].shape, _UNDECIDED)
        for rounds_solved in range(1, MOST_ROUNDS):
            a_round_later = distances
            for side in (follower, self._leader):
                distances, choices = yield from self._turns[side].choose(distances_for_the_other(distances))
                self._compressed_choices[side].append(zlib.compress(choices.data, level=1))
                self.distances_in_round_2[side] = distances
            change = np.abs(distances - a_round_later).max()
            passes.reach(rounds_solved, change)
            if change < SETTLED:
                self.is_settled = True
                return

    def choices(self, side: int, round_index: int) -> Choices:
        """Rounds are counted from 0."""
        by_rounds_left = self._compressed_choices[side]
        rounds_left = MOST_ROUNDS - 1 - round_index
        compressed = by_rounds_left[min(rounds_left, len(by_rounds_left) - 1)]
        return np.frombuffer(zlib.decompress(compressed), np.uint8).reshape(self._turns[side].shape)


def distances_for_the_other(distances: Floats) -> Floats:
    """One side's distances before its turn give the other's after its own. One's win is the other's loss."""
    return SURE_LOSS - swap_sides(distances)
