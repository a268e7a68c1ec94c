"""Documents that carry a format number: match records, character sheets, settings, logged rolls."""

import json
from typing import Any

from rollkeep.base.phrase import Phrase
from rollkeep.errors import RollkeepError

Document = dict[str, Any]
"""A document is a JSON object or a TOML table. Whoever reads one checks the type of each value."""

MEGABYTE = 2**20
LARGEST_DOCUMENT = MEGABYTE
"""A JSON document has this many bytes at most, unless its reader allows more."""

TOO_LONG_OR_DEEP = Phrase("it holds a number too long, or a nesting too deep, to read")


def read_versioned(data: str | bytes, newest: int, largest: int = LARGEST_DOCUMENT) -> Document:
    """`data` must hold a JSON object whose "format" is `newest` or lower, or this raises `RollkeepError`."""
    if len(data) > largest:
        raise RollkeepError(Phrase("it is larger than {size} MB", size=largest // MEGABYTE))
    document = _read_json(data)
    if not isinstance(document, dict) or type(document.get("format")) is not int or document["format"] < 1:
        example = f'{{"format": {newest}, ...}}'
        raise RollkeepError(
            Phrase("it must be a JSON object with a format number, like {example}", example=example)
        )
    require_format(document["format"], newest)
    return document


def require_format(found: int, newest: int) -> None:
    if found > newest:
        raise RollkeepError(
            Phrase(
                "it has format {found}, which is newer than this version reads; upgrade rollkeep", found=found
            )
        )


def wrong_shape(key: str, example: str) -> RollkeepError:
    """This gives the error for a key whose value is not shaped like the example."""
    return RollkeepError(Phrase('"{key}" must be like {example}', key=key, example=example))


def _read_json(data: str | bytes) -> object:
    if not data.strip():
        raise RollkeepError(Phrase("it is empty"))
    if isinstance(data, str):  # in bytes, json finds the encoding and the byte-order mark by itself
        data = data.removeprefix("\ufeff")
    try:
        return json.loads(data, parse_float=_read_number)
    except UnicodeDecodeError:
        raise RollkeepError(Phrase("it is not UTF-8 text; save it as UTF-8")) from None
    except json.JSONDecodeError as error:
        raise RollkeepError(
            Phrase(
                "it is not valid JSON (line {line}, column {column})", line=error.lineno, column=error.colno
            )
        ) from None
    except (ValueError, RecursionError):
        raise RollkeepError(TOO_LONG_OR_DEEP) from None


def _read_number(text: str) -> float:
    """Some programs write every number with a point: 1.0 is 1."""
    number = float(text)
    return int(number) if number.is_integer() else number
