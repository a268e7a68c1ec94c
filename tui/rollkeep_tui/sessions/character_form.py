"""A character as the text of a form's fields, and back."""

import re
from typing import Any

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote
from rollkeep.combat import TRAITS, Character, Skill, from_sheet
from rollkeep_tui.present.characters import named, roll_key
from rollkeep_tui.present.language import say

ROLLS = ("attack", "damage", "initiative")
_TOP = ("rank", "void", "void_points", "wound_multiplier")
_COMBAT = ("weapon", "armor", "attacks", "free_raises", "ranged", "armor_tn", "reduction")
_SKILL = r"(?P<name>.+?)[\s=:]+(?P<rank>[0-9]+)\s*(?P<emphasis>\*?)"


def fields_of(character: Character) -> dict[str, str]:
    """A field is blank for what is derived."""
    plain = {key: getattr(character, key) for key in ("name", *_TOP, *_COMBAT)} | dict(character.traits)
    rolls = {name: say(pool) for name, pool in character.rolls.items()}
    return {
        **{key: "" if value is None else str(value) for key, value in plain.items()},
        **{name: rolls.pop(name, "") for name in ROLLS},
        "rolls": ", ".join(f"{named(name)} = {pool}" for name, pool in rolls.items()),
        "skills": ", ".join(_skill_text(*each) for each in character.skills.items()),
        "wound_ranks": ", ".join(f"{bound} +{penalty}" for bound, penalty in character.wound_ranks or ()),
    }


def character_in(fields: dict[str, str]) -> Character:
    """Raises `RollkeepError`, as a sheet would."""

    def given(keys: tuple[str, ...]) -> dict[str, Any]:
        return {key: fields[key] for key in keys if fields[key].strip()}

    combat = given(_COMBAT)
    if ranks := _entries(fields["wound_ranks"]):
        combat["wound_ranks"] = [rank.replace("+", " ").split() + ["0"] * rank.isdigit() for rank in ranks]
    return from_sheet(
        {
            **given(("name", *_TOP)),
            "traits": given(TRAITS),
            "skills": dict(map(_read_skill, _entries(fields["skills"]))),
            "combat": combat,
            "rolls": dict(map(_read_roll, _entries(fields["rolls"]))) | given(ROLLS),
        }
    )


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split("[,;]", text) if entry.strip()]


def _skill_text(name: str, skill: Skill) -> str:
    return f"{named(f'{name}/{skill.trait}' if skill.trait else name)} {skill.rank}{'*' * skill.emphasis}"


def _read_skill(entry: str) -> tuple[str, dict[str, Any]]:
    if not (typed := re.fullmatch(_SKILL, entry)):
        raise RollkeepError(
            Phrase(
                "write the skill {entry} as its name and its rank, with * for an emphasis", entry=quote(entry)
            )
        )
    name, _, trait = roll_key(typed["name"]).partition("/")
    return name, {"rank": typed["rank"], "emphasis": bool(typed["emphasis"]), "trait": trait or None}


def _read_roll(entry: str) -> tuple[str, str]:
    name, equals, pool = entry.partition("=")
    if not equals or not name.strip():
        raise RollkeepError(Phrase("write the roll {entry} as name = pool", entry=quote(entry)))
    return roll_key(name), pool
