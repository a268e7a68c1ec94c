"""The chosen character's sheet, under the list."""

from collections.abc import Sequence

from textual.app import RenderResult
from textual.content import Content
from textual.widget import Widget

from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.character.sheet import FullSheet
from rollkeep_tui.present.common.table import Table

_GAP = 3


class SheetPanel(Widget):
    """The sheet's tables stand side by side, as many as fit."""

    _sheet: FullSheet | None = None

    def show(self, sheet: FullSheet | None) -> None:
        if sheet != self._sheet:
            self._sheet = sheet
            self.refresh(layout=True)

    def render(self) -> RenderResult:
        if self._sheet is None:
            return Content()
        rows: list[Content | str] = [Content.styled(self._sheet.title, "bold"), *self._sheet.summary]
        for tables in self._wrapped(self._sheet.tables):
            rows += ["", *_side_by_side(tables)]
        if self._sheet.details:
            rows += ["", *self._sheet.details]
        return lines(rows)

    def _wrapped(self, tables: Sequence[Table[None]]) -> list[list[Table[None]]]:
        """All tables stand in one row until the panel has a width."""
        rows: list[list[Table[None]]] = [[]]
        used = 0
        for table in tables:
            width = table.layout().width
            if used and 0 < self.size.width < used + width:
                rows.append([])
                used = 0
            rows[-1].append(table)
            used += width + _GAP
        return rows


def _side_by_side(tables: Sequence[Table[None]]) -> list[Content]:
    height = max(len(table.full_rows) for table in tables)
    columns = []
    for table in tables:
        blank_lines = [" " * table.layout().width] * (height - len(table.full_rows))
        columns.append(table.lines() + blank_lines)
    header, *rows = ((" " * _GAP).join(parts).rstrip() for parts in zip(*columns, strict=True))
    return [Content.styled(header, Role.MUTED), *map(Content, rows)]
