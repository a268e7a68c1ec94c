"""A sheet's `school` and `advantages`, whose names are looked up. One that is unknown keeps its name."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from rollkeep.base import Document, Phrase, checked_between, quote, wrong_shape
from rollkeep.combat.character.entries import checked_title
from rollkeep.combat.character.training.talents import (
    LONGEST_SCHOOL,
    School,
    Talent,
    Training,
    advantage_in,
    school_in,
    school_table,
)
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.gamedata.schools import ADVANTAGES, SCHOOLS
from rollkeep.combat.gamedata.tables import HIGHEST_RANK
from rollkeep.combat.gamedata.titles import title_meant
from rollkeep.errors import RollkeepError

GAMES_SCHOOLS = {name: entries for names, entries in SCHOOLS.items() for name in names}
GAMES_ADVANTAGES = {name: entry for names, entry in ADVANTAGES.items() for name in names}

_MOST_NAMES = 50
_NAME_THEN_RANK = r"(?is)(?P<name>.*?)[\s:(]*(?:\bran[kg]\s*)?(?P<rank>[0-9]{1,3})\)?"


def read_training(given: object, own_schools: Sequence[School] = ()) -> tuple[Training, ...]:
    """This reads `Hida Bushi`, `Hida Bushi 3, Hiruma Bushi 1`, or a list. It raises `RollkeepError`."""
    training = tuple(_training(each, own_schools) for each in _items("school", given, "Hida Bushi"))
    if sum(each.rank is None for each in training) > 1:
        raise RollkeepError(Phrase("give each school its rank, as in Hida Bushi 3, Hiruma Bushi 1"))
    _require_each_once([each.school.name for each in training])
    return training


def training_text(training: Sequence[Training]) -> str:
    """This reverses `read_training`."""
    return ", ".join(f"{each.school.name} {each.rank or ''}".strip() for each in training)


def training_table(training: Training) -> Document:
    """The table holds the school whole, so it needs no looking up."""
    return {"school": school_table(training.school), "rank": training.rank}


def school_named(typed: str, own_schools: Sequence[School] = ()) -> School:
    """A school of the user's own goes before the game's."""
    own = {school.name: school for school in own_schools}
    name = title_meant(typed, [typed] if typed in own else [*own, *_with_this_first(typed, GAMES_SCHOOLS)])
    if name is None:
        return School(checked_title("school", typed, LONGEST_SCHOOL))
    return own.get(name) or _games_school(name)


def read_advantages(given: object) -> tuple[Talent, ...]:
    """This reads names in a list, or in one text with commas. It raises `RollkeepError`."""
    advantages = tuple(map(_advantage, _items("advantages", given, "Large, Quick Healer")))
    _require_each_once([each.name for each in advantages])
    return advantages


def _with_this_first(typed: str, names: Mapping[str, object]) -> list[str]:
    """`Bushi Hida` has the words of `Hida Bushi`, and is to stay French."""
    return sorted(names, key=lambda name: sheet_key(name) != sheet_key(typed))


def _items(key: str, given: object, example: str) -> list[object]:
    if isinstance(given, str | School | Training | Talent):
        given = [given]
    if not isinstance(given, list | tuple):
        raise wrong_shape(key, f'"{example}"')
    items: list[object] = []
    for each in given:
        if isinstance(each, str):
            items += [name for name in re.split("[,;/]", each) if name.strip()]
        else:
            items.append(each)
    if len(items) > _MOST_NAMES:
        raise RollkeepError(Phrase("{key} takes {most} names at most", key=key, most=_MOST_NAMES))
    return items


def _training(given: object, own_schools: Sequence[School]) -> Training:
    if isinstance(given, Training):
        return given
    if isinstance(given, School):
        return Training(given)
    if isinstance(given, Mapping) and isinstance(given.get("school"), Mapping):
        return Training(school_in(given["school"]), _checked_rank(given.get("rank")))
    text = checked_title("school", given)
    if with_a_rank := re.fullmatch(_NAME_THEN_RANK, text):
        school = school_named(with_a_rank["name"], own_schools)
        return Training(school, _checked_rank(int(with_a_rank["rank"])))
    return Training(school_named(text, own_schools))


def _checked_rank(given: object) -> int | None:
    return None if given is None else checked_between(Phrase("the rank in a school"), given, 1, HIGHEST_RANK)


def _advantage(given: object) -> Talent:
    if isinstance(given, Talent):
        return given
    if isinstance(given, Mapping):
        return advantage_in(given)
    typed = checked_title("advantages", given)
    name = title_meant(typed, GAMES_ADVANTAGES)
    if name is None:
        return Talent(typed)
    return advantage_in({"name": name, "abilities": [GAMES_ADVANTAGES[name]]})


@cache
def _games_school(name: str) -> School:
    return school_in({"name": name, "abilities": GAMES_SCHOOLS[name]})


def _require_each_once(names: Sequence[str]) -> None:
    for place, name in enumerate(names):
        if title_meant(name, names[:place]):
            raise RollkeepError(Phrase("{key} is given twice", key=quote(name)))
