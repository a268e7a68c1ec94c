"""The party's chance counts every effect in force, and its ending."""

from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError, odds
from rollkeep.combat import Character, Effect
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.encounter import Action, AddEffect, Do, EndEffect, NextTurn, SpendVoid, advise, throw_action
from rollkeep.encounter.analysis.advice import advice_in_steps
from rollkeep.encounter.estimates import last_of
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.tracker.encounter import scene_of
from tests.core.combat.analysis.test_against_play import assert_fits
from tests.core.encounter.playing import RULINGS, creature, in_order, played_out
from tests.core.encounter.simulation.test_estimate import SURE, assert_fits_the_ends
from tests.samples import character

HIT = odds("5k3").at_least(20)
DOOM = creature("Doom", **SURE)
WITCH = Character(
    "Witch",
    rank=2,
    traits={"air": 3, "fire": 3, "earth": 3},
    spells={
        "Gale": {
            "ring": "air",
            "level": 1,
            "damage": "2k2",
            "targets": 2,
            "condition": "prone",
            "resist": "air",
        },
        "Flash": {"ring": "fire", "level": 1, "damage": "3k2", "condition": "dazed", "resist": 15},
        "Edge": {"ring": "fire", "level": 1, "effect": {"damage": "+3k3"}, "rounds": 3},
        "Mire": {"ring": "earth", "level": 1, "effect": {"melee_attack": "-3k0"}, "rounds": 2},
    },
)


def assert_wins(encounter, chance):
    found = encounter.estimate(40_000, seed=1)
    assert found.win == pytest.approx(chance, abs=2 * found.margin)


def race(*events, attacks=1, rounds=1):
    """Hero has so many rounds to hit Doom, who is stopped until the last of them."""
    start = in_order([creature("Hero", attacks=attacks)], [DOOM])
    held = (
        [AddEffect("Doom", Effect("Held", forbids=["attack", "full_attack", "defense"], rounds=rounds - 1))]
        if rounds > 1
        else []
    )
    return start.play(*held, *events)


def any_of(*chances):
    none = 1
    for chance in chances:
        none *= 1 - chance
    return 1 - none


def test_a_ruling_counts_for_its_rounds_and_no_longer():
    in_the_mud = odds("3k3").at_least(20)
    assert_wins(
        race(AddEffect("Hero", "Mud, -2k0 on attacks, 2 rounds"), rounds=3),
        any_of(in_the_mud, in_the_mud, HIT),
    )


def test_a_fighter_stands_up_at_the_cost_of_one_attack():
    prone = AddEffect("Hero", "prone")
    assert_wins(race(prone), 0)
    assert_wins(race(prone, attacks=2), HIT)
    assert_wins(race(prone, AddEffect("Hero", "disarmed"), attacks=2, rounds=2), any_of(HIT, HIT))


def test_a_fighter_recovers_by_the_rolls_that_the_tracker_would_ask_for():
    first, second = (odds("2k2").at_least(tn) for tn in (20, 15))
    assert_wins(
        race(AddEffect("Hero", "dazed"), rounds=3), first * any_of(HIT, HIT) + (1 - first) * second * HIT
    )
    assert_wins(race(AddEffect("Hero", "stunned"), rounds=3), first * any_of(HIT, HIT) + (1 - first) * HIT)


def test_the_entangled_do_nothing_until_they_are_freed():
    entangled = race(AddEffect("Hero", "entangled"), rounds=3)
    assert (entangled.legal_actions(), entangled.objection(Action("Doom"))) == (
        [],
        "Entangled forbids the Attack stance",
    )
    assert_wins(entangled, 0)
    assert_wins(entangled.play(EndEffect("Hero", "entangled")), any_of(HIT, HIT, HIT))


def test_center_gives_the_first_turn_of_the_next_round_and_its_bonus():
    start = in_order([creature("Hero")], [DOOM], ["Doom", "Hero"]).play(NextTurn())
    assert_wins(start.play(Do("center")), odds("6k4+2").at_least(20))


def test_a_grapple_is_taken_to_end_with_the_round():
    assert_wins(race(Do("grapple", "Doom", dice=99)), HIT)


def test_too_many_ends_are_refused_and_not_worked_at_for_minutes():
    curses = [AddEffect("Hero", Effect(f"Curse {number}", recovery=[30, 25, 20])) for number in range(12)]
    with pytest.raises(RollkeepError, match="too many effects"):
        race(*curses).estimate(10, seed=1)


def with_effects(seed):
    random = Random(seed)
    members = [WITCH, character("tetsu"), replace(character("rin"), mounted=seed % 3 == 0)]
    encounter = in_order(members, [character("wraith"), character("bandit"), character("goro")])
    encounter = encounter.play(*[NextTurn()] * random.randrange(9))
    for fighter in encounter.fighters:
        for effect in random.sample([*CONDITIONS, *RULINGS], 2):
            if effect not in ("grappled", "entangled"):  # which, put on by hand, would hold for good
                encounter = encounter.play(AddEffect(fighter.name, effect))
    encounter = encounter.play(SpendVoid("Rin", random.choice(["roll", "damage", "initiative", "armor_tn"])))
    for _ in range(2):
        if acts := [each for each in encounter.other_actions() if each.act]:
            encounter = encounter.play(throw_action(encounter, random.choice(acts), random))
    return encounter


@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_thrown_faces_from_states_with_effects(seed):
    start = with_effects(seed)
    random = Random(seed)
    assert_fits_the_ends(start.estimate(50_000, seed=1), [played_out(start, random) for _ in range(200)])


def test_it_agrees_with_thrown_faces_where_techniques_follow_effects():
    def pupil(name, school, **values):
        traits = dict.fromkeys(["earth", "water", "fire", "air"], 3)
        usual = {"rank": 5, "honor": 8, "traits": traits, "skills": {"kenjutsu": 2}, "weapon": "katana"}
        return Character(name, school=school, **usual | values)

    members = [pupil("Kei", "Kakita Bushi"), pupil("Uta", "Utaku Battle Maiden", mounted=True)]
    start = in_order(members, [pupil("Mo", "Moto Bushi", mounted=True), pupil("Dai", "Daidoji Iron Warrior")])
    start = start.play(Do("center"))
    random = Random(1)
    assert_fits_the_ends(start.estimate(50_000, seed=1), [played_out(start, random) for _ in range(300)])


def weighed(encounter):
    advice = last_of(advice_in_steps(scene_of(encounter), Conduct(), {}, Runner(1, 1)))
    return [*advice.options, *advice.others]


@pytest.mark.parametrize(
    ("first", "is_the_one"),
    [
        (replace(character("tetsu"), void=4), lambda action: action.manoeuvre == "knockdown"),
        (replace(character("tetsu"), void=4), lambda action: action.manoeuvre == "disarm"),
        (WITCH, lambda action: action.weapon == "edge"),
        (WITCH, lambda action: action.weapon == "mire"),
        (WITCH, lambda action: action.weapon == "gale" and action.others),
    ],
    ids=["knockdown", "disarm", "buff", "curse", "area"],
)
def test_what_advice_weighs_has_the_mean_chance_of_its_dice(first, is_the_one):
    goro = replace(character("goro"), wound_multiplier=3)
    encounter = in_order([first, character("sayo")], [goro, goro])
    option = next(each for each in weighed(encounter) if is_the_one(each.action))
    random = Random(1)
    chances = []
    for seed in range(120):
        after = encounter.play(throw_action(encounter, option.action, random))
        for hit in scene_of(after).void_offers:
            after = after.play(SpendVoid(hit.who)) if hit.wounds >= 10 else after
        chances.append(after.estimate(300, seed=seed).win)
    assert_fits(option.win, chances)


def test_a_player_sees_what_guarding_the_shugenja_is_worth():
    """The guard can hurt nobody, and the ward wins the fight if the brute's one blow misses."""
    guard = creature("Guard", 500, damage="1k1u-100", armor_tn=900)
    ward = creature("Ward", **SURE)
    brute = creature("Brute", damage="1k1+500")
    encounter = in_order([guard, ward], [brute], ["Guard", "Brute", "Ward"], their_targets="focus")
    best, *_ = advise(encounter, seed=1)
    assert (best.action.act, best.action.target) == ("guard", "Ward")
    assert best.win == pytest.approx(1 - odds("5k3").at_least(30), abs=2 * best.margin)


def test_standing_up_and_center_are_weighed_and_standing_up_always_listed():
    encounter = in_order([character("tetsu"), character("rin")], [character("wraith"), character("goro")])
    assert "center" in [each.action.act for each in weighed(encounter)]
    assert advise(encounter.play(AddEffect("Tetsu", "prone")), seed=1)[0].action.act == "stand_up"
