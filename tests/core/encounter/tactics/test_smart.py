"""Standing orders: how good they are, and what they say."""

from dataclasses import replace

import pytest

from rollkeep.combat import Character, Plan, Stance, fight
from rollkeep.encounter import Action, Encounter, Entrant, Strike, estimate
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.orders import Clause, CombatMove, Order, Trigger
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.verdict import kept_or_dropped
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
    found = {
        (ours, theirs): estimate(party, foes, seed=1, tactics=ours, their_tactics=theirs)
        for ours in ("plain", "smart")
        for theirs in ("plain", "smart")
    }
    for other in ("plain", "smart"):
        assert found["smart", other].clean_win >= found["plain", other].clean_win - 0.003
        assert found[other, "smart"].lose >= found[other, "plain"].lose - 0.003
    assert found["smart", "plain"].win > found["plain", "smart"].win + 0.05


def test_a_party_that_is_sure_to_win_plays_to_keep_everyone_alive():
    plain, smart = (
        estimate(*sides_of(ENCOUNTERS[0]), seed=1, tactics=tactics, threads=2)
        for tactics in ("plain", "smart")
    )
    assert smart.clean_win > plain.clean_win + 0.05
    orders = {each.name: each.order for each in smart.members}
    assert orders["Hotaru"].startswith("Calm water on an ally")
    assert "Defense from" in orders["Sayo"]


def test_an_unarmored_courtier_keeps_out_of_harms_way():
    courtier = Character("Courtier", skills={"defense": 2})
    found = estimate([character("tetsu"), courtier], [character("imp")] * 3, 100, seed=1, tactics="smart")
    assert found.members[1].order.startswith(("Defense, while", "Full Defense, while"))


def result_of(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def test_a_clause_that_never_applies_is_dropped():
    scene = Scene.start([character("tetsu")], [Entrant(character("rin"), wounds=5)])
    bold = Plan(Stance.FULL_ATTACK)
    riposte = Clause(CombatMove(Plan(feint=True)), Trigger.TARGET_IN_FULL_ATTACK)
    orders = {scene.fighters[0].kind: Order((riposte,), bold)}
    kept = result_of(kept_or_dropped(orders, scene, Conduct(), 20_000, Runner(1, 1)))
    assert list(kept.values()) == [Order(otherwise=bold)]


def test_orders_that_do_worse_than_plain_tactics_are_dropped():
    scene = Scene.start([character("goro")], [character("sayo")])
    orders = {each.kind: Order(otherwise=Plan(increased_damage=2, feint=True)) for each in scene.fighters}
    kept = result_of(kept_or_dropped(orders, scene, Conduct(), 20_000, Runner(1, 1)))
    assert list(kept.values()) == [Order(), Order()]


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
    assert found.members[0].order.startswith("Blaze while it has a slot; ")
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
    bold = CombatMove(Plan(Stance.FULL_ATTACK))
    clauses = {
        Clause(CombatMove.casting("calm_water"), Trigger.ALLY_NEAR_DOWN): "Calm water on an ally who is Down",
        Clause(
            CombatMove.defending(True), Trigger.HURT, 20
        ): "Full Defense from 20 wounds taken, while an ally fights on",
        Clause(CombatMove.casting("sky_fire", 1)): "Sky fire, +1k0 damage while it has a slot",
        Clause(bold, Trigger.TARGET_NEAR_DOWN, 8): "Full Attack on a target within 8 wounds of Down",
        Clause(CombatMove(), Trigger.TARGET_IN_FULL_ATTACK): "Attack on a target in Full Attack",
        Clause(bold, Trigger.ROUND_1): "Full Attack in round 1",
    }
    order = Order(tuple(clauses), Plan(feint=True))
    assert order.words(hotaru) == "; ".join([*clauses.values(), "otherwise Attack, Feint"])
    assert Order().words(hotaru) == "Attack"
