"""What the fight screen is about."""

from typing import NamedTuple

from rollkeep.combat import Pair
from rollkeep_tui.storage.characters import Sheet, SheetListing


class Fighter(NamedTuple):
    sheet: Sheet
    wounds: int = 0

    def with_wounds(self, wounds: int) -> "Fighter":
        """Or with the nearest number that is allowed: nobody starts Down."""
        return Fighter(self.sheet, max(0, min(wounds, self.sheet.character.most_wounds)))


class Question(NamedTuple):
    """Who stands against whom, among the characters at hand."""

    listing: SheetListing
    first: Fighter
    second: Fighter

    @property
    def pair(self) -> Pair:
        return Pair(self.first.sheet.character, self.second.sheet.character)
