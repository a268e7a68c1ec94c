"""Figures from icepool and from a separate model of the fight."""

import pytest

from rollkeep.combat import attack, fight, iaijutsu, party
from tests.samples import REFERENCE, character


def assert_figures(found, case, *keys):
    for key in keys:
        if key in case:
            assert getattr(found, key) == pytest.approx(case[key], abs=1e-7), key


@pytest.mark.parametrize("case", REFERENCE["attacks"])
def test_attacks(case):
    found = attack(
        character(case["attacker"]), character(case["target"]), case["wounds"], case["target_wounds"]
    )
    for each, plan in zip(found, case["plans"], strict=True):
        assert each.plan._asdict().items() <= plan.items()
        assert_figures(each, plan, "tn", "hit", "wounds", "drop")


@pytest.mark.parametrize("case", REFERENCE["fights"])
def test_fights(case):
    found = fight(*map(character, case["fighters"]), *case["tactics"])
    assert_figures(found, case, "initiative", "win", "rounds")
    assert found.won_by[-1] == pytest.approx((found.win, found.lose))


@pytest.mark.parametrize("case", REFERENCE["iaijutsu"])
def test_duels(case):
    found = iaijutsu(*map(character, case["duellists"]), case["center"])
    assert_figures(found, case, "strikes_first", "kharmic", "win", "lose", "undecided")


@pytest.mark.parametrize("case", REFERENCE["parties"])
def test_parties(case):
    assert_figures(
        party(case["roll"], map(character, case["members"]), case["tn"]), case, "chances", "all", "any"
    )
