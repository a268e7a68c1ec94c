"""Figures from icepool and from a separate model of the fight."""

import pytest

from rollkeep.combat import attack, fight, iaijutsu, party
from tests.samples import REFERENCE, REFERENCE_WITH_ABILITIES, character, without_masteries


def cases(kind):
    """Each with the way to read its sheets."""
    plain = [(case, without_masteries) for case in REFERENCE[kind]]
    whole = [(case, character) for case in REFERENCE_WITH_ABILITIES[kind]]
    return pytest.mark.parametrize(("case", "read"), plain + whole)


def assert_figures(found, case, *keys):
    for key in keys:
        if key in case:
            assert getattr(found, key) == pytest.approx(case[key], abs=1e-7), key


def value_of(flag, case):
    flags = case.get("flags", [])
    return flags[flags.index(flag) + 1] if flag in flags else None


def situation_in(case):
    flags = case.get("flags", [])
    return {
        "weapon": value_of("--weapon", case),
        "faster": "--faster" in flags if {"--faster", "--slower"} & set(flags) else None,
        "target_stance": value_of("--target-stance", case) or "attack",
        "afraid": "--afraid" in flags,
        "conditions": value_of("--condition", case) or (),
        "target_conditions": value_of("--target-condition", case) or (),
        "manoeuvre": value_of("--manoeuvre", case),
    }


@cases("attacks")
def test_attacks(case, read):
    pair = read(case["attacker"]), read(case["target"])
    found = attack(*pair, case["wounds"], case["target_wounds"], **situation_in(case))
    if "plans" in case:
        assert [each.wounds for each in found] == pytest.approx([plan["wounds"] for plan in case["plans"]])
    for plan in case.get("plans") or case["some_plans"]:
        (each,) = [each for each in found if each.plan._asdict().items() <= plan.items()]
        assert_figures(each, plan, "tn", "hit", "wounds", "drop", "lands")


@cases("fights")
def test_fights(case, read):
    first, second = map(read, case["fighters"])
    if ability := value_of("--on", case):
        first = first.switched(ability)
    wounds, their_wounds = case.get("wounds", (0, 0))
    found = fight(first, second, *case["tactics"], wounds=wounds, their_wounds=their_wounds)
    assert_figures(found, case, "initiative", "win", "rounds")
    assert found.won_by[-1] == pytest.approx((found.win, found.lose))


@cases("iaijutsu")
def test_duels(case, read):
    found = iaijutsu(*map(read, case["duellists"]), case["center"])
    assert_figures(found, case, "strikes_first", "kharmic", "win", "lose", "undecided")


@cases("parties")
def test_parties(case, read):
    assert_figures(party(case["roll"], map(read, case["members"]), case["tn"]), case, "chances", "all", "any")
