"""Styles for widgets that paint their own lines."""

from rich.style import Style
from textual.widget import Widget


class Inks:
    """A cache of a widget's styles, which Textual would work out anew at every refresh.

    The widget clears it in `notify_style_update`. Its component classes are named `prefix--name`.
    """

    def __init__(self, widget: Widget, prefix: str) -> None:
        self._widget = widget
        self._prefix = prefix
        self._base: Style | None = None
        self._by_name: dict[str, Style] = {}

    @property
    def base(self) -> Style:
        """The widget's own style."""
        if self._base is None:
            self._base = self._widget.rich_style
        return self._base

    def __getitem__(self, name: str) -> Style:
        if name not in self._by_name:
            self._by_name[name] = self._widget.get_component_rich_style(f"{self._prefix}--{name}")
        return self._by_name[name]

    def clear(self) -> None:
        self._base = None
        self._by_name.clear()
