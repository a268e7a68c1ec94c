"""Best tactics, found backward from the last round.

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

_UNDECIDED = 1.0
_SURE_LOSS = 2.0


class Policy:
    """A policy has the plan of each fighter in each state of each round. Run `solve` first.

    A side is an index into `turns`, and `leader` is the side that acts first in each round.
    """

    def __init__(self, turns: Sequence[TurnTable], leader: int) -> None:
        self._turns = turns
        self._leader = leader
        # For each side, from the last round back. Tables of choices are large and very repetitive.
        self._compressed_choices: list[list[bytes]] = [[], []]
        self.is_settled = False
        """Choices that have stopped changing hold for all earlier rounds too."""

    def solve(self, passes: Passes) -> Iterator[None]:
        follower = 1 - self._leader
        distances = np.full(self._turns[self._leader].shape, _UNDECIDED)
        for round_index in range(MOST_ROUNDS):
            a_round_later = distances
            for side in (follower, self._leader):
                distances_after = _SURE_LOSS - swap_sides(distances)  # the other's win is this side's loss
                distances, choices = yield from self._turns[side].choose(distances_after)
                self._compressed_choices[side].append(zlib.compress(choices.data, level=1))
            change = np.abs(distances - a_round_later).max()
            passes.reach(round_index + 1, change)
            if change < SETTLED:
                self.is_settled = True
                return

    def choices(self, side: int, round_index: int) -> Choices:
        """Rounds are counted from 0."""
        by_rounds_left = self._compressed_choices[side]
        rounds_left = MOST_ROUNDS - 1 - round_index
        compressed = by_rounds_left[min(rounds_left, len(by_rounds_left) - 1)]
        return np.frombuffer(zlib.decompress(compressed), np.uint8).reshape(self._turns[side].shape)
