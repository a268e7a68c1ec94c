"""The characters at hand: those that are saved, then the samples."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from concurrent.futures import Future
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable, quote
from rollkeep.combat import Character
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep_tui.present.common.wording import cannot_save, file_problem
from rollkeep_tui.storage import characters
from rollkeep_tui.storage.characters import SavedSheet, Sheet, SheetListing
from rollkeep_tui.storage.files import expand_home, only_this_copy
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.schools import own_schools
from rollkeep_tui.storage.settings import Settings


class Roster:
    """These are the app's characters. An edited sample becomes the user's, and a deleted one is hidden."""

    def __init__(self, home: Home, settings: Settings) -> None:
        self._home = home
        self._settings = settings
        self._files_last_read: set[Path] = set()

    def read(self) -> SheetListing:
        """This must not run on the UI thread."""
        self._home.wait()
        listing = _saved_and_samples(self._home.path, self._settings.now.hidden_samples)
        self._files_last_read = {sheet.path for sheet in listing.sheets}
        return listing

    def save(self, character: Character, over: Sheet | None) -> Future[SavedSheet]:
        """The future raises `RollkeepError`."""
        return self._home.submit(self._save, character, over)

    def delete(self, sheet: Sheet) -> Future[None]:
        """The future raises `RollkeepError` or `OSError`."""
        return self._home.submit(characters.delete, self._home.path, sheet)

    def hide(self, sample: Sheet) -> None:
        self._settings.remember(hidden_samples=(*self._settings.now.hidden_samples, sample.character.name))

    def remember_fighters(self, sheets: Sequence[Sheet]) -> None:
        self._settings.remember(
            fighters=tuple(sheet.character.name for sheet in sheets),
            fighter_files=tuple(sheet.file_name for sheet in sheets),
        )

    def fighters(self, sheets: Sequence[Sheet]) -> tuple[Sheet, Sheet]:
        """The two fighters were remembered. For one who is gone, the first of the others stands in."""
        settings = self._settings.now
        remembered = zip_longest(settings.fighters, settings.fighter_files, fillvalue="")
        found = (find_again(sheets, name, file_name) for name, file_name in remembered)
        first = next(found, None)
        second = next(found, None)
        others = (sheet for sheet in sheets if sheet not in (first, second))
        return first or next(others, sheets[0]), second or next(others, sheets[0])

    def _save(self, character: Character, over: Sheet | None) -> SavedSheet:
        if over and not over.is_sample and not over.path.exists():
            over = self._under_its_new_name(over)
        return save_character(self._home.path, character, over)

    def _under_its_new_name(self, gone: Sheet) -> Sheet:
        """A file that was renamed while its form was open is the new one that holds the same character."""
        for sheet in characters.saved(self._home.path).sheets:
            is_alike = replace(sheet.character, name=gone.character.name) == gone.character
            if sheet.path not in self._files_last_read and (is_alike or sheet.name_key == gone.name_key):
                return gone._replace(path=sheet.path)
        return gone


class NameTakenError(RollkeepError):
    """Another saved character has the name."""


def save_character(home: Path, character: Character, over: Sheet | None = None) -> SavedSheet:
    """A character cannot take the name of another that is saved. This raises `RollkeepError`."""
    keeps_its_name = over is not None and over.name_key == sheet_key(character.name)
    try:
        with only_this_copy(home):
            if not keeps_its_name:
                require_a_free_name(home, character, over)
            return characters.save(home, character, over)
    except OSError as error:
        raise RollkeepError(cannot_save(home / characters.FOLDER, error)) from None


def require_a_free_name(home: Path, character: Character, over: Sheet | None = None) -> None:
    for sheet in characters.saved(home).sheets:
        is_another = over is None or sheet.path != over.path
        if is_another and sheet.name_key == sheet_key(character.name):
            raise name_is_taken(character)


def name_is_taken(character: Character) -> NameTakenError:
    return NameTakenError(Phrase("there is already a character named {name}", name=quote(character.name)))


def labels(sheets: Sequence[Sheet]) -> list[str]:
    """A label is a character's name, followed by its file's where several have the same."""
    bearers = Counter(sheet.name_key for sheet in sheets)
    found = []
    for sheet in sheets:
        label = sheet.character.name
        if bearers[sheet.name_key] > 1:
            label += f" ({printable(sheet.path.stem)})"
        found.append(label)
    return found


def find(home: Path, who: str) -> Character:
    """This gives the character in a file, or the one of this name. It raises `RollkeepError`."""
    path = expand_home(who)
    is_a_sheets_name = path.suffix.lower() == characters.SUFFIX
    among_the_saved = home / characters.FOLDER / path
    if is_a_sheets_name and not os.path.lexists(path) and os.path.lexists(among_the_saved):
        path = among_the_saved
    try:
        if is_a_sheets_name or path.is_file():
            return characters.read_sheet(path, own_schools(home).schools).character
    except (OSError, RollkeepError) as error:
        raise RollkeepError(file_problem(path, error)) from None
    return _find_by_name(_saved_and_samples(home), who).character


def _find_by_name(listing: SheetListing, who: str) -> Sheet:
    """The character's name is tried first, and then that of its file."""
    key = sheet_key(who)
    for path, problem in listing.problems.items():
        if sheet_key(path.stem) == key:
            raise RollkeepError(file_problem(path, problem))

    namesakes = [sheet for sheet in listing.sheets if sheet.name_key == key]
    if len(namesakes) > 1:
        files = tuple(quote(sheet.path.name) for sheet in namesakes)
        raise RollkeepError(
            Phrase(
                "several characters are named {name}; give the file: {files}", name=quote(who), files=files
            )
        )
    if namesakes:
        return namesakes[0]

    by_key: dict[str, Sheet] = {}
    for sheet in listing.sheets:
        by_key.setdefault(sheet_key(sheet.path.stem), sheet)
        by_key.setdefault(sheet.name_key, sheet)
    return by_key[resolve_name(Phrase("character"), who, by_key)]


def _saved_and_samples(home: Path, hidden_samples: Collection[str] = ()) -> SheetListing:
    """A sample gives way to a saved character of its name. There is always somebody."""
    saved = characters.saved(home)
    taken = {sheet.name_key for sheet in saved.sheets} | set(map(sheet_key, hidden_samples))
    samples = characters.samples()
    sheets = saved.sheets + [sample for sample in samples if sample.name_key not in taken]
    return saved._replace(sheets=sheets or samples)


def find_again(sheets: Sequence[Sheet], name: str, file_name: str) -> Sheet | None:
    """A sheet is found by its file, which outlasts a new name; else by its name, as an edited sample is."""
    for sheet in sheets:
        if file_name and sheet.file_name == file_name:
            return sheet
    for sheet in sheets:
        if sheet.character.name == name:
            return sheet
    return None
