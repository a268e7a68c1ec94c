"""What the app remembers of its last use."""

import json
from queue import SimpleQueue
from typing import NamedTuple

from rollkeep import RollkeepError, parse
from rollkeep.base import Document, read_versioned, tidy_name, wrong_shape
from rollkeep.dice.notation import read_stored_pool
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES, MOST_VOID
from rollkeep_tui.storage.files import is_read_only, read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.place import SETTINGS, SETTINGS_FORMAT

PERSON = "person"
# The computer's levels are spelt out, so that the app can start without importing the game.
_LEVELS = {"easy", "strong"}
_KINDS_OF_MATCH = {"solo", "two_players", "computer"}
_OPTIONS_OF_A_DUEL = ("retreat", "late_abandon", "bait")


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
    match_kind: str = "two_players"
    solo_rules: tuple[str, ...] = ()  # these three list the options that are on
    two_player_rules: tuple[str, ...] = ()
    computer_rules: tuple[str, ...] = ("late_abandon", "bait")
    computer_seats: tuple[str, ...] = (PERSON, "easy")
    fighters: tuple[str, ...] = ()
    fighter_files: tuple[str, ...] = ()  # they tell apart two sheets of one name; empty for a sample
    hidden_samples: tuple[str, ...] = ()
    added_to_party: tuple[str, ...] = ()  # these two hold names of files, or of samples
    left_out_of_party: tuple[str, ...] = ()


class Settings:
    """Making the settings reads their file. After that, it is read and written only on the home's thread."""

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
        """A file that cannot be understood gives None, and must not be replaced."""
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
    """This raises `RollkeepError` for a value that the app could not use."""
    stored = _match_of_the_earlier_keys(stored) | stored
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


def _match_of_the_earlier_keys(stored: Document) -> Document:
    """Releases up to 1.2 kept one set of options, for the last match. It becomes that of its kind."""
    options = [option for option in _OPTIONS_OF_A_DUEL if stored.get(option) is True]
    seats = stored.get("seats")
    if isinstance(seats, list) and seats != [PERSON, PERSON]:
        migrated: Document = {"match_kind": "computer", "computer_rules": options, "computer_seats": seats}
    else:
        migrated = {"two_player_rules": options}
    if stored.get("solo") is True:
        migrated["match_kind"] = "solo"
        migrated["solo_rules"] = ["retreat"] if "retreat" in options else []
    return migrated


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
        "match_kind": preferences.match_kind in _KINDS_OF_MATCH,
        "solo_rules": set(preferences.solo_rules) <= {"retreat"},
        "two_player_rules": set(preferences.two_player_rules) <= set(_OPTIONS_OF_A_DUEL),
        "computer_rules": set(preferences.computer_rules) <= set(_OPTIONS_OF_A_DUEL),
        "computer_seats": _has_a_seat_for_the_computer(preferences.computer_seats),
    }
    for key, is_right in is_in_range.items():
        if not is_right:
            raise _wrong(key)


def _has_a_seat_for_the_computer(seats: tuple[str, ...]) -> bool:
    levels = set(seats) - {PERSON}
    return len(seats) == 2 and bool(levels) and levels <= _LEVELS


def _wrong(key: str) -> RollkeepError:
    return wrong_shape(key, example=json.dumps(Preferences._field_defaults[key]))
