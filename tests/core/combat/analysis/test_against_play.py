"""The exact figures beside thrown faces, for seeded random characters."""

from dataclasses import replace
from random import Random
from statistics import fmean, pstdev

import numpy as np
import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Plan, Skill, attack, fight, iaijutsu
from rollkeep.combat.analysis.fight import rounds
from rollkeep.combat.analysis.fight.progress import Passes
from rollkeep.combat.analysis.fight.scenarios import scenarios_by_fear
from rollkeep.combat.analysis.fight.table import StartingState
from rollkeep.combat.character.abilities import When, makes_sense
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.effects.table import fear_in
from rollkeep.combat.gamedata.tables import ARMORS, TRAITS, WEAPONS
from rollkeep.combat.rules.plans import Matchup
from rollkeep.combat.rules.situation import Situation
from tests import brawl
from tests.core.combat.thrown import thrown_attack
from tests.samples import character

TIMES = 2500
STANCES = ["attack", "full_attack"]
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
    "ignore_heavy_armor_penalty": [True],
    "damage_kept": [1, "+air"],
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
    """Nobody has a mastery of round 1, which the exact fight leaves out."""
    weapon = random.choice(list(WEAPONS))
    highest_ranks = {"polearms": 2, "spears": 2}
    return Character(
        "Someone",
        rank=random.randint(1, 3),
        void=random.randint(0, 3),
        void_points=random.randint(0, 2),
        honor=random.randint(0, 7),
        traits={trait: random.randint(2, 4) for trait in TRAITS} | {"willpower": 2},
        skills={
            name: Skill(min(random.randint(0, 7), highest_ranks.get(name, 7)), random.random() < 0.3)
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


def result_of(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


@pytest.mark.parametrize("seed", range(8))
def test_best_tactics_win_as_often_as_they_claim_and_no_less_than_plain(seed):
    random = Random(seed)
    pair = Pair(*(replace(someone(random), invulnerable=False) for _ in range(2)))
    their_tactics = random.choice(["plain", "best"])
    start = StartingState(void_points=tuple(each.void_points for each in pair))
    races = {}
    chances_of_stances = {}
    for scenarios in scenarios_by_fear(pair, Matchup.of("best", their_tactics)):
        fears = tuple(fear_in(corner.situation.effects) for corner in scenarios[0])
        alike = [race for each in scenarios for race in result_of(rounds._races_of(each, start, Passes(1)))]
        races |= {(race.leader, fears): race for race in alike}
        chances_of_stances[fears] = rounds._chances_of_stances(alike)

    def choose_stances(fears):
        chances = chances_of_stances[tuple(fears)]
        (indices,) = random.choices(list(np.ndindex(chances.shape)), chances.ravel())
        return [STANCES[index] for index in indices]

    def choose(side, leader, fears, round_index, stances, wounds, void):
        race = races[leader, tuple(fears)]
        indices = tuple(map(STANCES.index, stances))
        choices = race.choices(side, round_index, indices)
        other = 1 - side
        state = indices[other], void[other], wounds[side], void[side], wounds[other]
        return race.turns[side].plans[0 if choices is None else choices[state]]

    found = fight(*pair, "best", their_tactics)
    played = brawl.fights(random, pair, TIMES // 2, choose, choose_stances=choose_stances)
    assert_fits(found.win, [winner == 0 for winner, _, _ in played])
    assert found.win >= fight(*pair, "plain", their_tactics).win - 1e-7
    fears, *_ = chances_of_stances  # the likeliest
    leader = max((0, 1), key=lambda side: races[side, fears].chance if (side, fears) in races else 0)
    assert found.plan(3, 7) == choose(0, leader, fears, 1, ["attack"] * 2, [3, 7], start.void_points)


def test_a_fight_starts_from_the_void_that_is_left():
    goro, sayo = character("goro"), character("sayo")
    drained = fight(goro, sayo, "best", void_points=0, their_void_points=1)
    assert drained.win == pytest.approx(
        fight(replace(goro, void_points=0), replace(sayo, void_points=1), "best").win
    )
    assert drained.win != pytest.approx(fight(goro, sayo, "best").win, abs=0.01)
    with pytest.raises(RollkeepError, match="the Void points for Goro must be a whole number from 0 to 2"):
        fight(goro, sayo, void_points=3)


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
