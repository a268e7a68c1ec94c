"""Schools, advantages and spells that a sheet only names. The figures are worked out by hand."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, attack, iaijutsu, read_character, read_school
from rollkeep.combat.character.amounts import read_amount
from rollkeep.combat.character.effects.table import CENTERED, MOUNTED
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.spells import GAMES_SPELLS
from rollkeep.combat.character.training.lookup import GAMES_ADVANTAGES, GAMES_SCHOOLS
from rollkeep.combat.character.warnings import left_out
from rollkeep.combat.importing.sheet import from_document, to_document, to_sheet
from rollkeep.combat.rules.giving import effects_of_a_spell
from rollkeep.encounter import Encounter, read_encounter, write_encounter
from rollkeep.encounter.camp.member import Member, Toll

RIVER_GUARD = """
name = "River Guard"

[[abilities]]
rank = 1
attack = "+1k0+school rank"
with = "spears"

[[abilities]]
rank = 3
attacks = 2
left_out = true
"""


def samurai(**values):
    """Without a school, this one attacks with 5k3, deals 6k2, and has initiative 4k3 at rank 1."""
    usual = {
        "traits": dict.fromkeys(["earth", "water", "fire", "air"], 3),
        "skills": {"kenjutsu": 2, "iaijutsu": 2, "kyujutsu": 2, "heavy_weapons": 2},
        "weapon": "katana",
        "honor": 6,
    }
    return Character("Aki", **usual | values)


def pool(character, roll, holds=(), effects=()):
    return str(recipe(InForce(character, holds, effects), roll).pool)


@pytest.mark.parametrize(
    ("school", "values", "roll", "holds", "expected"),
    [
        ("Hida Bushi", {"weapon": "tetsubo"}, "damage", (), "7k3"),
        ("Hida Bushi", {}, "damage", (), "6k2"),
        ("Hida Bushi", {"armor": "heavy"}, "attack", (), "5k3"),
        ("Hida Bushi", {"armor": "heavy", "skills": {"stealth": 1}}, "stealth", (), "4k3-5"),
        ("Hida Bushi", {"armor": "light", "skills": {"athletics": 1}}, "athletics", (), "4k3-5"),
        ("Hiruma Bushi", {}, "attack", ["attack_stance"], "6k3"),
        ("Kakita Bushi", {}, "initiative", (), "4k3+4"),
        ("Kakita Bushi", {"rank": 2}, "focus", (), "5k3+2"),
        ("Kakita Bushi", {"rank": 2}, "attack", ["faster"], "7k3"),
        ("Kakita Bushi 1, Hida Bushi", {"rank": 3}, "strike", (), "6k4+1"),
        ("Mirumoto Bushi", {"rank": 2}, "assessment", (), "5k3+2"),
        ("Akodo Bushi", {"rank": 2}, "attack", ["first_attack"], "5k3+6"),
        ("Matsu Berserker", {}, "damage", (), "6k2+6"),
        ("Yoritomo Bushi", {}, "attack", (), "6k3"),
        ("Tsuruchi Archer", {"rank": 2, "weapon": "yumi"}, "damage", (), "7k2"),
        ("Tsuruchi Archer", {}, "initiative", (), "4k3+3"),
        ("Bayushi Bushi", {}, "initiative", (), "5k4"),
        ("Moto Bushi", {"weapon": "no-dachi"}, "damage", (), "7k3"),
        ("Moto Bushi", {"rank": 5}, "damage", ["full_attack"], "6k3"),
        ("Utaku Battle Maiden", {}, "attack", ["first_attack"], "5k3+6"),
        ("Daigotsu Bushi", {}, "damage", (), "6k2+3"),
    ],
)
def test_techniques_on_rolls(school, values, roll, holds, expected):
    assert pool(samurai(school=school, **values), roll, holds) == expected


def test_techniques_that_follow_an_effect():
    moto = samurai(school="Moto Bushi", rank=5, weapon="no-dachi")
    assert pool(moto, "damage", ["full_attack"], (MOUNTED,)) == "7k4"  # neither counts twice
    assert pool(samurai(school="Kakita Bushi"), "attack", effects=(CENTERED,)) == "6k4+1"
    utaku = samurai(school="Utaku Battle Maiden", rank=3)
    assert (InForce(utaku).attacks, InForce(utaku, effects=(MOUNTED,)).attacks) == (1, 2)
    assert pool(utaku, "damage", ["first_attack"], (MOUNTED,)) == "6k2+6"


def test_techniques_follow_the_rank():
    by_rank = [replace(samurai(school="Hida Bushi"), rank=rank) for rank in (1, 2, 3)]
    assert [(each.profile.reduction, InForce(each).attacks) for each in by_rank] == [(0, 1), (3, 1), (3, 2)]
    assert InForce(replace(by_rank[-1], weapon="yari")).attacks == 1


@pytest.mark.parametrize(("honor", "healthy"), [(2, 16), (5, 16), (7, 18)])
def test_an_iron_warriors_wound_ranks_gain_1_at_least(honor, healthy):
    assert samurai(school="Daidoji Iron Warrior", honor=honor).profile.wound_ranks[0] == (healthy, 0)


def test_a_technique_wins_a_duel():
    duel = iaijutsu(samurai(school="Kakita Bushi", rank=3), samurai(rank=3))
    assert duel.win > 2 * duel.lose


def test_a_given_figure_is_not_changed_but_attacks_are_given():
    given = {"rolls": {"attack": "7k3", "initiative": "5k3"}, "armor_tn": 22, "reduction": 4}
    aki = samurai(school="Kakita Bushi 2, Hida Bushi 3", rank=5, **given)
    assert (pool(aki, "attack", ["faster"]), pool(aki, "initiative")) == ("7k3", "5k3")
    assert (aki.profile.armor_tn, aki.profile.reduction, InForce(aki).attacks) == (22, 4, 2)
    assert left_out(aki) == ("Left out of the figures for Aki: Kakita Bushi 2, part of Kakita Bushi 1.",)


def test_results_name_what_is_left_out():
    aki = samurai(school="Akodo Bushi 4, Ferry Warden 1", rank=5, advantages=["Luck", "Large"], about="a map")
    assert left_out(aki) == (
        'Left out of the figures for Aki: Ferry Warden, Akodo Bushi 4, Luck, part of Akodo Bushi 1, "a map".',
    )


def test_a_switch():
    aki = samurai(school="Mirumoto Bushi 2, Hida Bushi 1", rank=3)
    with_two_swords = aki.switched("mirumoto bushi 1")
    assert (aki.profile.armor_tn, with_two_swords.profile.armor_tn) == (20, 25)
    assert with_two_swords.switched("Mirumoto Bushi 1", on=False) == aki
    assert from_document(to_sheet(with_two_swords)) == with_two_swords


@pytest.mark.parametrize("typed", ["hida bushi", "Bushi Hida", "École de bushi Hida", "Hida Bushy School"])
def test_a_school_as_people_name_it(typed):
    assert pool(samurai(school=typed, weapon="ono"), "damage") == "4k4"


@pytest.mark.parametrize(
    ("advantage", "values", "roll", "expected"),
    [
        ("Large", {"weapon": "tetsubo"}, "damage", "7k3"),
        ("Large", {"weapon": "yumi"}, "damage", "5k2"),
        ("Petit", {}, "damage", "5k2"),
        ("Hands of Stone", {"weapon": "unarmed"}, "damage", "3k2"),
        ("Bad Eyesight", {"weapon": "yumi"}, "attack", "4k2"),
    ],
)
def test_advantages_on_rolls(advantage, values, roll, expected):
    assert pool(samurai(advantages=[advantage], **values), roll) == expected


def test_advantages_on_wounds():
    assert samurai(advantages="Strength of Earth").penalty(22) == 2
    assert samurai(advantages="Low Pain Threshold, Indomitable Warrior Style").penalty(22) == 7
    assert Member(samurai(advantages="Quick Healer"), Toll(20)).rested().toll.wounds == 20 - (6 + 1 + 4)


def test_spells_by_name():
    sheet = 'name = "Aki"\nrank = 5\n[spells]\n"Be the Mountain" = {}\n"Tempest of Air" = { targets = 5 }'
    mountain, tempest = (aki := read_character(sheet)).spells.values()
    assert effects_of_a_spell(mountain, aki)[0].changes == {"reduction": 20}
    assert (tempest.ring, str(tempest.damage), tempest.targets, tempest.resist) == ("air", "1k1", 5, "air")
    own = samurai(spells={"Fury of Osano-Wo": {"ring": "fire", "level": 2}})
    assert own.spells["fury_of_osano_wo"].damage is None


def test_jade_strike_waits_for_its_switch():
    aki = samurai(spells=["Jade Strike"])
    with pytest.raises(RollkeepError, match="hurts only the Tainted"):
        attack(aki, samurai(), weapon="Jade Strike")
    assert attack(aki.switched("Jade Strike"), samurai(), weapon="Jade Strike")


def test_all_that_the_game_has_reads_back():
    everyone = [
        *(samurai(school=name, rank=5) for name in GAMES_SCHOOLS),
        *(samurai(advantages=[name]) for name in GAMES_ADVANTAGES),
        *(samurai(spells=[name]) for name in GAMES_SPELLS),
    ]
    for aki in everyone:
        assert aki.granted or aki.spells
        assert from_document(to_sheet(aki)) == from_document(to_document(aki)) == aki


def test_a_school_of_the_users_own_stays_in_a_record():
    sheet = 'name = "Aki"\nschool = "river guard 3"\n[skills]\nspears = 1\n[combat]\nweapon = "yari"'
    aki = read_character(sheet, [read_school(RIVER_GUARD)])
    assert (aki.rank, pool(aki, "attack"), InForce(aki).attacks) == (3, "4k2+3", 2)
    assert left_out(aki) == ("Left out of the figures for Aki: River Guard 2, part of River Guard 3.",)
    assert pool(read_character(sheet), "attack") == "3k2"
    encounter = Encounter.start([aki], [Character("Oni")])
    assert read_encounter(write_encounter(encounter)).fighter("Aki").character == aki


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ('school = "Hida Bushi, Moto Bushi"', "give each school its rank"),
        ('rank = 2\nschool = "Hida Bushi 3"', "more than the rank"),
        ('school = "Hida Bushi 1, Bushi Hida 1"', "given twice"),
        ('school = "Hida Bushi 11"', "the rank in a school"),
        ("school = true", "school"),
        ("advantages = [true]", "advantages"),
        ('spells = ["Sense"]', "a ring and a level are needed"),
        ('school = "Mirumoto Bushi"\n[switches]\n"Miromuto Bushi 1" = true', "did you mean"),
    ],
)
def test_refusals(sheet, cause):
    with pytest.raises(RollkeepError, match=cause):
        read_character('name = "Aki"\n' + sheet)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("attack = 1", "needs its rank"), ('rank = 1\nattack = 1\nwith = "spoons"', "name a weapon")],
)
def test_a_schools_file_is_checked(entry, cause):
    with pytest.raises(RollkeepError, match=cause):
        read_school('name = "X"\n[[abilities]]\n' + entry)


@pytest.mark.parametrize(("typed", "number"), [("+earth/2", 2), ("-earth/2", -2), ("+earth-9 min 1", 1)])
def test_shares_and_bounds(typed, number):
    amount = read_amount("", typed)
    assert (str(amount), amount.number_with(lambda _: 5)) == (typed, number)


@pytest.mark.parametrize(
    ("line", "dead_at"),
    [
        ("10: +5; 20: Down; 25: Out; 30: Dead", 30),
        ("10: +5; 20: Down; 25: Out", 30),
        ("10: +5; 20: Down", 40),
    ],
)
def test_a_person_with_their_own_ranks_is_down_before_dying(line, dead_at):
    aki = samurai(wounds=line)
    assert aki.profile.wound_ranks == ((9, 0), (19, 5))
    dead = [Member(aki, Toll(wounds)).fighter.is_dead for wounds in (20, dead_at - 1, dead_at)]
    assert dead == [False, False, True]
