"""The attacks of one plan, in each part of the table that `table.py` describes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan
from rollkeep.combat.situation import Situation, Stance
from rollkeep.combat.swings import Swing, swings_of_a_turn, wounds_of_a_hit
from rollkeep.combat.tables import WOUNDS_THAT_VOID_SAVES
from rollkeep.combat.wounds import rank_starts
from rollkeep.probability import Floats

_SMALLEST_CHANCE = 1e-18  # processors are slow with the very smallest numbers, so less counts as 0
_ALL = slice(None)


class Hit(NamedTuple):
    """One attack of a turn."""

    chance: Floats  # one for the block, or [target's stance, 1, own state, 1]
    chances_of_wounds: tuple[float, ...]  # a tuple, to be the key of a cache


class Block(NamedTuple):
    """A part of the table in which each attack of a plan deals alike when it hits.

    That is the whole table, but for a Feint, whose damage depends on the TN, and for a target whose
    reduction depends on its stance.
    """

    target_stances: slice
    own_wounds: slice
    hits: list[Hit]

    @property
    def states(self) -> tuple[slice, slice, slice]:
        """The block's part of a table before the turn."""
        return self.target_stances, _ALL, self.own_wounds


def blocks_of(
    fighter: Character, target: Character, plan: Plan, situation: Situation, target_stances: list[Stance]
) -> Iterator[Block]:
    """Together they cover the table."""
    starts = rank_starts(fighter.profile.wound_ranks)

    def turn_at(stance: Stance, wounds: int) -> list[Swing]:
        there = situation._replace(target_stance=stance, wounds=wounds)
        return [swing for (swing,) in swings_of_a_turn(fighter, target, plan, there)]

    # Both of these are [target's stance, own wound rank, attack].
    swings = [[turn_at(stance, wounds) for wounds in starts[:-1]] for stance in target_stances]
    hit_chances = _without_specks(
        np.array([[[swing.hit_chance for swing in turn] for turn in by_rank] for by_rank in swings])
    )

    protections = {by_rank[0][0].protection for by_rank in swings}
    if plan.feint or len(protections) > 1:
        for stance, rank in np.ndindex(hit_chances.shape[:2]):
            hits = _hits(target, swings[stance][rank], list(hit_chances[stance, rank]))
            yield Block(slice(stance, stance + 1), slice(starts[rank], starts[rank + 1]), hits)
    else:
        own_states_in_each_rank = np.diff(starts) * (fighter.profile.void_points + 1)
        by_own_state = hit_chances.repeat(own_states_in_each_rank, axis=1)
        by_attack = [by_own_state[:, np.newaxis, :, [attack]] for attack in range(hit_chances.shape[-1])]
        yield Block(_ALL, _ALL, _hits(target, swings[0][0], by_attack))


def _hits(target: Character, turn: list[Swing], hit_chances: list[Floats]) -> list[Hit]:
    """What each deals is followed up to the most that the target can survive."""
    end = target.most_wounds + 1 + WOUNDS_THAT_VOID_SAVES
    dealt_by = {swing: _without_specks(wounds_of_a_hit(swing).chances(0, end)) for swing in set(turn)}
    return [
        Hit(chance, tuple(dealt_by[swing].tolist())) for swing, chance in zip(turn, hit_chances, strict=True)
    ]


def _without_specks(chances: Floats) -> Floats:
    return np.where(chances < _SMALLEST_CHANCE, 0, chances)
