"""The notes about the sheets that an answer rests on."""

from collections.abc import Iterable

from textual.containers import VerticalScroll

from rollkeep.combat import Character
from rollkeep.combat.character.warnings import all_notes
from rollkeep_tui.app.widgets.text import Text, lines


class NotesBox(VerticalScroll):
    """It is there only while there is a note, and scrolls if there are many."""

    def __init__(self) -> None:
        self._text = Text()
        super().__init__(self._text)
        self.display = False

    def show(self, characters: Iterable[Character]) -> None:
        notes = all_notes(characters)
        self.display = bool(notes)
        self._text.show(lines(notes))
