"""One attack: what each legal plan deals. Which plan is best is for a whole fight to say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character, Pair, checked_wounds, wounds_to_drop
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.passing import RollKind, after_a_roll
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.gamedata.wound_ranks import rank_index, rank_starts
from rollkeep.combat.rules.attack_rolls import AttackRoll, rolls_of_a_plan, wounds_of
from rollkeep.combat.rules.contests import ROLL_OF_A_MANOEUVRE, Roller, chance_to_win
from rollkeep.combat.rules.manoeuvres import (
    MANOEUVRE_NAMES,
    Manoeuvre,
    OtherCalls,
    objection_to_a_manoeuvre,
)
from rollkeep.combat.rules.plans import Plan, legal_plans, objection_to_a_stance
from rollkeep.combat.rules.situation import Situation, Stance, checked_situation
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError
from rollkeep.probability import Odds

DECIMALS_COMPARED = 9  # plans that differ only by rounding keep their order, the plainer first


@dataclass(frozen=True)
class Attack:
    """An attack is a plan with the odds of its outcome. `attack` makes it.

    `hit` is the first attack's chance to meet `tn`. The mean `wounds`, their `odds` and `drop`, the chance
    that the target ends Down if it spends no Void, count an Extra Attack too. With a Knockdown or a Disarm,
    `lands` is the chance to hit and to win the contest.
    """

    plan: Plan
    tn: int
    hit: float
    wounds: float
    drop: float
    odds: Odds = field(repr=False, compare=False)
    lands: float | None = field(default=None, repr=False)


class WeighedPlans(NamedTuple):
    """This holds every legal plan of the first of a pair against the second, as `attack` gives them."""

    pair: Pair
    situation: Situation
    target_wounds: int
    attacks: list[Attack]
    first_rolls: dict[Plan, AttackRoll]

    def against(self, target_wounds: int) -> "WeighedPlans":
        """The target's wounds change only the chances to drop it and to win a contest, so this is quick."""
        target = self.pair.second
        to_drop = wounds_to_drop(target, checked_wounds(target, target_wounds))
        attacks = [replace(each, drop=each.odds.at_least(to_drop)) for each in self.attacks]
        if self.manoeuvre:
            wins = chance_to_win(*self.contest_against(target_wounds))
            attacks = [replace(each, lands=each.hit * wins) for each in attacks]
        return self._replace(target_wounds=target_wounds, attacks=attacks)

    def contest_against(self, target_wounds: int) -> tuple[Pool, Pool]:
        """These are the pools of a manoeuvre's contest, the attacker's first."""
        situation = self.situation
        attacker = Roller(self.pair.first, situation.wounds, after_a_roll(situation.effects, RollKind.ACTION))
        target = Roller(self.pair.second, target_wounds, situation.target_effects)
        return attacker.in_a_contest(ROLL_OF_A_MANOEUVRE), target.in_a_contest(ROLL_OF_A_MANOEUVRE)

    @property
    def manoeuvre(self) -> Manoeuvre | None:
        return self.situation.other_calls.manoeuvre

    @property
    def deals_most(self) -> Attack:
        """This and `likeliest_to_drop` are among the plans that spend no Void point."""
        return max(self._without_void, key=lambda each: round(each.wounds, DECIMALS_COMPARED))

    @property
    def likeliest_to_drop(self) -> Attack:
        return by_chance_to_drop(self._without_void)[0]

    @property
    def likeliest_to_land(self) -> Attack:
        return max(self._without_void, key=lambda each: round(each.hit, DECIMALS_COMPARED))

    @property
    def _without_void(self) -> list[Attack]:
        return [each for each in self.attacks if not each.plan.void]


def attack(
    attacker: Character,
    target: Character,
    wounds: int = 0,
    target_wounds: int = 0,
    *,
    weapon: str | None = None,
    faster: bool | None = None,
    target_stance: str = "attack",
    afraid: bool = False,
    full_defense: int | None = None,
    target_void: bool = False,
    conditions: Iterable[Effect | str] = (),
    target_conditions: Iterable[Effect | str] = (),
    manoeuvre: str | None = None,
) -> list[Attack]:
    """Weigh every legal plan of one attack, the first of the attacker's turn.

    Args:
        attacker: Who attacks.
        target: Who is attacked.
        wounds: Those that the attacker has taken.
        target_wounds: Those that the target has taken.
        weapon: One of the attacker's weapons or spells, or a weapon of the game; by default that in hand.
        faster: Whether the attacker comes before the target in initiative. With None, neither is faster.
        target_stance: `attack`, `full_attack` or `defense`.
        afraid: Whether the attacker has failed the test against the target's Fear.
        full_defense: For a target in Full Defense, the total of its Defense roll.
        target_void: Whether the target has spent a Void point on its Armor TN.
        conditions: The attacker's, such as `["prone"]`. Each may be any effect, or its line of text.
        target_conditions: The target's.
        manoeuvre: `knockdown` or `disarm`, for the plans that call it.

    Returns:
        One `Attack` for each plan, most mean wounds first.

    Raises:
        RollkeepError: Either is not a `Character`, is Down or is in doubt, or the situation allows no plan.
    """
    situation = checked_situation(
        attacker,
        target,
        wounds,
        weapon=weapon,
        faster=faster,
        target_stance=target_stance,
        afraid=afraid,
        full_defense=full_defense,
        target_void=target_void,
        conditions=conditions,
        target_conditions=target_conditions,
        manoeuvre=manoeuvre,
    )
    return weigh_plans(Pair(attacker, target), situation).against(target_wounds).attacks


def weigh_plans(pair: Pair, situation: Situation) -> WeighedPlans:
    """The target is unhurt, and the situation is checked. This raises `RollkeepError` as `attack` does."""
    require_clear_for_a_fight(*pair)
    fewest_alike = _fewest_wounds_alike(situation.armed(pair.first), situation.wounds)
    _require_a_plan(pair, situation)
    weighed = _weighed_plans(pair, situation._replace(wounds=fewest_alike))
    return weighed._replace(situation=situation)


def _require_a_plan(pair: Pair, situation: Situation) -> None:
    attacker, target = pair
    manoeuvre = situation.other_calls.manoeuvre
    objection = objection_to_a_manoeuvre(manoeuvre, target)
    if not objection and not any(legal_plans(attacker, situation._replace(other_calls=OtherCalls()))):
        objection = objection_to_a_stance(Stance.ATTACK, attacker, situation)
    if objection:
        raise RollkeepError(objection)
    if manoeuvre and situation.spell_of(attacker):
        raise RollkeepError(Phrase("a spell calls no manoeuvre"))
    if manoeuvre and not any(legal_plans(attacker, situation)):
        raise RollkeepError(
            Phrase(
                "{manoeuvre} takes more raises than {name} may call",
                manoeuvre=MANOEUVRE_NAMES[manoeuvre],
                name=attacker.name,
            )
        )


def _fewest_wounds_alike(character: Character, wounds: int) -> int:
    """This gives the start of their wound rank. What is worked out there holds for the whole rank."""
    ranks = character.profile.wound_ranks
    return rank_starts(ranks)[rank_index(ranks, checked_wounds(character, wounds))]


def mean_up_to(most: int, wounds: Odds) -> float:
    """In this mean, any more wounds than `most` count as `most`."""
    fewer = wounds.chances(0, most)
    return float(fewer @ np.arange(most)) + most * wounds.at_least(most)


def by_chance_to_drop(attacks: Sequence[Attack]) -> list[Attack]:
    """The attack that is likeliest to drop its target comes first."""
    return sorted(attacks, key=lambda each: round(each.drop, DECIMALS_COMPARED), reverse=True)


@lru_cache(maxsize=32)
def _weighed_plans(pair: Pair, situation: Situation) -> WeighedPlans:
    attacker, target = pair
    first_rolls = {}
    to_drop = wounds_to_drop(target)
    attacks = []
    for plan in legal_plans(attacker, situation):
        first, *extra = rolls_of_a_plan(attacker, target, plan, situation)
        first_rolls[plan] = first
        dealt = wounds_of(first, *extra)
        attacks.append(Attack(plan, first.tn, first.hit_chance, dealt.mean, dealt.at_least(to_drop), dealt))
    attacks.sort(key=lambda each: round(each.wounds, DECIMALS_COMPARED), reverse=True)
    return WeighedPlans(pair, situation, 0, attacks, first_rolls)
