"""What stands under a chart in a terminal: what each colour and shape means, and what is not shown."""

import textwrap
from collections.abc import Iterator

from rollkeep_tui.present.common.chart.canvas import Run
from rollkeep_tui.present.common.chart.figure import Figure
from rollkeep_tui.present.common.chart.palette import (
    CLEAR,
    FULL_BLOCK,
    POINTER_TIP,
    SHAPES,
    ChartColours,
    Colour,
)
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import width_of

_BETWEEN_ENTRIES = Run("  ", CLEAR)
_PIECE_OF_A_CURVE = "⠒⠒"
_DASH = "─"

LegendEntry = list[Run]


def legend(figure: Figure, palette: ChartColours, width: int) -> list[list[Run]]:
    """Each line has as many entries as fit. What matters least comes last."""
    entries = [*_entries_of_columns(figure, palette), *_entries_of_curves(figure, palette)]
    if figure.pointer:
        entries.append(_entry(POINTER_TIP, palette.mark, figure.pointer.label))
    for remark in (*figure.remarks, figure.beyond):
        entries += [[Run(part, CLEAR)] for part in textwrap.wrap(remark, width)]

    lines: list[list[Run]] = []
    for entry in entries:
        if lines and _width([*lines[-1], _BETWEEN_ENTRIES, *entry]) <= width:
            lines[-1] += [_BETWEEN_ENTRIES, *entry]
        else:
            lines.append(entry)
    return lines


def _entries_of_columns(figure: Figure, palette: ChartColours) -> Iterator[LegendEntry]:
    if not figure.bars:
        return
    if figure.outcomes:
        heading = [Run(tr("Simulated:") + " ", CLEAR)] if figure.are_bars_simulated else []
        yield heading + _entry(palette.block(is_failure=True), palette.failure, figure.outcomes.failure)
        yield _entry(FULL_BLOCK, palette.success, figure.outcomes.success)
    elif figure.are_bars_simulated:
        yield _entry(FULL_BLOCK, palette.plain, tr("simulated"))


def _entries_of_curves(figure: Figure, palette: ChartColours) -> Iterator[LegendEntry]:
    for index, name in enumerate(figure.names):
        if figure.bars:
            yield _entry(_DASH, palette.mark, name)
        else:
            sign = SHAPES[index] if len(figure.names) > 1 else _PIECE_OF_A_CURVE
            yield _entry(sign, palette.curves[index], name)


def _entry(sign: str, ink: Colour, name: str) -> LegendEntry:
    return [Run(sign, ink), Run(f" {name}", CLEAR)]


def _width(runs: list[Run]) -> int:
    return sum(width_of(run.text) for run in runs)
