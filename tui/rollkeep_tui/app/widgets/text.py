"""Text that follows the language."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.table import TonedText


class Translated:
    """The app tells this widget when the language changes."""

    def translate(self) -> None:
        raise NotImplementedError


class Text(Static, Translated):
    """This widget shows a phrase, or any other text as it is: never as markup."""

    def __init__(
        self, text: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._text = text
        self._said = as_content(text)
        super().__init__(self._said, id=id, classes=classes)

    def show(self, text: str | Content) -> None:
        self._text = text
        said = as_content(text)
        if not said.is_same(self._said):
            self.update(said, layout=self._needs_layout(self._said, said))
            self._said = said

    def translate(self) -> None:
        self.show(self._text)

    @property
    def lines_needed(self) -> int:
        """The text needs so many lines at the present width. It is known before the next layout."""
        return self._said.get_height({}, max(1, self.content_size.width))

    def _needs_layout(self, before: Content, after: Content) -> bool:
        """Laying out the screen costs more than all else that a key does."""
        width = self.content_size.width
        width_follows_the_text = self.styles.width is not None and self.styles.width.is_auto
        if width == 0 or width_follows_the_text:
            return True
        height_follows_the_text = self.styles.height is None or self.styles.height.is_auto
        return height_follows_the_text and self._height_for(before, width) != self._height_for(after, width)

    def _height_for(self, text: Content, width: int) -> int:
        least = self.styles.min_height.cells if self.styles.min_height else None
        return max(text.get_height({}, width), least or 0)


class Label(Text):
    """A label stands before a control."""


def key_and_label(key: str, label: str) -> Content:
    return Content.assemble((say(key), f"bold {Role.KEY}"), f" {say(label)}")


def clickable(text: Content, action: str) -> Content:
    return text.stylize(Style.from_meta({"@click": action}))


def lines(rows: Iterable[Content | str]) -> Content:
    return Content("\n").join(map(as_content, rows))


def as_content(text: str | Content) -> Content:
    if isinstance(text, TonedText):
        return Content.assemble(*((part, Role.of_tone(tone) if tone else "") for part, tone in text.spans))
    return text if isinstance(text, Content) else Content(say(text))
