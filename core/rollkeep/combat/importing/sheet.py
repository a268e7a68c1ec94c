"""A character's sheet: its keys and tables, to a `Character` and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rollkeep.base import (
    TOO_LONG_OR_DEEP,
    Document,
    Phrase,
    checked_between,
    quote,
    require_format,
    set_fields,
    wrong_shape,
)
from rollkeep.combat.character.abilities import ability_table
from rollkeep.combat.character.character import Character, unused_rare_fields
from rollkeep.combat.character.entries import Skill, require_table, unquoted
from rollkeep.combat.character.granted import usual_switches
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.roll_names import roll_named
from rollkeep.combat.character.spells import is_the_games, spell_table
from rollkeep.combat.character.training.lookup import read_training, training_table, training_text
from rollkeep.combat.character.training.talents import School, advantage_table, school_in
from rollkeep.combat.character.weapons import weapon_table
from rollkeep.combat.gamedata.names import by_known_key, game_key, sheet_key
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, RINGS, TRAITS
from rollkeep.combat.importing.sheet_doubts import reading_doubts
from rollkeep.combat.importing.typed_toml import as_toml, read_toml
from rollkeep.errors import RollkeepError

FORMAT = 2

_LARGEST_FORMAT = 1_000_000

_VALUES_AT_THE_TOP = (
    "rank", "void", "void_points", "wound_multiplier", "side", "honor", "masteries", "affinity", "deficiency",
)  # fmt: skip
_TABLES_OF_ANY_NAME = ("skills", "rolls", "weapons", "spells", "switches")
_TABLES = ("traits", "combat", "skills", "rolls", "weapons", "switches")
_TABLES_OR_LISTS = ("school", "advantages", "spells", "abilities")
_TOP_KEYS = ("format", "name", "about", *_VALUES_AT_THE_TOP, *_TABLES, *_TABLES_OR_LISTS)
_COMBAT_VALUES = (
    "armor", "attacks", "free_raises", "ranged", "armor_tn", "reduction", "wound_ranks", "fear",
    "fearless", "invulnerable", "spirit", "jade_reduction", "mounted", "four_legs", "huge", "dead_at",
)  # fmt: skip
_COMBAT_TEXTS = ("weapon", "wounds")
_COMBAT_KEYS = (*_COMBAT_TEXTS, *_COMBAT_VALUES)
_THE_TOP = Phrase("the top of the sheet")


def read_character(data: str | bytes, schools: Sequence[School] = ()) -> Character:
    """Read a character sheet, as docs/characters.md describes it.

    Args:
        data: Its text, or its bytes in UTF-8.
        schools: The user's own, which the sheet may name besides the game's.

    Returns:
        The character.

    Raises:
        RollkeepError: It is not a valid sheet. The message names the line or the key at fault.
    """
    text = as_toml(data)
    character = from_document(read_toml(text), schools)
    set_fields(character, reading_doubts=reading_doubts(character, text))
    return character


def read_school(data: str | bytes) -> School:
    """Read a school's file, as docs/characters.md describes it.

    Args:
        data: Its text, or its bytes in UTF-8.

    Returns:
        The school, for `read_character` or for a `Character`.

    Raises:
        RollkeepError: It is not a valid school. The message names the line or the key at fault.
    """
    return school_in(read_toml(as_toml(data)))


def from_document(sheet: object, schools: Sequence[School] = ()) -> Character:
    """This is `from_sheet` for a value that may be of any shape."""
    if not isinstance(sheet, dict):
        raise wrong_shape("sheet", '{"format": 2, "name": "Ogre"}')
    try:
        return from_sheet(sheet, schools)
    except RollkeepError:
        raise
    except (ValueError, RecursionError):
        raise RollkeepError(TOO_LONG_OR_DEEP) from None


def from_sheet(sheet: Document, schools: Sequence[School] = ()) -> Character:
    """TOML has already read this sheet. A `RollkeepError` names the key at fault."""
    format_number = next((value for key, value in sheet.items() if game_key(key) == "format"), 1)
    require_format(checked_between("format", unquoted(format_number), 1, _LARGEST_FORMAT), FORMAT)
    top = _by_key(_THE_TOP, sheet, _TOP_KEYS)
    for key in _TABLES:
        require_table(key, top.setdefault(key, {}))
    combat = _by_key("combat", top["combat"], _COMBAT_KEYS)
    _require_in_place(top["traits"], allowed=())

    training = read_training(top.get("school", ()), schools)
    top.setdefault("rank", max(1, sum(rank or 1 for _, rank in training)))
    name = top.get("name", "")
    if type(name) is int:
        name = str(name)
    character = Character(
        name,
        about=top.get("about", ""),
        traits=unquoted(top["traits"]),
        skills={key: _read_skill(key, value) for key, value in top["skills"].items()},
        rolls=top["rolls"],
        weapons=top["weapons"],
        spells=top.get("spells", {}),
        school=training,
        advantages=top.get("advantages", ()),
        switches=unquoted(top["switches"]),
        abilities=top.get("abilities", ()),
        **unquoted(_only(_VALUES_AT_THE_TOP, top)),
        **unquoted(_only(_COMBAT_VALUES, combat)),
        **_only(_COMBAT_TEXTS, combat),
    )
    if all(school.techniques for school, _ in training):  # else a school's file may be out of reach
        by_known_key("switches", top["switches"], usual_switches(character))
    says_its_void = "void" in top or "void_points" in top
    has_a_creatures_wounds = character.wound_ranks is not None and character.dead_at is None
    is_a_creature = has_a_creatures_wounds and in_hand(character).attack is not None and not training
    return replace(character, void=0) if is_a_creature and not says_its_void else character


def to_sheet(character: Character) -> Document:
    """The sheet has all that the character is made of: the defaults too, but for those of the rare fields."""
    combat = _given_values(character, ("weapon", *_COMBAT_VALUES))
    if character.wound_ranks:
        combat["wound_ranks"] = [list(rank) for rank in character.wound_ranks]
    sheet = {
        "format": FORMAT,
        "name": character.name,
        **_given_values(character, (*_VALUES_AT_THE_TOP, "about")),
        "traits": dict(character.traits),
        "skills": {key: _written_skill(skill) for key, skill in character.skills.items()},
        "rolls": {key: str(pool) for key, pool in character.rolls.items()},
        "combat": combat,
    }
    if character.school:
        sheet["school"] = training_text(character.school)
    if character.advantages:
        sheet["advantages"] = [advantage.name for advantage in character.advantages]
    if character.switches:
        sheet["switches"] = dict(character.switches)
    if character.weapons:
        sheet["weapons"] = {weapon.name: weapon_table(weapon) for weapon in character.weapons.values()}
    if character.spells:
        spells = character.spells.values()
        sheet["spells"] = {each.name: {} if is_the_games(each) else spell_table(each) for each in spells}
    if character.abilities:
        sheet["abilities"] = [ability_table(ability) for ability in character.abilities]
    return sheet


def to_document(character: Character) -> Document:
    """This sheet needs nothing looked up, so it keeps its meaning when a school or a spell changes."""
    in_full = {
        "school": [training_table(training) for training in character.school],
        "advantages": [advantage_table(advantage) for advantage in character.advantages],
        "spells": {spell.name: spell_table(spell) for spell in character.spells.values()},
    }
    return to_sheet(character) | {key: value for key, value in in_full.items() if value}


def sheet_path(keys: Sequence[str]) -> tuple[str, ...]:
    """The way to a value from the top of a sheet has one spelling, whichever language it was typed in."""
    path = [game_key(key) for key in keys]
    has_a_name_of_the_users = len(path) > 1 and path[0] in _TABLES_OF_ANY_NAME
    if has_a_name_of_the_users:
        path[1] = sheet_key(keys[1])
    return tuple(path)


def names_as_typed(character: Character, text: str) -> dict[tuple[str, str], str]:
    """Each skill and roll of a character, such as `("skills", "stealth")`, leads to its key in the text."""
    tables = {game_key(key): value for key, value in read_toml(as_toml(text)).items()}
    return {
        (table, _name_read(typed, getattr(character, table), character)): sheet_key(typed)
        for table in ("skills", "rolls")
        for typed in tables.get(table, {})
    }


def _name_read(typed: str, table: Mapping[str, object], character: Character) -> str:
    return sheet_key(typed) if sheet_key(typed) in table else roll_named(character, typed).key


def _by_key(where: str, table: Document, allowed: tuple[str, ...]) -> Document:
    _require_in_place(table, allowed)
    return by_known_key(where, table, allowed, Phrase("what is not modelled goes in about"))


def _require_in_place(table: Document, allowed: tuple[str, ...]) -> None:
    for key in map(game_key, table):
        if key in allowed:
            continue
        if key in _TOP_KEYS:
            home: str = _THE_TOP
        elif key in _COMBAT_KEYS:
            home = "[combat]"
        elif allowed and key in (*TRAITS, *RINGS):
            home = "[traits]"
        elif allowed and key in MAIN_ROLLS:
            home = "[rolls]"
        else:
            continue
        raise RollkeepError(
            Phrase("{key} is out of place: it belongs under {home}", key=quote(key), home=home)
        )


def _only(keys: tuple[str, ...], table: Document) -> Document:
    return {key: table[key] for key in keys if key in table}


def _read_skill(name: str, value: object) -> Skill:
    """It is written as its rank, or as a table of its parts."""
    if not isinstance(value, Mapping):
        return Skill(rank=unquoted(value))
    return Skill(**by_known_key(Phrase("the skill {name}", name=quote(name)), unquoted(value), Skill._fields))


def _written_skill(skill: Skill) -> int | Document:
    if not skill.emphasis and not skill.trait:
        return skill.rank
    parts: Document = {"rank": skill.rank}
    if skill.emphasis:
        parts["emphasis"] = _written_emphasis(skill.emphasis)
    if skill.trait:
        parts["trait"] = skill.trait
    return parts


def _written_emphasis(emphasis: bool | tuple[str, ...]) -> bool | str | list[str]:
    if isinstance(emphasis, bool):
        return emphasis
    return emphasis[0] if len(emphasis) == 1 else list(emphasis)


def _given_values(character: Character, keys: tuple[str, ...]) -> Document:
    """Values that are derived are left out, and so are the rare fields that are unused."""
    unused = unused_rare_fields(character)
    values = {key: getattr(character, key) for key in keys if key not in unused}
    return {key: value for key, value in values.items() if value is not None}
