"""What the app remembers of its last use."""

import json
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any, NamedTuple

from rollkeep import RollkeepError, parse
from rollkeep.base import read_versioned, tidy_name, wrong_shape
from rollkeep.dice import LARGEST_TN, MOST_RAISES, MOST_VOID
from rollkeep_tui.storage.files import is_read_only, read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.place import SETTINGS, SETTINGS_FORMAT

SEATS = ("person", "easy", "strong")


class Preferences(NamedTuple):
    """Each field is a key of the file."""

    theme: str = "textual-dark"
    language: str = ""
    pool: str = "6k3"
    tn: int = 25
    raises: int = 0
    free_raises: int = 0
    penalty: int = 0
    void: int = 0  # 0: not given
    pins: Sequence[str] = ()
    rival: str = "5k3"
    names: Sequence[str] = ("", "")
    seats: Sequence[str] = (SEATS[0], SEATS[0])
    solo: bool = False
    retreat: bool = False
    late_abandon: bool = False
    met_computer: bool = False
    fighters: Sequence[str] = ()
    fighter_files: Sequence[str] = ()  # they tell apart two sheets of one name; empty for a sample
    hidden_samples: Sequence[str] = ()


_CHECKS: dict[str, Callable[[Any], object]] = {
    "pool": parse,
    "rival": parse,
    "pins": lambda pins: all(map(parse, pins)),
    "tn": lambda tn: abs(tn) <= LARGEST_TN,
    "raises": lambda count: 0 <= count <= MOST_RAISES,
    "free_raises": lambda count: 0 <= count <= MOST_RAISES,
    "penalty": lambda penalty: 0 <= penalty <= LARGEST_TN,
    "void": lambda void: 0 <= void <= MOST_VOID,
    "names": lambda names: len(list(map(tidy_name, names))) == 2,
    "seats": lambda seats: len(seats) == 2 and set(seats) <= set(SEATS),
}


class Settings:
    """Making one reads the file. After that, it is read and written only on the home's thread."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.path / SETTINGS
        self._unsaved = SimpleQueue[dict[str, Any]]()
        stored = self._read() or {}
        self.now = Preferences(**{key: _frozen(stored[key]) for key in Preferences._fields if key in stored})

    def remember(self, **values: Any) -> None:
        changes = {
            key: _frozen(value) for key, value in values.items() if getattr(self.now, key) != _frozen(value)
        }
        if changes:
            self.now = self.now._replace(**changes)
            self._unsaved.put(changes)
            self._home.later(self._save)

    def _save(self) -> None:
        """Store what changed. Other keys stay as they are on disk, where another copy may have set them."""
        changes: dict[str, Any] = {}
        while not self._unsaved.empty():
            changes |= self._unsaved.get()
        if is_read_only(self._path):  # the user wants them as they are
            return
        if changes and (stored := self._read()) is not None:
            document = {"format": SETTINGS_FORMAT} | stored | changes
            self._home.write(self._path, json.dumps(document, ensure_ascii=False, indent=2) + "\n")

    def _read(self) -> dict[str, Any] | None:
        """What the file holds; None if it cannot be understood, and so must not be replaced."""
        try:
            stored = read_versioned(read_document(self._path), SETTINGS_FORMAT)
            for key, default in Preferences._field_defaults.items():
                if key in stored and not (
                    _is_like(stored[key], default) and (key not in _CHECKS or _CHECKS[key](stored[key]))
                ):
                    raise wrong_shape(key, json.dumps(default))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, RollkeepError) as error:
            self._home.warn_once(self._path, error)
            return None
        return stored


def _is_like(value: Any, default: object) -> bool:
    if isinstance(default, tuple):
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    return type(value) is type(default)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
