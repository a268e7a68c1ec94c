"""What a fighter throws, and what it presents to an attack, in every case that a simulated fight can bring.

The cases come in a fixed order, so that the place of one is the sum of what holds in it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rollkeep.combat.character import defences
from rollkeep.combat.character.character import Character
from rollkeep.combat.rules.attack_rolls import (
    AttackerHalf,
    Piercing,
    TargetHalf,
    attacker_half_of,
    attacks_in_a_turn,
    target_half_of,
)
from rollkeep.combat.rules.situation import Situation, Stance, minds_who_is_faster
from rollkeep.encounter.simulation.scripts import Stage
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import ArmedPlan

# Both strokes and guards have a case in which the attacker comes before the target. It adds 1.
LATER = 2  # of strokes: an earlier attack of the stage has been made
FIRST_ROUND = 2  # of guards: it is still the round in which the simulation started
CASES = 4

_NO_OR_YES = (False, True)
_REMEMBERED = 2048


class Attempt(NamedTuple):
    stroke: AttackerHalf
    attacks: int  # in its stage


class Posture(NamedTuple):
    character: Character
    stance: Stance
    full_defense: int | None
    has_void_on_armor: bool

    @classmethod
    def of(cls, fighter: Fighter) -> "Posture":
        return cls(fighter.character, fighter.stance, fighter.full_defense, fighter.has_void_on_armor)

    def after(self, move: ArmedPlan) -> "Posture":
        return self._replace(stance=move.plan.stance, full_defense=None)

    def guards(self, piercing: Piercing) -> Iterator[TargetHalf]:
        for has_void, faster in product((False, self.has_void_on_armor), _speeds(self.character)):
            situation = Situation(
                faster=faster, target_stance=self.stance, full_defense=self.full_defense, target_void=has_void
            )
            yield target_half_of(self.character, situation, piercing)


@lru_cache(maxsize=_REMEMBERED)
def attempts_of(character: Character, fear: int, stage: Stage) -> tuple[Attempt, ...]:
    """Every case of the first wound rank, then those of the next."""
    attempts = []
    for rank, move in enumerate(stage.moves):
        for is_later, faster in product(_NO_OR_YES, _speeds(character)):
            bonus = None if is_later else stage.bonus
            situation = Situation(weapon=move.spell, faster=faster, fear=fear, bonus=bonus)
            is_first_attack = not is_later and not stage.attacks_made
            unhurt = attacker_half_of(character, move.plan, situation, is_first_attack)
            penalties = _penalties(character, move.plan.stance, faster)
            stroke = unhurt._replace(tn=unhurt.tn - penalties[0] + penalties[rank])
            attacks = attacks_in_a_turn(character, move.plan.stance, situation)
            attempts.append(Attempt(stroke, attacks - stage.attacks_made))
    return tuple(attempts)


@lru_cache(maxsize=_REMEMBERED)
def _penalties(character: Character, stance: Stance, faster: bool | None) -> list[int]:
    in_force = Situation(faster=faster).for_the_attacker(character, stance)
    return [penalty for _, penalty in defences.wound_ranks(in_force)]


def _speeds(character: Character) -> tuple[bool | None, ...]:
    """The two values of `Situation.faster`. For most characters they are alike, and so worked out once."""
    return _NO_OR_YES if minds_who_is_faster(character) else (None, None)
