"""A character as the text of a form's fields, and back."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from rollkeep import RollkeepError
from rollkeep.base import Document, Phrase, fold, printable, quote
from rollkeep.combat import Character, School, Skill
from rollkeep.combat.character.editing import with_edit
from rollkeep.combat.character.training.lookup import training_text
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, NAMES, TRAITS
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.importing.sheet import from_sheet
from rollkeep_tui.present.character.names import key_of_name, name_of_key, subjects_in_brackets
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.sessions.character.part_forms import Parts, only_dice

_TOP = (
    "rank",
    "void",
    "void_points",
    "wound_multiplier",
    "side",
    "honor",
    "masteries",
    "affinity",
    "deficiency",
)
_COMBAT = (
    "weapon", "armor", "attacks", "free_raises", "ranged", "armor_tn", "reduction", "fear", "invulnerable",
    "spirit", "jade_reduction", "fearless", "mounted", "four_legs", "huge",
)  # fmt: skip
_FIGURES_THAT_REPLACE: dict[str, str] = {
    "void_points": Phrase("Void points"),
    "attacks": Phrase("Attacks"),
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "jade_reduction": Phrase("Reduction against jade"),
    **{key: NAMES[key] for key in ("rank", "void", *TRAITS)},
}
_BETWEEN_LINES = " | "  # a field has only one

# A name in quotes is taken as it is, so it may hold the signs that otherwise part names and entries.
_QUOTED_NAME = r'"(?:[^"\\]|\\.)*"'
_SIGNS = '[,;="()]'
_ENTRY = rf"(?:{_QUOTED_NAME}|\([^()]*\)|[^,;])+"
_SKILL = rf"""(?x)
    (?P<name> {_QUOTED_NAME} | [^/]+? )
    (?: \s* / (?P<trait> .*? ) )?
    [\s=:]+ (?P<rank> [0-9]+ )
    \s* (?P<emphasis> \*? )
"""
_SKILL_WITH_BRACKETS = rf"""(?x)
    (?P<name> (?: {_QUOTED_NAME} )? [^"()]*? ) \s* (?P<rank_before> [0-9]+ )? \s*
    \( (?P<brackets> [^()]+ ) \) [\s=:]* (?P<rank_after> [0-9]+ )? \s* \*?
"""
_ROLL = rf"(?P<name>{_QUOTED_NAME}|[^=]+?)\s*=(?P<pool>.*)"


def fields_of(character: Character) -> dict[str, str]:
    """Each field gets its text, which is blank for what is derived."""
    fields = {}
    for key in ("name", *_TOP, *_COMBAT):
        value = getattr(character, key)
        fields[key] = "" if value is None else str(value)
    for trait, rank in character.traits.items():
        fields[trait] = str(rank)
    other_rolls = {name: say(pool) for name, pool in character.rolls.items()}
    for name in MAIN_ROLLS:
        fields[name] = other_rolls.pop(name, "")
    fields["rolls"] = ", ".join(f"{_name_text(name)} = {pool}" for name, pool in other_rolls.items())
    fields["skills"] = ", ".join(_skill_text(key, skill) for key, skill in character.skills.items())
    fields["wounds"] = wounds_text(character)
    fields["school"] = training_text(character.school)
    fields["advantages"] = ", ".join(advantage.name for advantage in character.advantages)
    fields["about"] = _BETWEEN_LINES.join(character.about.splitlines())
    return fields


def wounds_text(character: Character) -> str:
    if not character.wound_ranks:
        return ""
    # NOTE: as the ends of a wounds line, in a field that is read back.
    return wound_line(character.wound_ranks, character.dead_at, down=tr("Down"), dead=tr("Dead"))


def edited(
    character: Character, fields: dict[str, str], parts: Parts, own_schools: Sequence[School] = ()
) -> Character:
    """The character takes what was changed in the form. What the form does not show stays as it is.

    It raises `RollkeepError`, as a sheet would.
    """
    before = character_in(fields_of(character), Parts.of(character), own_schools)
    without_its_text = replace(character, reading_notes=(), reading_doubts=())
    return with_edit(without_its_text, before=before, after=character_in(fields, parts, own_schools))


def character_in(fields: dict[str, str], parts: Parts, own_schools: Sequence[School] = ()) -> Character:
    """The form alone describes this character. This raises `RollkeepError`, as a sheet would."""

    def given(keys: tuple[str, ...]) -> Document:
        return {key: fields[key] for key in keys if fields[key].strip()}

    _require_no_plus_sign(fields)
    rolls = _table(fields["rolls"], _read_roll)
    for name, pool in given(MAIN_ROLLS).items():
        if name in rolls:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(name)))
        rolls[name] = pool
    return from_sheet(
        {
            **given(("name", "school", "advantages", *_TOP)),
            "traits": given(TRAITS),
            "skills": _table(fields["skills"], _read_skill),
            "combat": given((*_COMBAT, "wounds")),
            "rolls": {name: only_dice(pool) for name, pool in rolls.items()},
            "about": "\n".join(fields["about"].split(_BETWEEN_LINES)),
            **parts.as_on_a_sheet(),
        },
        own_schools,
    )


def _require_no_plus_sign(fields: dict[str, str]) -> None:
    for key, label in _FIGURES_THAT_REPLACE.items():
        if fold(fields.get(key, "")).strip().startswith("+"):
            raise RollkeepError(
                Phrase(
                    "{field}: type the whole figure, with no plus sign. To add to it, use an ability",
                    field=label,
                )
            )


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.findall(_ENTRY, text) if entry.strip()]


def _table(text: str, read_entry: Callable[[str], tuple[str, object]]) -> Document:
    table = {}
    for entry in _entries(text):
        name, value = read_entry(entry)
        if name in table:
            raise RollkeepError(Phrase("{key} is given twice", key=quote(name)))
        table[name] = value
    return table


def _name_text(key: str) -> str:
    """A skill or a roll is named in the language; or in quotes, if that would not be read back as it."""
    name = name_of_key(key)
    if key in NAMES:
        return name
    if name and not re.search(_SIGNS, name) and sheet_key(key_of_name(name)) == key:
        return name
    return _quoted(key)


def _quoted(key: str) -> str:
    needs_escapes = printable(key) != key
    return json.dumps(key, ensure_ascii=needs_escapes)


def _read_name(text: str) -> str:
    if re.fullmatch(_QUOTED_NAME, text):
        with suppress(ValueError):  # a backslash that escapes nothing
            return str(json.loads(text))
    return key_of_name(text)


def _skill_text(key: str, skill: Skill) -> str:
    text = _quoted(key) if "/" in key else _name_text(key)
    if skill.trait:
        text += f"/{name_of_key(skill.trait)}"
    if isinstance(skill.emphasis, tuple):
        text += " " + subjects_in_brackets(skill.emphasis)
    text += f" {skill.rank}"
    if skill.emphasis is True:
        text += "*"
    return text


def _read_skill(entry: str) -> tuple[str, Document]:
    without_brackets, subjects = _brackets_apart(entry)
    typed = re.fullmatch(_SKILL, without_brackets)
    if not typed:
        raise RollkeepError(
            Phrase(
                "write the skill {entry} as its name and its rank, with * for an emphasis", entry=quote(entry)
            )
        )
    parts = {"rank": typed["rank"], "emphasis": subjects or bool(typed["emphasis"])}
    if typed["trait"]:
        parts["trait"] = key_of_name(typed["trait"])
    return _read_name(typed["name"]), parts


def _brackets_apart(entry: str) -> tuple[str, list[str]]:
    """As books write it, `Kenjutsu (Katana) 3` has an emphasis, and `Lore (Heraldry) 2` a subject.

    The result is the entry without its brackets, and the subjects of its emphasis.
    """
    typed = re.fullmatch(_SKILL_WITH_BRACKETS, entry)
    if not typed or bool(typed["rank_before"]) == bool(typed["rank_after"]):
        return entry, []
    rank = typed["rank_before"] or typed["rank_after"]
    if sheet_key(key_of_name(typed["name"])) == "lore":
        return f"lore: {typed['brackets']} {rank}" + ("*" if entry.endswith("*") else ""), []
    return f"{typed['name']} {rank}", [each for each in typed["brackets"].split(",") if each.strip()]


def _read_roll(entry: str) -> tuple[str, str]:
    typed = re.fullmatch(_ROLL, entry)
    if not typed:
        raise RollkeepError(Phrase("write the roll {entry} as name = pool", entry=quote(entry)))
    return _read_name(typed["name"]), typed["pool"]
