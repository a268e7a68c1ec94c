"""Who hangs back, who is the first target and who is not fresh, as a command's flags name them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rollkeep import RollkeepError
from rollkeep.base import Phrase, fold, quote, read_whole
from rollkeep.combat import Character
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep.encounter import Entrant
from rollkeep.encounter.state.scene import Scene


class Entrants:
    """A sheet's name stands for every fighter of that name, and `Goblin 2` for that one alone."""

    def __init__(self, members: Sequence[Entrant], foes: Sequence[Character]) -> None:
        self._party_size = len(members)
        self._entrants = [*members, *map(Entrant, foes)]
        self._numbers_by_name: dict[str, list[int]] = {}
        for number, fighter in enumerate(Scene.start(members, foes).fighters):
            for name in {sheet_key(fighter.sheet.name), sheet_key(fighter.name)}:
                self._numbers_by_name.setdefault(name, []).append(number)

    def change(self, name: str, **changes: Any) -> None:
        """A name that nobody has, or a change that the fighter cannot take, raises `RollkeepError`."""
        key = resolve_name(Phrase("fighter"), name, self._numbers_by_name)
        for number in self._numbers_by_name[key]:
            self._entrants[number] = replace(self._entrants[number], **changes)

    def scene(self) -> Scene:
        return Scene.start(self._entrants[: self._party_size], self._entrants[self._party_size :])


def names_and_numbers(typed_pairs: Iterable[str]) -> list[tuple[str, int]]:
    """Each is typed as `Rin=15`. This raises `RollkeepError` for one that is not."""
    pairs = []
    for typed in typed_pairs:
        name, _, typed_number = typed.replace("＝", "=").rpartition("=")
        number = read_whole(fold(typed_number))
        if not name.strip() or number is None:
            raise RollkeepError(
                Phrase("{text} must be a name and a number, as in Kaede=2", text=quote(typed))
            )
        pairs.append((name, number))
    return pairs
