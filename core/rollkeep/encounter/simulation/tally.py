"""Counting how fights ended."""

import operator
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character.character import Side
from rollkeep.encounter.simulation.batch import Ends, Setup
from rollkeep.encounter.simulation.chance import Flags
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.scene import Scene
from rollkeep.probability import Wholes


class Tally(NamedTuple):
    """Whole numbers, so that their sum is the same in any order."""

    fights: int
    wins: int
    losses: int
    rounds: int  # of the fights that were decided
    with_a_member_down: int
    with_a_member_dead: int
    down: Wholes  # for each of the scene's line-up
    dead: Wholes

    @classmethod
    def of(cls, ends: Ends, scene: Scene) -> "Tally":
        party_size = len(scene.present(Side.PARTY))
        from_down_to_dead = [[each.most_wounds_alive - each.character.most_wounds] for each in scene.line_up]
        is_down = ends.wounds_to_drop <= 0
        is_dead = ends.wounds_to_drop <= -np.array(from_down_to_dead)
        is_won, is_lost = outcomes(is_down, party_size)
        return cls(
            fights=len(ends.rounds),
            wins=_count(is_won),
            losses=_count(is_lost),
            rounds=int(ends.rounds[is_won | is_lost].sum(dtype=np.int64)),
            with_a_member_down=_count(np.logical_or.reduce(is_down[:party_size])),
            with_a_member_dead=_count(np.logical_or.reduce(is_dead[:party_size])),
            down=np.array([_count(each) for each in is_down]),
            dead=np.array([_count(each) for each in is_dead]),
        )

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(operator.add, self, other))


def outcomes(is_down: Flags, party_size: int) -> tuple[Flags, Flags]:
    """Whether the party won each fight, and whether it lost. `is_down` is `[fighter, fight]`."""
    party_is_down = np.logical_and.reduce(is_down[:party_size])
    foes_are_down = np.logical_and.reduce(is_down[party_size:])
    return foes_are_down & ~party_is_down, party_is_down & ~foes_are_down


def tallies_in_steps(
    setup: Setup, fights_from_each_start: int, runner: Runner, so_far: Sequence[Tally] = ()
) -> Iterator[Sequence[Tally]]:
    """A tally for each start, as it grows. There is none until the first batch has ended."""

    def tallied(all_ends: list[Ends]) -> list[Tally]:
        return [Tally.of(ends, start.scene) for ends, start in zip(all_ends, setup.starts, strict=True)]

    for more in runner.run(setup, fights_from_each_start, tallied):
        if more:
            so_far = list(map(Tally.plus, so_far, more)) or more
        yield so_far


def _count(flags: Flags) -> int:
    return int(np.count_nonzero(flags))
