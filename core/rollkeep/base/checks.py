"""Checks of arguments. Each gives the value in its plain type, or raises `RollkeepError`."""

from contextlib import suppress
from enum import StrEnum
from numbers import Number
from typing import Any, TypeVar

from rollkeep.base.phrase import Phrase
from rollkeep.errors import RollkeepError

Kind = TypeVar("Kind")
Choice = TypeVar("Choice", bound=StrEnum)

_LONGEST_SHOWN = 40


def whole(what: str, value: Any) -> int:
    """A whole number of any numeric type, such as 25.0 or NumPy's."""
    if (number := _as_whole(value)) is None:
        raise RollkeepError(
            Phrase("{what} must be a whole number, not {value}", what=what, value=_shown(value))
        )
    return number


def whole_between(what: str, value: Any, least: int, most: int) -> int:
    number = _as_whole(value)
    if number is None or isinstance(value, bool) or not least <= number <= most:
        raise RollkeepError(
            Phrase(
                "{what} must be a whole number from {least:,} to {most:,}, not {value}",
                what=what,
                least=least,
                most=most,
                value=_shown(value),
            )
        )
    return number


def flag(what: str, value: Any) -> bool:
    """True or False, also as 1, 0 or None. Never text: "no" would be true."""
    if value is None or (not hasattr(value, "__len__") and value in (0, 1)):
        return bool(value)
    raise RollkeepError(Phrase("{what} must be true or false, not {value}", what=what, value=_shown(value)))


def member(what: str, value: Any, kind: type[Choice]) -> Choice:
    """A member of an enumeration, or its name in any case."""
    if isinstance(value, kind):
        return value
    with suppress(ValueError):
        return kind(str(value).strip().lower())
    raise RollkeepError(Phrase("{what} must be one of: {choices}", what=what, choices=tuple(kind)))


def instance(what: str, value: Any, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise RollkeepError(
            Phrase(
                "{what} must be of type {kind}, not {value}",
                what=what,
                kind=kind.__name__,
                value=_shown(value),
            )
        )
    return value


def set_fields(frozen: object, **checked: object) -> None:
    """For the `__post_init__` of a frozen dataclass: keep each field as its check gave it."""
    vars(frozen).update(checked)


def _as_whole(value: Any) -> int | None:
    if type(value) is int:
        return value
    number: Any = value if isinstance(value, Number) else None
    with suppress(TypeError, ValueError, ArithmeticError):  # no number; NaN; infinity
        if number == int(number):
            return int(number)
    return None


def _shown(value: object) -> str:
    with suppress(ValueError):  # Python refuses to write an integer of thousands of digits
        if len(text := repr(value)) <= _LONGEST_SHOWN:
            return text
        return text[:_LONGEST_SHOWN] + "…"
    return "…"
