"""One fighter's turn, as matrix products over the table that `table.py` describes."""

from collections.abc import Generator, Iterator
from functools import lru_cache, partial

import numpy as np

from rollkeep.combat.analysis.fight.blocks import TableBlock, blocks_of
from rollkeep.combat.analysis.fight.carrying import carry_back, carry_forward
from rollkeep.combat.analysis.fight.hits import HitMatrices, hit_matrices
from rollkeep.combat.analysis.fight.shortlist import Chosen, Shortlist, growth
from rollkeep.combat.analysis.fight.table import Choices, TableState, table_shape
from rollkeep.combat.character.character import Character
from rollkeep.combat.rules.plans import Plan, stances_of
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.probability import PRECISION, Floats

HARMLESS = PRECISION / 1000
"""A smaller chance to wound than this counts as none."""

_CACHED_BYTES = 40_000_000
_BYTES_OF_A_FLOAT = 8


class TurnTable:
    """In this turn, `fighter` chooses among `plans`. Run `prepare` before anything else."""

    def __init__(
        self,
        fighter: Character,
        target: Character,
        plans: list[Plan],
        target_stances: list[Stance],
        situation: Situation,
    ) -> None:
        self.plans = plans
        self.shape = table_shape(fighter, target, len(target_stances))
        self._fighter = fighter
        self._target = target
        self._target_stances = target_stances
        self._situation = situation
        self.stances = stances_of(plans)
        self._blocks: list[TableBlock] = []
        self._shortlists: list[Shortlist] = []  # one for each block
        self._latest_distances_after: Floats | None = None

        # Not a cached method: that would hold the turn, and so keep megabytes until the collector came by.
        size = self.shape.target_wounds
        has_void = target.profile.void_points > 0
        matrices_of_a_plan = len(HitMatrices._fields) if has_void else 1
        bytes_of_a_plan = matrices_of_a_plan * size**2 * _BYTES_OF_A_FLOAT
        cached = lru_cache(maxsize=_CACHED_BYTES // bytes_of_a_plan)
        self._matrices_of = cached(partial(hit_matrices, size, has_void))

    def prepare(self) -> Iterator[None]:
        """Work out what each plan deals."""
        for block in blocks_of(
            self._fighter, self._target, self.plans, self._situation, self._target_stances
        ):
            self._blocks.append(block)
            self._shortlists.append(Shortlist(len(self.plans)))
            yield

    def is_harmless(self) -> bool:
        """This says whether no plan can deal a wound."""
        for block in self._blocks:
            for attacks in block.attacks_by_plan:
                deals_nothing = min(attack[0] for attack in attacks)
                if 1 - deals_nothing >= HARMLESS:
                    return False
        return True

    def choose(self, distances_after: Floats) -> Generator[None, None, Chosen]:
        """This goes backward: the distances from a win after the turn give the best plan before it."""
        self._update_shortlists(distances_after)
        chosen = self._nothing_chosen()
        for block, shortlist in zip(self._blocks, self._shortlists, strict=True):
            by_plan = yield from self._weigh(shortlist.plans_to_weigh(), block, distances_after)
            chosen.distances[block.states], chosen.choices[block.states] = shortlist.best_of(by_plan)
        return chosen

    def choose_in(
        self, stance: Stance, distances_after: Floats, only_for: TableState | None = None
    ) -> Generator[None, None, Chosen]:
        """This is `choose` for a fighter whose stance is settled. One state may be all that is wanted."""
        plan_indices = [index for index, plan in enumerate(self.plans) if plan.stance is stance]
        chosen = self._nothing_chosen()
        for block in self._blocks:
            if only_for is None or block.holds(only_for):
                by_plan = yield from self._weigh(plan_indices, block, distances_after)
                best = Shortlist(len(self.plans)).best_of(by_plan)
                chosen.distances[block.states], chosen.choices[block.states] = best
        return chosen

    def play(self, chances_before: Floats, choices: Choices | None) -> Generator[None, None, Floats]:
        """This goes forward, to the chance of each state after the turn. With one plan, `choices` is None."""
        chances_after = np.zeros(self.shape._replace(target_stances=len(self.stances)))
        for block in self._blocks:
            for plan_index, chances in _by_plan(chances_before, choices, block):
                matrices = self._matrices_of(block.attacks_by_plan[plan_index])
                reached = carry_forward(chances, matrices)
                chances_after[self._stance_index(plan_index), :, block.own_wounds] += reached
                yield
        return chances_after

    def _nothing_chosen(self) -> Chosen:
        return Chosen(np.zeros(self.shape), np.zeros(self.shape, np.uint8))

    def _weigh(
        self, plan_indices: list[int], block: TableBlock, distances_after: Floats
    ) -> Generator[None, None, dict[int, Floats]]:
        """Each plan gets its distances from a win, in the states of the block."""
        by_own_stance = np.ascontiguousarray(distances_after[:, :, block.own_wounds])
        distances_by_plan = {}
        for plan_index in plan_indices:
            reached = by_own_stance[self._stance_index(plan_index)]
            matrices = self._matrices_of(block.attacks_by_plan[plan_index])
            distances_by_plan[plan_index] = carry_back(reached, matrices)
            yield
        return distances_by_plan

    def _update_shortlists(self, distances_after: Floats) -> None:
        if self._latest_distances_after is not None:
            growths = growth(self._latest_distances_after, distances_after)
            for block, shortlist in zip(self._blocks, self._shortlists, strict=True):
                shortlist.allow_for(growths[:, :, block.own_wounds])
        self._latest_distances_after = distances_after

    def _stance_index(self, plan_index: int) -> int:
        return self.stances.index(self.plans[plan_index].stance)


def _by_plan(chances: Floats, choices: Choices | None, block: TableBlock) -> Iterator[tuple[int, Floats]]:
    """Each plan that is chosen in the block gives its index, and the chances of the states that choose it."""
    in_the_block = chances[block.states]
    if choices is None:
        yield 0, in_the_block
        return
    chosen = choices[block.states]
    times_chosen = np.bincount(chosen[in_the_block > 0])
    for plan_index in np.flatnonzero(times_chosen).tolist():
        yield plan_index, np.where(chosen == plan_index, in_the_block, 0)
