"""Results as JSON and CSV: a contract with programs, never translated. docs/commands.md lists the keys.

A function named `..._json` gives what `as_json` writes. One named `..._row` or `..._rows` is for `as_csv`.
"""

import csv
import io
import json
from collections.abc import Sequence

Record = dict[str, object]

_FORMULA_STARTS = ("=", "+", "-", "@")
# As many as are right.
_DECIMALS_OF_A_CHANCE = 12
_DECIMALS_OF_A_MEAN = 9


def as_json(data: object) -> str:
    return json.dumps(data) + "\n"


def as_csv(rows: Sequence[Record], columns: Sequence[str] = ()) -> str:
    """By default, the columns are all the keys that the rows have."""
    columns = columns or columns_of(rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow({key: _cell(value) for key, value in row.items()})
    return text.getvalue()


def columns_of(rows: Sequence[Record]) -> list[str]:
    return list(dict.fromkeys(key for row in rows for key in row))


def rounded(value: object) -> object:
    if isinstance(value, float):
        return round(value, _DECIMALS_OF_A_CHANCE if abs(value) <= 1 else _DECIMALS_OF_A_MEAN)
    return value


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"  # or a spreadsheet would run it
    return rounded(value)
