"""The two sides of a prepared encounter, as they would enter it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Entrant, Estimate, Risk
from rollkeep.encounter.state.scene import Scene


class Squad(NamedTuple):
    """A squad is so many alike. A member who is dead has no entrant, and takes no part."""

    side: Side
    character: Character
    number: int
    entrant: Entrant | None


class Sides(NamedTuple):
    """The squads are in the order of the line-up's groups."""

    squads: tuple[Squad, ...] = ()

    @property
    def present(self) -> list[Squad]:
        """The party comes first, as in a scene."""
        return sorted((each for each in self.squads if each.entrant), key=lambda each: each.side is Side.FOE)

    @property
    def can_fight(self) -> bool:
        return {each.side for each in self.present} == set(Side)

    def entrants(self, side: Side) -> list[Entrant]:
        squads = [each for each in self.squads if each.side is side]
        return [squad.entrant for squad in squads for _ in range(squad.number) if squad.entrant]

    def scene(self) -> Scene:
        """This raises `RollkeepError` as `Scene.start` does."""
        return Scene.start(self.entrants(Side.PARTY), self.entrants(Side.FOE))

    def with_number(self, index: int, number: int) -> "Sides":
        squads = list(self.squads)
        squads[index] = squads[index]._replace(number=number)
        return Sides(tuple(squads))

    def risks_in(self, estimate: Estimate) -> Iterator[Risk]:
        """Each squad that is present gets the mean risk of its fighters."""
        risks = iter(estimate.members + estimate.foes)
        for squad in self.present:
            own = list(islice(risks, squad.number))
            yield replace(
                own[0], down=fmean(each.down for each in own), dead=fmean(each.dead for each in own)
            )
