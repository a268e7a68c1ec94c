"""Results as JSON and CSV: a contract with programs, never translated. docs/commands.md lists the keys."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

Record = dict[str, object]

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_json(data: object) -> str:
    return json.dumps(data) + "\n"


def as_csv(rows: Sequence[Mapping[str, object]], columns: Sequence[str] = ()) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(
        text, columns or list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in row.items()} for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 12 if abs(value) <= 1 else 9)  # the digits that a chance and a mean are right to
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"  # or a spreadsheet would run it
    return value
