"""What the fight screen is about."""

from typing import NamedTuple

from rollkeep.combat import Character, Pair
from rollkeep_tui.storage.characters import SheetListing


class Question(NamedTuple):
    """Who stands against whom, among the characters at hand."""

    shelf: SheetListing
    pair: Pair
    wounds: int = 0
    target_wounds: int = 0

    def facing(self, first: Character, second: Character, wounds: int, target_wounds: int) -> "Question":
        """Nobody starts Down."""
        return Question(
            self.shelf,
            Pair(first, second),
            min(wounds, first.most_wounds),
            min(target_wounds, second.most_wounds),
        )
