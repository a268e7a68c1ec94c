"""rollkeep's two themes, and all themes as entries of the palette."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from textual.theme import Theme

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.page import PaletteEntry

DARK = Theme(
    "rollkeep-dark",
    primary="#5560f0",
    secondary="#3a4190",
    accent="#e8c252",
    success="#1fb862",
    warning="#ff9410",
    error="#ff2f3c",
    foreground="#e4e2dc",
    background="#13151e",
    surface="#1b1e2b",
    panel="#2a2e42",
    variables={"scrollbar-background": "#1b1e2b", "scrollbar": "#454b73"},
)
LIGHT = Theme(
    "rollkeep-light",
    primary="#4c5cf0",
    secondary="#9aa3e8",
    accent="#c98f10",
    success="#22c068",
    warning="#ff9000",
    error="#ff3f44",
    foreground="#26252e",
    background="#faf7f0",
    surface="#efeadd",
    panel="#e2dccb",
    dark=False,
    variables={"scrollbar-background": "#efeadd", "scrollbar": "#b4b0c8"},
)

_TITLES = {
    DARK.name: Phrase("Dark"),
    LIGHT.name: Phrase("Light"),
    "ansi-dark": Phrase("Dark terminal"),
    "ansi-light": Phrase("Light terminal"),
}
"""The other themes have proper names."""


def theme_commands(
    themes: Iterable[Theme], in_use: str, take: Callable[[str], None]
) -> Iterator[PaletteEntry]:
    """The plain ones come first. `take` is given the name of the theme."""
    by_name = {theme.name: theme for theme in themes}
    plain_names = [name for name in _TITLES if name in by_name]
    for name in [*plain_names, *sorted(by_name.keys() - _TITLES.keys())]:
        title = _TITLES.get(name) or name.replace("-", " ").title()
        about = _about(by_name[name])
        if name == in_use:
            about = Phrase("{theme} (in use)", theme=about)
        yield PaletteEntry(title, about, partial(take, name))


def _about(theme: Theme) -> str:
    if theme.ansi:
        return Phrase("The terminal's own colours")
    return Phrase("On a dark background") if theme.dark else Phrase("On a light background")
