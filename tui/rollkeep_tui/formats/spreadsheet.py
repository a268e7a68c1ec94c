"""The rows of a CSV file as a workbook, in which numbers are numbers whatever the user's language."""

import io
from collections.abc import Sequence

import xlsxwriter

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui.formats import Record, columns_of, rounded

_MOST_ROWS = 2**20 - 1  # a sheet holds no more under its heading


def as_xlsx(rows: Sequence[Record], columns: Sequence[str] = ()) -> bytes:
    """The columns are as for `as_csv`. This raises `RollkeepError` for more rows than a sheet holds."""
    if len(rows) > _MOST_ROWS:
        raise RollkeepError(Phrase("a spreadsheet holds {most:,} rows at most; use CSV", most=_MOST_ROWS))
    columns = columns or columns_of(rows)
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("rollkeep")
        sheet.write_row(0, 0, columns, workbook.add_format({"bold": True}))
        for row_number, row in enumerate(rows, start=1):
            for column_number, column in enumerate(columns):
                value = rounded(row.get(column))
                # `write` would make a formula or a link of some texts.
                write = sheet.write_string if isinstance(value, str) else sheet.write
                write(row_number, column_number, value)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()
