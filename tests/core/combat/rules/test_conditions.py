"""What each condition and manoeuvre does to one attack."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError, versus
from rollkeep.combat import Character, Plan, attack
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.situation import checked_situation

BUSHI = Character(
    "Bushi",
    void=4,
    traits={"agility": 4, "reflexes": 3},
    skills={"kenjutsu": 3},
    weapon="katana",
    armor="light",
)
ARCHER = replace(BUSHI, weapon="yumi", skills={"kyujutsu": 4})
CASTER = Character(
    "Caster", rank=3, traits={"fire": 3}, spells={"Bolt": {"ring": "fire", "level": 1, "damage": "3k2"}}
)


def figures(attacker=BUSHI, target=BUSHI, plan=Plan(), **situation):  # noqa: B008
    (roll,) = rolls_of_a_plan(attacker, target, plan, checked_situation(attacker, target, **situation))
    return str(roll.pool.thrown), roll.tn, str(roll.damage)


def stances(attacker=BUSHI, **situation):
    return {each.plan.stance for each in attack(attacker, BUSHI, **situation)}


def test_without_any_condition():
    assert (figures(), figures(ARCHER)) == (("7k4", 25, "6k2"), ("7k3", 25, "4k2"))


@pytest.mark.parametrize(
    ("condition", "in_melee", "from_afar"),
    [("prone", 15, 25), ("stunned", 10, 10), ("grappled", 10, 10), ("blinded", 13, 13), ("dazed", 25, 25)],
)
def test_the_armor_tn_of_a_target(condition, in_melee, from_afar):
    assert [figures(each, target_conditions=[condition])[1] for each in (BUSHI, ARCHER)] == [
        in_melee,
        from_afar,
    ]


def test_nothing_moves_the_armor_tn_of_the_helpless_and_none_is_below_5():
    assert figures(target_conditions=["stunned"], full_defense=30, target_void=True)[1] == 10
    assert figures(target_conditions=["blinded"], target_stance="defense")[1] == 15
    assert figures(target_conditions=["blinded", "prone"], target_stance="full_attack")[1] == 5


def test_an_armor_tn_given_as_one_figure_has_a_share_only_if_the_armor_is_named():
    targets = [Character("Foe", armor_tn=30, armor=armor) for armor in ("none", "heavy")]
    assert [figures(target=each, target_conditions=["stunned"])[1] for each in targets] == [5, 15]


def test_the_rolls_of_an_attacker():
    assert figures(conditions=["prone"]) == ("5k4", 25, "6k2")
    assert figures(conditions=["fatigued"]) == ("7k4", 30, "6k2")
    assert figures(conditions=["blinded"]) == ("6k3", 25, "6k2")
    assert figures(ARCHER, conditions=["blinded"]) == ("4k1", 25, "4k2")
    casting = Plan("defense")
    assert figures(CASTER, plan=casting, weapon="Bolt", conditions=["dazed", "fatigued"]) == (
        "3k3",
        15,
        "3k2",
    )


@pytest.mark.parametrize("condition", ["prone", "fatigued", "mounted"])
def test_some_conditions_allow_no_full_attack(condition):
    assert stances(conditions=[condition]) == {"attack"}


@pytest.mark.parametrize(
    ("attacker", "condition", "message"),
    [
        (BUSHI, "dazed", "Dazed forbids the Attack stance"),
        (BUSHI, "stunned", "Stunned forbids"),
        (BUSHI, "grappled", "Grappled forbids"),
        (BUSHI, "disarmed", "Disarmed forbids that weapon"),
        (ARCHER, "prone", "Prone forbids a large weapon"),
    ],
)
def test_a_condition_that_allows_no_attack_says_so(attacker, condition, message):
    with pytest.raises(RollkeepError, match=message):
        attack(attacker, BUSHI, conditions=[condition])


@pytest.mark.parametrize(
    ("weapon", "is_large"),
    [("nage-yari", False), ("yari", True), ("kusarigama", True), ("jo", False), ("bo", True)],
)
def test_the_size_of_a_weapon(weapon, is_large):
    try:
        attack(replace(BUSHI, weapon=weapon), BUSHI, conditions=["prone"])
    except RollkeepError:
        assert is_large
    else:
        assert not is_large


def test_a_rider():
    rider = replace(BUSHI, armor="riding", mounted=True, skills={"kenjutsu": 3, "horsemanship": 3})
    on_foot = replace(rider, mounted=False)
    assert [figures(each)[0] for each in (rider, on_foot)] == ["8k4", "7k4-5"]
    assert figures(rider, rider)[:2] == ("7k4", 32)
    assert figures(target=on_foot)[1] == 24
    assert stances(rider) == {"attack", "full_attack"}


def test_a_lance_and_a_dai_kyu_are_for_horseback():
    lancer = replace(BUSHI, weapon="lance")
    assert [figures(lancer, conditions=each)[2] for each in ((), "mounted")] == ["3k2", "5k4"]
    assert [figures(ARCHER, weapon="dai-kyu", conditions=each)[1] for each in ((), "mounted")] == [35, 25]


@pytest.mark.parametrize(
    ("weapon", "skills", "knockdown", "disarm"),
    [
        ("katana", {"kenjutsu": 7}, 35, 40),
        ("tetsubo", {"heavy_weapons": 5}, 30, 40),
        ("jo", {"staves": 5}, 30, 40),
        ("kusarigama", {"chain_weapons": 7}, 30, 35),
        ("sai", {"knives": 5}, 35, 35),
        ("tanto", {"knives": 5}, 35, 40),
    ],
)
def test_the_raises_of_a_manoeuvre(weapon, skills, knockdown, disarm):
    attacker = replace(BUSHI, weapon=weapon, skills=skills)
    assert [figures(attacker, manoeuvre=each)[1] for each in ("knockdown", "disarm")] == [knockdown, disarm]


def test_a_knockdown_takes_more_on_four_legs():
    assert figures(target=replace(BUSHI, four_legs=True), manoeuvre="knockdown")[1] == 45


def test_a_disarm_deals_2k1_and_what_raises_and_fear_change():
    terror = replace(BUSHI, fear=1)
    assert figures(plan=Plan(increased_damage=1), manoeuvre="disarm")[2] == "3k1"
    assert figures(target=terror, afraid=True, manoeuvre="disarm")[2] == "1k1"


def test_a_manoeuvre_lands_on_a_hit_and_a_contest_won():
    strong = replace(BUSHI, traits={**BUSHI.traits, "strength": 4})
    contest = versus("4k4-3", "2k2-5")
    for each in attack(strong, BUSHI, 11, 15, manoeuvre="knockdown"):
        assert each.lands == pytest.approx(each.hit * contest.win / (1 - contest.tie))
    assert attack(strong, BUSHI)[0].lands is None


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "message"),
    [
        (BUSHI, replace(BUSHI, huge=True), {"manoeuvre": "knockdown"}, "too large for a Knockdown"),
        (BUSHI, CASTER, {"manoeuvre": "disarm"}, "Caster holds no weapon"),
        (
            replace(BUSHI, void=2),
            BUSHI,
            {"manoeuvre": "disarm"},
            "Disarm takes more raises than Bushi may call",
        ),
        (CASTER, BUSHI, {"manoeuvre": "knockdown", "weapon": "Bolt"}, "a spell calls no manoeuvre"),
        (BUSHI, BUSHI, {"manoeuvre": "trip"}, '"trip" is unknown'),
        (BUSHI, BUSHI, {"conditions": [3]}, "must be of type str"),
    ],
)
def test_what_cannot_be_called_is_refused(attacker, target, situation, message):
    with pytest.raises(RollkeepError, match=message):
        attack(attacker, target, **situation)
