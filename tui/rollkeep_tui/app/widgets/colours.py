"""The current theme's colours, for widgets that paint their own cells."""

from textual.color import Color
from textual.widget import Widget

from rollkeep_tui.present.chart.terminal import Colour, Palette

# Hues that stay apart from each other, from the columns, and from a dark or a light background.
_CURVES_ON_DARK = (
    (255, 190, 70),
    (90, 200, 255),
    (245, 120, 200),
    (130, 220, 120),
    (185, 155, 255),
)
_CURVES_ON_LIGHT = ((190, 60, 0), (0, 100, 200), (180, 30, 140), (20, 125, 40), (100, 60, 200))
_COLUMN, _SUCCESS = Color(50, 125, 215), Color(40, 165, 110)
_HEAT_ON_DARK = (Color(95, 30, 40), Color(130, 100, 25), Color(15, 115, 100))
_HEAT_ON_LIGHT = (Color(235, 150, 145), Color(245, 220, 140), Color(115, 205, 180))


def theme_colour(widget: Widget, name: str) -> Color:
    return Color.parse(widget.app.theme_variables[name])


def curve_colours(widget: Widget) -> tuple[tuple[int, int, int], ...]:
    return _CURVES_ON_DARK if widget.app.current_theme.dark else _CURVES_ON_LIGHT


def heat(widget: Widget, warmth: float) -> str:
    """A style from red at 0 through amber to teal at 1."""
    low, middle, high = _HEAT_ON_DARK if widget.app.current_theme.dark else _HEAT_ON_LIGHT
    paper = low.blend(middle, 2 * warmth) if warmth < 0.5 else middle.blend(high, 2 * warmth - 1)
    return f"{'#f4f4f4' if widget.app.current_theme.dark else '#181818'} on {paper.hex}"


def chart_palette(widget: Widget) -> Palette:
    if widget.app.current_theme.ansi:
        return Palette(curves=curve_colours(widget))
    paper = theme_colour(widget, "background")

    def faded(colour: Color, strength: float) -> Colour:
        return paper.blend(colour, strength).rgb

    text = theme_colour(widget, "foreground")
    strength = 0.7 if widget.app.current_theme.dark else 0.55
    return Palette(
        grid=faded(text, 0.2),
        column=(faded(_COLUMN, strength), faded(_COLUMN, strength - 0.08)),
        success=(faded(_SUCCESS, strength), faded(_SUCCESS, strength - 0.08)),
        lit=(_COLUMN.blend(text, 0.2).rgb, _SUCCESS.blend(text, 0.2).rgb),
        curves=curve_colours(widget),
    )
