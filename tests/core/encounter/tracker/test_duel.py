"""An iaijutsu duel, played."""

from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import iaijutsu
from rollkeep.encounter import (
    Challenge,
    DuelStep,
    Encounter,
    NextTurn,
    SpendVoid,
    throw_due,
    throw_initiative,
)
from rollkeep.encounter.tracker.duels import roll_of_a_strike
from rollkeep.encounter.tracker.encounter import scene_of
from tests.core.combat.analysis.test_against_play import assert_fits
from tests.core.encounter.playing import in_order
from tests.samples import character

SAYO = character("sayo")
AIKO = replace(SAYO, name="Aiko")
EVEN = DuelStep([20, 20])


def duel(*steps, to_the_death=False):
    return Encounter.start([SAYO], [AIKO]).play(Challenge("Sayo", "Aiko", to_the_death), *steps)


def due(encounter):
    return [(each.who, each.about, str(each.pool), each.tn) for each in encounter.rolls_due()]


def test_the_stages_have_their_pools():
    assert due(duel()) == [("Sayo", "Assessment", "7k3", None), ("Aiko", "Assessment", "7k3", None)]
    assert due(duel(DuelStep([20, 30]))) == [
        ("Sayo", "Focus", "8k4+3", None),
        ("Aiko", "Focus", "9k5+3", None),
    ]
    assert due(duel(EVEN, DuelStep([20, 36]))) == [("Aiko", "Strike", "9k5+3", 15)]


def test_a_void_point_can_go_on_each_stage():
    void = SpendVoid("Sayo", "roll")
    focus = duel(void, EVEN)
    assert focus.fighter("Sayo").may_spend_void(focus.round)
    assert [due(each)[0][2] for each in (duel(void), focus, focus.play(void))] == ["8k4", "8k4+3", "9k5+3"]


def test_center_and_free_raises_can_go_on_the_damage():
    strike = roll_of_a_strike(
        scene_of(duel(EVEN, DuelStep([36, 20]))), center_on_damage=True, raises_on_damage=2
    )
    assert (str(strike.pool), strike.tn, str(strike.damage)) == ("8k4", 25, "9k3+3")
    with pytest.raises(RollkeepError, match="from 0 to 2"):
        duel(EVEN, DuelStep([36, 20]), DuelStep([30, 9], raises_on_damage=3))


def test_to_first_blood_a_hit_wins_and_a_miss_is_answered():
    struck = duel(EVEN, DuelStep([30, 20]), DuelStep([20, 12]))
    assert (scene_of(struck).last_duel.winner, struck.fighter("Aiko").wounds, struck.rolls_due()) == (
        "Sayo",
        12,
        [],
    )
    assert due(duel(EVEN, DuelStep([30, 20]), DuelStep([19]))) == [("Aiko", "Strike", "9k5+3", 25)]
    kharmic = duel(EVEN, DuelStep([24, 20]))
    assert (scene_of(kharmic).last_duel.winner, kharmic.rolls_due()) == (None, [])


def test_to_the_death_the_first_wounds_count_at_once():
    opening = duel(EVEN, DuelStep([25, 20]), to_the_death=True)
    assert due(opening.play(DuelStep([25, 16]))) == [("Aiko", "Strike", "9k5+3", 30)]
    dropped = opening.play(DuelStep([25, 35]))
    assert (dropped.winner, dropped.rolls_due()) == ("party", [])
    assert due(dropped.play(SpendVoid("Aiko")))[0][0] == "Aiko"


def test_in_a_kharmic_strike_both_strike_at_once():
    first = duel(EVEN, DuelStep([22, 20]), DuelStep([25, 35]), to_the_death=True)
    assert (first.over, due(first)) == (False, [("Aiko", "Strike", "9k5+3", 25)])
    both = first.play(DuelStep([25, 35]))
    assert (both.over, both.winner) == (True, None)


def test_a_fight_follows_if_both_stand():
    standing = duel(EVEN, DuelStep([30, 20]), DuelStep([30, 5]), DuelStep([30, 6]), to_the_death=True)
    fight = standing.play(*throw_initiative(standing, Random(1)))
    assert ([each.wounds for each in fight.fighters], bool(fight.legal_actions())) == ([6, 5], True)


def test_the_turns_wait_for_it():
    with pytest.raises(RollkeepError, match="a duel is being fought"):
        in_order([SAYO], [AIKO]).play(Challenge("Sayo", "Aiko"), NextTurn())


def test_thrown_duels_agree_with_the_exact_odds():
    rin = character("rin")
    random = Random(1)
    winners = []
    for _ in range(600):
        encounter = Encounter.start([rin], [SAYO]).play(Challenge("Rin", "Sayo"))
        while encounter.rolls_due():
            encounter = encounter.play(*throw_due(encounter, random))
        winners.append(scene_of(encounter).last_duel.winner)
    exact = iaijutsu(rin, SAYO)
    assert_fits(exact.win, [each == "Rin" for each in winners])
    assert_fits(exact.lose, [each == "Sayo" for each in winners])
