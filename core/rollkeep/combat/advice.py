"""Which attack to call. Mean wounds are a poor guide: some are wasted, and Full Attack has a price."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.attacks import DECIMALS_COMPARED, Attack, attack, wounds_to_drop
from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, Stance
from rollkeep.combat.swings import swings, wounds_of
from rollkeep.probability import Odds

_LEAST_GAIN_OF_FULL_ATTACK = 0.02
"""It must deal this share more: a chance of 99.9% in place of 99% is no reason to drop one's guard."""


class Riposte(NamedTuple):
    """The mean wounds that the target's next turn deals, by the stance in which it finds the attacker.

    The target makes plain attacks, with the wounds that it has now.
    """

    in_attack: float
    in_full_attack: float

    @property
    def cost_of_full_attack(self) -> float:
        return max(0.0, self.in_full_attack - self.in_attack)

    def against(self, stance: Stance) -> float:
        return self.in_full_attack if stance is Stance.FULL_ATTACK else self.in_attack


class AttackAdvice(NamedTuple):
    """`attacks` are those of `attack`, in its order. Without a Void point, `with_void` is None."""

    attacks: list[Attack]
    without_void: Attack
    with_void: Attack | None
    riposte: Riposte


def advise_attack(attacker: Character, target: Character, wounds: int, target_wounds: int) -> AttackAdvice:
    """The best plans. No wounds beyond Down count, on either side.

    In each stance, the best plan is the one that deals most. Of those two, Full Attack is chosen only if it
    comes out ahead once the wounds that the target would deal back are taken off.
    """
    attacks = attack(attacker, target, wounds, target_wounds)
    riposte = _riposte(attacker, target, wounds, target_wounds)
    judge = _Judge(
        wounds_to_drop(target, target_wounds), wounds_to_drop(attacker, wounds), riposte, attacker.attacks
    )
    with_void = [each for each in attacks if each.plan.void]
    return AttackAdvice(
        attacks,
        without_void=judge.best([each for each in attacks if not each.plan.void]),
        with_void=judge.best(with_void) if with_void else None,
        riposte=riposte,
    )


def _riposte(attacker: Character, target: Character, wounds: int, target_wounds: int) -> Riposte:
    def mean_wounds_in(stance: Stance) -> float:
        (swing,) = swings(target, attacker, Plan(), target.penalty(target_wounds), stance)
        return _mean_up_to(wounds_to_drop(attacker, wounds), _over_a_turn(wounds_of(swing), target.attacks))

    return Riposte(mean_wounds_in(Stance.ATTACK), mean_wounds_in(Stance.FULL_ATTACK))


class _Judge(NamedTuple):
    to_drop: int
    to_drop_the_attacker: int
    riposte: Riposte
    attacks_in_a_turn: int

    def best(self, attacks: Sequence[Attack]) -> Attack:
        careful = max((each for each in attacks if each.plan.stance is Stance.ATTACK), key=self._dealt)
        full_attacks = [each for each in attacks if each.plan.stance is Stance.FULL_ATTACK]
        if not full_attacks:
            return careful
        bold = max(full_attacks, key=self._dealt)
        deals_clearly_more = self._dealt(bold) > self._dealt(careful) * (1 + _LEAST_GAIN_OF_FULL_ATTACK)
        if deals_clearly_more and self._balance(bold) > self._balance(careful):
            return bold
        return careful

    def _dealt(self, attack: Attack) -> float:
        return round(_mean_up_to(self.to_drop, attack.odds), DECIMALS_COMPARED)

    def _balance(self, attack: Attack) -> float:
        """What a turn deals, less what it takes back, each as a share of the wounds that would drop.

        A target that drops deals nothing back.
        """
        turn = _over_a_turn(attack.odds, self.attacks_in_a_turn)
        stays_up = 1 - turn.at_least(self.to_drop)
        dealt = _mean_up_to(self.to_drop, turn)
        taken_back = stays_up * self.riposte.against(attack.plan.stance)
        return dealt / self.to_drop - taken_back / self.to_drop_the_attacker


def _over_a_turn(one_attack: Odds, attacks: int) -> Odds:
    return sum([one_attack] * attacks, start=Odds.exactly(0))


def _mean_up_to(most: int, wounds: Odds) -> float:
    """The mean, with any more than `most` counted as `most`."""
    fewer = wounds.chances(0, most)
    return float(fewer @ np.arange(most)) + most * wounds.at_least(most)
