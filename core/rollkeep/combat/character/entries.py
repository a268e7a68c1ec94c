"""The values of a sheet, and its tables of traits, skills and rolls, each checked and put in one form."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from rollkeep.base import FrozenDict, Phrase, checked_between, checked_flag, fold, printable, read_whole
from rollkeep.combat.gamedata.names import by_known_key, by_sheet_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.spelling import read_subjects
from rollkeep.combat.gamedata.tables import HIGHEST_RANK, RINGS, TRAITS, TRAITS_AND_RINGS
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

Given = TypeVar("Given")
Checked = TypeVar("Checked")

_USUAL_TRAIT = 2
_MOST_DICE = 50  # leaves room, under a pool's own limit, for every bonus of an attack
_LONGEST_KEY_SHOWN = 40

LONGEST_TITLE = 40
"""This is the longest name of an ability, a weapon or a spell."""

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}
_RANK_WITH_DECIMALS = r"(?P<rank>[0-9]{1,2})[.,][0-9]+"


class Skill(NamedTuple):
    """A skill is a character's training in it. `trait` takes the place of the skill's usual one.

    An `emphasis` is True if it always holds. Else it has its subjects, such as `("katana", "wakizashi")`.
    """

    rank: int = 0
    emphasis: bool | tuple[str, ...] = False
    trait: str | None = None


def require_table(key: str, value: object) -> None:
    if not isinstance(value, Mapping):
        raise RollkeepError(Phrase("{key} must be a table: [{key}], then one name = value a line", key=key))


def unquoted(value: Any) -> Any:
    """In any value of a sheet, the numbers and truths that were put in quotes become what they are."""
    if isinstance(value, Mapping):
        return {key: unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [unquoted(each) for each in value]
    if not isinstance(value, str):
        return value
    number = read_whole(value)
    if number is not None:
        return number
    return _TRUTHS.get(fold(value).strip(), value)


def checked_title(what: str, typed: object, longest: int = LONGEST_TITLE) -> str:
    """The name of an ability, a weapon or a spell is made safe to show."""
    is_text = type(typed) is int or isinstance(typed, str)
    words = printable(str(typed)).split() if is_text else []
    title = unicodedata.normalize("NFC", " ".join(words))
    if not sheet_key(title) or len(title) > longest:
        raise RollkeepError(
            Phrase("{what}: each needs a name, of {most} characters at most", what=what, most=longest)
        )
    return title


def checked_honor(given: object) -> int:
    """Only the rank counts: 6.5 is 6."""
    if with_decimals := re.fullmatch(_RANK_WITH_DECIMALS, str(given).strip()):
        given = int(with_decimals["rank"])
    return checked_between("honor", given, 0, HIGHEST_RANK)


def checked_traits(given: Mapping[str, int]) -> Mapping[str, int]:
    """All eight traits get a rank. One that is not given has that of its Ring, or else the usual rank."""
    require_table("traits", given)
    known = by_known_key("traits", given, (*TRAITS, *RINGS))
    ranks = _checked_table("traits", known, _checked_trait)
    traits = {}
    for ring, pair in RINGS.items():
        for trait in pair:
            traits[trait] = ranks.get(trait, ranks.get(ring, _USUAL_TRAIT))
    return FrozenDict(traits)


def checked_skills(given: Mapping[str, Skill]) -> Mapping[str, Skill]:
    return _checked_table("skills", given, _checked_skill)


def checked_rolls(given: Mapping[str, Pool]) -> Mapping[str, Pool]:
    return _checked_table("rolls", given, checked_roll)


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
    return checked_between(what, rank, 0, HIGHEST_RANK)


def _checked_skill(what: str, given: Skill | int) -> Skill:
    skill = given if isinstance(given, Skill) else Skill(rank=given)
    rank = checked_between(what, skill.rank, 0, HIGHEST_RANK)
    emphasis = _checked_emphasis(f"{what}.emphasis", unquoted(skill.emphasis))
    if skill.trait is None:
        return Skill(rank, emphasis)
    return Skill(rank, emphasis, resolve_name(f"{what}.trait", skill.trait, TRAITS_AND_RINGS))


def _checked_emphasis(what: str, given: object) -> bool | tuple[str, ...]:
    if isinstance(given, str):
        given = [given]
    if not isinstance(given, list | tuple):
        return checked_flag(what, given)
    subjects = [subject for each in given for subject in read_subjects(checked_title(what, each))]
    return tuple(dict.fromkeys(subjects)) or False


def checked_roll(what: str, given: Pool | str) -> Pool:
    try:
        pool = as_pool(
            str(given) if isinstance(given, Pool) else given
        )  # a sheet holds only what can be typed
    except RollkeepError as error:
        raise RollkeepError(Phrase("{what}: {cause}", what=what, cause=error.args[0])) from None
    if max(pool.rolled, pool.kept) > _MOST_DICE:
        raise RollkeepError(
            Phrase("{what}: a character rolls {most} dice at most", what=what, most=_MOST_DICE)
        )
    return pool
