"""Resolving a hit, the Extra Attack, and Void on wounds, each at its edges."""

import pytest

from rollkeep import RollkeepError, parse, read_roll
from rollkeep.combat import Character, Plan, Stance
from rollkeep.combat.character.character import checked_wounds, wounds_to_drop
from rollkeep.combat.rules.attack_rolls import AttackRoll
from rollkeep.combat.rules.damage import Protection
from rollkeep.combat.rules.hits import AttackResult, next_roll, resolve_attack
from rollkeep.combat.rules.plans import as_a_casting, checked_plan
from rollkeep.combat.rules.throwing import thrown_dice
from rollkeep.combat.rules.void import is_worth_a_void_point, wounds_saved_by_void

FEINT = AttackRoll(parse("6k3"), tn=20, damage=parse("5k2"), most_feint=5, protection=Protection(3))
EXTRA = FEINT._replace(tn=10, most_feint=0)
EVERYTHING_CALLED = Plan(Stance.FULL_ATTACK, increased_damage=2, feint=True, extra_attack=True, void=True)


@pytest.mark.parametrize(
    ("attack", "damage", "feint", "wounds"),
    [(19, None, 0, 0), (20, 12, 0, 9), (23, 12, 1, 10), (30, 12, 5, 14), (50, 12, 5, 14)],
)
def test_a_hit_deals_its_damage_and_its_feint_less_the_reduction(attack, damage, feint, wounds):
    assert resolve_attack(FEINT, attack, 12) == AttackResult(20, attack, damage, feint, wounds)


@pytest.mark.parametrize(
    ("attack", "to_drop", "follows"), [(19, 50, False), (20, 10, True), (20, 9, False), (20, 8, False)]
)
def test_an_extra_attack_follows_a_hit_that_leaves_the_target_standing(attack, to_drop, follows):
    first = resolve_attack(FEINT, attack, damage=12)
    assert next_roll([FEINT, EXTRA], [first], to_drop) == (EXTRA if follows else None)


def test_no_roll_follows_the_last_of_a_plan():
    hit = resolve_attack(FEINT, 20, damage=12)
    assert next_roll([FEINT], [], 50) == FEINT
    assert next_roll([FEINT], [hit], 50) is None
    assert next_roll([FEINT, EXTRA], [hit, hit], 50) is None


def test_a_feint_is_a_bonus_of_both_throws_of_a_lucky_damage_roll():
    result = resolve_attack(FEINT, read_roll("3k3", "9 9 8"), read_roll("1k1 luck", "4 7"))
    _, damage = thrown_dice(result)
    assert (damage.total, damage.other.total, result.wounds) == (10, 7, 7)


def test_void_saves_ten_wounds_at_most():
    assert [wounds_saved_by_void(wounds) for wounds in (0, 9, 10, 11)] == [0, 9, 10, 10]


@pytest.mark.parametrize(("wounds", "to_drop", "is_worth_it"), [(10, 50, True), (9, 10, False), (9, 9, True)])
def test_void_goes_on_a_hit_that_uses_all_of_it_or_that_drops(wounds, to_drop, is_worth_it):
    assert is_worth_a_void_point(wounds, to_drop) == is_worth_it


def test_one_wound_more_than_the_most_drops_a_character():
    ogre = Character("Ogre", wounds="31: Dead")
    assert (wounds_to_drop(ogre), wounds_to_drop(ogre, 30), checked_wounds(ogre, 30)) == (31, 1, 30)
    with pytest.raises(RollkeepError, match="Ogre is Down with more than 30 wounds"):
        checked_wounds(ogre, 31)


def test_checking_a_plan_keeps_every_field():
    unset = [
        name for name, usual in Plan._field_defaults.items() if getattr(EVERYTHING_CALLED, name) == usual
    ]
    assert unset == [], "give each new field a value in EVERYTHING_CALLED"
    assert checked_plan(EVERYTHING_CALLED) == EVERYTHING_CALLED


def test_a_casting_keeps_only_its_dice_and_its_void():
    assert as_a_casting(EVERYTHING_CALLED) == Plan(Stance.DEFENSE, increased_damage=2, void=True)
