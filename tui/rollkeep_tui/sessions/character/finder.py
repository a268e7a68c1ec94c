"""Finding characters by a few typed letters, which may come with a number."""

import re
from collections.abc import Sequence

from rollkeep.base import name_key
from rollkeep.combat.character.character import Side, side_of
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.sessions.character.counts import read_counted
from rollkeep_tui.sessions.character.roster import labels
from rollkeep_tui.storage.characters import Sheet

_MOST_LISTED = 100


class Finder:
    """The characters of the side that is wanted come first."""

    def __init__(self, sheets: Sequence[Sheet], side: Side) -> None:
        self._sheets = sorted(sheets, key=lambda sheet: side_of(sheet.character) is not side)
        self._label_of = {sheet.path: label for sheet, label in zip(sheets, labels(sheets), strict=True)}

    def find(self, typed: str) -> tuple[list[Sheet], int | None]:
        """The number comes too, if one was typed. One that no side can have raises `RollkeepError`."""
        if found := self._matching(typed):
            return found, None
        if counted := read_counted(typed, needs_a_sign=False):
            return self._matching(counted.name), counted.number
        before_a_sign = re.sub(r"(?i)[:×*]\s*$|\sx\s*$", "", typed)  # the number is still to come
        return self._matching(before_a_sign), None

    def table(self, sheets: Sequence[Sheet]) -> Table[Sheet]:
        listed = sheets[:_MOST_LISTED]
        rows = [
            (
                self._label_of[sheet.path],
                say(sheet.character.pool("attack").thrown),
                say(sheet.character.pool("damage").thrown),
                str(sheet.character.most_wounds),
            )
            for sheet in listed
        ]
        return Table((tr("name"), tr("attack"), tr("damage"), tr("wounds")), rows, keys=listed)

    def _matching(self, typed: str) -> list[Sheet]:
        """The very name comes first, and then those that start so."""
        wanted = name_key(typed)
        keys = {sheet.path: name_key(self._label_of[sheet.path]) for sheet in self._sheets}
        found = [sheet for sheet in self._sheets if wanted in keys[sheet.path]]
        return sorted(
            found, key=lambda sheet: (keys[sheet.path] != wanted, not keys[sheet.path].startswith(wanted))
        )
