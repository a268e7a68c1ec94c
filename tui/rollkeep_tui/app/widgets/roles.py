"""The roles that colours play. Each has one meaning on every screen, and is never the only sign.

A role is a variable of the theme. `roles.tcss` gives them to widgets, and no other stylesheet has a colour.
"""

from enum import StrEnum

from textual.app import App
from textual.color import Color
from textual.widget import Widget

from rollkeep_tui.present.common.chart.palette import ChartColours
from rollkeep_tui.present.common.table import Tone

_SYSTEMS_OF_16_COLOURS = ("standard", "windows")
# These run from 0, the background, to 1, the text.
_STRENGTH_OF_THE_MUTED = 0.62
_STRENGTH_OF_THE_FAINT = 0.28
_STRENGTH_OF_FAILING_COLUMNS = 0.38
_STRENGTH_OF_THE_GRID = 0.14
_STRENGTH_OF_THE_HEAT = 0.4


class Role(StrEnum):
    """A role's value is its name in a stylesheet, and in the style of a `Content`."""

    MAIN = "$role-main"  # the focus, the main action, and an amount that is neither good nor bad
    KEY = "$role-key"  # a key to press, or a mark on a chart
    SUCCESS = "$role-success"
    WARNING = "$role-warning"
    DANGER = "$role-danger"
    MUTED = "$role-muted"  # text that matters less
    FAINT = "$role-faint"  # borders, and the empty part of a meter
    FIRST_SIDE = "$role-first-side"
    SECOND_SIDE = "$role-second-side"

    @classmethod
    def of_seat(cls, seat: int) -> "Role":
        return cls.SECOND_SIDE if seat else cls.FIRST_SIDE

    @classmethod
    def of_tone(cls, tone: Tone) -> "Role":
        return cls.MAIN if tone is Tone.PLAIN else cls[tone.name]

    @property
    def variable(self) -> str:
        return self.removeprefix("$")


# No theme has colours for two sides, so these go with any.
_SIDES_ON_DARK = {Role.FIRST_SIDE: "#5ccfe6", Role.SECOND_SIDE: "#e896f0"}
_SIDES_ON_LIGHT = {Role.FIRST_SIDE: "#00708f", Role.SECOND_SIDE: "#9c2aab"}

_TERMINALS_OWN = {
    Role.MAIN: "ansi_bright_blue",
    Role.KEY: "ansi_yellow",
    Role.SUCCESS: "ansi_green",
    Role.WARNING: "ansi_yellow",
    Role.DANGER: "ansi_red",
    Role.MUTED: "ansi_default",
    Role.FAINT: "ansi_bright_black",
    Role.FIRST_SIDE: "ansi_cyan",
    Role.SECOND_SIDE: "ansi_magenta",
}

# A terminal of 16 colours shows the nearest that it has, which for most of a theme's is the same grey.
_OF_16_ON_DARK = {
    Role.MAIN: "#ffffff",
    Role.KEY: "#ffff55",
    Role.SUCCESS: "#55ff55",
    Role.WARNING: "#ffff55",
    Role.DANGER: "#ff5555",
    Role.MUTED: "#aaaaaa",
    Role.FAINT: "#555555",
    Role.FIRST_SIDE: "#55ffff",
    Role.SECOND_SIDE: "#ff55ff",
}
_OF_16_ON_LIGHT = {
    Role.MAIN: "#0000aa",
    Role.KEY: "#aa5500",
    Role.SUCCESS: "#00aa00",
    Role.WARNING: "#aa5500",
    Role.DANGER: "#aa0000",
    Role.MUTED: "#555555",
    Role.FAINT: "#555555",
    Role.FIRST_SIDE: "#00aaaa",
    Role.SECOND_SIDE: "#aa00aa",
}

_ROLES_OF_LINES = (Role.FIRST_SIDE, Role.SECOND_SIDE, Role.KEY, Role.MAIN, Role.MUTED)


def role_variables(app: App[None], of_the_theme: dict[str, str]) -> dict[str, str]:
    """This gives the colour of each role, by its variable, for the app's theme and terminal."""
    theme = app.current_theme
    if theme.ansi:
        colours = _TERMINALS_OWN
    elif _has_few_colours(app):
        colours = _OF_16_ON_DARK if theme.dark else _OF_16_ON_LIGHT
    else:
        colours = _taken_from(of_the_theme) | (_SIDES_ON_DARK if theme.dark else _SIDES_ON_LIGHT)
    return {role.variable: colour for role, colour in colours.items()}


def colour_of(widget: Widget, role: Role) -> Color:
    return Color.parse(widget.app.theme_variables[role.variable])


def take_tone(widget: Widget, tone: Tone | None) -> None:
    """This gives a widget the class of a tone, such as `-success`, in place of any other's."""
    widget.update_classes({f"-{each}": each is tone for each in Tone}, animate=False)


def chart_palette(widget: Widget) -> ChartColours:
    app = widget.app
    if app.current_theme.ansi:  # the chart's own defaults are made for a background that is not known
        return ChartColours(shows_colour=not app.no_color)
    if _has_few_colours(app):
        grid = failure = colour_of(widget, Role.FAINT)
    else:
        paper, text = _paper_and_text(app.theme_variables)
        grid = paper.blend(text, _STRENGTH_OF_THE_GRID)
        failure = paper.blend(text, _STRENGTH_OF_FAILING_COLUMNS)
    return ChartColours(
        grid=grid.rgb,
        plain=colour_of(widget, Role.MAIN).rgb,
        failure=failure.rgb,
        success=colour_of(widget, Role.SUCCESS).rgb,
        mark=colour_of(widget, Role.KEY).rgb,
        curves=tuple(colour_of(widget, role).rgb for role in _ROLES_OF_LINES),
        shows_colour=not app.no_color,
    )


def heat(widget: Widget, warmth: float) -> str:
    """This gives a style that goes from danger at 0, through warning, to success at 1."""
    steps = (Role.DANGER, Role.WARNING, Role.SUCCESS)
    if _has_few_colours(widget.app):
        return steps[round(warmth * 2)]
    cold, mild, warm = (colour_of(widget, role) for role in steps)
    colour = cold.blend(mild, 2 * warmth) if warmth < 0.5 else mild.blend(warm, 2 * warmth - 1)
    paper, _ = _paper_and_text(widget.app.theme_variables)
    return f"on {paper.blend(colour, _STRENGTH_OF_THE_HEAT).hex}"


def _taken_from(variables: dict[str, str]) -> dict[Role, str]:
    paper, text = _paper_and_text(variables)
    return {
        Role.MAIN: variables["text-primary"],
        Role.KEY: variables["text-accent"],
        Role.SUCCESS: variables["text-success"],
        Role.WARNING: variables["text-warning"],
        Role.DANGER: variables["text-error"],
        Role.MUTED: paper.blend(text, _STRENGTH_OF_THE_MUTED).hex,
        Role.FAINT: paper.blend(text, _STRENGTH_OF_THE_FAINT).hex,
    }


def _paper_and_text(variables: dict[str, str]) -> tuple[Color, Color]:
    return Color.parse(variables["background"]), Color.parse(variables["foreground"])


def _has_few_colours(app: App[None]) -> bool:
    """With few colours, none can be blended."""
    return app.current_theme.ansi or app.console.color_system in _SYSTEMS_OF_16_COLOURS
