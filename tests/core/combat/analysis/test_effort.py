import weakref
from itertools import islice

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Plan, Stance, read_character
from rollkeep.combat.analysis.fight.effort import fight_effort
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.combat.rules.situation import Situation
from tests.samples import TITAN, character

FRAIL = Character("Frail", void_points=0, armor_tn=21, wound_ranks=[(0, 0)], rolls={"attack": "1k1"})
OGRE = Character("Ogre", void_points=0, attacks=2, wound_ranks=[(150, 0)], rolls={"damage": "8k3"})


@pytest.mark.parametrize("tactics", [("plain", "plain"), ("best", "plain"), ("best", "best")])
@pytest.mark.parametrize(
    "pair", [(character("goro"), character("sayo")), (character("sayo"), OGRE), (FRAIL, FRAIL)]
)
def test_the_effort_foreseen_is_near_that_of_the_steps(pair, tactics):
    *efforts, _ = fight_in_steps(*pair, *tactics)
    assert 1 / 4 < sum(efforts) / fight_effort(*pair, *tactics) < 4


def test_the_effort_of_a_plain_round_is_foreseen_exactly():
    """These two all but never hit, so the fight is known to last its 100 rounds."""
    hopeless = {"armor_tn": 41, "rolls": {"attack": "1k1"}}
    first = Character("First", void_points=0, attacks=2, wound_ranks=[(3, 0), (7, 1)], **hopeless)
    second = Character("Second", void_points=2, wound_ranks=[(20, 0)], **hopeless)
    *efforts, _ = fight_in_steps(first, second)
    assert fight_effort(first, second, "plain", "plain") == pytest.approx(sum(efforts))


def test_the_effort_is_the_same_whichever_side_is_named_first():
    goro = character("goro")
    sayo = character("sayo")
    assert fight_effort(goro, sayo, "best", "plain") == pytest.approx(
        fight_effort(sayo, goro, "plain", "best")
    )


def test_tactics_that_never_settle_are_foreseen_for_each_leader():
    hopeless = Character(
        "Hopeless", void=1, void_points=0, armor_tn=60, wound_ranks=[(7, 0)], skills={"jiujutsu": 1}
    )
    *efforts, _ = fight_in_steps(hopeless, hopeless, "best")
    assert fight_effort(hopeless, hopeless, "best", "best") == pytest.approx(sum(efforts), rel=0.25)


def test_a_fight_of_many_minutes_comes_in_steps_of_a_moment():
    titan = read_character(TITAN)
    assert fight_effort(titan, titan, "best", "best") > 120
    steps_of_work = filter(None, fight_in_steps(titan, titan, "best"))
    assert max(islice(steps_of_work, 3)) < 0.5


def test_a_fight_that_is_not_played_is_no_effort():
    wall = Character("Wall", reduction=999, wound_ranks=[(999, 0)], void_points=0)
    assert fight_effort(wall, wall, "best", "best") == 0


def test_a_fight_beyond_the_limit_has_no_forecast():
    with pytest.raises(RollkeepError, match="too large for a fight"):
        fight_effort(OGRE, Character("Big", void_points=1, wound_ranks=[(500, 0)]), "plain", "plain")


def test_a_turn_and_its_matrices_are_freed_without_the_collector():
    turn = weakref.ref(TurnTable(OGRE, OGRE, [Plan()], [Stance.ATTACK], Situation()))
    assert turn() is None
