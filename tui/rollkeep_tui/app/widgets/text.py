"""Text that follows the language."""

from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from rollkeep_tui.present.language import say

MUTED = "$foreground 60%"
"""The style of what matters less. `$text-muted` works only in a stylesheet."""


class Translated:
    """A widget that the app tells when the language changes."""

    def translate(self) -> None:
        raise NotImplementedError


class Text(Static, Translated):
    """Shows a phrase, or any other text as it is: never as markup."""

    def __init__(
        self, text: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._text, self._said = text, _content(text)
        super().__init__(self._said, id=id, classes=classes)

    def show(self, text: str | Content) -> None:
        self._text, said = text, _content(text)
        if not said.is_same(self._said):
            before, self._said = self._said, said
            self.update(said, layout=self._needs_layout(before, said))

    def translate(self) -> None:
        self.show(self._text)

    def _needs_layout(self, before: Content, after: Content) -> bool:
        """Laying out the screen costs more than all else that a key does."""
        width, styles = self.content_size.width, self.styles
        if not width or (styles.width and styles.width.is_auto):
            return True
        grows = styles.height is None or styles.height.is_auto
        return grows and before.get_height({}, width) != after.get_height({}, width)


class Label(Text):
    """Stands before a control."""


def lines(rows: Iterable[Content | str]) -> Content:
    return Content("\n").join(map(_content, rows))


def set_display(widget: Widget, shown: object) -> None:
    if widget.display != bool(shown):
        widget.display = bool(shown)


def _content(text: str | Content) -> Content:
    return text if isinstance(text, Content) else Content(say(text))
