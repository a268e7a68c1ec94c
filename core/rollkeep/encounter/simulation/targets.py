"""Whom each attack picks, in each fight of a batch."""

from typing import NamedTuple

import numpy as np

from rollkeep.encounter.simulation.chance import Chance, Flags, Numbers
from rollkeep.encounter.simulation.turn_order import ranked
from rollkeep.encounter.state.conduct import Conduct, Targets
from rollkeep.probability import Wholes

_SIDES = 2


class Picked(NamedTuple):
    """A target in each of some fights."""

    cells: Wholes
    spots: Wholes  # where they stand in their lines

    def only(self, kept: Wholes) -> "Picked":
        return Picked(self.cells.take(kept), self.spots.take(kept))


class Lines:
    """Each side of each fight is a line of those who stand, with the nearest to Down at its front.

    Focused attacks go to the front. That fighter stays the nearest until it falls, as no other is attacked
    meanwhile, so a line is sorted only once. Spread attacks go to any spot, and care nothing for the order.
    """

    def __init__(self, wounds_to_drop: Numbers, party_size: int, conduct: Conduct) -> None:
        """`wounds_to_drop` is `[fight, fighter]`."""
        fights, fighters = wounds_to_drop.shape
        all_start_alike = (wounds_to_drop == wounds_to_drop[0]).all()
        starts = wounds_to_drop[:1] if all_start_alike else wounds_to_drop
        party = starts[:, :party_size]
        foes = starts[:, party_size:]
        columns = np.hstack([ranked(party), ranked(foes) + party_size])  # in each, the fallen come first
        sizes = np.column_stack([(party > 0).sum(axis=1), (foes > 0).sum(axis=1)]).astype(np.int8)
        ends = np.array([party_size, fighters], np.int8)
        is_spread_on = np.array([conduct.their_targets, conduct.targets]) == Targets.SPREAD

        def in_each_fight(values: Numbers) -> Numbers:
            return np.tile(values.ravel(), fights // len(starts))

        self._party_size = party_size
        self._column_at = in_each_fight(columns)  # by cell
        self._sizes = in_each_fight(sizes)  # these three are by line
        self._fronts = in_each_fight(ends - sizes)
        self._choices = in_each_fight(np.where(is_spread_on, sizes, 1))

    def both_stand(self) -> Flags:
        return (self._sizes[0::_SIDES] > 0) & (self._sizes[1::_SIDES] > 0)

    def faced_by(self, fights: Wholes, columns: Numbers) -> Wholes:
        is_a_member = columns < self._party_size
        return fights * _SIDES + is_a_member

    def pick(self, lines: Wholes, first_cells: Wholes, chance: Chance) -> Picked:
        spots = first_cells + (self._fronts.take(lines) + chance.below(self._choices.take(lines)))
        return Picked(first_cells + self._column_at.take(spots), spots)

    def remove(self, lines: Wholes, first_cells: Wholes, spots: Wholes) -> Flags:
        """Whoever is at the front takes each spot. Gives whether each line is now empty."""
        fronts = self._fronts.take(lines)
        sizes = self._sizes.take(lines) - 1
        self._column_at[spots] = self._column_at.take(first_cells + fronts)
        self._fronts[lines] = fronts + 1
        self._sizes[lines] = sizes
        self._choices[lines] = np.minimum(self._choices.take(lines), sizes)
        return np.equal(sizes, 0)
