"""What the app remembers of its last use."""

import json
from queue import SimpleQueue
from typing import NamedTuple

from rollkeep import RollkeepError, parse
from rollkeep.base import Document, read_versioned, tidy_name, wrong_shape
from rollkeep.dice import LARGEST_TN, MOST_RAISES, MOST_VOID, read_stored_pool
from rollkeep_tui.storage.files import is_read_only, read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.place import SETTINGS, SETTINGS_FORMAT

PERSON = "person"
# The computer's levels are spelt out, so that the app can start without importing the game.
_WHO_MAY_SIT = {PERSON, "easy", "strong"}


class Preferences(NamedTuple):
    """Each field is a key of the file."""

    theme: str = "rollkeep-dark"
    language: str = ""
    pool: str = "6k3"
    tn: int = 25
    has_tn: bool = True  # false while it is left blank
    raises: int = 0
    free_raises: int = 0
    penalty: int = 0
    void: int = 0  # 0: not given
    pins: tuple[str, ...] = ()
    rival: str = "5k3"
    names: tuple[str, ...] = ("", "")
    seats: tuple[str, ...] = (PERSON, PERSON)
    solo: bool = False
    retreat: bool = False
    late_abandon: bool = False
    bait: bool = False
    met_computer: bool = False
    fighters: tuple[str, ...] = ()
    fighter_files: tuple[str, ...] = ()  # they tell apart two sheets of one name; empty for a sample
    hidden_samples: tuple[str, ...] = ()
    added_to_party: tuple[str, ...] = ()  # these two hold names of files, or of samples
    left_out_of_party: tuple[str, ...] = ()


class Settings:
    """Making one reads the file. After that, it is read and written only on the home's thread."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.path / SETTINGS
        self._unsaved = SimpleQueue[Document]()
        self.now = _preferences_in(self._read() or {})

    def remember(self, **values: object) -> None:
        """Set some of the `Preferences`, and save those that change."""
        changes: Document = {key: value for key, value in values.items() if value != getattr(self.now, key)}
        if changes:
            self.now = self.now._replace(**changes)
            self._unsaved.put(changes)
            self._home.submit_and_forget(self._save)

    def _save(self) -> None:
        """Store what changed. Other keys stay as they are on disk, where another copy may have set them."""
        changes: Document = {}
        while not self._unsaved.empty():
            changes |= self._unsaved.get()
        if not changes:  # an earlier save took them along
            return
        if is_read_only(self._path):  # the user wants them as they are
            return
        stored = self._read()
        if stored is not None:
            document = {"format": SETTINGS_FORMAT} | stored | changes
            self._home.write(self._path, json.dumps(document, ensure_ascii=False, indent=2) + "\n")

    def _read(self) -> Document | None:
        """What the file holds; None if it cannot be understood, and so must not be replaced."""
        try:
            stored = read_versioned(read_document(self._path), SETTINGS_FORMAT)
            _preferences_in(stored)  # which checks them
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, RollkeepError) as error:
            self._home.warn_once(self._path, error)
            return None
        return stored


def _preferences_in(stored: Document) -> Preferences:
    """Raises `RollkeepError` for a value that the app could not use."""
    values: Document = {}
    for key, default in Preferences._field_defaults.items():
        value = stored.get(key, default)
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            value = tuple(value)
        if type(value) is not type(default):
            raise _wrong(key)
        values[key] = value
    preferences = Preferences(**values)
    _require_usable(preferences)
    return preferences


def _require_usable(preferences: Preferences) -> None:
    for pool in (preferences.pool, *preferences.pins):
        read_stored_pool(pool)
    parse(preferences.rival)
    for name in preferences.names:
        tidy_name(name)
    is_in_range = {
        "tn": abs(preferences.tn) <= LARGEST_TN,
        "raises": 0 <= preferences.raises <= MOST_RAISES,
        "free_raises": 0 <= preferences.free_raises <= MOST_RAISES,
        "penalty": 0 <= preferences.penalty <= LARGEST_TN,
        "void": 0 <= preferences.void <= MOST_VOID,
        "names": len(preferences.names) == 2,
        "seats": len(preferences.seats) == 2 and set(preferences.seats) <= _WHO_MAY_SIT,
    }
    for key, is_right in is_in_range.items():
        if not is_right:
            raise _wrong(key)


def _wrong(key: str) -> RollkeepError:
    return wrong_shape(key, example=json.dumps(Preferences._field_defaults[key]))
