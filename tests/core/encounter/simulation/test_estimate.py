"""The array simulation, beside the reference, the exact fight, and faces thrown by two other models."""

import threading
import tracemalloc
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from rollkeep.encounter.simulation.batch import Batch
from rollkeep.encounter.simulation.chance import LOTS, totals_by_lot

from rollkeep import RollkeepError, odds
from rollkeep.combat import Character, Plan, Stance, fight
from rollkeep.encounter import (
    Action,
    Bonus,
    Encounter,
    Fear,
    Initiative,
    Join,
    Leave,
    NextTurn,
    SpendVoid,
    Strike,
    TakeStance,
    Wounds,
    estimate,
)
from rollkeep.encounter.estimates import estimate_in_steps
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.orders import ArmedPlan, Finish, Order, Riposte, Step
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import scene_of
from tests import melee
from tests.core.combat.analysis.test_against_play import assert_fits, someone
from tests.core.encounter.playing import creature, in_order, played_out
from tests.samples import ENCOUNTERS, character, sides_of

PARTY, FOES = sides_of(ENCOUNTERS[0])
SURE = {"attack": "1k1+500", "damage": "1k1+500"}
HARMLESS = {"damage": "1k1u-100"}


@pytest.mark.parametrize("case", ENCOUNTERS, ids=lambda case: "-".join(case["targets"]))
def test_the_reference(case):
    targets, their_targets = case["targets"]
    found = estimate(
        *sides_of(case), 300_000, seed=1, targets=targets, their_targets=their_targets, threads=2
    )
    for chance in ("win", "lose", "any_down", "any_dead"):
        assert getattr(found, chance) == pytest.approx(case[chance], abs=0.006)
    assert found.rounds == pytest.approx(case["rounds"], abs=0.03)
    assert [each.down for each in found.members + found.foes] == pytest.approx(case["down"], abs=0.006)
    assert [each.dead for each in found.members + found.foes] == pytest.approx(case["dead"], abs=0.006)


@pytest.mark.parametrize("seed", range(20))
def test_a_pair_agrees_with_the_exact_fight(seed):
    random = Random(seed)
    first = someone(random)
    second = someone(random)
    exact = fight(first, second)
    found = estimate([first], [second], 40_000, seed=seed)
    assert found.win == pytest.approx(exact.win, abs=2 * found.margin)
    assert found.undecided == pytest.approx(exact.undecided, abs=0.01)
    if exact.undecided < 0.5:
        assert found.rounds == pytest.approx(exact.rounds, rel=0.02)


def test_a_pair_that_starts_wounded_agrees_with_the_exact_fight():
    rin = character("rin")
    wraith = character("wraith")
    found = Encounter.start([rin], [wraith]).play(Wounds("Rin", 16), Wounds("Wraith", 20)).estimate(seed=1)
    assert found.win == pytest.approx(
        fight(rin, wraith, wounds=16, their_wounds=20).win, abs=2 * found.margin
    )


def assert_fits_the_ends(found, ends):
    assert_fits(found.win, [each.winner == "party" for each in ends])
    assert_fits(found.rounds, [each.round for each in ends if each.winner])
    for risk in found.members + found.foes:
        assert_fits(risk.down, [each.fighter(risk.name).is_down for each in ends])
        assert_fits(risk.dead, [each.fighter(risk.name).is_dead for each in ends])


@pytest.mark.parametrize("targets", [("focus", "spread"), ("spread", "focus")])
def test_it_agrees_with_encounters_played_with_thrown_faces(targets):
    members = [character("hotaru"), character("rin")]
    foes = [character("imp"), character("wraith"), character("imp")]
    start = Encounter.start(members, foes, targets=targets[0], their_targets=targets[1])
    random = Random(1)
    assert_fits_the_ends(start.estimate(seed=1), [played_out(start, random, targets) for _ in range(500)])


def test_it_follows_standing_orders_as_a_person_would():
    start = Encounter.start([character("hotaru"), character("sayo")], [character("bandit")] * 4)
    hotaru, sayo, bandit, *_ = start.fighters
    bold = Plan(Stance.FULL_ATTACK)
    orders = {
        hotaru.kind: Order((ArmedPlan.casting("sky_fire", dice_bought=1),)),
        sayo.kind: Order(steps=(Step(0, Plan(feint=True)), Step(11, bold))),
        bandit.kind: Order(finish=Finish(25, bold), riposte=Riposte(10, Plan(increased_damage=2))),
    }
    *_, found = estimate_in_steps(Scene(start.fighters), Conduct(), orders, 100_000, Runner(1, 1))
    random = Random(2)
    assert_fits_the_ends(found, [played_out(start, random, orders=orders) for _ in range(500)])


@pytest.mark.parametrize("seed", range(6))
def test_groups_agree_with_a_loop_that_applies_abilities_by_itself(seed):
    random = Random(seed)
    members, foes = ([replace(someone(random), invulnerable=False) for _ in range(size)] for size in (3, 3))
    targets = [random.choice(["focus", "spread"]) for _ in "ab"]
    found = estimate(members, foes, 30_000, seed=1, targets=targets[0], their_targets=targets[1])
    ends = list(melee.fights(random, members, foes, 1000, targets))
    assert_fits(found.win, [each.winner == 0 for each in ends])
    assert_fits(found.rounds, [each.rounds for each in ends if each.winner is not None])
    for index, (fighter, risk) in enumerate(zip(members + foes, found.members + found.foes, strict=True)):
        assert_fits(risk.down, [each.wounds[index] > fighter.most_wounds for each in ends])


@pytest.mark.parametrize(
    ("wounds", "stance", "pool"),
    [(0, "full_attack", "7k4"), (0, "attack", "5k3"), (11, "full_attack", "5k3")],
)
def test_a_riposte_is_for_a_target_in_full_attack_while_the_wounds_allow(wounds, stance, pool):
    hero = Character("Hero", void_points=0, wound_ranks=[(10, 0), (20, 0)], rolls={"attack": "5k3"})
    doom = creature("Doom", armor_tn=40 if stance == "full_attack" else 30, **SURE)
    scene = scene_of(in_order([hero], [doom]).play(Wounds("Hero", wounds), TakeStance("Doom", stance)))
    orders = {scene.fighters[0].kind: Order(riposte=Riposte(10, Plan(Stance.FULL_ATTACK)))}
    *_, found = estimate_in_steps(scene, Conduct(), orders, 20_000, Runner(1, 1))
    assert found.win == pytest.approx(odds(pool).at_least(30), abs=2 * found.margin)


class TestFromTheMiddleOfAFight:
    """Hero's next attacks decide it, as Doom never misses. So the chance to win is that of a hit."""

    DOOM = creature("Doom", **SURE)

    def assert_wins(self, encounter, chance):
        found = encounter.estimate(50_000, seed=1)
        assert found.win == pytest.approx(chance, abs=2 * found.margin)

    def duel(self, *events, names=("Hero", "Doom"), doom=DOOM, **hero):
        return in_order([creature("Hero", **hero)], [doom], names).play(*events)

    def test_the_turn_in_hand_comes_first(self):
        self.assert_wins(self.duel(), odds("5k3").at_least(20))
        self.assert_wins(self.duel(NextTurn()), 0)
        self.assert_wins(self.duel(NextTurn(), names=("Doom", "Hero")), odds("5k3").at_least(20))

    def test_only_the_attacks_that_are_left_are_made_and_in_the_stance_taken(self):
        miss = Strike(Action("Doom", Plan(Stance.FULL_ATTACK)), [1])
        self.assert_wins(self.duel(miss, attacks=3), 1 - (1 - odds("7k4").at_least(20)) ** 2)
        self.assert_wins(self.duel(miss, attacks=1), 0)
        self.assert_wins(self.duel(TakeStance("Hero", "full_attack")), odds("7k4").at_least(20))
        self.assert_wins(self.duel(TakeStance("Hero", "defense")), 0)

    def test_a_corrected_initiative_neither_takes_a_turn_away_nor_gives_one(self):
        hit = odds("5k3").at_least(20)
        self.assert_wins(self.duel(NextTurn("Hero"), names=("Doom", "Hero")), hit)
        self.assert_wins(self.duel(TakeStance("Hero", "attack"), Initiative("Hero", 1)), hit)
        self.assert_wins(self.duel(NextTurn(), Initiative("Hero", 1)), 0)

    def test_a_bonus_counts_once(self):
        misses_both = (1 - odds("5k3-10").at_least(20)) * (1 - odds("5k3").at_least(20))
        self.assert_wins(self.duel(Bonus("Hero", number=-10), attacks=2), 1 - misses_both)

    def test_the_targets_stance_and_void_count(self):
        self.assert_wins(self.duel(TakeStance("Doom", "defense", full_defense=9)), odds("5k3").at_least(25))
        warded = self.duel(SpendVoid("Doom", "armor_tn"), doom=replace(self.DOOM, void_points=1))
        self.assert_wins(warded, odds("5k3").at_least(30))

    def test_void_on_armor_ends_with_the_round(self):
        spent = [SpendVoid("Doom", "armor_tn"), NextTurn(), TakeStance("Doom", "attack")]
        doom = creature("Doom", attack="1k1u", damage="1k1+500", void_points=1)  # it hits only on a 10
        encounter = self.duel(*spent, doom=doom, armor_tn=10)
        hit = odds("5k3").at_least(20)
        self.assert_wins(encounter, 0.9 * hit / (1 - 0.9 * (1 - hit)))

    def test_fear_is_that_which_was_rolled(self):
        fearsome = replace(self.DOOM, fear=2)
        self.assert_wins(self.duel(doom=fearsome), odds("5k3").at_least(20))
        self.assert_wins(self.duel(Fear("Hero", afraid=True), doom=fearsome), odds("3k3").at_least(20))

    def test_who_has_left_counts_for_nothing_and_who_joins_does(self):
        won = self.duel(Leave("Doom")).estimate(100, seed=1)
        assert (won.win, won.foes, won.any_down) == (1, (), 0)
        self.assert_wins(self.duel(Join(self.DOOM, "foe")), 0)


def test_focus_takes_the_nearest_to_down_and_the_first_listed_on_a_tie():
    """The foes drop the hero in their first turn, so only one of them falls."""
    foes = [creature("Foe", wounds, **SURE) for wounds in (9, 5, 5)]
    encounter = in_order([creature("Hero", **SURE)], foes)
    assert [each.down for each in encounter.estimate(100, seed=1).foes] == [0, 1, 0]
    assert [each.down for each in encounter.play(Wounds("Foe 1", 5)).estimate(100, seed=1).foes] == [1, 0, 0]
    spread = in_order([creature("Hero", **SURE)], foes, targets="spread").estimate(30_000, seed=1)
    assert [each.down for each in spread.foes] == pytest.approx([1 / 3] * 3, abs=0.01)


def test_a_tie_in_initiative_falls_at_random():
    twin = replace(creature("Twin", **SURE), rolls=SURE | {"initiative": "1k1u"})
    assert estimate([twin], [twin], seed=1).win == pytest.approx(0.5, abs=0.006)


@pytest.mark.parametrize(
    "fighter",
    [
        creature("Wall", armor_tn=999),
        creature("Stone", 9999, invulnerable=True),
        creature("Lamb", **HARMLESS),
    ],
    ids=lambda each: each.name,
)
def test_sides_that_cannot_drop_each_other_are_undecided_without_a_turn(fighter, monkeypatch):
    monkeypatch.setattr(Batch, "_take_turns", None)
    found = estimate([fighter] * 20, [fighter] * 20, 1000, seed=1)
    assert (found.undecided, found.win, found.rounds, found.any_down) == (1, 0, None, 0)


@pytest.mark.parametrize(("wounds", "win"), [(100, 1), (101, 0)])
def test_a_fight_has_a_hundred_rounds(wounds, win):
    rock = creature("Rock", wounds, invulnerable=True, **HARMLESS)
    found = estimate([creature("Drip", **SURE)], [rock], 10, seed=1)
    assert (found.win, found.undecided, found.rounds) == (win, 1 - win, 100 if win else None)


def test_the_seed_decides_and_the_threads_do_not():
    one, *others = (estimate(PARTY, FOES[-3:], 140_001, seed=7, threads=threads) for threads in (1, 2, 16))
    assert others == [one] * 2
    assert one.fights == 140_001
    assert estimate(PARTY, FOES[-3:], 140_001, seed=8) != one


def test_it_does_without_threads_that_cannot_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    expected = estimate(PARTY[:1], FOES[:1], 200_000, seed=1)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert estimate(PARTY[:1], FOES[:1], 200_000, seed=1, threads=4) == expected


def test_it_grows_step_by_step_and_stops_with_its_threads():
    steps = estimate_in_steps(Scene.start(PARTY, FOES), Conduct(), {}, 100_000_000, Runner(1, threads=2))
    first = next(each for each in steps if each)
    later = next(each for each in steps if each.fights > first.fights)
    steps.close()
    assert later.margin < first.margin
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("rollkeep")]


def test_memory_does_not_grow_with_the_fights():
    def peak(fights):
        tracemalloc.start()
        estimate([creature("A")], [creature("B")], fights, seed=1)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(2_000_000) < 2 * peak(130_000)


def test_the_margin_covers_95_percent_of_samples():
    pair = creature("A"), creature("B", attack="4k2")
    exact = fight(*pair).win
    samples = [estimate(pair[:1], pair[1:], 500, seed=seed) for seed in range(400)]
    assert 368 <= sum(abs(each.win - exact) <= each.margin for each in samples) <= 392
    assert 0 < estimate([creature("A", **SURE)], [creature("B", **HARMLESS)], 1000, seed=1).margin < 0.004


@pytest.mark.parametrize("pool", ["1k1u", "6k3e", "10k10x3", "3k2-20"])
def test_the_lots_of_a_pool_are_true_to_its_odds(pool):
    exact = odds(pool)
    totals = totals_by_lot(exact)
    assert len(totals) == LOTS
    assert max(abs(np.mean(totals >= tn) - exact.at_least(tn)) for tn in exact.totals) <= 1 / 32_767


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"foes": FOES[:1] * 21}, "20 fighters at most"),
        ({"members": []}, "at least one fighter"),
        ({"members": PARTY[0]}, "must be a list of characters"),
        ({"members": ["Tetsu"]}, "must be of type Character"),
        ({"fights": 100_000_001, "tactics": "smart"}, "from 1 to 100,000,000"),
        ({"fights": 0}, "from 1 to"),
        ({"seed": -1}, "the seed"),
        ({"tactics": "best"}, "tactics must be one of: plain, smart"),
        ({"their_targets": "all"}, "their_targets must be one of: spread, focus"),
    ],
)
def test_what_is_past_a_limit_is_refused_before_any_fight(arguments, message, monkeypatch):
    monkeypatch.setattr(Runner, "run", None)
    with pytest.raises(RollkeepError, match=message):
        estimate(**{"members": PARTY, "foes": FOES, "seed": 1} | arguments)


def test_namesakes_are_numbered_and_no_two_names_are_alike():
    names = ["Imp", "imp", "Imp 2", "Oni"]
    found = estimate([creature("Oni")], map(creature, names), 1, seed=1)
    assert [each.name for each in found.members + found.foes] == [
        "Oni 1",
        "Imp 1",
        "imp 2",
        "Imp 2 1",
        "Oni 2",
    ]
