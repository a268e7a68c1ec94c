"""Textual's themes, as entries of the palette."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from textual.theme import Theme

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.page import Command

_TITLES = {
    "textual-dark": Phrase("Dark"),
    "textual-light": Phrase("Light"),
    "ansi-dark": Phrase("Dark terminal"),
    "ansi-light": Phrase("Light terminal"),
}
"""The other themes have proper names."""


def theme_commands(themes: Iterable[Theme], in_use: str, take: Callable[[str], None]) -> Iterator[Command]:
    """The plain ones come first. `take` is given the name of the theme."""
    by_name = {theme.name: theme for theme in themes}
    plain_names = [name for name in _TITLES if name in by_name]
    for name in [*plain_names, *sorted(by_name.keys() - _TITLES.keys())]:
        title = _TITLES.get(name) or name.replace("-", " ").title()
        about = _about(by_name[name])
        if name == in_use:
            about = Phrase("{theme} (in use)", theme=about)
        yield Command(title, about, partial(take, name))


def _about(theme: Theme) -> str:
    if theme.ansi:
        return Phrase("The terminal's own colours")
    return Phrase("On a dark background") if theme.dark else Phrase("On a light background")
