"""A fight is worked out in small steps, each of which says how far it has come."""

import weakref
from itertools import islice

import pytest

from rollkeep.combat import Character, Plan, Stance, read_character
from rollkeep.combat.analysis.fight import turn
from rollkeep.combat.analysis.fight.carrying import carry_back
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep.combat.analysis.fight.progress import Passes
from rollkeep.combat.rules.situation import Situation
from tests.samples import TITAN, character

FRAIL = Character("Frail", void_points=0, armor_tn=21, wound_ranks=[(0, 0)], rolls={"attack": "1k1"})
OGRE = Character("Ogre", void_points=0, attacks=2, wound_ranks=[(150, 0)], rolls={"damage": "8k3"}, fear=2)


@pytest.mark.parametrize("tactics", [("plain", "plain"), ("best", "plain"), ("best", "best")])
@pytest.mark.parametrize("pair", [(character("sayo"), OGRE), (FRAIL, FRAIL)])
def test_the_share_done_rises_from_nothing_to_nearly_all(pair, tactics):
    *shares, _ = fight_in_steps(*pair, *tactics)
    assert shares == sorted(shares)
    assert shares[0] == 0
    assert 0.8 < shares[-1] <= 1


def test_a_pass_is_as_far_as_its_rounds_or_as_what_has_settled():
    passes = Passes(count=2)
    passes.reach(rounds=10, unsettled=1)
    assert passes.share_done == pytest.approx(0.05)
    passes.reach(rounds=11, unsettled=1e-3)
    assert passes.share_done == pytest.approx(1 / 6)
    passes.end_one()
    passes.reach(rounds=1, unsettled=0)
    assert passes.share_done == 1


def test_a_fight_of_many_minutes_pauses_after_each_small_product(monkeypatch):
    sizes = []

    def measured(distances, matrices):
        sizes.append(distances.size)
        return carry_back(distances, matrices)

    monkeypatch.setattr(turn, "carry_back", measured)
    titan = read_character(TITAN)
    products_so_far = (len(sizes) for _ in fight_in_steps(titan, titan, "best"))
    assert list(islice(filter(None, products_so_far), 3)) == [1, 2, 3]
    assert max(sizes) <= 250_000


def test_a_turn_and_its_matrices_are_freed_without_the_collector():
    table = weakref.ref(turn.TurnTable(OGRE, OGRE, [Plan()], [Stance.ATTACK], Situation()))
    assert table() is None
