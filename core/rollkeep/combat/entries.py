"""The tables of a sheet and their entries, each checked and put in one form."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from rollkeep.base import FrozenDict, Phrase, checked_between, checked_flag, printable
from rollkeep.combat.names import by_sheet_key, resolve_name
from rollkeep.combat.tables import HIGHEST_RANK, TRAITS, TRAITS_AND_RINGS
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

Given = TypeVar("Given")
Checked = TypeVar("Checked")

_USUAL_TRAIT = 2
_MOST_DICE = 50  # leaves room, under a pool's own limit, for every bonus of an attack
_LONGEST_KEY_SHOWN = 40


class Skill(NamedTuple):
    """A character's training in one skill. `trait` takes the place of the skill's usual one."""

    rank: int = 0
    emphasis: bool = False
    trait: str | None = None


def require_table(key: str, value: object) -> None:
    if not isinstance(value, Mapping):
        raise RollkeepError(Phrase("{key} must be a table: [{key}], then one name = value a line", key=key))


def checked_traits(given: Mapping[str, int]) -> Mapping[str, int]:
    """All eight, with the usual rank for those that are not given."""
    traits = dict.fromkeys(TRAITS, _USUAL_TRAIT)
    for key, rank in _checked_table("traits", given, _checked_trait).items():
        traits[resolve_name("traits", key, TRAITS)] = rank
    return FrozenDict(traits)


def checked_skills(given: Mapping[str, Skill]) -> Mapping[str, Skill]:
    return _checked_table("skills", given, _checked_skill)


def checked_rolls(given: Mapping[str, Pool]) -> Mapping[str, Pool]:
    return _checked_table("rolls", given, _checked_roll)


def _checked_table(
    name: str, table: Mapping[str, Given], check: Callable[[str, Given], Checked]
) -> Mapping[str, Checked]:
    require_table(name, table)
    checked = {}
    for key, value in by_sheet_key(table).items():
        what = f"{name}.{printable(key[:_LONGEST_KEY_SHOWN])}"
        checked[key] = check(what, value)
    return FrozenDict(checked)


def _checked_trait(what: str, rank: int) -> int:
    return checked_between(what, rank, 1, HIGHEST_RANK)


def _checked_skill(what: str, given: Skill | int) -> Skill:
    skill = given if isinstance(given, Skill) else Skill(rank=given)
    rank = checked_between(what, skill.rank, 0, HIGHEST_RANK)
    emphasis = checked_flag(f"{what}.emphasis", skill.emphasis)
    if skill.trait is None:
        return Skill(rank, emphasis)
    return Skill(rank, emphasis, resolve_name(f"{what}.trait", skill.trait, TRAITS_AND_RINGS))


def _checked_roll(what: str, given: Pool | str) -> Pool:
    try:
        pool = as_pool(given)
    except RollkeepError as error:
        raise RollkeepError(Phrase("{what}: {cause}", what=what, cause=error.args[0])) from None
    if max(pool.rolled, pool.kept) > _MOST_DICE:
        raise RollkeepError(
            Phrase("{what}: a character rolls {most} dice at most", what=what, most=_MOST_DICE)
        )
    return pool
