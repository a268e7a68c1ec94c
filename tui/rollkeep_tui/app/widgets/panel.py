"""The panel: every region of a screen is one."""

from typing import NamedTuple

from textual import events, on
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.text import Translated, as_content, clickable, key_and_label
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.table import Tone


class Offer(NamedTuple):
    """An offer is a key named on a panel's border. A click on it runs the action, as the key would."""

    key: str
    label: str
    action: str


DETAILS_OFFER = Offer("i", Phrase("details"), "screen.details")


def offer_of_freshness(asks_if_fresh: bool) -> Offer:
    label = Phrase("as they are now") if asks_if_fresh else Phrase("and if fresh?")
    return Offer("0", label, "screen.fresh")


class Panel(Vertical, Translated):
    """A panel has a titled border, which is lit while the focus is inside.

    Its lower border may hold a remark, and keys that can be clicked.
    """

    def __init__(
        self, *children: Widget, title: str = "", id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(*children, id=id, classes=classes)
        self.auto_links = False  # the key on the border keeps its own colours
        self._title: str | Content = ""
        self._remark = ""
        self._offers: list[Offer] = []
        self.show_title(title)

    def show_title(self, title: str | Content) -> None:
        if title != self._title:  # setting one paints the whole panel again
            self._title = title
            self.write_on_the_border()

    def show_remark(self, remark: str) -> None:
        if remark != self._remark:
            self._remark = remark
            self.write_on_the_border()

    def show_offer(self, *offers: Offer | None) -> None:
        on_offer = list(filter(None, offers))
        if on_offer != self._offers:
            self._offers = on_offer
            self.write_on_the_border()

    def show_tone(self, tone: Tone | None) -> None:
        """This colours the border, as for a player, in place of the focus."""
        self._restyle_the_border({f"-{each}": each is tone for each in Tone})

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _follow_the_focus(self) -> None:
        self._restyle_the_border({"-lit": self.has_focus_within})

    def _restyle_the_border(self, classes: dict[str, bool]) -> None:
        """A change of class, like `:focus-within`, would style all that the panel holds again."""
        before = self.classes
        self.update_classes(classes, update=False)
        if self.classes != before and self.is_attached:
            self.app.stylesheet.apply(self)

    def translate(self) -> None:
        self.write_on_the_border()

    def write_on_the_border(self) -> None:
        self.border_title = as_content(self._title)
        parts = [Content(say(self._remark))] if self._remark else []
        for key, label, action in self._offers:
            parts.append(clickable(key_and_label(key, label), action))
        self.border_subtitle = Content(" · ").join(parts)
