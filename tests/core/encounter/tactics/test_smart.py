"""Standing orders: how good they are, and what they say."""

from dataclasses import replace

import pytest

from rollkeep.combat import Plan, Stance, fight
from rollkeep.encounter import Action, Encounter, Strike, estimate
from rollkeep.encounter.state.orders import ArmedPlan, Finish, Order, Riposte, Step
from tests.core.encounter.playing import creature, in_order
from tests.samples import ENCOUNTERS, character, sides_of

PAIRS = [("goro", "sayo"), ("sayo", "goro"), ("rin", "tetsu"), ("tetsu", "wraith"), ("imp", "bandit")]


@pytest.mark.parametrize("names", PAIRS, ids="-".join)
@pytest.mark.parametrize(("theirs", "exactly"), [("plain", "plain"), ("smart", "best")])
def test_a_pair_comes_within_three_points_of_the_exact_best(names, theirs, exactly):
    first, second = map(character, names)
    found = estimate([first], [second], seed=1, tactics="smart", their_tactics=theirs)
    assert found.win == pytest.approx(fight(first, second, "best", exactly).win, abs=0.03)


@pytest.mark.parametrize("members", [["hotaru", "sayo"], ["goro"]], ids="-".join)
def test_smart_is_never_worse_than_plain_for_either_side(members):
    party = list(map(character, members))
    foes = [character("imp"), character("bandit"), character("imp")]
    win = {
        (ours, theirs): estimate(party, foes, seed=1, tactics=ours, their_tactics=theirs).win
        for ours in ("plain", "smart")
        for theirs in ("plain", "smart")
    }
    for other in ("plain", "smart"):
        assert win["smart", other] >= win["plain", other] - 0.003
        assert win[other, "smart"] <= win[other, "plain"] + 0.003
    assert win["smart", "plain"] > win["plain", "smart"] + 0.05


def test_each_kind_has_one_order_and_a_plain_side_none():
    found = estimate(*sides_of(ENCOUNTERS[2]), 1000, seed=1, their_tactics="smart", threads=2)
    assert [each.order for each in found.members] == [None, None]
    assert len({each.order for each in found.foes} - {None}) == 1
    assert estimate(*sides_of(ENCOUNTERS[2]), 1000, seed=1, their_tactics="smart", threads=1) == found


def test_the_search_finds_the_better_spell_and_gives_an_archer_no_full_attack():
    spells = {
        "Spark": {"ring": "fire", "level": 1, "damage": "1k1"},
        "Blaze": {"ring": "fire", "level": 1, "damage": "9k6"},
    }
    caster = replace(character("hotaru"), spells=spells)
    archer = replace(character("sayo"), ranged=True)
    found = estimate([caster, archer], [character("bandit")] * 4, 100, seed=1, tactics="smart")
    assert found.members[0].order.startswith("Blaze while it has a slot; then ")
    assert "Full Attack" not in found.members[1].order


def test_an_order_gives_way_to_a_weapon_that_does_not_allow_it():
    """Only in Full Attack can the hero hit."""
    hero = creature("Hero", attack="1k1u+5", armor_tn=999, weapons={"knife": {"rating": "1k1"}, "yumi": {}})
    encounter = in_order([hero], [creature("Foe")], tactics="smart")
    assert encounter.estimate(100, seed=1).win == 1
    with_a_bow = encounter.play(Strike(Action("Foe", weapon="yumi"), [1])).estimate(2000, seed=1)
    assert with_a_bow.win == pytest.approx(1 - 0.99**99, abs=0.05)  # only two tens make TN 20


def test_an_order_in_words():
    (hotaru, _) = Encounter.start([character("hotaru")], [character("imp")]).fighters
    bold = Plan(Stance.FULL_ATTACK)
    order = Order(
        (ArmedPlan.casting("sky_fire", 1),), (Step(0, Plan(feint=True)), Step(11, Plan())), Finish(8, bold)
    )
    assert order.words(hotaru) == (
        "Sky fire, +1k0 damage while it has a slot; then Attack, Feint; from 11 wounds taken: Attack; "
        "on a target within 8 wounds of Down: Full Attack"
    )
    riposting = Order(riposte=Riposte(14, Plan(feint=True)))
    assert (
        riposting.words(hotaru) == "Attack; on a target in Full Attack, up to 14 wounds taken: Attack, Feint"
    )
