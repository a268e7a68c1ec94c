"""Styles for widgets that paint their own lines."""

from rich.style import Style
from textual.widget import Widget


class Inks:
    """Inks keep a widget's styles, which Textual would work out anew at every refresh.

    The widget clears it in `notify_style_update`. Its component classes are named `prefix--name`.
    """

    def __init__(self, widget: Widget, prefix: str) -> None:
        self._widget = widget
        self._prefix = prefix
        self._base: Style | None = None
        self._by_name: dict[str, Style] = {}

    @property
    def base(self) -> Style:
        """This is the widget's own style."""
        if self._base is None:
            self._base = self._widget.rich_style
        return self._base

    def __getitem__(self, name: str) -> Style:
        if name not in self._by_name:
            self._by_name[name] = self._style_named(f"{self._prefix}--{name}")
        return self._by_name[name]

    def _style_named(self, component: str) -> Style:
        """It holds only what the stylesheet sets, so that one ink can be laid over another."""
        whole = self._widget.get_component_rich_style(component)
        styles = self._widget.get_component_styles(component)
        ink = whole.color if styles.has_rule("color") else None
        paper = whole.bgcolor if styles.has_rule("background") else None
        return Style.from_color(ink, paper) + styles.text_style

    def clear(self) -> None:
        self._base = None
        self._by_name.clear()
