"""Who is in the party."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep.combat.character.character import Side, side_of
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.settings import Settings


class Candidate(NamedTuple):
    sheet: Sheet
    is_in: bool


class PartyChoice:
    """Those of the party's side are in, and foes are out, until the user says otherwise."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def candidates(self, sheets: Sequence[Sheet]) -> tuple[Candidate, ...]:
        """Everyone who is saved is a candidate. The samples stand in until one is of the party's side."""
        saved = [sheet for sheet in sheets if not sheet.is_sample]
        offered = saved if any(map(_is_of_the_party, saved)) else sheets
        added = self._settings.now.added_to_party
        offered = [
            *offered,
            *(each for each in sheets if _stored_name(each) in added and each not in offered),
        ]
        return tuple(Candidate(sheet, self._is_in(sheet)) for sheet in offered)

    def toggle(self, sheet: Sheet) -> None:
        self._remember(sheet, is_in=not self._is_in(sheet))

    def take_in(self, sheet: Sheet) -> None:
        self._remember(sheet, is_in=True)

    def _remember(self, sheet: Sheet, is_in: bool) -> None:
        name = _stored_name(sheet)
        added = set(self._settings.now.added_to_party) - {name}
        left_out = set(self._settings.now.left_out_of_party) - {name}
        if is_in:
            added.add(name)
        else:
            left_out.add(name)
        self._settings.remember(
            added_to_party=tuple(sorted(added)), left_out_of_party=tuple(sorted(left_out))
        )

    def _is_in(self, sheet: Sheet) -> bool:
        name = _stored_name(sheet)
        if name in self._settings.now.left_out_of_party:
            return False
        return name in self._settings.now.added_to_party or _is_of_the_party(sheet)


def _is_of_the_party(sheet: Sheet) -> bool:
    return side_of(sheet.character) is Side.PARTY


def _stored_name(sheet: Sheet) -> str:
    """A sheet is stored by its file's name, which outlasts a change of name. A sample has no file."""
    return sheet.file_name or sheet.character.name
