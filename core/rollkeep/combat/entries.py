"""The entries of a sheet that have parts, each checked and put in one form."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from rollkeep.base import Phrase, checked_between, checked_flag, printable, wrong_shape
from rollkeep.combat.lore import (
    HIGHEST_RANK,
    TRAITS_AND_RINGS,
)
from rollkeep.combat.names import by_key, known
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

Value = TypeVar("Value")
MOST_WOUNDS, _MOST_WOUND_RANKS = 9999, 20
_MOST_DICE = 50  # leaves room, under a pool's own limit, for every bonus of an attack


class Skill(NamedTuple):
    """`trait` takes the place of the skill's usual one."""

    rank: int = 0
    emphasis: bool = False
    trait: str | None = None


def checked_table(what: str, table: Any, check: Callable[[str, Any], Value]) -> dict[str, Value]:
    if not isinstance(table, Mapping):
        raise RollkeepError(Phrase("{key} must be a table: [{key}], then one name = value a line", key=what))
    return {key: check(f"{what}.{printable(key[:40])}", value) for key, value in by_key(table).items()}


def checked_skill(what: str, given: Any) -> Skill:
    rank, emphasis, trait = given if isinstance(given, Skill) else Skill(given)
    return Skill(
        checked_between(what, rank, 0, HIGHEST_RANK),
        checked_flag(f"{what}.emphasis", emphasis),
        None if trait is None else known(f"{what}.trait", trait, TRAITS_AND_RINGS),
    )


def checked_roll(what: str, given: Any) -> Pool:
    try:
        pool = as_pool(given)
    except RollkeepError as error:
        raise RollkeepError(Phrase("{what}: {cause}", what=what, cause=error.args[0])) from None
    if max(pool.rolled, pool.kept) > _MOST_DICE:
        raise RollkeepError(
            Phrase("{what}: a character rolls {most} dice at most", what=what, most=_MOST_DICE)
        )
    return pool


def checked_wound_ranks(given: Any) -> tuple[tuple[int, int], ...]:
    shaped = isinstance(given, list | tuple) and all(
        isinstance(rank, list | tuple) and len(rank) == 2 for rank in given
    )
    if not shaped or not 1 <= len(given) <= _MOST_WOUND_RANKS:
        raise wrong_shape("wound_ranks", "[[20, 0], [40, 5], [60, 10]]")
    ranks = [
        tuple(checked_between("wound_ranks", figure, 0, MOST_WOUNDS) for figure in rank) for rank in given
    ]
    if any(first[0] >= second[0] for first, second in pairwise(ranks)):
        raise RollkeepError(Phrase("wound_ranks: each bound must be above the one before"))
    return tuple((bound, penalty) for bound, penalty in ranks)
