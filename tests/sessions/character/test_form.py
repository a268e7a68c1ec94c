from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Skill
from rollkeep.combat.gamedata.tables import SKILLS, TRAITS
from rollkeep_tui.present.common import language
from rollkeep_tui.sessions.character import form as character_form
from rollkeep_tui.sessions.character.form import character_in, edited, fields_of
from rollkeep_tui.sessions.character.part_forms import Parts
from tests.storage import layouts


@pytest.mark.parametrize("code", ["en", "fr"])
def test_any_edit_can_be_typed(code):
    language.use(language.Language(code))
    random = Random(0)
    for _ in range(150):
        before = layouts.character(random)
        after = layouts.edit(random, before)
        assert edited(before, fields_of(after), Parts.of(after)) == after


@pytest.mark.parametrize("code", ["en", "fr"])
@pytest.mark.parametrize(
    "name",
    [
        "Lore: Crab, Crane",
        "a;b",
        "a=b",
        "craft/pots",
        'the "eye"',
        "go 2",
        "go (fast)",
        "discretion",
        "Lore: Ise zumi",
        "lore:x",
        "lore : x",
        "connaissance: x",
        "ßa",
        "",
        "\x1b",
        "\\",
    ],
)
def test_a_skill_or_a_roll_may_have_any_name(name, code):
    language.use(language.Language(code))
    character = Character("Goro", skills={name: Skill(2, True, "fire"), "kenjutsu": 1}, rolls={name: "4k2"})
    assert character_in(fields_of(character), Parts()) == character


@pytest.mark.parametrize("code", ["en", "fr"])
def test_each_of_the_games_skills_is_read_back_in_the_language(code):
    language.use(language.Language(code))
    character = Character("Goro", skills=dict.fromkeys(SKILLS, 1))
    assert character_in(fields_of(character), Parts()) == character


def test_the_fields_are_plain_text_in_the_language():
    language.use(language.Language("fr"))
    skills = {"stealth": Skill(2, True, "fire"), "go": 1, "侍,": 1, "\x1b,": 1}
    fields = fields_of(Character("Goro", skills=skills, rolls={"bite": "4k2"}, wound_ranks=[(9, 0), (20, 5)]))
    assert fields["skills"] == r'Discrétion/Feu 2*, Go 1, "侍," 1, "\u001b," 1'
    assert (fields["rolls"], fields["wounds"], fields["attack"]) == ("Bite = 4g2", "10: +5; 21: Mort", "")


def test_each_field_reaches_the_character():
    typed = {
        "name": "Oni", "rank": "3", "void": "4", "void_points": "1", "wound_multiplier": "5",
        "stamina": "3", "willpower": "4", "strength": "5", "perception": "6",
        "agility": "7", "intelligence": "8", "reflexes": "9", "awareness": "10",
        "skills": "Stealth/Awareness 2*, Hunting 3", "weapon": "yari", "armor": "heavy", "ranged": "True",
        "attacks": "2", "free_raises": "6", "armor_tn": "31", "reduction": "7",
        "wounds": "21: +5; 41: Dead", "side": "foe", "honor": "6,5", "masteries": "False", "affinity": "air",
        "deficiency": "earth", "fear": "3", "invulnerable": "True", "spirit": "True", "jade_reduction": "1",
        "about": "Huge | Swift 3", "fearless": "True", "mounted": "True", "four_legs": "True", "huge": "True",
        "attack": "8k4", "damage": "7k3", "initiative": "5k2", "rolls": "bite = 4k2",
        "school": "Hida Bushi 2", "advantages": "Large, Luck",
    }  # fmt: skip
    assert typed.keys() == fields_of(Character("?")).keys()
    assert edited(Character("?"), typed, Parts()) == Character(
        "Oni",
        school="Hida Bushi 2",
        advantages=["Large", "Luck"],
        rank=3,
        void=4,
        void_points=1,
        wound_multiplier=5,
        traits=dict(zip(TRAITS, range(3, 11), strict=True)),
        skills={"stealth": Skill(2, emphasis=True, trait="awareness"), "hunting": 3},
        weapon="yari",
        armor="heavy",
        ranged=True,
        attacks=2,
        free_raises=6,
        armor_tn=31,
        reduction=7,
        wound_ranks=[(20, 0), (40, 5)],
        rolls={"attack": "8k4", "damage": "7k3", "initiative": "5k2", "bite": "4k2"},
        side="foe",
        honor=6,
        masteries=False,
        affinity="air",
        deficiency="earth",
        fear=3,
        fearless=True,
        mounted=True,
        four_legs=True,
        huge=True,
        invulnerable=True,
        spirit=True,
        jade_reduction=1,
        about="Huge\nSwift 3",
    )


@pytest.mark.parametrize(
    ("typed", "skills"),
    [
        ("Kenjutsu (Katana) 3", {"kenjutsu": Skill(3, emphasis=("katana",))}),
        ('"a, b"/Fire (Go) 1', {"a,_b": Skill(1, ("go",), "fire")}),
        (
            "Kenjutsu 3 (Katana, No-dachi), Chasse 1",
            {"kenjutsu": Skill(3, emphasis=("katana", "no_dachi")), "hunting": Skill(1)},
        ),
        ("Lore (Heraldry) 2", {"lore:_heraldry": Skill(2)}),
    ],
)
def test_skills_may_be_typed_as_books_print_them(typed, skills):
    assert character_in(fields_of(Character("Goro")) | {"skills": typed}, Parts()).skills == skills
    character = Character("Goro", skills=skills)
    assert character_in(fields_of(character), Parts()) == character


def test_what_the_form_does_not_show_stays(monkeypatch):
    monkeypatch.setattr(character_form, "_COMBAT", ("weapon", "armor"))
    character = Character("Goro", free_raises=2, reduction=7)
    fields = fields_of(character)
    assert "reduction" not in fields
    assert edited(character, fields | {"rank": "3"}, Parts()) == replace(character, rank=3)


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("skills", "Kenjutsu, Stealth 2", 'write the skill "Kenjutsu" as its name and its rank'),
        ("skills", "Kenjutsu 2, Kenjutsu 3", '"kenjutsu" is given twice'),
        ("rolls", "bite = 4k2; bite = 5k2", '"bite" is given twice'),
        ("rolls", "= 4k2", "as name = pool"),
        ("rolls", "stealth = 5k3 tn:10", "take the TN or raises out"),
        ("attack", "8k4 r:2", "take the TN or raises out"),
        ("reduction", "+4", "Reduction: type the whole figure"),
        ("agility", " +1", "Agility: type the whole figure"),
        ("wounds", "20 +5, 40 +10, 60 +15", "end with Dead"),
    ],
)
def test_nothing_typed_is_dropped_in_silence(field, text, message):
    with pytest.raises(RollkeepError, match=message):
        character_in(fields_of(Character("Goro")) | {field: text}, Parts())
