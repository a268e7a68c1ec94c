"""Carrying an edit over from one version of a character to another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.entries import Skill


def with_edit(character: Character, *, before: Character, after: Character) -> Character:
    """The character, changed wherever `after` differs from `before`, and nowhere else.

    Each trait, roll, weapon, spell and ability, and each part of a skill, counts as a value of its own.
    """
    values = {}
    for field in fields(Character):
        name = field.name
        values[name] = _edited(getattr(character, name), getattr(before, name), getattr(after, name))
    if character.abilities != before.abilities:  # else the edit's own order is kept
        abilities = _edited(*(_by_name(each.abilities) for each in (character, before, after)))
        values["abilities"] = list(abilities.values())
    return replace(character, **values)


def _by_name(abilities: Sequence[Ability]) -> dict[tuple[str, int], Ability]:
    """Several may have one name, so they are numbered too."""
    seen = Counter[str]()
    by_name = {}
    for ability in abilities:
        seen[ability.name] += 1
        by_name[ability.name, seen[ability.name]] = ability
    return by_name


def _edited(value: Any, before: Any, after: Any) -> Any:
    """The three are versions of one value of any type. None stands for one that is absent."""
    if after == before:
        return value
    if isinstance(after, Mapping):
        keys = {**value, **after}
        table = {key: _edited(value.get(key), before.get(key), after.get(key)) for key in keys}
        return {key: each for key, each in table.items() if each is not None}
    if isinstance(after, Skill) and value is not None:
        before = before or Skill()
        return Skill(
            rank=_edited(value.rank, before.rank, after.rank),
            emphasis=_edited(value.emphasis, before.emphasis, after.emphasis),
            trait=_edited(value.trait, before.trait, after.trait),
        )
    return after
