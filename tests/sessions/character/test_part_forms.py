import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character
from rollkeep.combat.character.abilities import read_ability
from rollkeep.combat.character.spells import read_spell
from rollkeep.combat.character.weapons import read_weapon
from rollkeep_tui.present.common import language
from rollkeep_tui.sessions.character.form import character_in, fields_of
from rollkeep_tui.sessions.character.part_forms import (
    AbilityFields,
    PartPlace,
    Parts,
    ability_fields,
    ability_in,
    spell_fields,
    spell_in,
    weapon_fields,
    weapon_in,
)
from tests.storage import layouts


@pytest.mark.parametrize("code", ["en", "fr"])
def test_every_part_is_read_back_from_its_controls(code):
    language.use(language.Language(code))
    for table in [*layouts.ABILITIES, {"attack": "+2*sleight_of_hand-1k0"}, {"focus": "+2*iaijutsu-honor"}]:
        ability = read_ability({"name": "A", **table})
        assert ability_in(ability_fields(ability)) == ability
    for weapon in (
        read_weapon(name, table) for name, tables in layouts.OWN_WEAPONS.items() for table in tables
    ):
        assert weapon_in(weapon_fields(weapon)) == weapon
    for table in [*layouts.SPELLS["Sky fire"], {"ring": "void", "level": 3, "damage": "ring"}]:
        spell = read_spell("A", table)
        assert spell_in(spell_fields(spell)) == spell


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (AbilityFields(), "type a name"),
        (AbilityFields("A"), "choose what"),
        (AbilityFields("A", [("attack", " ")]), "type how much"),
        (AbilityFields("A", [("attack", "1"), ("attack", "2")]), "given twice"),
    ],
)
def test_an_unfinished_ability_says_what_it_lacks(fields, cause):
    with pytest.raises(RollkeepError, match=cause):
        ability_in(fields)


def test_a_second_weapon_of_one_name_does_not_replace_the_first():
    parts = Parts(weapons=(read_weapon("katana", {}),)).changed(
        PartPlace("weapons", 1), read_weapon("Katana", {})
    )
    with pytest.raises(RollkeepError, match="given twice"):
        character_in(fields_of(Character("A")), parts)
