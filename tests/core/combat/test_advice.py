"""Which attack is advised, and the rule of thumb for a whole fight."""

from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from rollkeep.combat import Character, Plan, Situation, Stance, advise_attack, attack, fight, rule_of_thumb
from tests import brawl
from tests.samples import without_masteries

GORO = without_masteries("goro")
SAYO = without_masteries("sayo")
BANDIT = without_masteries("bandit")
GOBLIN = Character(
    "Goblin", void_points=0, armor_tn=20, wound_ranks=[(17, 0)], rolls={"attack": "4k2", "damage": "4k2"}
)
OGRE = replace(GOBLIN, reduction=6, wound_ranks=[(25, 0), (60, 5)], rolls={"attack": "6k4", "damage": "7k3"})
FULL_ATTACK = Plan(Stance.FULL_ATTACK)


def test_a_target_one_wound_from_down_gets_a_plain_attack():
    advice = advise_attack(SAYO, GOBLIN, Situation(), 17)
    most_wounds = next(each for each in advice.attacks if not each.plan.void)
    assert most_wounds.plan == Plan(Stance.FULL_ATTACK, feint=True)
    assert advice.without_void.plan == Plan()
    assert advice.without_void.drop > 0.99
    assert advice.attacks == attack(SAYO, GOBLIN, 0, 17)


def test_full_attack_is_still_advised_there_if_a_plain_attack_may_well_miss():
    assert advise_attack(GORO, SAYO, Situation(), 30).without_void.plan == FULL_ATTACK


@pytest.mark.parametrize(("attacker", "target"), [(SAYO, GORO), (GORO, SAYO), (SAYO, BANDIT), (BANDIT, SAYO)])
def test_the_stance_advised_is_that_of_the_whole_fight(attacker, target):
    opening = fight(attacker, target, "best", "plain").plan()
    assert advise_attack(attacker, target, Situation(), 0).without_void.plan.stance is opening.stance


@pytest.mark.parametrize(("attacker", "target"), list(permutations([GORO, SAYO, BANDIT], 2)))
@pytest.mark.parametrize("target_wounds", [0, 18, 29])
def test_in_its_stance_no_plan_deals_more_up_to_down(attacker, target, target_wounds):
    def dealt(each):
        return sum(map(each.odds.at_least, range(1, target.most_wounds + 2 - target_wounds)))

    advice = advise_attack(attacker, target, Situation(), target_wounds)
    assert not advice.without_void.plan.void
    assert (advice.with_void is None) == (attacker is BANDIT)
    for best in filter(None, [advice.without_void, advice.with_void]):
        alike = [
            each
            for each in advice.attacks
            if each.plan.stance is best.plan.stance and each.plan.void == best.plan.void
        ]
        assert dealt(best) == pytest.approx(max(map(dealt, alike)))


def test_an_archer_is_advised_the_attack_stance():
    assert (
        advise_attack(replace(GORO, ranged=True), SAYO, Situation(), 0).with_void.plan.stance is Stance.ATTACK
    )


@pytest.mark.parametrize("attacks", [1, 2])
def test_the_wounds_taken_back_are_those_of_thrown_dice(attacks):
    target = replace(GORO, attacks=attacks)
    riposte = advise_attack(SAYO, target, Situation(wounds=5), 25).exchange.riposte
    random = Random(1)
    for exact, armor_tn in ((riposte.in_attack, 25), (riposte.in_full_attack, 15)):
        blows = brawl.attacks(random, target, replace(SAYO, armor_tn=armor_tn), Plan(), 25, 6000 * attacks)
        turns = [sum(next(blows) for _ in range(attacks)) for _ in range(6000)]
        assert exact == pytest.approx(fmean(min(wounds, 26) for wounds in turns), abs=0.4)
    assert riposte.cost_of_full_attack == riposte.in_full_attack - riposte.in_attack


def test_a_plan_that_wounds_never_change():
    assert rule_of_thumb(fight(GORO, SAYO, "best", "plain")) == (FULL_ATTACK, True, None)


@pytest.mark.parametrize(("first", "second", "who"), [(SAYO, GORO, 0), (GORO, OGRE, 1)])
def test_the_switch_of_a_rule_of_thumb_is_right_nine_times_in_ten(first, second, who):
    solved = fight(first, second, "best", "plain")
    opening, is_always_best, switch = rule_of_thumb(solved)
    assert (opening, is_always_best, switch.fighter) == (solved.plan(), False, who)
    assert switch.plan != opening
    states = [
        (mine, theirs) for mine in range(first.most_wounds + 1) for theirs in range(second.most_wounds + 1)
    ]
    after = [state for state in states if state[who] >= switch.wounds]
    assert solved.plan(*after[0]) == switch.plan
    assert fmean(solved.plan(*state) == switch.plan for state in after) > 0.9
