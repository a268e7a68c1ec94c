"""What the fight screen is about."""

from functools import lru_cache
from typing import NamedTuple

from rollkeep.combat import Character
from rollkeep.combat.character.character import Pair
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep_tui.storage.characters import Sheet, SheetListing

Switches = frozenset[tuple[str, bool]]
"""Each ability that the user has switched has its key here, and whether it is on."""


class ChosenFighter(NamedTuple):
    sheet: Sheet
    wounds: int = 0
    switches: Switches = frozenset()

    @property
    def character(self) -> Character:
        if not self.switches:
            return self.sheet.character
        return _switched(self.sheet.character, self.sheet.character.reading_notes, self.switches)

    def with_wounds(self, wounds: int) -> "ChosenFighter":
        """Wounds that are not allowed give way to the nearest that are: nobody starts Down."""
        return self._replace(wounds=max(0, min(wounds, self.character.most_wounds)))

    def with_switch(self, ability: str, on: bool) -> "ChosenFighter":
        switches = dict(self.switches) | {sheet_key(ability): on}
        return self._replace(switches=frozenset(switches.items())).with_wounds(self.wounds)


class FightQuestion(NamedTuple):
    """The question says who stands against whom, among the characters at hand."""

    listing: SheetListing
    first: ChosenFighter
    second: ChosenFighter

    @property
    def pair(self) -> Pair:
        return Pair(self.first.character, self.second.character)


@lru_cache(maxsize=8)
def _switched(character: Character, _notes: tuple[str, ...], switches: Switches) -> Character:
    """The notes are a key of the cache, since characters that differ only in them are equal."""
    still_on_the_sheet = {sheet_key(ability.name) for ability in character.abilities}
    for ability, on in switches:
        if ability in still_on_the_sheet:
            character = character.switched(ability, on)
    return character
