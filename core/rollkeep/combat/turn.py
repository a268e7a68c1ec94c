"""One fighter's turn, as matrix products over the table of a fight.

A table is indexed `[target's stance, target's Void, own wounds, own Void, target's wounds]`. Being Down has
no place in it: going forward, chance leaves the table; going backward, a win is worth 0.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rollkeep.combat.attack import Plan, Stance, legal_plans, swings, wounds_of
from rollkeep.combat.character import Character
from rollkeep.probability import PRECISION, Floats

VOID_SAVES = 10
_CACHED_BYTES = 40_000_000
_NOTHING = 1e-18


class Hit(NamedTuple):
    """`[wounds before, wounds after]` of one attack."""

    bare: Floats  # on a target that cannot spend Void
    held: Floats  # on one that can and does not
    spent: Floats  # on one that does


def swap_sides(table: Floats) -> Floats:
    """From the table after a turn, whose first index is the stance just taken, to the other fighter's."""
    return np.ascontiguousarray(table.transpose(0, 3, 4, 1, 2))


class Turn:
    def __init__(
        self, fighter: Character, target: Character, plans: list[Plan], against: list[Stance]
    ) -> None:
        self.fighter, self.target, self.plans, self._against = fighter, target, plans, against
        self.stances = list(dict.fromkeys(plan.stance for plan in plans))
        self._size = target.most_wounds + 1
        self.shape = (
            len(against),
            target.profile.void_points + 1,
            fighter.most_wounds + 1,
            fighter.profile.void_points + 1,
            self._size,
        )
        self._dealt = lru_cache(None)(self._compute_dealt)
        self._hit = lru_cache(_CACHED_BYTES // (24 * self._size**2))(self._compute_hit)

    def is_harmless(self) -> bool:
        return all(
            self._dealt(plan, penalty, stance)[0] > 1 - PRECISION / 1000
            for stance, _, penalty in self._blocks()
            for plan in range(len(self.plans))
        )

    def choose(self, after: Floats) -> tuple[Floats, Any]:
        """Backward: from how far each state after the turn is from a win, the same before it, and its plan."""
        before, choices = np.full(self.shape, np.inf), np.zeros(self.shape, np.uint8)
        for stance, wounds, penalty in self._blocks():
            best, chosen = before[stance, :, wounds], choices[stance, :, wounds]
            for index, plan in enumerate(self.plans):
                ahead = after[self.stances.index(plan.stance), :, wounds]
                value = self._pull(ahead, self._hit(index, penalty, stance))
                better = value < best - PRECISION  # on a tie, the plainer plan
                np.copyto(best, value, where=better)
                np.copyto(chosen, index, where=better)
        return before, choices

    def play(self, before: Floats, choices: Any | None) -> Floats:
        """Forward: the chance of each state after the turn. Its first index is now the stance taken."""
        after = np.zeros((len(self.stances), *self.shape[1:]))
        for stance, wounds, penalty in self._blocks():
            chances = before[stance, :, wounds]
            if choices is None:
                after[0, :, wounds] += self._push(chances, self._hit(0, penalty, stance))
                continue
            chosen = choices[stance, :, wounds]
            for index in np.bincount(chosen[chances > 0]).nonzero()[0].tolist():
                moved = self._push(chances * (chosen == index), self._hit(index, penalty, stance))
                after[self.stances.index(self.plans[index].stance), :, wounds] += moved
        return after

    def _blocks(self) -> Iterator[tuple[int, slice, int]]:
        """The parts of the table within which a plan has one TN: a target's stance and a wound rank."""
        first = 0
        for bound, penalty in self.fighter.profile.wound_ranks:
            for stance in range(len(self._against)):
                yield stance, slice(first, bound + 1), penalty
            first = bound + 1

    def _push(self, chances: Floats, hit: Hit) -> Floats:
        rows = chances.reshape(len(chances), -1, self._size)
        able, done = rows[1:], np.zeros_like(rows)  # `able` may still spend Void in this turn
        done[0], first = rows[0], 1
        for _ in range(self.fighter.attacks):
            done[:first] = done[:first] @ hit.bare
            done[:-1] += able @ hit.spent
            able, first = able @ hit.held, len(rows)
        done[1:] += able
        return done.reshape(chances.shape)

    def _pull(self, values: Floats, hit: Hit) -> Floats:
        done = values.reshape(len(values), -1, self._size)
        able = done[1:]
        for left in reversed(range(self.fighter.attacks)):
            able = able @ hit.held.T + done[:-1] @ hit.spent.T
            done = (done if left else done[:1]) @ hit.bare.T
        return np.concatenate([done, able]).reshape(values.shape)

    def _compute_dealt(self, plan: int, penalty: int, stance: int) -> Floats:
        (swing,) = swings(self.fighter, self.target, self.plans[plan], penalty, self._against[stance])
        dealt = wounds_of(swing).chances(0, self._size + VOID_SAVES)
        return np.where(dealt > _NOTHING, dealt, 0)  # processors are slow with the very smallest numbers

    def _compute_hit(self, plan: int, penalty: int, stance: int) -> Hit:
        dealt, size = self._dealt(plan, penalty, stance), self._size
        light = np.where(np.arange(size) < VOID_SAVES, dealt[:size], 0)
        bare = _adding(dealt[:size])
        if not self.target.profile.void_points:
            return Hit(bare, bare, bare)
        held, spent = _adding(light), _adding(dealt[VOID_SAVES:])
        # A light hit that would put the target Down is undone.
        for room in range(min(VOID_SAVES - 1, size)):
            spent[-1 - room, -1 - room] += dealt[room + 1 : VOID_SAVES].sum()
        return Hit(bare, held, spent)


def _adding(chances: Floats) -> Floats:
    """The matrix that adds n wounds with the chance `chances[n]`."""
    padded = np.concatenate([np.zeros(len(chances) - 1), chances])
    return np.lib.stride_tricks.sliding_window_view(padded, len(chances))[::-1].copy()


def plans_in_a_fight(fighter: Character) -> list[Plan]:
    return [plan for plan in legal_plans(fighter) if not plan.extra_attack and not plan.void]
