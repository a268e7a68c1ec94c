"""The exact figures beside thrown faces, for seeded random characters."""

from dataclasses import replace
from random import Random
from statistics import fmean, pstdev

import pytest

from rollkeep.combat import Character, Plan, Skill, attack, fight, iaijutsu
from rollkeep.combat.analysis.fight.policy import Policy
from rollkeep.combat.analysis.fight.progress import Passes
from rollkeep.combat.analysis.fight.scenarios import scenarios
from rollkeep.combat.analysis.fight.turn import TurnTable
from rollkeep.combat.character.abilities import When, makes_sense
from rollkeep.combat.character.character import Pair
from rollkeep.combat.gamedata.tables import ARMORS, TRAITS, WEAPONS
from rollkeep.combat.rules.plans import Matchup, stances_of
from rollkeep.combat.rules.situation import Situation
from tests import brawl
from tests.core.combat.thrown import thrown_attack

TIMES = 2500
VALUES = {
    "attack": ["+2k0", "+1k1+rank", "-3k1", "+2*fire"],
    "damage": ["+2k1", "+strength", "-1k0"],
    "initiative": ["+2k1", "+3*rank"],
    "assessment": ["+2k2"],
    "focus": ["+1k1+rank"],
    "strike": ["-1k1"],
    "armor_tn": [10, "-air"],
    "reduction": ["+earth", 8],
    "free_raises": [2, -1],
    "ignore_reduction": [4],
    "wound_penalty": [-5, 5],
    "wounds_per_rank": [2, -1],
    "attacks": [2, 3],
    "feint_cost": [0, 1],
    "focus_step": [2, 3],
    "damage_explodes": [8, 9],
    "ignore_armor": [True],
    "ignore_armor_penalty": [True],
    "jade": [True],
}


def some_ability(random, weapon):
    effect = random.choice(list(VALUES))
    ability = {"name": effect, effect: random.choice(VALUES[effect]), "on": random.random() < 0.9}
    conditions = [when for when in When if makes_sense(when, effect)]
    if conditions and random.random() < 0.6:
        ability["when"] = random.choice(conditions)
    if random.random() < 0.3:
        ability["with"] = random.choice([weapon, WEAPONS[weapon].skill, "tanto"])
    return ability


def someone(random):
    weapon = random.choice(list(WEAPONS))
    return Character(
        "Someone",
        rank=random.randint(1, 3),
        void=random.randint(0, 3),
        void_points=random.randint(0, 2),
        honor=random.randint(0, 7),
        traits={trait: random.randint(2, 4) for trait in TRAITS} | {"willpower": 2},
        skills={
            name: Skill(random.randint(0, 7), random.random() < 0.3)
            for name in (WEAPONS[weapon].skill, "iaijutsu")
        },
        weapon=weapon,
        armor=random.choice(list(ARMORS)),
        attacks=random.randint(1, 2),
        free_raises=random.randint(0, 2),
        fear=random.choice([0, 0, 0, 2]),
        fearless=random.random() < 0.2,
        spirit=random.random() < 0.2,
        invulnerable=random.random() < 0.08,
        jade_reduction=random.choice([None, 1]),
        abilities=[some_ability(random, weapon) for _ in range(random.randint(0, 8))],
    )


def assert_fits(exact, sample):
    assert abs(fmean(sample) - exact) <= 4 * pstdev(sample) / len(sample) ** 0.5 + 5 / len(sample)


@pytest.mark.parametrize("seed", range(16))
def test_attacks(seed):
    random = Random(seed)
    first, second = someone(random), someone(random)
    wounds, hurt = random.randint(0, 20), random.randint(0, 20)
    situation = {
        "faster": random.choice([None, True, False]),
        "target_stance": random.choice(["attack", "full_attack"]),
    }
    fear = 0 if first.fearless else second.fear
    found = attack(first, second, wounds, hurt, afraid=fear > 0, **situation)
    for each in {found[0], random.choice(found), max(found, key=lambda each: each.plan.extra_attack)}:
        dealt = list(brawl.attacks(random, first, second, each.plan, wounds, TIMES, fear=fear, **situation))
        assert_fits(each.wounds, dealt)
        assert_fits(each.drop, [hurt + n >= len(brawl.penalties(second)) for n in dealt])


def test_a_thrown_attack_follows_its_plan_the_wounds_and_the_reduction():
    hero = Character("Hero", void=7, rolls={"attack": "10k8", "damage": "5k2"})
    foe = Character("Foe", armor_tn=18, reduction=12)
    plan = Plan(feint=True, extra_attack=True)
    exact = next(each for each in attack(hero, foe, wounds=15) if each.plan == plan)
    thrown = [thrown_attack(hero, foe, plan, Situation(wounds=15), seed) for seed in range(600)]
    assert_fits(exact.wounds, [sum(result.wounds for result in results) for results in thrown])
    assert {tuple(result.tn for result in results) for results in thrown} == {(58,), (58, 23)}
    for first, *_ in thrown:
        if first.attack.total < 58:
            assert (first.damage, first.wounds) == (None, 0)
        else:
            assert first.feint == min((first.attack.total - 58) // 2, 5)
            assert first.wounds == max(0, first.damage.total + first.feint - 12)


@pytest.mark.parametrize("seed", range(12))
def test_plain_fights(seed):
    random = Random(seed)
    pair = someone(random), someone(random)
    start = random.randint(0, 12), random.randint(0, 12)
    found = fight(*pair, wounds=start[0], their_wounds=start[1])
    played = list(brawl.fights(random, pair, TIMES // 2, start=start))
    assert_fits(found.win, [winner == 0 for winner, _, _ in played])
    assert_fits(found.won_by[2][1], [winner == 1 and last <= 3 for winner, last, _ in played])
    if found.undecided > 0.9:  # too few end to say how
        return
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


def best_choices(scenario):
    """For each side, in round 1."""
    turns = [
        TurnTable(own.fighter, other.fighter, own.plans, stances_of(other.plans), own.situation)
        for own, other in (scenario, scenario[::-1])
    ]
    for turn in turns:
        list(turn.prepare())
    policy = Policy(turns, 0)
    list(policy.solve(Passes(1)))
    return [policy.choices(side, 0) for side in (0, 1)]


@pytest.mark.parametrize("seed", range(8))
def test_best_tactics_win_as_often_as_they_claim_and_no_less_than_plain(seed):
    random = Random(seed)
    pair = Pair(*(replace(someone(random), invulnerable=False) for _ in range(2)))
    their_tactics = random.choice(["plain", "best"])
    by_start = {}
    for scenario in scenarios(pair, Matchup.of("best", their_tactics)):
        fears = tuple(corner.situation.fear for corner in scenario)
        choices = best_choices(scenario)
        by_start |= {(leader, fears): (scenario, choices) for leader in (0, 1) if scenario[leader].leads}

    def choose(side, leader, fears, target_stance, wounds, void):
        scenario, choices = by_start[leader, tuple(fears)]
        other = 1 - side
        stance = stances_of(scenario[other].plans).index(target_stance)
        return scenario[side].plans[
            choices[side][stance, void[other], wounds[side], void[side], wounds[other]]
        ]

    found = fight(*pair, "best", their_tactics)
    assert_fits(found.win, [winner == 0 for winner, _, _ in brawl.fights(random, pair, TIMES // 2, choose)])
    assert found.win >= fight(*pair, "plain", their_tactics).win - 1e-7
    (leader, fears), *_ = by_start  # of the likeliest scenario
    assert found.plan(3, 7) == choose(0, leader, fears, "attack", [3, 7], [each.void_points for each in pair])


@pytest.mark.parametrize("seed", range(12))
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
