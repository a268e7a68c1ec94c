"""Checks of arguments.

Each gives the value back in its plain type, or raises a `RollkeepError` that calls the value `what`.
"""

from contextlib import suppress
from enum import StrEnum
from numbers import Number
from typing import SupportsInt, TypeVar, cast

from rollkeep.base.phrase import Phrase
from rollkeep.errors import RollkeepError

Kind = TypeVar("Kind")
Choice = TypeVar("Choice", bound=StrEnum)

_LONGEST_SHOWN = 40


def checked_whole(what: str, value: object) -> int:
    """The value must be whole, but may be of any numeric type, such as 25.0 or NumPy's."""
    number = _as_whole(value)
    if number is None:
        raise RollkeepError(
            Phrase("{what} must be a whole number, not {value}", what=what, value=_shown(value))
        )
    return number


def checked_between(what: str, value: object, least: int, most: int) -> int:
    """The value must be a whole number from `least` to `most`. True and False are refused."""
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


def checked_flag(what: str, value: object) -> bool:
    """A flag is True or False, also as 1, 0 or None. It is never text: "no" would be true."""
    is_collection = hasattr(value, "__len__")  # an array would be compared item by item
    if not is_collection and value in (None, 0, 1):
        return bool(value)
    raise RollkeepError(Phrase("{what} must be true or false, not {value}", what=what, value=_shown(value)))


def checked_member(what: str, value: object, kind: type[Choice]) -> Choice:
    """The value is a member of the enumeration, or its name in any case."""
    if isinstance(value, kind):
        return value
    with suppress(ValueError):
        return kind(str(value).strip().lower())
    raise RollkeepError(Phrase("{what} must be one of: {choices}", what=what, choices=tuple(kind)))


def checked_instance(what: str, value: object, kind: type[Kind]) -> Kind:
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


def _as_whole(value: object) -> int | None:
    if type(value) is int:
        return value
    is_number = isinstance(value, Number)  # and not text, which `int` would read
    if not is_number:
        return None
    try:
        number = int(cast(SupportsInt, value))
    except (TypeError, ValueError, ArithmeticError):  # a complex number, NaN or infinity
        return None
    return number if value == number else None


def _shown(value: object) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write an integer of thousands of digits
        return "…"
    if len(text) > _LONGEST_SHOWN:
        return text[:_LONGEST_SHOWN] + "…"
    return text
