"""Abilities and masteries: how they are read, and what each does to a sheet's figures."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Plan, Skill, attack, iaijutsu, improve
from rollkeep.combat.analysis.experience import is_fixed
from rollkeep.combat.character.amounts import read_amount
from rollkeep.combat.character.editing import with_edit, with_switches
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from tests.samples import character

BUSHI = Character(
    "Bushi",
    rank=2,
    honor=6,
    traits={"earth": 3, "agility": 3},
    skills={"kenjutsu": 2, "iaijutsu": 4},
    weapon="katana",
)


def having(*abilities, who=BUSHI):
    return replace(who, abilities=[{"name": "Gift", **ability} for ability in abilities])


def plain_attack(attacker, target, **situation):
    return next(each for each in attack(attacker, target, **situation) if each.plan == Plan())


@pytest.mark.parametrize(
    ("amount", "pool"),
    [
        ("+1k1+rank", "6k4+2"),
        ("+2*iaijutsu", "5k3+8"),
        ("-earth", "5k3-3"),
        (3, "5k3+3"),
        ("honor", "5k3+6"),
        (" + 1G1 − Terre ", "6k4-3"),
        ("2 × Rang", "5k3+4"),
        ("iaijutsu x 2 - 1k0", "4k3+8"),
        ("-9k9", "1k1"),
    ],
)
def test_an_amount_adds_to_the_pool(amount, pool):
    assert str(having({"attack": amount}).pool("attack")) == pool
    assert read_amount("", str(read_amount("", amount))) == read_amount("", amount)


def test_it_adds_to_a_final_pool_too_and_before_the_ten_dice_rule():
    assert (
        str(having({"attack": "+3k0"}, who=replace(BUSHI, rolls={"attack": "9k4e"})).pool("attack").thrown)
        == "10k5e"
    )


def test_a_bonus_to_a_skill_counts_with_any_trait_and_on_attacks_but_not_in_a_duel():
    gifted = having({"skills": {"kenjutsu": "+1k0", "Discrétion": 2, "iaijutsu": "+1k0"}})
    rolls = ["attack", "kenjutsu/earth", "stealth", "strike"]
    assert [str(gifted.pool(roll)) for roll in rolls] == ["6k3", "6k3", "3k3u+2", "6k2"]


def test_a_sheets_figures_count_only_what_is_on_unconditional_and_for_the_weapon_in_hand():
    gifted = having(
        {"armor_tn": 1},
        {"armor_tn": 2, "with": ["yari", "kenjutsu"]},
        {"armor_tn": 4, "on": False},
        {"armor_tn": 8, "when": "attack_stance"},
        {"armor_tn": 16, "with": "yari"},
    )
    assert gifted.profile.armor_tn == 15 + 3
    assert gifted.switched("gift").profile.armor_tn == 15 + 7
    assert gifted.switched("gift", on=False).profile.armor_tn == 15


def test_wound_ranks_follow_abilities_whether_derived_or_not():
    tough = {"wounds_per_rank": 1, "wound_penalty": -4}
    assert having(tough).profile.wound_ranks == ((16, 0), (23, 0), (30, 1), (37, 6), (44, 11), (51, 16))
    beast = Character("Beast", wounds="10: +5; 20: Dead")
    assert having({"wounds_per_rank": 2, "wound_penalty": 3}, who=beast).profile.wound_ranks == (
        (11, 0),
        (23, 8),
    )


def test_ignoring_armor_takes_only_the_share_of_an_armor_that_is_named():
    piercing = having({"ignore_armor": True})
    armored = replace(BUSHI, armor="heavy")
    assert [plain_attack(each, armored).tn for each in (BUSHI, piercing)] == [25, 15]
    assert plain_attack(piercing, replace(armored, armor_tn=25)).tn == 15
    assert plain_attack(piercing, replace(armored, armor_tn=25, armor="none")).tn == 25


def test_a_cheaper_feint_and_free_raises_open_plans_only_when_they_hold():
    def tn_of_a_feint(attacker, **situation):
        found = attack(replace(attacker, void=1), BUSHI, **situation)
        return next((each.tn for each in found if each.plan == Plan(feint=True)), None)

    assert tn_of_a_feint(BUSHI) is None
    assert tn_of_a_feint(having({"feint_cost": 1}, {"feint_cost": 2})) == 20
    quick = having({"free_raises": 1, "when": "faster"})
    assert [tn_of_a_feint(quick, faster=faster) for faster in (None, False, True)] == [None, None, 20]


@pytest.mark.parametrize(
    ("weapon", "skill", "rank", "roll", "before", "after"),
    [
        ("katana", "kenjutsu", 3, "damage", "8k2", "9k2"),
        ("katana", "kenjutsu", 7, "damage", "9k2", "9k2x9"),
        ("yari", "kenjutsu", 3, "damage", "7k2", "7k2"),
        ("ono", "heavy_weapons", 7, "damage", "5k4", "5k4x9"),
        ("unarmed", "jiujutsu", 3, "damage", "5k1", "6k1"),
        ("unarmed", "jiujutsu", 7, "damage", "6k1", "6k2"),
        ("yumi", "kyujutsu", 7, "damage", "5k2", "6k2"),
        ("katana", "iaijutsu", 5, "focus", "6k2", "7k2+5"),
        ("katana", "battle", 5, "initiative", "3k2", "3k2+5"),
        ("katana", "spellcraft", 5, "spark", "3k2", "4k2"),
    ],
)
def test_masteries(weapon, skill, rank, roll, before, after):
    spells = {"Spark": {"ring": "fire", "level": 1}}
    pupil = Character("A", traits={"strength": 5}, weapon=weapon, skills={skill: rank - 1}, spells=spells)
    master = replace(pupil, skills={skill: rank})
    assert (str(pupil.pool(roll)), str(master.pool(roll))) == (before, after)
    if roll != "spark":
        assert str(replace(master, rolls={roll: "4k4"}).pool(roll)) == "4k4"


def test_masteries_can_be_turned_off():
    assert str(replace(BUSHI, skills={"kenjutsu": 7}, masteries=False).pool("damage")) == "5k2"


def test_an_emphasis_counts_for_the_assessment_and_the_focus_but_not_the_strike():
    duellist = replace(BUSHI, skills={"iaijutsu": Skill(3, emphasis=True)})
    assert [pool.emphasis for pool in iaijutsu(duellist, BUSHI).pools[0]] == [True, True, False]


def test_a_pool_knows_where_its_dice_come_from():
    rin = character("rin").switched("Mounted")
    assert recipe(InForce(rin), "attack").sources == (
        ("Agility", 4, 4, 0),
        ("Kenjutsu", 4, 0, 0),
        ("Mounted", 1, 0, 0),
    )


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ({"initiative": 2, "when": "faster"}, 'condition "faster" makes no sense on "initiative"'),
        ({"armor_tn": 2, "when": "first_attack"}, "makes no sense"),
        ({"attack": 2, "when": ["attack_stance", "full_attack"]}, "two stances"),
        ({"attack": 2, "when": "raining"}, '"raining" is unknown; choose from'),
        ({"attack": "+1k"}, "is not an amount"),
        ({"attack": 1.5}, "is not an amount"),
        ({"attack": "+agilty"}, 'did you mean "agility"'),
        ({"attack": 1, "with": "laser"}, '"laser" is unknown; name a weapon'),
        ({"armor_tn": "+1k0"}, "takes no dice"),
        ({"attacks": "+1"}, "with no plus sign"),
        ({"flight": True}, "what is not modelled goes in about"),
        ({"skills": {"attack": 1}}, "a key of its own"),
        ({}, "nothing is changed"),
    ],
)
def test_a_mistake_names_the_ability_and_the_cause(ability, cause):
    with pytest.raises(RollkeepError, match=f'in the ability "Gift", .*{cause}'):
        having(ability)


@pytest.mark.parametrize("ability", [{"attack": "+21k0"}, {"free_raises": 11}, {"wounds_per_rank": -6}])
def test_abilities_have_limits_even_when_off(ability):
    with pytest.raises(RollkeepError):
        having(ability | {"on": False})


def test_a_switch_reaches_all_who_have_the_ability():
    rin, tetsu, twin = with_switches(
        list(map(character, ["rin", "tetsu", "rin"])), ["mounted"], ["Thick-Skin"]
    )
    assert (str(rin.pool("attack")), tetsu.profile.reduction, twin) == ("9k4", 5, rin)
    with pytest.raises(RollkeepError, match="both on and off"):
        with_switches([rin], ["Mounted"], ["mounted"])
    with pytest.raises(RollkeepError, match="nobody here has an ability"):
        with_switches([BUSHI], ["Mounted"], [])


def test_an_edit_of_one_ability_leaves_one_that_was_added_meanwhile():
    before = having({"name": "A", "attack": 1}, {"name": "B", "attack": 2})
    after = having({"name": "A", "attack": 5})
    meanwhile = having({"name": "C", "damage": 1}, {"name": "A", "attack": 1}, {"name": "B", "attack": 2})
    assert with_edit(meanwhile, before=before, after=after) == having(
        {"name": "C", "damage": 1}, {"name": "A", "attack": 5}
    )


def offers(*arguments, **options):
    return {
        each.name: (each.cost, str(each.pool))
        for each in improve(*arguments, **options)
        if each.buy != "emphasis"
    }


def test_experience_counts_masteries_and_what_abilities_follow():
    assert offers(BUSHI, "damage", 20) == {"kenjutsu": (3, "6k2"), "strength": (12, "6k2")}
    assert offers(character("rin"), "initiative", 30) == {
        "iaijutsu": (6, "7k4+12"),
        "reflexes": (20, "8k5+10"),
    }


def test_experience_keeps_to_a_budget():
    assert [set(offers(BUSHI, "damage", 20, budget=budget)) for budget in (2, 3, 12)] == [
        set(),
        {"kenjutsu"},
        {"kenjutsu", "strength"},
    ]
    with pytest.raises(RollkeepError, match="budget"):
        improve(BUSHI, "damage", 20, budget=-1)


def test_experience_buys_nothing_for_a_weapons_final_pool():
    wraith = character("wraith")
    assert (is_fixed(wraith, "attack"), is_fixed(wraith, "stealth"), improve(wraith, "attack", 20)) == (
        True,
        False,
        [],
    )
