"""Which attack to call. Mean wounds are a poor guide: some are wasted, and Full Attack has a price."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rollkeep.combat.attacks import (
    DECIMALS_COMPARED,
    Attack,
    attacks_on_the_unhurt,
    with_chances_to_drop,
    wounds_to_drop,
)
from rollkeep.combat.character import Character, Pair
from rollkeep.combat.plans import Plan
from rollkeep.combat.situation import Situation, Stance
from rollkeep.combat.swings import Swing, swings_of_a_turn, wounds_of, wounds_of_a_turn
from rollkeep.probability import Odds

_LEAST_GAIN_OF_FULL_ATTACK = 0.02
"""It must deal this share more: a chance of 99.9% in place of 99% is no reason to drop one's guard."""


class Riposte(NamedTuple):
    """The mean wounds that the target's next turn deals, by the stance in which it finds the attacker.

    The target makes plain attacks, with the wounds that it has now.
    """

    in_attack: float
    in_full_attack: float
    in_defense: float

    @property
    def cost_of_full_attack(self) -> float:
        return max(0.0, self.in_full_attack - self.in_attack)

    def against(self, stance: Stance) -> float:
        if stance is Stance.DEFENSE:
            return self.in_defense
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

    These take time to work out, and hold for all the target's wounds in one wound rank.
    """

    pair: Pair
    situation: Situation
    attacks_on_the_unhurt: list[Attack]
    first_swings: dict[Plan, Swing]
    later_attacks: dict[Plan, list[Odds]]  # the wounds of each further attack in the turn
    riposte: Riposte

    @classmethod
    def of(cls, pair: Pair, situation: Situation, target_wounds: int) -> "Exchange":
        attacks = attacks_on_the_unhurt(*pair, situation)
        turns = {each.plan: swings_of_a_turn(*pair, each.plan, situation) for each in attacks}
        return cls(
            pair,
            situation,
            attacks,
            first_swings={plan: turn[0][0] for plan, turn in turns.items()},
            later_attacks=_later_attacks(attacks, turns),
            riposte=_riposte(pair, situation, target_wounds),
        )

    def advice(self, target_wounds: int) -> AttackAdvice:
        """The best plans. No wounds beyond Down count, on either side.

        In each stance, the best plan is the one that deals most. Of those two, Full Attack is chosen only if
        it comes out ahead once the wounds that the target would deal back are taken off.
        """
        to_drop = wounds_to_drop(self.pair.second, target_wounds)
        attacks = with_chances_to_drop(self.attacks_on_the_unhurt, to_drop)
        judge = _Judge(self, to_drop)
        with_void = [each for each in attacks if each.plan.void]
        return AttackAdvice(
            self,
            target_wounds,
            attacks,
            without_void=judge.best([each for each in attacks if not each.plan.void]),
            with_void=judge.best(with_void) if with_void else None,
        )


def advise_attack(
    attacker: Character, target: Character, situation: Situation, target_wounds: int
) -> AttackAdvice:
    """Raises `RollkeepError` as `attack` does."""
    return Exchange.of(Pair(attacker, target), situation, target_wounds).advice(target_wounds)


def _later_attacks(attacks: list[Attack], turns: dict[Plan, list[list[Swing]]]) -> dict[Plan, list[Odds]]:
    """Most are just like the first attack of some plan, which is worked out already."""
    dealt_by = {tuple(turns[each.plan][0]): each.odds for each in attacks}
    later_attacks: dict[Plan, list[Odds]] = {}
    for plan, (_, *later) in turns.items():
        for swings in map(tuple, later):
            if swings not in dealt_by:
                dealt_by[swings] = wounds_of(*swings)
        later_attacks[plan] = [dealt_by[tuple(swings)] for swings in later]
    return later_attacks


def _riposte(pair: Pair, situation: Situation, target_wounds: int) -> Riposte:
    attacker, target = pair
    to_drop = wounds_to_drop(attacker, situation.wounds)

    def mean_wounds_in(stance: Stance) -> float:
        answer = situation.answered(target_wounds, stance)
        return mean_up_to(to_drop, wounds_of_a_turn(target, situation.armed(attacker), Plan(), answer))

    return Riposte(
        in_attack=mean_wounds_in(Stance.ATTACK),
        in_full_attack=mean_wounds_in(Stance.FULL_ATTACK),
        in_defense=mean_wounds_in(Stance.DEFENSE),
    )


class _Judge(NamedTuple):
    exchange: Exchange
    to_drop: int

    def best(self, attacks: Sequence[Attack]) -> Attack:
        careful = max(
            (each for each in attacks if each.plan.stance is not Stance.FULL_ATTACK), key=self._dealt
        )
        full_attacks = [each for each in attacks if each.plan.stance is Stance.FULL_ATTACK]
        if not full_attacks:
            return careful
        bold = max(full_attacks, key=self._dealt)
        deals_clearly_more = self._dealt(bold) > self._dealt(careful) * (1 + _LEAST_GAIN_OF_FULL_ATTACK)
        if deals_clearly_more and self._balance(bold) > self._balance(careful):
            return bold
        return careful

    def _dealt(self, attack: Attack) -> float:
        return round(mean_up_to(self.to_drop, attack.odds), DECIMALS_COMPARED)

    def _balance(self, attack: Attack) -> float:
        """What a turn deals, less what it takes back, each as a share of the wounds that would drop.

        A target that drops deals nothing back.
        """
        to_drop_the_attacker = wounds_to_drop(self.exchange.pair.first, self.exchange.situation.wounds)
        turn = sum(self.exchange.later_attacks[attack.plan], start=attack.odds)
        stays_up = 1 - turn.at_least(self.to_drop)
        dealt = mean_up_to(self.to_drop, turn)
        taken_back = stays_up * self.exchange.riposte.against(attack.plan.stance)
        return dealt / self.to_drop - taken_back / to_drop_the_attacker


def mean_up_to(most: int, wounds: Odds) -> float:
    """The mean, with any more than `most` counted as `most`."""
    fewer = wounds.chances(0, most)
    return float(fewer @ np.arange(most)) + most * wounds.at_least(most)
