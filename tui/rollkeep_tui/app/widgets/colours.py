"""The current theme's colours, for widgets that paint their own cells.

A terminal of 16 colours shows the nearest that it has. Colours that must be told apart are bright enough to
keep their hue there: muted ones would all become the same grey.
"""

from typing import NamedTuple

from textual.color import Color
from textual.widget import Widget

from rollkeep_tui.present.chart.palette import Colour, Palette

_STRENGTH_OF_THE_GRID = 0.25  # from 0, the background, to 1, the text


class _Scheme(NamedTuple):
    failure: Colour
    success: Colour
    curves: tuple[Colour, ...]  # hues that stay apart from each other, the columns and the background
    cold: Color
    mild: Color
    warm: Color
    text_on_heat: str


_DARK = _Scheme(
    failure=(58, 100, 210),
    success=(30, 150, 62),
    curves=((255, 200, 70), (90, 210, 255), (250, 110, 220), (110, 235, 110), (255, 115, 95)),
    cold=Color(145, 28, 36),
    mild=Color(145, 95, 15),
    warm=Color(0, 128, 124),
    text_on_heat="#f4f4f4",
)
_LIGHT = _Scheme(
    failure=(88, 128, 235),
    success=(36, 165, 62),
    curves=((190, 90, 0), (20, 60, 200), (180, 30, 150), (15, 135, 30), (195, 20, 30)),
    cold=Color(255, 135, 125),
    mild=Color(250, 228, 115),
    warm=Color(105, 228, 212),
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
    app = widget.app
    scheme = _scheme(widget)
    if app.current_theme.ansi:  # its background is the terminal's, and cannot be blended with
        return Palette(curves=scheme.curves, shows_colour=not app.no_color)
    paper = Color.parse(app.theme_variables["background"])
    text = Color.parse(app.theme_variables["foreground"])
    grid = paper.blend(text, _STRENGTH_OF_THE_GRID).rgb
    return Palette(grid, scheme.failure, scheme.success, scheme.curves, shows_colour=not app.no_color)


def _scheme(widget: Widget) -> _Scheme:
    return _DARK if widget.app.current_theme.dark else _LIGHT
