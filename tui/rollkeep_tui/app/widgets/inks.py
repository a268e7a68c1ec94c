"""Styles for widgets that paint their own lines."""

from rich.style import Style
from textual.widget import Widget


class Inks(dict[str, Style]):
    """A widget's component styles by name, and its own under "". Textual works them out at every refresh.

    The widget clears this in `notify_style_update`.
    """

    def __init__(self, widget: Widget, prefix: str) -> None:
        self._widget, self._prefix = widget, prefix

    def __missing__(self, name: str) -> Style:
        widget = self._widget
        self[name] = widget.get_component_rich_style(f"{self._prefix}--{name}") if name else widget.rich_style
        return self[name]
