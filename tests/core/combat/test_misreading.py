"""A sheet is read as it was meant, or is refused, or gets a note."""

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import NAMES, Character, left_out, read_character, side_of, wound_line
from rollkeep.combat.names import game_key
from rollkeep_tui.present.language import Language
from tests.samples import character


def sheet(text):
    return read_character(f'name = "Oni"\n{text}')


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('[rolls]\nattack = "6k4"', "Oni has 2 Void points, since the sheet gives no Void"),
        ('[weapons]\nclaws = { attack = "6k4", damage = "4k4" }', "Oni has 2 Void points"),
        ("[combat]\nwound_ranks = [[20, 5], [40, 10]]", "+5 penalty while unhurt"),
        ('[rolls]\nclaws = "8k4"\nbite = "6k3"', 'attacks unarmed with 2k2u, and not with "claws"'),
        ('[skills]\njiujutsu = 1\n[rolls]\nattaque = "8k4"', '"attaque", which does not count as "attack"'),
        ('[skills]\n"Kenjutsu (Katana)" = 3', 'does not count as "kenjutsu"'),
        ('[skills]\n"Discrétion" = 3', 'does not count as "stealth"'),
        ("[combat]\nreduction = +4", '"reduction" is 4 in all'),
        ('[combat]\narmor_tn = "+5"', '"armor_tn" is 5 in all'),
        ('[rolls]\nstealth = "5k3 tn:10"', 'the TN or raises in "5k3 tn:10" are left out'),
    ],
)
def test_what_may_not_be_meant_gets_a_note(text, note):
    (found,) = sheet(text).notes
    assert note in found


@pytest.mark.parametrize(
    "text",
    [
        'void = 0\n[rolls]\nattack = "6k4"\nbite = "4k2"',
        'void_points = 2\n[rolls]\nattack = "6k4+2"',
        '[rolls]\nstealth = "5k3"',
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


@pytest.mark.parametrize("text", ['school = "Hida"', '[combat]\nweapon = "claws"', "[traits]\nluck = 3"])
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
