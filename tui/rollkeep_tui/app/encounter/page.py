"""What the actions of all three tabs stand on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rollkeep_tui.app.encounter.question import EncounterQuestion
from rollkeep_tui.app.shell.tabs import TabbedPage, TabOf
from rollkeep_tui.present.common.wording import cause, sentence
from rollkeep_tui.sessions.character.party_book import PartyBook
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.home import Home


class EncounterPage(TabbedPage[EncounterQuestion]):
    def __init__(self, views: Sequence[TabOf[EncounterQuestion]], home: Home, book: PartyBook) -> None:
        super().__init__(views, has_its_question=False)
        self.home = home
        self.book = book
        self.sheets: Sequence[Sheet] = ()

    def ask_with(self, **changes: Any) -> None:
        """The question changes so, and takes in the party's state as it is now."""
        self.ask(replace(self.question, tolls=self.book.tolls, **changes))

    def warn(self, error: Exception) -> None:
        self.notify(sentence(cause(error)), severity="warning", markup=False)
