"""Weapons, spells, creatures and the target's stance, in one attack."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError, odds
from rollkeep.combat import Character, Plan, Stance, attack, fight
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.fear import chance_to_be_afraid
from rollkeep.combat.rules.situation import Situation, checked_situation
from tests.core.combat.thrown import thrown_attack
from tests.samples import character

RIN, TETSU, HOTARU, WRAITH, IMP = map(character, ["rin", "tetsu", "hotaru", "wraith", "imp"])
SURE_HIT = {"attack": "1k1u+99", "damage": "1k1u+20"}  # 21 to 30


def plain_attack(attacker, target, **situation):
    return next(each for each in attack(attacker, target, **situation) if each.plan == Plan())


@pytest.mark.parametrize(
    ("powers", "jade", "least", "most"),
    [
        ({}, False, 15, 24),
        ({"spirit": True}, False, 7, 12),
        ({"invulnerable": True}, False, 1, 1),
        ({"invulnerable": True, "reduction": 25}, False, 0, 1),
        ({"jade_reduction": 2}, False, 15, 24),
        ({"spirit": True, "invulnerable": True}, True, 15, 24),
        ({"spirit": True, "jade_reduction": 2}, True, 19, 28),
    ],
)
def test_what_a_hit_deals_to_a_creature(powers, jade, least, most):
    striker = Character("A", weapons={"club": SURE_HIT | {"jade": jade}})
    creature = Character("B", **{"reduction": 6} | powers)
    dealt = plain_attack(striker, creature).odds
    thrown = {
        result.wounds
        for seed in range(80)
        for result in thrown_attack(striker, creature, Plan(), Situation(), seed)
    }
    assert (dealt.lowest, dealt.highest) == (min(thrown), max(thrown)) == (least, most)


def test_a_creature_without_void_calls_as_many_raises_as_its_lowest_trait():
    assert [max(each.plan.raises for each in attack(who, RIN)) for who in (IMP, WRAITH)] == [1, 2]


def test_the_pools_under_rolls_stay_with_the_weapon_in_hand():
    armed = replace(IMP, weapon="yari", weapons={"tanto": {}}, skills={"knives": 1})
    assert [str(each.pool("attack")) for each in (armed, wielding(armed, "Tanto"))] == ["5k3", "2k1"]
    assert plain_attack(armed, RIN, weapon="yari") == plain_attack(armed, RIN)


@pytest.mark.parametrize(
    ("situation", "tn"),
    [
        ({}, 25),
        ({"target_stance": "full_attack"}, 15),
        ({"target_stance": "defense"}, 25 + 2 + 2),
        ({"full_defense": 17}, 25 + 9),
        ({"target_void": True}, 35),
        ({"target_void": True, "target_stance": "defense"}, 39),
    ],
)
def test_the_tn_follows_the_targets_stance(situation, tn):
    assert plain_attack(RIN, TETSU, **situation).tn == tn


def test_fear_is_tested_with_willpower_and_honor_by_all_but_the_fearless():
    assert chance_to_be_afraid(RIN, WRAITH) == pytest.approx(1 - odds("2k2+6").at_least(15))
    assert chance_to_be_afraid(replace(RIN, fear=1), WRAITH) == chance_to_be_afraid(RIN, WRAITH)
    assert chance_to_be_afraid(replace(RIN, fearless=True), WRAITH) == chance_to_be_afraid(WRAITH, RIN) == 0
    assert plain_attack(RIN, WRAITH, afraid=True).hit == pytest.approx(odds("6k4").at_least(22))


def test_a_spell_is_cast_in_the_defense_stance_within_the_limit_on_raises():
    found = attack(HOTARU, WRAITH, weapon="inner fire")
    assert {(each.plan, each.tn) for each in found} == {
        (Plan(Stance.DEFENSE, void=void), 20) for void in (False, True)
    }
    assert {each.plan.increased_damage for each in attack(HOTARU, WRAITH, weapon="Sky fire")} == {0, 1}


def test_a_spell_ignores_the_armor_tn_and_all_abilities_but_casting_and_wound_penalty():
    gifts = {"name": "Gifts", "casting": "+1k0", "wound_penalty": -2, "attack": 9, "damage": 9, "attacks": 3}
    gifts |= {"ignore_reduction": 2, "free_raises": 2}
    caster = replace(HOTARU, abilities=[gifts])
    situation = checked_situation(caster, WRAITH, 11, weapon="Inner fire")
    (attack_roll,) = rolls_of_a_plan(caster, WRAITH, Plan(Stance.DEFENSE), situation)
    assert (
        str(attack_roll.pool),
        attack_roll.tn,
        str(attack_roll.damage),
        attack_roll.protection.reduction,
    ) == ("7k3", 21, "3k3", 6)


@pytest.mark.parametrize(
    ("attacker", "situation", "cause"),
    [
        (HOTARU, {"weapon": "Calm water"}, "deals no damage"),
        (replace(HOTARU, void=0, traits={"fire": 0}), {"weapon": "Inner fire"}, "cannot cast"),
        (HOTARU, {"weapon": "sky fier"}, 'did you mean "sky_fire"'),
        (replace(RIN, fearless=True), {"afraid": True}, "Rin knows no Fear"),
        (RIN, {"target_stance": "asleep"}, "stance"),
        (RIN, {"faster": "yes"}, "faster"),
        (RIN, {"full_defense": 12, "target_stance": "full_attack"}, "two stances"),
    ],
)
def test_a_situation_that_cannot_be_is_refused(attacker, situation, cause):
    with pytest.raises(RollkeepError, match=cause):
        attack(attacker, WRAITH, **situation)


def test_nobody_is_afraid_of_who_causes_no_fear():
    with pytest.raises(RollkeepError, match="Imp causes no Fear"):
        attack(RIN, IMP, afraid=True)


def test_nobody_starts_a_fight_down():
    with pytest.raises(RollkeepError, match="Imp is Down"):
        fight(RIN, IMP, their_wounds=20)
