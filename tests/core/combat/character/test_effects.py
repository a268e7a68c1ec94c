"""Effects as data: reading one from a line, and how each ends."""

import pickle

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Effect, read_character, read_effect
from rollkeep.combat.character.effects import passing, table
from rollkeep.combat.character.effects.passing import RollKind
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.importing.sheet import from_sheet, to_sheet
from rollkeep.combat.rules.giving import effects_of_a_spell, is_hostile

MUD = Effect("Mud", {"attack": "-1k0"}, rounds=3)


@pytest.mark.parametrize(
    "line",
    [
        "Mud, -1k0 on attacks, 3 rounds",
        "Mud −1k0 attack 3 rounds",
        "  Mud: attack -1k0; for 3 rds. ",
        "Mud (3 rounds, -1K0 to hit)",
        "Mud, -1g0 aux attaques, pendant 3 tours",
        "Mud, ‑1k0 sur les jets d’attaque, 3r",
    ],
)
def test_a_ruling_is_read_however_it_is_typed(line):
    assert read_effect(line) == MUD


@pytest.mark.parametrize(
    ("line", "effect"),
    [
        ("prone", CONDITIONS["prone"]),
        ("À terre", CONDITIONS["prone"]),
        ("+1k0", Effect("Bonus", {"actions": "+1k0"}, until="next_roll")),
        ("-5", Effect("Bonus", {"actions": -5}, until="next_roll")),
        ("Luck +1k0+2, next roll", Effect("Luck", {"checks": "+1k0+2"}, until="next_roll")),
        ("+1g0 + rang", Effect("Bonus", {"actions": "+1k0+rank"}, until="next_roll")),
        ("Shell, +Earth+2*rank to reduction", Effect("Shell", {"reduction": "+earth+2*rank"})),
        ("Cold, -1k0", Effect("Cold", {"every_roll": "-1k0"})),
        ("Hill, +1k0 to attack and damage", Effect("Hill", {"attack": "+1k0", "every_damage": "+1k0"})),
        (
            "Ward +2 reduction +5 armor TN until next turn",
            Effect("Ward", {"reduction": 2, "armor_tn": 5}, until="own_turn"),
        ),
        ("Curse, +5 TN, recovery 15", Effect("Curse", {"every_tn": 5}, recovery=[15])),
        ("Haste +10 init, this round", Effect("Haste", {"initiative_score": 10}, rounds=1)),
        ("Nuit, -2g0 en Discrétion, tout le combat", Effect("Nuit", {"skills": {"stealth": "-2k0"}})),
        ("Gag, no casting", Effect("Gag", forbids=["casting"])),
        ("Foule, pas d'Assaut", Effect("Foule", forbids=["full_attack"])),
        ("Poison, 3 rounds", Effect("Poison", rounds=3)),
    ],
)
def test_what_a_line_can_say(line, effect):
    assert read_effect(line) == effect


def test_a_condition_with_an_end_of_its_own_needs_no_recovery():
    dazed = read_effect("dazed, 2 rounds")
    assert (dazed.changes, dazed.rounds, dazed.recovery) == (CONDITIONS["dazed"].changes, 2, ())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "name a condition"),
        ("dazd", 'did you mean "dazed"'),
        ("dazd, 2 rounds", 'did you mean "dazed"'),
        ("Mud, -1k0 on cooking", '"-1k0 on cooking" is neither'),
        ("Mud, sticky", '"sticky" is neither'),
        ("Mud, -1k0 attack, -2k0 attack", "given twice"),
        ("Mud, -1k0 armor TN", "takes no dice"),
        ("Mud, -11k0", "10 dice"),
        ("Mud, -1k0, 0 rounds", "from 1 to 100"),
        ("Mud, -1k0, 2 rounds, 3 rounds", "is neither"),
        ("Prone, +1k0", "is a condition of the game"),
        ("x" * 301, "300 characters"),
    ],
)
def test_what_cannot_be_read_is_named(line, message):
    with pytest.raises(RollkeepError, match=message):
        read_effect(line)


@pytest.mark.parametrize(
    "parts",
    [
        {"changes": {"wounds_per_rank": 2}},
        {"changes": {"attack": "+luck"}},
        {"changes": {"attack": "+1k0", "with": "spoon"}},
        {"changes": "attack"},
        {"until": "doomsday"},
        {"forbids": "attack"},
        {"recovery": 20},
        {"then": ["prone"]},
    ],
)
def test_an_effect_checks_itself(parts):
    with pytest.raises(RollkeepError, match='in the effect "X"'):
        Effect("X", **parts)


def test_an_effect_is_pleasant_at_a_prompt():
    assert repr(MUD) == "Effect('Mud', changes={'attack': '-1k0'}, rounds=3)"
    assert pickle.loads(pickle.dumps(MUD)) == MUD


def test_rounds_are_counted_and_then_a_recovery_is_due():
    effects = passing.after_a_round((MUD, CONDITIONS["stunned"], table.VOID_ON_ARMOR_TN, table.CENTERING))
    assert [(each.name, each.rounds, each.is_recovery_due) for each in effects] == [
        ("Mud", 2, False),
        ("Stunned", 1, True),
        ("Centered", 1, False),
        ("Center's bonus", 1, False),
    ]
    assert [each.name for each in passing.after_a_round(effects)] == ["Mud"]


def test_dazed_is_easier_to_shake_off_each_round():
    effects = (CONDITIONS["dazed"],)
    tns = []
    for _ in range(6):
        (due,) = passing.after_a_round(effects)
        tns.append(due.recovery[0])
        effects = passing.after_a_recovery_roll((due,), due, has_recovered=False)
    assert tns == [20, 15, 10, 5, 5, 5]


@pytest.mark.parametrize(
    ("kind", "left"),
    [
        (RollKind.ACTION, ["Void on damage"]),
        (RollKind.TEST, ["Center's bonus", "Void on damage"]),
        (RollKind.DAMAGE, ["Center's bonus", "Void on a roll"]),
    ],
)
def test_a_roll_uses_up_only_what_bears_on_it(kind, left):
    effects = (table.CENTER_ON_AN_ACTION, table.VOID_ON_A_ROLL, table.VOID_ON_DAMAGE)
    assert [each.name for each in passing.after_a_roll(effects, kind)] == left


CASTER = read_character("""
name = "Caster"
rank = 3
[traits]
earth = 4
[spells]
Shell = { ring = "earth", level = 1, effect = { reduction = "+earth+rank" }, rounds = 10, caster_only = true }
Mire = { anneau = "terre", niveau = 1, effet = { melee_attack = "-2k0" }, tours = 6 }
Edge = { ring = "fire", level = 1, effect = { damage = "+1k1" } }
Gale = { ring = "air", level = 1, damage = "1k1", targets = 3, condition = "à terre", resist = "air" }
""")


def test_a_spells_figures_are_its_casters():
    assert effects_of_a_spell(CASTER.spells["shell"], CASTER) == (
        Effect("Shell", {"reduction": 7}, rounds=10),
    )


def test_a_curse_is_told_from_a_buff():
    assert [is_hostile(spell, CASTER) for spell in CASTER.spells.values()] == [False, True, False, True]


def test_a_sheet_keeps_all_that_is_new():
    rider = Character("Rider", mounted=True, four_legs=True, huge=True, weapons={"bo": {"size": "small"}})
    assert [from_sheet(to_sheet(each)) for each in (CASTER, rider)] == [CASTER, rider]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"targets": 21}, "from 1 to 20"),
        ({"rounds": 2}, "rounds needs an effect or a condition"),
        ({"resist": 15, "damage": "2k2"}, "resist needs an effect or a condition"),
        ({"condition": "sleepy"}, '"sleepy" is unknown'),
        ({"condition": "dazed", "resist": "wood"}, '"wood" is unknown'),
        ({"heal": True, "targets": 2}, "one target"),
        ({"caster_only": True, "damage": "2k2"}, "on its caster alone"),
    ],
)
def test_a_spell_that_makes_no_sense_is_refused(parts, message):
    with pytest.raises(RollkeepError, match=message):
        Character("A", spells={"Odd": {"ring": "air", "level": 1, **parts}})
