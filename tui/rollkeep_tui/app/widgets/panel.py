"""The panel: every region of a screen is one."""

from textual.containers import Vertical
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from rollkeep_tui.app.widgets.text import Translated, key_and_label
from rollkeep_tui.present.language import say


class Panel(Vertical, Translated):
    """A panel has a titled border, which is lit while the focus is inside.

    Its lower border holds a remark, or a key that can be clicked.
    """

    def __init__(
        self, *children: Widget, title: str = "", id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(*children, id=id, classes=classes)
        self.auto_links = False  # the key on the border keeps its own colours
        self._title = ""
        self._remark = ""
        self._key = ""
        self._action = ""
        self.show_title(title)

    def show_title(self, title: str) -> None:
        if title != self._title:  # setting one paints the whole panel again
            self._title = title
            self.write_on_the_border()

    def show_remark(self, remark: str) -> None:
        if remark != self._remark:
            self._remark = remark
            self.write_on_the_border()

    def offer(self, key: str, label: str, action: str) -> None:
        """This names a key on the lower border. A click on it runs the action, as the key would."""
        self._key = key
        self._action = action
        self.show_remark(label)

    def translate(self) -> None:
        self.write_on_the_border()

    def write_on_the_border(self) -> None:
        self.border_title = Content(say(self._title))
        if self._key:
            link = Style.from_meta({"@click": self._action})
            self.border_subtitle = key_and_label(self._key, self._remark).stylize(link)
        else:
            self.border_subtitle = Content(say(self._remark))
