"""One fighter's turn, as matrix products over the table that `table.py` describes."""

from collections.abc import Generator, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, stances_of
from rollkeep.combat.situation import Situation, Stance
from rollkeep.combat.solver.blocks import Block, blocks_of
from rollkeep.combat.solver.hits import HitMatrices, hit_matrices
from rollkeep.combat.solver.table import Choices, table_shape
from rollkeep.probability import PRECISION, Floats

Effort = float
"""Work, in the seconds that it takes on the machine of docs/performance.md. No clock is read."""

HARMLESS = PRECISION / 1000
"""A chance to wound that counts as none."""

# Fitted to timed fights. `make bench ONLY=fight` says how well they hold.
_EFFORT_OF_A_CELL = 1.2e-8
_EFFORT_OF_A_MULTIPLICATION = 8.5e-11

_CACHED_BYTES = 40_000_000
_BYTES_OF_A_FLOAT = 8

# Parts of the axis of the target's Void points.
_NO_VOID = slice(0, 1)
_SOME_VOID = slice(1, None)
_ONE_POINT_LESS = slice(0, -1)  # where spending a point takes each of `_SOME_VOID`


class Chosen(NamedTuple):
    """For each state before a turn: its distance from a win with the best plan, and that plan."""

    distances: Floats
    choices: Choices


def effort_of_a_cell(target: Character) -> Effort:
    """To carry one cell of the table through one attack, forward or backward."""
    # Each attack takes one matrix product where the target has no Void left, and three elsewhere.
    share_with_void = target.profile.void_points / (target.profile.void_points + 1)
    products = 1 + 2 * share_with_void
    multiplications = products * (target.most_wounds + 1)
    return _EFFORT_OF_A_CELL + multiplications * _EFFORT_OF_A_MULTIPLICATION


class Turn:
    """The turn of `fighter`, who chooses among `plans`. Run `prepare` before anything else."""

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
        self._own_stances = stances_of(plans)
        self._effort_of_a_cell = effort_of_a_cell(target)
        self._blocks: list[tuple[int, Block]] = []  # each with the index of its plan

        # Not a cached method: that would hold the turn, and so keep megabytes until the collector came by.
        size = self.shape.target_wounds
        bytes_of_a_hit = len(HitMatrices._fields) * size**2 * _BYTES_OF_A_FLOAT
        cached = lru_cache(maxsize=_CACHED_BYTES // bytes_of_a_hit)
        self._matrices_of = cached(partial(hit_matrices, size, target.profile.void_points > 0))

    def prepare(self) -> Iterator[Effort]:
        """Work out what each plan deals. This is little beside the turns, so it counts as no effort."""
        for plan_index, plan in enumerate(self.plans):
            for block in blocks_of(self._fighter, self._target, plan, self._situation, self._target_stances):
                self._blocks.append((plan_index, block))
            yield 0

    def is_harmless(self) -> bool:
        """Whether no plan can deal a wound."""
        for _, block in self._blocks:
            for hit in block.hits:
                deals_nothing = hit.chances_of_wounds[0]
                if hit.chance.max() * (1 - deals_nothing) >= HARMLESS:
                    return False
        return True

    def choose(self, distances_after: Floats) -> Generator[Effort, None, Chosen]:
        """Backward: given how far each state after the turn is from a win, find the best plan before it."""
        distances = np.full(self.shape, np.inf)
        choices = np.zeros(self.shape, np.uint8)
        for plan_index, block in self._blocks:
            reached = distances_after[self._stance_index(plan_index), np.newaxis, :, block.own_wounds]
            with_this_plan = self._carry_back(reached, block)
            best_so_far = distances[block.states]
            is_better = with_this_plan + PRECISION < best_so_far  # on a tie, the plainer plan stays
            np.putmask(choices[block.states], is_better, plan_index)
            np.minimum(best_so_far, with_this_plan, out=best_so_far)
            yield best_so_far.size * len(block.hits) * self._effort_of_a_cell
        return Chosen(distances, choices)

    def play(self, chances_before: Floats, choices: Choices | None) -> Generator[Effort, None, Floats]:
        """Forward: the chance of each state after the turn. `choices` is None if there is only one plan."""
        chances_after = np.zeros(self.shape._replace(target_stances=len(self._own_stances)))
        for plan_index, block in self._blocks:
            chances = chances_before[block.states]
            if choices is not None:
                is_chosen = choices[block.states] == plan_index
                chances = chances * is_chosen
                if not chances.any():
                    continue
            for against_one_stance in self._carry_forward(chances, block):
                chances_after[self._stance_index(plan_index), :, block.own_wounds] += against_one_stance
            yield chances.size * len(block.hits) * self._effort_of_a_cell
        return chances_after

    def _stance_index(self, plan_index: int) -> int:
        return self._own_stances.index(self.plans[plan_index].stance)

    def _carry_forward(self, chances: Floats, block: Block) -> Floats:
        """Move the chance of each state through the turn's attacks.

        A target spends at most one Void point in a turn. So the chances are kept in two parts: where it still
        can, and where it cannot, because it had none or has just spent one.
        """
        merged = _with_own_state_merged(chances)
        can_spend = merged[:, _SOME_VOID]
        cannot_spend = merged[:, _NO_VOID]
        for hit in block.hits:
            matrices = self._matrices_of(hit.chances_of_wounds)
            struck = can_spend * hit.chance
            can_spend = struck @ matrices.void_kept + (can_spend - struck)

            could_not_spend = _weighed(cannot_spend @ matrices.without_void, cannot_spend, hit.chance)
            void_levels = slice(could_not_spend.shape[1])  # only 0 at the first attack, and then all
            cannot_spend = np.zeros(merged.shape)
            np.matmul(struck, matrices.void_spent, out=cannot_spend[:, _ONE_POINT_LESS])
            cannot_spend[:, void_levels] += could_not_spend

        both = cannot_spend
        both[:, _SOME_VOID] += can_spend
        return both.reshape(chances.shape)

    def _carry_back(self, distances: Floats, block: Block) -> Floats:
        """The reverse of `_carry_forward`: for each state, the mean distance of those that it leads to."""
        merged = _with_own_state_merged(distances)
        can_spend = merged[:, _SOME_VOID]
        cannot_spend = merged
        for attack, hit in reversed(list(enumerate(block.hits))):
            matrices = self._matrices_of(hit.chances_of_wounds)
            if_hit = can_spend @ matrices.void_kept.T
            if_hit += cannot_spend[:, _ONE_POINT_LESS] @ matrices.void_spent.T
            can_spend = _weighed(if_hit, can_spend, hit.chance)

            if attack == 0:  # before the first attack, a target that has Void can spend it
                cannot_spend = cannot_spend[:, _NO_VOID]
            cannot_spend = _weighed(cannot_spend @ matrices.without_void.T, cannot_spend, hit.chance)

        both = np.concatenate([cannot_spend, can_spend], axis=1)
        return both.reshape(-1, *distances.shape[1:])  # the hit chances may have brought in more stances


def _with_own_state_merged(table: Floats) -> Floats:
    """`[target's stance, target's Void, own state, target's wounds]`, which makes fewer, larger products.

    The fighter's own wounds and Void do not change in the turn, so they can share one axis.
    """
    stances, target_void, own_wounds, own_void, target_wounds = table.shape
    return table.reshape(stances, target_void, own_wounds * own_void, target_wounds)


def _weighed(if_hit: Floats, if_missed: Floats, hit_chance: Floats) -> Floats:
    return if_missed + hit_chance * (if_hit - if_missed)
