"""The rule of thumb for a whole fight."""

from dataclasses import replace
from statistics import fmean

import pytest

from rollkeep.combat import Character, Plan, Stance, fight
from rollkeep.combat.analysis.fight.rule_of_thumb import rule_of_thumb
from tests.samples import without_masteries

GORO = without_masteries("goro")
SAYO = without_masteries("sayo")
GOBLIN = Character(
    "Goblin", void_points=0, armor_tn=20, wound_ranks=[(17, 0)], rolls={"attack": "4k2", "damage": "4k2"}
)
OGRE = replace(GOBLIN, reduction=6, wound_ranks=[(25, 0), (60, 5)], rolls={"attack": "6k4", "damage": "7k3"})
FULL_ATTACK = Plan(Stance.FULL_ATTACK)


def test_a_plan_that_wounds_never_change():
    assert rule_of_thumb(fight(GORO, SAYO, "best", "plain")) == (FULL_ATTACK, True, None)


@pytest.mark.parametrize(("first", "second", "who"), [(SAYO, GORO, 0), (GORO, OGRE, 1)])
def test_the_switch_of_a_rule_of_thumb_is_right_nine_times_in_ten(first, second, who):
    solved = fight(first, second, "best", "plain")
    opening, is_always_best, change = rule_of_thumb(solved)
    assert (opening, is_always_best, change.fighter) == (solved.plan(), False, who)
    assert change.plan != opening
    states = [
        (mine, theirs) for mine in range(first.most_wounds + 1) for theirs in range(second.most_wounds + 1)
    ]
    after = [state for state in states if state[who] >= change.wounds]
    assert solved.plan(*after[0]) == change.plan
    assert fmean(solved.plan(*state) == change.plan for state in after) > 0.9
