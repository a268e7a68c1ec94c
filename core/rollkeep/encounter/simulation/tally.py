"""Counting how fights ended."""

import operator
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.character.character import Side
from rollkeep.encounter.simulation.rows import PARTY
from rollkeep.encounter.simulation.running import Ends, Runner
from rollkeep.encounter.simulation.setup import Setup
from rollkeep.probability import Wholes

Flags = NDArray[np.bool_] | Any  # NumPy's hints cannot tell that a reduction along one axis gives an array


class Fates(NamedTuple):
    """Each fight of a batch has a flag in each of these."""

    is_won: Flags
    is_lost: Flags
    is_won_cleanly: Flags  # with no member dead who was alive at its start
    is_down: Flags  # [fighter, fight]
    is_dead: Flags
    party_size: int

    @classmethod
    def of(cls, ends: Ends) -> "Fates":
        fighters = ends.setup.fighters
        party_size = len(ends.setup.scene.present(Side.PARTY))
        is_down = ends.wounds >= fighters["wounds_when_down"][:, np.newaxis]
        is_dead = ends.wounds >= fighters["wounds_when_dead"][:, np.newaxis]
        party_is_down = is_down[:party_size].all(axis=0)
        foes_are_down = is_down[party_size:].all(axis=0)
        is_won = foes_are_down & ~party_is_down
        was_alive = fighters["wounds"] < fighters["wounds_when_dead"]
        is_a_living_member = was_alive & (fighters["side"] == PARTY)
        is_won_cleanly = is_won & ~is_dead[is_a_living_member].any(axis=0)
        return cls(is_won, party_is_down & ~foes_are_down, is_won_cleanly, is_down, is_dead, party_size)


class Tally(NamedTuple):
    fights: int
    wins: int
    clean_wins: int
    losses: int
    rounds: int  # of the fights that were decided
    with_a_member_down: int
    with_a_member_dead: int
    down: Wholes  # for each of the scene's line-up
    dead: Wholes

    @classmethod
    def of(cls, ends: Ends) -> "Tally":
        fates = Fates.of(ends)
        return cls(
            fights=len(ends.rounds),
            wins=_count(fates.is_won),
            clean_wins=_count(fates.is_won_cleanly),
            losses=_count(fates.is_lost),
            rounds=int(ends.rounds[fates.is_won | fates.is_lost].sum()),
            with_a_member_down=_count(fates.is_down[: fates.party_size].any(axis=0)),
            with_a_member_dead=_count(fates.is_dead[: fates.party_size].any(axis=0)),
            down=np.array([_count(each) for each in fates.is_down]),
            dead=np.array([_count(each) for each in fates.is_dead]),
        )

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(operator.add, self, other))


def tallies_in_steps(
    setups: Sequence[Setup], fights_of_each: int, runner: Runner, so_far: Sequence[Tally] = ()
) -> Iterator[Sequence[Tally]]:
    """This often yields a tally for each setup, as it grows. There is none until each has one."""
    tallies = dict(enumerate(so_far))
    for batch in runner.run(setups, fights_of_each, Tally.of):
        if batch:
            index, more = batch
            tallies[index] = tallies[index].plus(more) if index in tallies else more
        yield list(tallies.values()) if len(tallies) == len(setups) else ()


def _count(flags: Flags) -> int:
    return int(np.count_nonzero(flags))
