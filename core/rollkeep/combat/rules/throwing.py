"""An attack, thrown face by face."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rollkeep.combat.rules.attack_rolls import AttackRoll
from rollkeep.combat.rules.hits import AttackResult, is_a_hit, next_roll, resolve_attack
from rollkeep.dice.pool import Pool
from rollkeep.dice.roll import Roll


def throw_attack(
    rolls: Sequence[AttackRoll], wounds_to_drop: int, throw: Callable[[Pool], Roll]
) -> list[AttackResult]:
    """Only the dice that count are thrown: no damage for a miss, and no Extra Attack that is not earned."""
    results: list[AttackResult] = []
    while attack_roll := next_roll(rolls, results, wounds_to_drop):
        attack = throw(attack_roll.pool)
        damage = throw(attack_roll.damage) if is_a_hit(attack.total, attack_roll.tn) else None
        results.append(resolve_attack(attack_roll, attack, damage))
    return results


def throw_until_one_wins(pools: Sequence[Pool], throw: Callable[[Pool], Roll]) -> list[Roll]:
    """The two pools of a contest are thrown again after a tie."""
    while True:
        mine, theirs = map(throw, pools)
        if mine.total != theirs.total:
            return [mine, theirs]


def thrown_dice(result: AttackResult) -> tuple[Roll, Roll | None]:
    """A result of `throw_attack` has an attack, and after a hit its damage, of which a Feint is a bonus."""
    assert isinstance(result.attack, Roll)
    if not isinstance(result.damage, Roll):
        return result.attack, None
    return result.attack, _with_a_bonus(result.damage, result.feint)


def _with_a_bonus(roll: Roll, bonus: int) -> Roll:
    other = roll.other and _with_a_bonus(roll.other, bonus)
    return replace(roll, pool=roll.pool.plus(bonus=bonus), other=other)
