"""The current theme's colours, for widgets that paint their own cells."""

from typing import NamedTuple

from textual.color import Color
from textual.widget import Widget

from rollkeep_tui.present.chart.canvas import Colour
from rollkeep_tui.present.chart.terminal import ColumnInks, Palette

_FAILURE = Color(50, 125, 215)
_SUCCESS = Color(40, 165, 110)

# How far one colour is blended toward another, from 0 to 1.
_STRENGTH_OF_THE_GRID = 0.2
_SHADING = 0.08
_LIGHTING = 0.2


class _Scheme(NamedTuple):
    curves: tuple[Colour, ...]  # hues that stay apart from each other, the columns and the background
    strength_of_columns: float
    cold: Color
    mild: Color
    warm: Color
    text_on_heat: str


_DARK = _Scheme(
    curves=((255, 190, 70), (90, 200, 255), (245, 120, 200), (130, 220, 120), (185, 155, 255)),
    strength_of_columns=0.7,
    cold=Color(95, 30, 40),
    mild=Color(130, 100, 25),
    warm=Color(15, 115, 100),
    text_on_heat="#f4f4f4",
)
_LIGHT = _Scheme(
    curves=((190, 60, 0), (0, 100, 200), (180, 30, 140), (20, 125, 40), (100, 60, 200)),
    strength_of_columns=0.55,
    cold=Color(235, 150, 145),
    mild=Color(245, 220, 140),
    warm=Color(115, 205, 180),
    text_on_heat="#181818",
)


def heat(widget: Widget, warmth: float) -> str:
    """A style from red at 0 through amber to teal at 1."""
    scheme = _scheme(widget)
    if warmth < 0.5:
        paper = scheme.cold.blend(scheme.mild, 2 * warmth)
    else:
        paper = scheme.mild.blend(scheme.warm, 2 * warmth - 1)
    return f"{scheme.text_on_heat} on {paper.hex}"


def chart_palette(widget: Widget) -> Palette:
    scheme = _scheme(widget)
    if widget.app.current_theme.ansi:  # its background is the terminal's, and cannot be blended with
        return Palette(curves=scheme.curves)
    paper = Color.parse(widget.app.theme_variables["background"])
    text = Color.parse(widget.app.theme_variables["foreground"])

    def inks(colour: Color) -> ColumnInks:
        return ColumnInks(
            usual=paper.blend(colour, scheme.strength_of_columns).rgb,
            shaded=paper.blend(colour, scheme.strength_of_columns - _SHADING).rgb,
            lit=colour.blend(text, _LIGHTING).rgb,
        )

    grid = paper.blend(text, _STRENGTH_OF_THE_GRID).rgb
    return Palette(grid, failure=inks(_FAILURE), success=inks(_SUCCESS), curves=scheme.curves)


def _scheme(widget: Widget) -> _Scheme:
    return _DARK if widget.app.current_theme.dark else _LIGHT
