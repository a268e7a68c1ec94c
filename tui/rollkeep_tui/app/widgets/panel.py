"""The panel: every region of a screen is one."""

from typing import NamedTuple

from textual.containers import Vertical
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.text import Translated, key_and_label
from rollkeep_tui.present.language import say


class Offer(NamedTuple):
    """An offer is a key named on a panel's border. A click on it runs the action, as the key would."""

    key: str
    label: str
    action: str


DETAILS_OFFER = Offer("i", Phrase("details"), "screen.details")


class Panel(Vertical, Translated):
    """A panel has a titled border, which is lit while the focus is inside.

    Its lower border may hold a remark, and a key that can be clicked.
    """

    def __init__(
        self, *children: Widget, title: str = "", id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(*children, id=id, classes=classes)
        self.auto_links = False  # the key on the border keeps its own colours
        self._title = ""
        self._remark = ""
        self._key_on_offer: Offer | None = None
        self.show_title(title)

    def show_title(self, title: str) -> None:
        if title != self._title:  # setting one paints the whole panel again
            self._title = title
            self.write_on_the_border()

    def show_remark(self, remark: str) -> None:
        if remark != self._remark:
            self._remark = remark
            self.write_on_the_border()

    def show_offer(self, offer: Offer | None) -> None:
        if offer != self._key_on_offer:
            self._key_on_offer = offer
            self.write_on_the_border()

    def translate(self) -> None:
        self.write_on_the_border()

    def write_on_the_border(self) -> None:
        self.border_title = Content(say(self._title))
        parts = [Content(say(self._remark))] if self._remark else []
        if self._key_on_offer:
            link = Style.from_meta({"@click": self._key_on_offer.action})
            parts.append(key_and_label(self._key_on_offer.key, self._key_on_offer.label).stylize(link))
        self.border_subtitle = Content(" · ").join(parts)
