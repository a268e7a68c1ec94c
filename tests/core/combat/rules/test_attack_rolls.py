"""The finer rules of an attack, each with a figure worked out by hand."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from rollkeep.combat import Character, Plan, Skill, Stance, fight, improve, read_stat_block
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.situation import checked_situation
from rollkeep.encounter import Encounter, Fear, Join, throw_initiative
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from tests import brawl
from tests.samples import character

HOTARU, TETSU, WRAITH = map(character, ["hotaru", "tetsu", "wraith"])
PEASANT = Character("Peasant")  # its Armor TN is 15
IN_HEAVY_ARMOR = replace(PEASANT, armor="heavy")
PLAIN = Plan()


def armed(weapon, **skills):
    return Character("Bushi", weapon=weapon, skills=skills)


def rolls_of(attacker, target, plan=PLAIN, **situation):
    return rolls_of_a_plan(attacker, target, plan, checked_situation(attacker, target, **situation))


def tn_of(attacker, target, **situation):
    return rolls_of(attacker, target, **situation)[0].tn


def test_fear_comes_off_the_damage_of_a_weapon_and_of_a_spell():
    assert str(rolls_of(TETSU, WRAITH, afraid=True)[0].damage) == "6k3"
    assert str(rolls_of(HOTARU, WRAITH, weapon="Sky fire", afraid=True)[0].damage) == "3k2"


def test_all_changes_to_a_pool_are_summed_before_one_die_is_left():
    terror = replace(WRAITH, fear=3)
    (attack_roll,) = rolls_of(PEASANT, terror, Plan(Stance.FULL_ATTACK), afraid=True)
    assert (str(attack_roll.pool.thrown), str(attack_roll.damage.thrown)) == ("1k1u", "1k1")


def test_full_defense_loses_dice_to_fear_and_nothing_to_armor():
    target_half = replace(IN_HEAVY_ARMOR, skills={"defense": 3})
    encounter = Encounter.start([target_half], [WRAITH])
    assert str(target_half.pool("defense")) == "5k2-5"
    scenes = map(scene_of, (encounter, encounter.play(Fear("Peasant", True))))
    assert [str(pool_for_full_defense(each.fighter("Peasant"), each)) for each in scenes] == ["5k2", "3k2"]


def test_a_greater_fear_is_tested_with_the_dice_that_the_first_has_left():
    encounter = Encounter.start([TETSU], [WRAITH]).play(
        Fear("Tetsu", True), Join(replace(WRAITH, fear=4), "foe")
    )
    assert str(throw_initiative(encounter, Random(1))[0].dice.pool.thrown) == "1k1+3"


def test_two_who_cause_fear_may_both_give_in():
    pair = replace(TETSU, fear=3), replace(character("rin"), fear=2)
    wins = [winner == 0 for winner, _, _ in brawl.fights(Random(1), pair, 4000)]
    assert fight(*pair).win == pytest.approx(fmean(wins), abs=0.03)
    assert fight(*pair).win < fight(replace(pair[0], fearless=True), pair[1]).win - 0.04


@pytest.mark.parametrize("word", ["Undead", "Mort-vivant"])
def test_the_undead_of_a_stat_block_are_fearless(word):
    block = read_stat_block(
        f"Ghoul. Attack: 5k3. Damage: 4k2. Armor TN: 15. Wounds: 20: Dead. Fear 3, {word}"
    )
    assert (block.character.fear, block.character.fearless, block.unread) == (3, True, (word,))


@pytest.mark.parametrize(("jade", "wounds"), [(False, 7), (True, 18)])
def test_a_spell_passes_invulnerable_and_is_jade_only_if_it_says_so(jade, wounds):
    caster = replace(HOTARU, spells={"Bolt": {"ring": "earth", "level": 1, "damage": "3k3", "jade": jade}})
    (attack_roll,) = rolls_of(caster, replace(WRAITH, invulnerable=True), weapon="Bolt")
    assert attack_roll.protection.wounds(20) == wounds


def test_an_extra_attack_has_the_free_raises():
    master = replace(armed("katana", kenjutsu=5), void=5, free_raises=2)
    assert [each.tn for each in rolls_of(master, PEASANT, Plan(extra_attack=True))] == [30, 5]


@pytest.mark.parametrize(
    ("attacker", "target", "tn"),
    [
        (armed("bo", staves=2), IN_HEAVY_ARMOR, 35),
        (armed("bo", staves=3), IN_HEAVY_ARMOR, 25),
        (armed("kyoketsu-shogi", chain_weapons=7, staves=3), IN_HEAVY_ARMOR, 35),
        (armed("kusarigama"), IN_HEAVY_ARMOR, 25),
        (armed("bo"), replace(IN_HEAVY_ARMOR, armor_tn=25), 25),
        (replace(armed("bo"), abilities=[{"name": "Gap", "ignore_armor": True}]), IN_HEAVY_ARMOR, 15),
        (PEASANT, armed("war fan", war_fan=4), 15),
        (PEASANT, armed("war fan", war_fan=5), 16),
        (PEASANT, armed("war fan", war_fan=7), 18),
        (PEASANT, armed("katana", war_fan=7), 15),
        (PEASANT, replace(armed("war fan", war_fan=7), armor_tn=20), 20),
        (armed("yari", spears=10), PEASANT, 10),
        (armed("katana", spears=10, kenjutsu=9), PEASANT, 15),
    ],
)
def test_the_tn_of_a_plain_attack(attacker, target, tn):
    assert tn_of(attacker, target) == tn


def test_defense_5_raises_the_armor_tn_in_both_defense_stances():
    master = armed("katana", defense=5)
    situations = [{}, {"target_stance": "defense"}, {"full_defense": 20}]
    assert [tn_of(PEASANT, master, **each) for each in situations] == [15, 25, 28]


@pytest.mark.parametrize(
    ("emphasis", "weapon", "roll", "holds"),
    [
        ("Wakizashi", "wakizashi", "attack", True),
        ("Wakizashi", "katana", "attack", False),
        ("Wakizashi", "katana", "kenjutsu (wakizashi)", True),
        ("Katana, Nodachi", "no-dachi", "attack", True),
        (True, "katana", "attack", True),
        ("Ambush", "katana", "stealth", False),
        ("Ambush", "katana", "Stealth (Ambush)", True),
        ("Ambush", "katana", "Discrétion (ambush)/agility", True),
        ("Ambush", "katana", "stealth (shadowing)", False),
        (True, "katana", "stealth (shadowing)", True),
        ("Focus", "katana", "focus", True),
        ("Focus", "katana", "assessment", False),
        ("Martial Arts", "unarmed", "attack", True),
    ],
)
def test_an_emphasis_keeps_its_subject(emphasis, weapon, roll, holds):
    skills = dict.fromkeys(["kenjutsu", "stealth", "iaijutsu", "jiujutsu"], Skill(3, emphasis))
    assert str(armed(weapon, **skills).pool(roll)) == ("5k2e" if holds else "5k2")


def test_an_emphasis_can_be_bought_for_a_weapon_that_has_none():
    def is_offered(weapon):
        bushi = armed(weapon, kenjutsu=Skill(3, "wakizashi"))
        return "emphasis" in [each.buy for each in improve(bushi, "attack", 20)]

    assert (is_offered("katana"), is_offered("wakizashi")) == (True, False)


def test_the_masteries_of_ninjutsu():
    damage = [str(armed("shuriken", ninjutsu=rank).pool("damage")) for rank in (2, 3, 5, 7)]
    assert damage == ["1k1u", "2k1u", "2k1", "2k2"]
