"""A sheet is read as it was meant, or is refused, or gets no answer that rests on a doubt."""

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Skill, attack, fight, iaijutsu, improve, party, read_character
from rollkeep.combat.character.character import side_of
from rollkeep.combat.character.warnings import left_out
from rollkeep.combat.gamedata.names import game_key
from rollkeep.combat.gamedata.tables import NAMES
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.encounter import Encounter, Join, estimate
from rollkeep_tui.present.common.language import Language
from tests.samples import FAULTS, character

GORO = character("goro")


def sheet(text):
    return read_character(f'name = "Oni"\n{text}')


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ('[rolls]\nattack = "6k4"\n[combat]\narmor_tn = 20', "void = 0 for a creature"),
        ("[combat]\nwound_ranks = [[20, 5], [40, 10]]", "Give the book's line as wounds"),
        ('[rolls]\nclaws = "8k4"\nbite = "6k3"', "Give an attack pool, or add a weapon"),
        ('[rolls]\nattack = "8k4"\nattaque = "6k4"', 'Attack twice, once as "attaque"'),
        ('[skills]\njiujutsu = 1\n[rolls]\n"attack (bite)" = "8k4"', "If that is Attack, write it so"),
        ("[skills]\nkenjutsu = 1\nkenjitsu = 3", 'Kenjutsu twice, once as "kenjitsu"'),
        ("[skills]\ngenjutsu = 3", "If that is Kenjutsu, write it so; if not, give it a trait"),
        ("[skills]\nkatana = 3", "If that is Kenjutsu"),
        ("[combat]\nreduction = +4", '"reduction" would be 4 in all'),
        ('[combat]\narmor_tn = "+5"', "Write the whole figure with no plus sign"),
        ("[traits]\nagility = +1", '"agility" would be 1 in all'),
        ('[rolls]\nattack = "5k3 r:1"', 'take the TN or raises out of "5k3 r:1"'),
    ],
)
def test_a_sheet_in_doubt_opens_and_every_fight_is_refused_with_the_mend(text, mend):
    oni = sheet(text)
    (note,) = oni.notes
    assert mend in note
    for question in (
        lambda: attack(GORO, oni),
        lambda: fight(oni, GORO),
        lambda: iaijutsu(GORO, oni),
        lambda: party("attack", [oni], 15),
        lambda: estimate([GORO], [oni], 10, seed=1),
        lambda: Encounter.start([oni], [GORO]),
        lambda: Encounter.start([GORO], [GORO]).play(Join(oni, "foe")),
    ):
        with pytest.raises(RollkeepError) as refusal:
            question()
        assert str(refusal.value) == note


@pytest.mark.parametrize(
    "text",
    ['[rolls]\nstealth = "5k3 tn:10"', "[skills]\nstealth = +2", '[skills]\nstealth = 1\n"discrétion" = 4'],
)
def test_a_doubt_on_one_roll_refuses_that_roll_alone(text):
    oni = sheet(text)
    for question in (lambda: party("Discrétion/agility", [oni], 15), lambda: improve(oni, "stealth", 15)):
        with pytest.raises(RollkeepError, match="Oni"):
            question()
    assert party("hunting", [oni], 15) == party("hunting", [sheet("")], 15)
    assert attack(oni, GORO) == attack(sheet(""), GORO)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('[skills]\n"Discrétion" = 3\n"armes lourdes" = 5', "[skills]\nstealth = 3\nheavy_weapons = 5"),
        ("[skills]\nkenjitsu = 5\nstelath = 1\nspear = 2", "[skills]\nkenjutsu = 5\nstealth = 1\nspears = 2"),
        ("[skills]\njujitsu = 2", "[skills]\njiujutsu = 2"),
        ('[skills]\n"Connaissance (Go)" = 2', '[skills]\n"lore: go" = 2'),
        ('[skills]\n"Kenjutsu (Katana)" = 3', '[skills]\nkenjutsu = { rank = 3, emphasis = "katana" }'),
        ('[rolls]\nattaque = "8k4"\n"dégâts" = "7k3"', '[rolls]\nattack = "8k4"\ndamage = "7k3"'),
        (
            '[rolls]\n"chasse/agilité" = "8k4"\nintiative = "7k3"',
            '[rolls]\n"hunting/agility" = "8k4"\ninitiative = "7k3"',
        ),
        (
            '[skills]\nkenjitsu = 5\n[[abilities]]\nname = "A"\nfocus = "+kenjitsu"\nskills.stelth = 1',
            '[skills]\nkenjutsu = 5\n[[abilities]]\nname = "A"\nfocus = "+kenjutsu"\nskills.stealth = 1',
        ),
    ],
)
def test_french_and_plainly_misspelt_names_are_the_games(typed, meant):
    assert sheet(typed) == sheet(meant)


@pytest.mark.parametrize(("file", "pool"), [("french-skills.toml", "8k3"), ("misspelt-skill.toml", "8k3")])
def test_such_a_fighter_is_skilled(file, pool):
    assert str(read_character((FAULTS / file).read_bytes()).pool("attack")) == pool


def test_a_skill_with_a_trait_of_its_own_is_the_users():
    oni = sheet('[skills]\nhaunting = { rank = 2, trait = "awareness" }')
    assert (oni.skills, oni.notes) == ({"haunting": Skill(2, trait="awareness")}, ())
    assert (str(oni.pool("haunting/fire")), str(oni.pool("hunting"))) == ("4k2", "2k2u")


@pytest.mark.parametrize(("before", "void", "side"), [("", 0, "foe"), ("void = 3\n", 3, "party")])
def test_own_wounds_and_a_final_attack_make_a_creature_unless_void_is_given(before, void, side):
    brute = read_character(before + (FAULTS / "creature-without-void.toml").read_text())
    assert (brute.void, brute.profile.void_points, side_of(brute), brute.notes) == (void, void, side, ())


@pytest.mark.parametrize(
    "text",
    [
        'void = 0\n[rolls]\nattack = "6k4"\nbite = "4k2"',
        'void_points = 2\n[rolls]\nattack = "6k4+2"',
        '[rolls]\nstealth = "5k3"',
        '[rolls]\nattack = "6k4"\nattack2 = "4k2"',
        '[rolls]\n"perform: dance" = "5k3"\n"stealth (ambush)" = "6k3"\ndamage = "3k1"',
        '[combat]\nwounds = "0: +5; 30: Dead"',
        '[skills]\n"artisan: go" = 2\ncraft = 1\niaijutsu = 2\nyarijutsu = 3',
        'about = "reduction = +4"',
        '[[abilities]]\nname = "Hide"\nreduction = +4',
    ],
)
def test_a_clear_sheet_gets_none(text):
    assert sheet(text).notes == ()


@pytest.mark.parametrize(
    "line",
    ["16: +5; 32: Dead", "16; +5; 32; DEAD.", "16 : +5 ; 32 : Mort", "16 +5, 32 dead", "16 (+5), 32 (Dead)"],
)
def test_each_figure_of_the_books_line_is_where_its_step_starts(line):
    assert sheet(f'[combat]\nwounds = "{line}"').wound_ranks == ((15, 0), (31, 5))
    assert wound_line([(15, 0), (31, 5)]) == "16: +5; 32: Dead"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[combat]\nwounds = "20 +5, 40 +10, 60 +15"', "end with Dead"),
        ('[combat]\nwounds = "20: +5; 20: Dead"', "above the one before"),
        ('[combat]\nwounds = "9: Dead"\nwound_ranks = [[8, 0]]', "not both"),
        ("[traits]\nearth = 0", "with Earth 0"),
        ("[weapons]\nclaws = {}", "give its skill and rating, or its attack and damage"),
        ('[weapons]\nclaws = { attack = "6k4" }', "a rating or a damage pool is needed"),
        ('[spells]\nSpark = { ring = "fire" }', "a ring and a level"),
        ('[spells]\nStealth = { ring = "air", level = 1 }', "already that of a roll"),
        ('affinity = "fire"\ndeficiency = "Feu"', "the same Ring"),
        ("fear = 2", r"belongs under \[combat\]"),
    ],
)
def test_what_cannot_be_meant_is_refused(text, cause):
    with pytest.raises(RollkeepError, match=cause):
        sheet(text)


@pytest.mark.parametrize("text", ['clan = "Crab"', '[combat]\nweapon = "claws"', "[traits]\nluck = 3"])
def test_a_hint_names_nothing_that_is_far(text):
    with pytest.raises(RollkeepError, match="unknown") as raised:
        sheet(text)
    assert "did you mean" not in str(raised.value)


def test_a_sheet_in_french_is_read_as_one_in_english():
    french = """
        rang = 2
        honneur = "6,5"
        [traits]
        Terre = 3
        Agilité = 4
        Volonté = 5
        [combat]
        armure = "légère"
        ND d'Armure = 20
        [[capacités]]
        nom = "Élan"
        dégâts = "+1g0"
        quand = "Assaut"
    """
    assert sheet(french) == Character(
        "Oni",
        rank=2,
        honor=6,
        traits={"stamina": 3, "willpower": 5, "agility": 4},
        armor="light",
        armor_tn=20,
        abilities=[{"name": "Élan", "damage": "+1k0", "when": "full_attack"}],
    )


def test_each_name_that_is_shown_in_french_is_read_back():
    french = Language("fr")
    assert {key: game_key(french.format_field(name, "")) for key, name in NAMES.items()} == {
        key: key for key in NAMES
    }


def test_a_side_follows_the_void_points_unless_it_is_given():
    sides = [side_of(each) for each in (character("goro"), character("bandit"), sheet('side = "foe"'))]
    assert sides == ["party", "foe", "foe"]


def test_a_result_can_say_what_was_left_out():
    assert left_out(sheet('about = "Huge\\nSwift 3"')) == (
        'Left out of the figures for Oni: "Huge; Swift 3".',
    )
    assert left_out(sheet("")) == ()
