"""The exact figures beside thrown faces, for seeded random characters."""

from dataclasses import replace
from random import Random
from statistics import fmean, pstdev

import pytest

from rollkeep.combat import (
    ARMORS,
    TRAITS,
    WEAPONS,
    Character,
    Plan,
    Skill,
    Stance,
    attack,
    fight,
    iaijutsu,
    throw_attack,
)
from rollkeep.combat.plans import plans_under
from rollkeep.combat.solver.policy import Policy
from rollkeep.combat.solver.turn import Turn
from tests import brawl

TIMES = 2500


def someone(random):
    weapon = random.choice(list(WEAPONS))
    return Character(
        "Someone",
        rank=random.randint(1, 3),
        void=random.randint(1, 4),
        void_points=random.randint(0, 2),
        traits={trait: random.randint(2, 4) for trait in TRAITS} | {"willpower": 2},
        skills={
            name: Skill(random.randint(0, 5), random.random() < 0.3)
            for name in (WEAPONS[weapon].skill, "iaijutsu")
        },
        weapon=weapon,
        armor=random.choice(list(ARMORS)),
        attacks=random.randint(1, 2),
        free_raises=random.randint(0, 2),
    )


def assert_fits(exact, sample):
    assert abs(fmean(sample) - exact) <= 4 * pstdev(sample) / len(sample) ** 0.5 + 5 / len(sample)


@pytest.mark.parametrize("seed", range(8))
def test_attacks(seed):
    random = Random(seed)
    first, second, wounds, hurt = (
        someone(random),
        someone(random),
        random.randint(0, 20),
        random.randint(0, 25),
    )
    found = attack(first, second, wounds, hurt)
    for each in {found[0], random.choice(found), max(found, key=lambda each: each.plan.extra_attack)}:
        dealt = list(brawl.attacks(random, first, second, each.plan, wounds, TIMES))
        assert_fits(each.wounds, dealt)
        assert_fits(each.drop, [hurt + n > second.most_wounds for n in dealt])


def test_a_thrown_attack_follows_its_plan_the_wounds_and_the_reduction():
    hero = Character("Hero", void=7, rolls={"attack": "10k8", "damage": "5k2"})
    foe = Character("Foe", armor_tn=18, reduction=12)
    plan = Plan(feint=True, extra_attack=True)
    exact = next(each for each in attack(hero, foe, wounds=15) if each.plan == plan)
    thrown = [list(throw_attack(hero, foe, plan, 15, seed)) for seed in range(600)]
    assert_fits(exact.wounds, [sum(blow.wounds for blow in blows) for blows in thrown])
    assert {tuple(blow.tn for blow in blows) for blows in thrown} == {(58,), (58, 23)}
    for first, *_ in thrown:
        if first.attack.total < 58:
            assert (first.damage, first.wounds) == (None, 0)
        else:
            assert first.damage.pool.bonus == min((first.attack.total - 58) // 2, 5)
            assert first.wounds == max(0, first.damage.total - 12)


@pytest.mark.parametrize("seed", range(6))
def test_plain_fights(seed):
    random = Random(seed)
    pair = someone(random), someone(random)
    found, played = fight(*pair), list(brawl.fights(random, pair, TIMES // 2))
    assert_fits(found.win, [winner == 0 for winner, _, _ in played])
    assert_fits(found.won_by[2][1], [winner == 1 and last <= 3 for winner, last, _ in played])
    assert_fits(found.rounds, [last for winner, last, _ in played if winner is not None])
    likelier = int(found.lose > found.win)
    assert_fits(
        found.wounds_of_winner[likelier].mean, [wounds for winner, _, wounds in played if winner == likelier]
    )


def test_a_fight_of_two_who_fall_to_fewer_wounds_than_void_saves():
    frail = Character("Frail", void_points=2, wound_ranks=[(4, 0)], rolls={"attack": "5k3", "damage": "1k1"})
    pair = (frail, replace(frail, void_points=1))
    found = fight(*pair)
    played = list(brawl.fights(Random(1), pair, TIMES))
    assert_fits(found.win, [winner == 0 for winner, _, _ in played])
    assert_fits(found.rounds, [last for _, last, _ in played])
    assert found.win + found.lose == pytest.approx(1)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_best_tactics_win_as_often_as_they_claim_and_no_less_than_plain(seed):
    random = Random(seed)
    pair = someone(random), someone(random)
    plans = plans_under("best", pair[0])
    stances = list(dict.fromkeys(plan.stance for plan in plans))
    turns = [Turn(*pair, plans, [Stance.ATTACK]), Turn(*pair[::-1], [Plan()], stances)]
    for turn in turns:
        list(turn.prepare())
    policy = Policy(turns, 0)
    list(policy.solve())
    choices = policy.choices(0, 0)

    def choose(side, _round, _exposed, wounds, void):
        return None if side else plans[choices[0, void[1], wounds[0], void[0], wounds[1]]]

    found = fight(*pair, "best", "plain")
    assert_fits(found.win, [winner == 0 for winner, _, _ in brawl.fights(random, pair, TIMES // 2, choose)])
    assert found.win >= fight(*pair).win
    assert found.plan(3, 7) == choose(0, 0, False, [3, 7], [each.void_points for each in pair])


@pytest.mark.parametrize("seed", range(6))
def test_duels(seed):
    random = Random(seed)
    pair, center = (someone(random), someone(random)), seed % 2 == 0
    found, played = iaijutsu(*pair, center), list(brawl.duels(random, pair, center, TIMES))
    for chance, outcome in (
        (found.win, 0),
        (found.lose, 1),
        (found.kharmic, "kharmic"),
        (found.undecided, None),
    ):
        assert_fits(chance, [each == outcome for each in played])
    assert found.win + found.lose + found.kharmic + found.undecided == pytest.approx(1)
