"""JSON documents that carry a format number: match records, and the app's settings."""

import json
from typing import Any

from rollkeep.errors import RollkeepError

LARGEST = 1 << 20
"""The most bytes in a document."""


def _number(text: str) -> float:
    """Some programs write every number with a point: 1.0 is 1."""
    return int(number) if (number := float(text)).is_integer() else number


def read_versioned(data: str | bytes, newest: int) -> dict[str, Any]:
    """The JSON object in `data`, if its "format" is one that this version knows."""
    if len(data) > LARGEST:
        raise RollkeepError("it is larger than 1 MB")
    if not data.strip():
        raise RollkeepError("it is empty")
    try:
        # From bytes, json finds the encoding and the byte-order mark by itself.
        document = json.loads(
            data.removeprefix("\ufeff") if isinstance(data, str) else data, parse_float=_number
        )
    except UnicodeDecodeError:
        raise RollkeepError("it is not UTF-8 text; save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise RollkeepError(f"it is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except (ValueError, RecursionError):
        raise RollkeepError("it holds a number too long, or a nesting too deep, to read") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int or document["format"] < 1:
        raise RollkeepError(
            f'it must be a JSON object with a format number, like {{"format": {newest}, ...}}'
        )
    if document["format"] > newest:
        raise RollkeepError(
            f"it has format {document['format']}, which is newer than this version reads; upgrade rollkeep"
        )
    return document
