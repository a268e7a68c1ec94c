"""A school, a technique and an advantage, as data: to their tables and back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollkeep.base import Document, Phrase, checked_between, checked_flag, quote, wrong_shape
from rollkeep.combat.character.abilities import (
    Ability,
    ability_table,
    about_ability,
    read_ability,
    require_the_games_names,
)
from rollkeep.combat.character.entries import LONGEST_TITLE, checked_title, unquoted
from rollkeep.combat.gamedata.names import by_known_key, game_key
from rollkeep.combat.gamedata.tables import HIGHEST_RANK
from rollkeep.errors import RollkeepError

SCHOOL_RANK = "school_rank"
"""An amount in a technique may name this figure, which is the character's rank in that school."""

LONGEST_SCHOOL = LONGEST_TITLE - len(" 10")
"""A technique is named by its school and its rank."""

_USUAL_TECHNIQUES = 5
_MOST_ENTRIES = 50


class Talent(NamedTuple):
    """A talent is a technique or an advantage. It `is_whole` if its abilities say all that it does."""

    name: str
    abilities: tuple[Ability, ...] = ()
    is_whole: bool = False


class School(NamedTuple):
    """A school, as `read_school` makes it.

    Args:
        name: Such as `Hida Bushi`.
        techniques: One for each rank. A school of which only the name is known has none.
    """

    name: str
    techniques: tuple[Talent, ...] = ()


class Training(NamedTuple):
    """A character has this rank in this school. None stands for all of their rank that no other has."""

    school: School
    rank: int | None = None


def school_in(table: Mapping[str, object]) -> School:
    """This reads a school's table, and raises `RollkeepError`."""
    parts = by_known_key(Phrase("its keys"), table, ("name", "abilities"))
    name = checked_title("school", parts.get("name", ""), LONGEST_SCHOOL)
    by_rank: dict[int, list[Document]] = {}
    for entry in _checked_entries(parts.get("abilities", [])):
        if "rank" not in entry:
            raise RollkeepError(Phrase("each ability of a school needs its rank"))
        rank = checked_between("rank", unquoted(entry.pop("rank")), 1, HIGHEST_RANK)
        by_rank.setdefault(rank, []).append(entry)
    if not by_rank:
        return School(name)
    ranks = range(1, max(_USUAL_TECHNIQUES, *by_rank) + 1)
    return School(name, tuple(_talent(f"{name} {rank}", by_rank.get(rank, [])) for rank in ranks))


def school_table(school: School) -> Document:
    """This reverses `school_in`."""
    entries = [
        {"rank": rank, **entry}
        for rank, technique in enumerate(school.techniques, start=1)
        for entry in _entries_of(technique)
    ]
    return {"name": school.name, "abilities": entries}


def advantage_in(table: Mapping[str, object]) -> Talent:
    """This reads an advantage's table, and raises `RollkeepError`."""
    parts = by_known_key(Phrase("its keys"), table, ("name", "abilities"))
    name = checked_title("advantages", parts.get("name", ""))
    return _talent(name, _checked_entries(parts.get("abilities", [])))


def advantage_table(advantage: Talent) -> Document:
    """This reverses `advantage_in`."""
    return {"name": advantage.name, "abilities": _entries_of(advantage)}


def _checked_entries(given: object) -> list[Document]:
    """The keys are put in the game's words."""
    if not isinstance(given, list | tuple) or not all(isinstance(each, Mapping) for each in given):
        raise wrong_shape("abilities", "[[abilities]] rank = 1")
    if len(given) > _MOST_ENTRIES:
        raise RollkeepError(Phrase("a school has {most} abilities at most", most=_MOST_ENTRIES))
    for entry in given:
        if len(set(map(game_key, entry))) < len(entry):
            raise RollkeepError(Phrase("{key} is given twice", key=quote(", ".join(entry))))
    return [{game_key(key): value for key, value in entry.items()} for entry in given]


def _talent(name: str, entries: Sequence[Document]) -> Talent:
    abilities = []
    is_whole = bool(entries)
    for entry in entries:
        if checked_flag("left_out", unquoted(entry.pop("left_out", False))):
            is_whole = False
            if not entry.keys() - {"name"}:
                continue
        abilities.append(_ability_for_anyone({"name": name} | entry))
    return Talent(name, tuple(abilities), is_whole)


def _ability_for_anyone(table: Document) -> Ability:
    ability = read_ability(table)
    try:
        require_the_games_names(ability, more_figures=[SCHOOL_RANK])
    except RollkeepError as error:
        raise about_ability(ability.name, error) from None
    return ability


def _entries_of(talent: Talent) -> list[Document]:
    entries = [ability_table(ability) for ability in talent.abilities]
    return entries if talent.is_whole else [*entries, {"left_out": True}]
