"""Textual's tabs, numbered by their keys and in the language."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Tab, Tabs

from rollkeep_tui.app.widgets.text import Translated, key_and_label


class TabBar(Tabs, Translated, can_focus=False):
    """A digit or a click opens a tab, so the focus need not stop here."""

    def __init__(self, titles: Sequence[str]) -> None:
        self._titles = titles
        self._tabs_in_order = [Tab(self._label(index), id=f"tab-{index}") for index in range(len(titles))]
        super().__init__(*self._tabs_in_order)

    @property
    def open_tab(self) -> int:
        return [tab.id for tab in self._tabs_in_order].index(self.active)

    def mark_open(self, index: int) -> None:
        """This marks a tab as open, without that counting as the user's doing."""
        with self.prevent(Tabs.TabActivated):
            self.active = f"tab-{index}"

    def translate(self) -> None:
        for index, tab in enumerate(self._tabs_in_order):
            tab.label = self._label(index)

    def _label(self, index: int) -> Content:
        return key_and_label(str(index + 1), self._titles[index])
