"""The best few actions of a turn, and the course of a fight."""

from random import Random

import pytest

from rollkeep import odds
from rollkeep.combat import Character, Plan, Stance, attack
from rollkeep.encounter import Action, NextTurn, Option, Strike, Wounds, advise, throw_action
from rollkeep.encounter.analysis.advice import ranked
from rollkeep.encounter.analysis.course import course_in_steps
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.tracker.encounter import scene_of
from tests.core.combat.analysis.test_against_play import assert_fits
from tests.core.encounter.playing import at_random, creature, in_order
from tests.samples import character

DOOM = creature("Doom", 15, attack="1k1+500", damage="1k1+500")


def test_when_one_attack_decides_the_chance_to_win_is_that_to_drop():
    hero = creature("Hero", void=5, void_points=1, attack="9k5")
    options = advise(in_order([hero], [DOOM]), seed=1)
    exact = {each.plan: each for each in attack(hero, DOOM)}
    for option in (each for each in options if each.hit and not each.action.manoeuvre):
        same = exact[option.action.plan]
        assert (option.tn, option.hit) == (same.tn, same.hit)
        assert option.win == pytest.approx(same.drop, abs=2 * option.margin)
    assert options[0].win == pytest.approx(max(each.drop for each in exact.values()), abs=0.01)
    assert Action("Doom") in [option.action for option in options]


def test_an_extra_attack_is_weighed_whole():
    hero = creature("Hero", void=5, attack="10k10", damage="2k1")
    best, *_ = advise(in_order([hero], [DOOM]), seed=1)
    (same,) = [each for each in attack(hero, DOOM) if each.plan == best.action.plan]
    assert best.action.plan.extra_attack
    assert best.win == pytest.approx(same.drop, abs=2 * best.margin)


def test_a_foe_gets_what_is_worst_for_the_party():
    options = advise(in_order([DOOM], [creature("Foe")], ["Foe", "Doom"]), seed=1)
    assert options[0].action.plan.stance is Stance.FULL_ATTACK
    assert options[0].win < options[-1].win - 0.1


def test_healing_comes_first_when_only_the_fallen_can_win():
    tough = creature("Doom", 400, attack="1k1+500", damage="1k1+500")
    champion = Character("Champion", rolls=tough.rolls, void_points=0)
    encounter = in_order([character("hotaru"), champion], [tough]).play(Wounds("Champion", 36))
    best, *_ = advise(encounter, seed=1)
    assert (best.action.target, best.action.weapon, best.damage) == ("Champion", "calm_water", None)
    assert best.win == pytest.approx(odds(best.pool).at_least(10 + 6), abs=2 * best.margin)


def test_an_options_chance_is_the_mean_of_those_after_its_dice():
    encounter = in_order([character("tetsu")], [character("wraith"), character("imp")])
    option = advise(encounter, seed=1)[-1]
    random = Random(1)
    after = [encounter.play(throw_action(encounter, option.action, random)) for _ in range(150)]
    assert_fits(option.win, [each.estimate(300, seed=seed).win for seed, each in enumerate(after)])


def test_within_the_margin_the_plainer_comes_first():
    scene = scene_of(in_order([character("rin")], [character("imp")]))
    wins = {
        Plan(void=True): 0.605,
        Plan(feint=True): 0.604,
        Plan(Stance.FULL_ATTACK): 0.6,
        Plan(): 0.59,
        Plan(increased_damage=3): 0.7,
    }
    options = [Option(Action("Imp", plan), None, 0, 0, None, win, 0.01, 0, win) for plan, win in wins.items()]
    assert [option.win for option in ranked(options, scene, 10_000)] == [0.7, 0.6, 0.604, 0.605, 0.59]


def test_a_win_with_nobody_dead_counts_before_any_win():
    scene = scene_of(in_order([character("rin")], [character("imp")]))
    chances = {Plan(): (0.999, 0.5), Plan(feint=True): (0.9, 0.7), Plan(void=True): (0.95, 0.7)}
    options = [
        Option(Action("Imp", plan), None, 0, 0, None, win, 0, 0, clean)
        for plan, (win, clean) in chances.items()
    ]
    assert [option.win for option in ranked(options, scene, 10_000)] == [0.95, 0.9, 0.999]


def test_a_fighter_who_is_nearly_down_is_told_to_defend():
    encounter = in_order(
        [character("sayo"), character("tetsu")], [character("imp")] * 3, their_targets="focus"
    )
    encounter = encounter.play(Wounds("Sayo", 25))
    best, *others = advise(encounter, seed=1)
    assert (best.action.target, best.action.is_a_defence, best.hit) == ("Sayo", True, 0)
    assert best.clean_win > max(each.clean_win for each in others) + 0.03
    defended = encounter.play(throw_action(encounter, best.action, Random(1))).fighter("Sayo")
    assert (defended.stance, defended.is_in_full_defense) == (Stance.DEFENSE, best.action.full_defense)


def test_the_best_healing_is_listed_among_many_targets():
    foes = [character(name) for name in ("imp", "wraith", "bandit", "goro")]
    encounter = in_order([character("hotaru"), character("rin"), character("tetsu")], foes)
    options = advise(encounter.play(Wounds("Rin", 28), Wounds("Tetsu", 3)), seed=1)
    healed = [each.action.target for each in options if each.action.weapon == "calm_water"]
    assert (len(options), healed[0]) == (7, "Rin")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_has_happened_the_advice_is_legal_and_the_chances_add_up(seed):
    start = in_order([character("hotaru"), character("tetsu")], [character("wraith"), character("imp")])
    positions = list(at_random(start, Random(seed), 60))
    for encounter in positions:
        found = encounter.estimate(20, seed=1)
        assert found.win + found.lose + found.undecided == pytest.approx(1)
    for encounter in positions[::8]:
        legal = encounter.legal_actions()
        options = advise(encounter, seed=1)
        assert [encounter.objection(each.action) for each in options] == [None] * len(options)
        assert options or not legal
    *_, course = course_in_steps(positions[-1], {}, Runner(1, 1))
    assert len(course) == 2 + sum(isinstance(event, NextTurn) for event in positions[-1].events)


def test_the_course_has_the_chance_before_the_first_turn_and_after_each():
    start = in_order([creature("A")], [creature("B")])
    encounter = start.play(Strike(Action("B"), [1]), NextTurn(), NextTurn(), Strike(Action("B"), [20, 5]))
    *_, course = course_in_steps(encounter, {}, Runner(1, 1))
    first_to_strike = 1 / (2 - odds("5k3").at_least(20))
    assert [(each.round, each.who) for each in course] == [(1, None), (1, "A"), (1, "B"), (2, "A")]
    expected = [first_to_strike, 1 - first_to_strike, first_to_strike, 1]
    assert [each.win for each in course] == pytest.approx(expected, abs=0.025)


def test_a_fight_that_a_ruling_ends_at_once_still_has_its_start():
    *_, course = course_in_steps(in_order([creature("A")], [DOOM]).play(Wounds("Doom", 99)), {}, Runner(1, 1))
    assert [each.win < 0.9 for each in course] == [True, False]
