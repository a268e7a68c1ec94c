"""Which attack to call. Mean wounds are a poor guide: some are wasted, and Full Attack has a price."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.attacks import DECIMALS_COMPARED, Attack, attack, with_chances_to_drop, wounds_to_drop
from rollkeep.combat.character import Character, Pair
from rollkeep.combat.plans import Plan, Stance
from rollkeep.combat.swings import Swing, swings, wounds_of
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

    exchange: "Exchange"
    target_wounds: int
    attacks: list[Attack]
    without_void: Attack
    with_void: Attack | None


class Exchange(NamedTuple):
    """Every attack of the first of a pair, and the second's riposte.

    These take time to work out, and hold for all the target's wounds that bring one penalty.
    """

    pair: Pair
    wounds: int  # the attacker's
    attacks_on_the_unhurt: list[Attack]
    first_swings: dict[Plan, Swing]
    riposte: Riposte

    @classmethod
    def of(cls, pair: Pair, wounds: int, target_penalty: int) -> "Exchange":
        attacks = attack(*pair, wounds)
        penalty = pair.first.penalty(wounds)
        first_swings = {each.plan: swings(*pair, each.plan, penalty)[0] for each in attacks}
        return cls(pair, wounds, attacks, first_swings, _riposte(pair, wounds, target_penalty))

    def advice(self, target_wounds: int) -> AttackAdvice:
        """The best plans. No wounds beyond Down count, on either side.

        In each stance, the best plan is the one that deals most. Of those two, Full Attack is chosen only if
        it comes out ahead once the wounds that the target would deal back are taken off.
        """
        attacker, target = self.pair
        to_drop = wounds_to_drop(target, target_wounds)
        attacks = with_chances_to_drop(self.attacks_on_the_unhurt, to_drop)
        judge = _Judge(to_drop, wounds_to_drop(attacker, self.wounds), self.riposte, attacker.attacks)
        with_void = [each for each in attacks if each.plan.void]
        return AttackAdvice(
            self,
            target_wounds,
            attacks,
            without_void=judge.best([each for each in attacks if not each.plan.void]),
            with_void=judge.best(with_void) if with_void else None,
        )


def advise_attack(attacker: Character, target: Character, wounds: int, target_wounds: int) -> AttackAdvice:
    """Raises `RollkeepError` as `attack` does."""
    return Exchange.of(Pair(attacker, target), wounds, target.penalty(target_wounds)).advice(target_wounds)


def _riposte(pair: Pair, wounds: int, target_penalty: int) -> Riposte:
    attacker, target = pair

    def mean_wounds_in(stance: Stance) -> float:
        (swing,) = swings(target, attacker, Plan(), target_penalty, stance)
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
