"""The theme, the last pool and the last players."""

import json
from collections.abc import Callable
from typing import Any

from rollkeep import Pool, RollkeepError, parse
from rollkeep.game import Match
from rollkeep.game.players import Level, default_name, seat_names
from rollkeep.versioned import read_versioned
from rollkeep_tui.storage.files import read_document
from rollkeep_tui.storage.home import Home

FORMAT = 1
PERSON = "person"

_DEFAULTS: dict[str, Any] = {
    "theme": "textual-dark",
    "pool": "6k3",
    "names": ["", ""],
    "seats": [PERSON, PERSON],
    "solo": False,
}


def _two_of(value: object, fits: Callable[[Any], bool]) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(isinstance(v, str) and fits(v) for v in value)


_CHECKS: dict[str, Callable[[Any], object]] = {
    "theme": lambda value: isinstance(value, str),
    "pool": lambda value: isinstance(value, str) and parse(value),
    "names": lambda value: _two_of(value, lambda name: bool(seat_names([name], [None]))),
    "seats": lambda value: _two_of(value, lambda seat: seat in (PERSON, *Level)),
    "solo": lambda value: isinstance(value, bool),
}


class Settings:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.path / "settings.json"
        self._values = _DEFAULTS | (self._read() or {})

    @property
    def theme(self) -> str:
        return str(self._values["theme"])

    @property
    def pool(self) -> Pool:
        return parse(self._values["pool"])

    @property
    def names(self) -> list[str]:
        return list(self._values["names"])

    @property
    def seats(self) -> list[str]:
        return list(self._values["seats"])

    @property
    def solo(self) -> bool:
        return bool(self._values["solo"])

    def remember_players(self, match: Match) -> None:
        """A seat that is empty, or the computer's, keeps the name that it had."""
        names, seats = self.names, self.seats
        for seat, (name, level) in enumerate(zip(match.players, match.computers, strict=True)):
            if not level:
                names[seat] = "" if name == default_name(seat) else name
            if not match.solo:
                seats[seat] = level or PERSON
        self.remember(names=names, seats=seats, solo=match.solo)

    def remember(self, **values: object) -> None:
        """Store what changed. Other keys stay as they are on disk, where another copy may have set them."""
        changes = {key: value for key, value in values.items() if self._values[key] != value}
        self._values |= changes
        if changes and (stored := self._read()) is not None:
            document = {"format": FORMAT} | stored | changes
            self._home.write(self._path, json.dumps(document, ensure_ascii=False, indent=2) + "\n")

    def _read(self) -> dict[str, Any] | None:
        """What the file holds; None if it cannot be understood, and so must not be replaced."""
        try:
            stored = read_versioned(read_document(self._path), FORMAT)
            for key, check in _CHECKS.items():
                if key in stored and not check(stored[key]):
                    raise RollkeepError(f'"{key}" must be like {json.dumps(_DEFAULTS[key])}')
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, RollkeepError) as error:
            self._home.unreadable(self._path, error)
            return None
        return stored
