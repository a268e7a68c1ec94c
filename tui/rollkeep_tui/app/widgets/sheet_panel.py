"""A character's sheet."""

from collections.abc import Sequence

from textual.app import RenderResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from rollkeep.combat import Character
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import as_content, lines
from rollkeep_tui.present.character.sheet import FullSheet, Section, full_sheet
from rollkeep_tui.present.common.table import TonedText
from rollkeep_tui.present.common.wording import width_of

_GAP = 3
_WIDTH_BEFORE_THE_FIRST_LAYOUT = 200


class SheetPanel(Widget):
    """The main figures come first. Under them, the sections stand side by side, as many as fit."""

    _sheet: FullSheet | None = None

    def show(self, sheet: FullSheet | None) -> None:
        if sheet != self._sheet:
            self._sheet = sheet
            self.refresh(layout=True)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return self._drawn(width).get_height({}, max(1, width))

    def render(self) -> RenderResult:
        return self._drawn(self.size.width)

    def _drawn(self, width: int) -> Content:
        if self._sheet is None:
            return Content()
        width = width or _WIDTH_BEFORE_THE_FIRST_LAYOUT
        rows: list[Content | str] = [*_figures(self._sheet.figures, width), *self._sheet.summary]
        for sections in _in_rows(self._sheet.sections, width):
            rows += ["", *_side_by_side(sections, width)]
        for heading, paragraphs in self._sheet.texts.items():
            rows += ["", _ruled(heading, width), *paragraphs]
        return lines(rows)


def _figures(figures: dict[str, str], room: int) -> list[Content]:
    """Each figure stands over its name."""
    least_widths = [max(width_of(name), width_of(figure)) for name, figure in figures.items()]
    gap = max(1, min(_GAP, (room - sum(least_widths)) // len(figures)))
    between = " " * gap
    values = between.join(map(str.center, figures.values(), least_widths))
    names = between.join(map(str.center, figures, least_widths))
    return [Content.styled(values.rstrip(), f"bold {Role.MAIN}"), Content.styled(names.rstrip(), Role.MUTED)]


def _ruled(heading: str, width: int) -> Content:
    return Content.assemble((heading, "bold"), " ", ("─" * (width - width_of(heading) - 1), Role.FAINT))


def _width_of(section: Section) -> int:
    return max(section.table.layout().width, width_of(section.heading) + 2)


def _in_rows(sections: Sequence[Section], width: int) -> list[list[Section]]:
    rows: list[list[Section]] = [[]]
    used = 0
    for section in sections:
        if used and width < used + _width_of(section):
            rows.append([])
            used = 0
        rows[-1].append(section)
        used += _width_of(section) + _GAP
    return rows


def _side_by_side(sections: Sequence[Section], width: int) -> list[Content]:
    """The last section's rule runs to the edge."""
    height = max(len(section.table.rows) for section in sections)
    *firsts, _ = widths = [_width_of(section) for section in sections]
    widths[-1] = width - sum(firsts) - _GAP * len(firsts)
    columns = []
    for (heading, table), own_width in zip(sections, widths, strict=True):
        layout = table.layout(own_width)
        rows = [as_content(TonedText(*table.spans(row, layout))) for row in table.rows]
        rows += [Content()] * (height - len(rows))
        columns.append(
            [_ruled(heading, own_width), *(row.pad_right(own_width - row.cell_length) for row in rows)]
        )
    return [Content(" " * _GAP).join(parts).rstrip() for parts in zip(*columns, strict=True)]


class SheetBox(Panel):
    """A large terminal has room for this panel. It draws nothing while it is hidden."""

    def __init__(self) -> None:
        self._sheet = SheetPanel()
        self._wanted: tuple[Character, int] | None = None
        super().__init__(VerticalScroll(self._sheet, can_focus=False))

    def show(self, character: Character, wounds: int) -> None:
        self._wanted = (character, wounds)
        if self.size.width:
            sheet = full_sheet(character, wounds)
            self.show_title(sheet.title)
            self._sheet.show(sheet)

    def on_resize(self) -> None:
        if self._wanted:
            self.show(*self._wanted)
