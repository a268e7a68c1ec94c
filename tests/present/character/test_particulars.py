"""Abilities, weapons, spells and powers, as sentences."""

import pytest

from rollkeep.combat import Character
from rollkeep.combat.character.abilities import CHANGES, FLAG_CHANGES, read_ability
from rollkeep.combat.character.in_force import InForce, all_abilities
from rollkeep.combat.character.recipes import recipe
from rollkeep_tui.present.character.abilities import ability_in_words, recipe_in_words
from rollkeep_tui.present.character.particulars import particulars, what_follows
from rollkeep_tui.present.common import language
from tests.samples import character


def test_a_duellist():
    assert particulars(character("rin")) == [
        "Duellist: +2×Iaijutsu to initiative, +1k1+Rank to Focus "
        "and a Focus margin that counts in steps of 3",
        "Quicker blade: +2k0 to attack and +5 to Armor TN when faster",
        "Mounted (off): +1k0 to attack",
        "Kenjutsu 3 mastery: +1k0 to damage with Kenjutsu",
        "Iaijutsu 3 mastery: a free draw with katana",
        "Iaijutsu 5 mastery: +5 to Focus",
    ]


def test_each_weapon_has_its_own_pools_and_attacks():
    assert particulars(character("tetsu"))[:2] == [
        "tetsubo: attack 7k3e, damage 8k3, two attacks a turn",
        "jade knife: attack 5k3, damage 6k2, counts as jade",
    ]


def test_a_caster():
    assert particulars(character("hotaru")) == [
        "Inner fire: Fire 2, 6k3 at TN 20 in one turn, damage 3k3",
        "Sky fire: Fire 1, 6k3 at TN 10 in one turn, damage 5k2, +1k0 for 2 raises",
        "Calm water: Water 1, 5k3 at TN 10 in one turn, heals by its margin",
        "Spell slots: Water 3, Fire 3, then 3 for any Ring.",
    ]


def test_a_creature():
    assert particulars(character("wraith"))[0] == (
        "Fear 2. A spirit: half wounds without jade. Reduction 2 against jade."
    )


@pytest.mark.parametrize("code", ["en", "fr"])
def test_every_change_and_every_mastery_has_words_of_its_own(code):
    language.use(language.Language(code))
    values = {"damage_explodes": 9, **dict.fromkeys(FLAG_CHANGES, True)}
    abilities = [read_ability({"name": "A", change: values.get(change, 2)}) for change in CHANGES]
    skills = ["kenjutsu", "heavy weapons", "jiujutsu", "kyujutsu", "iaijutsu", "battle", "spellcraft"]
    abilities += all_abilities(Character("A", skills=dict.fromkeys(skills, 7)))
    assert len(set(map(ability_in_words, abilities))) == len(CHANGES) + 14


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        (
            {"wounds": "20: +5; 80: Dead", "attacks": 2},
            "No penalty up to 19 wounds; dead at 80; two attacks a turn.",
        ),
        ({"wounds": "72: Dead"}, "No penalty up to 71 wounds; dead at 72; one attack a turn."),
        ({"wound_ranks": [(20, 5)]}, "A +5 penalty even unhurt; dead at 21; one attack a turn."),
        ({}, "No penalty up to 10 wounds; Down at 31; one attack a turn."),
    ],
)
def test_what_follows_from_the_wounds(values, sentence):
    assert what_follows(Character("A", **values)) == sentence


def test_where_the_dice_come_from():
    goro = Character("A", traits={"agility": 3}, skills={"kenjutsu": 4}, weapon="katana", armor="heavy")
    assert recipe_in_words(recipe(InForce(goro), "attack")) == "Agility 3k3, Kenjutsu +4k0, Armor -5"
